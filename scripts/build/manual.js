// Makes the users' pages of docs/ into a journal of the Rules compendium.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked, Renderer } from "marked";
import { importSource } from "./code.js";
import { ROOT, filesUnder, readSource } from "./files.js";
import { expandJournal } from "./pack-documents.js";

const FOR_DEVELOPERS = ["api", "architecture", "compatibility", "evidence", "speed"].map((name) => `docs/${name}.md`);
const PACK = "rules";
const JOURNAL = "manual";

const isManualPage = (path) => /^docs\/[^/]+\.md$/.test(path) && !FOR_DEVELOPERS.includes(path);
const pageName = (path) => posix.basename(path, ".md");

const headingsOf = (markdown) =>
  new Marked()
    .lexer(markdown)
    .flatMap((token) => (token.type === "heading" ? [{ text: token.text, depth: token.depth }] : []));

/** As GitHub makes it, which is what the links in docs/ are written for. */
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

/** Where a link leads, as a path from the project's root and perhaps a heading there. A broken one is refused. */
function follow(href, from, sources) {
  const [file, anchor] = decodeURI(href).split("#");
  const path = file ? posix.join(posix.dirname(from), file) : from;
  if (!sources.has(path) && !existsSync(join(ROOT, path)))
    throw new Error(`${from} links to ${href}, which is not there.`);
  if (!anchor || !sources.has(path)) return { path };
  const heading = headingsOf(sources.get(path)).find((one) => anchorOf(one) === anchor);
  if (!heading) throw new Error(`${from} links to ${href}, but ${path} has no such heading.`);
  // Foundry's anchors agree with GitHub's only where a heading has no punctuation.
  return { path, anchor: /^[a-z\d ]+$/i.test(heading.text) && heading.depth > 1 ? anchor : undefined };
}

/** Foundry would turn a quoted `[[/save]]` or `@UUID[]` into the thing itself, unless it lies across two nodes. */
const inert = (html) => html.replace(/\[(?=\[)|@(?=\w+\[)/g, "<span>$&</span>");

/** Pictures are left out, since the windows that they show are at hand, and so is the title, which names the page. */
function pageHtml(from, sources, uuidOf) {
  const usual = (part, renderer, token) => Renderer.prototype[part].call(renderer, token);
  const renderer = {
    heading: (token) => (token.depth === 1 ? "" : false),
    image: () => "",
    codespan(token) {
      return inert(usual("codespan", this, token));
    },
    code(token) {
      return inert(usual("code", this, token));
    },
    link({ href, tokens }) {
      if (URL.canParse(href)) return false;
      const { path, anchor } = follow(href, from, sources);
      const label = this.parser.parseInline(tokens);
      if (!isManualPage(path)) return label;
      return `@UUID[${uuidOf(path)}${anchor ? `#${anchor}` : ""}]{${label.replace(/<[^>]+>/g, "")}}`;
    },
  };
  // `parse` would tell the reader to report a broken link to the library's makers.
  const marked = new Marked({ renderer });
  const html = marked.parser(marked.lexer(sources.get(from)));
  return `<div class="five-percent-manual">${html.replace(/<p>\s*<\/p>/g, "")}</div>`;
}

/**
 * The journal. Its pages are in the order of the README's table, and any that the table lacks come last.
 * @param sources The Markdown of the README and of docs/, by path.
 * @param idFrom The system's own, so that a window can work out the id of its page.
 */
export function manualJournal(sources, idFrom) {
  const listed = [...(sources.get("README.md") ?? "").matchAll(/^\|[^|]*\((docs\/[^)#]+)\)/gm)].map(([, path]) => path);
  const paths = [...new Set([...listed, ...sources.keys()])].filter((path) => isManualPage(path) && sources.has(path));
  const uuidOf = (path) =>
    `Compendium.five-percent.${PACK}.JournalEntry.${idFrom(JOURNAL)}.JournalEntryPage.${idFrom(JOURNAL, pageName(path))}`;
  const pages = paths.map((path) => {
    const title = headingsOf(sources.get(path)).find(({ depth }) => depth === 1);
    if (!title) throw new Error(`${path} needs a title.`);
    return { name: title.text, id: pageName(path), text: pageHtml(path, sources, uuidOf) };
  });
  const makeId = (scope, name) => (scope === PACK ? idFrom(JOURNAL) : idFrom(JOURNAL, name));
  return expandJournal({ name: "The manual", pages }, PACK, { makeId });
}

/** The packs, with the manual last in its own. */
export async function withManual(packs) {
  const { idFrom } = await importSource("src/platform/id.ts");
  const paths = ["README.md", ...(await filesUnder("docs")).filter((path) => path.endsWith(".md"))];
  const texts = await Promise.all(paths.map((path) => readSource(path)));
  const sources = new Map(paths.map((path, index) => [path, texts[index]]));
  const manual = manualJournal(sources, idFrom);
  const adding = ({ documents }) => [...documents, { ...manual, sort: documents.at(-1).sort + 1 }];
  return packs.map((pack) => (pack.name === PACK ? { ...pack, documents: adding(pack) } : pack));
}
