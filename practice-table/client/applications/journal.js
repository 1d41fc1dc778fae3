/** The sheets of a system's own types of journal page, and the journal that shows them. */
import { deepClone } from "../../shared/objects.js";
import { fault } from "../core/strict.js";
import { el } from "../ui/dom.js";
import { HandlebarsApplicationMixin, loadTemplates, renderTemplate } from "./handlebars.js";
import { sheetClassFor, sheetRegistry } from "./registry.js";
import { DocumentSheetV2, JournalSheet } from "./sheets.js";
import { enrichHTML } from "./text-editor.js";

export const DocumentSheetConfig = {
  registerSheet(documentClass, scope, Sheet, options) {
    sheetRegistry(documentClass.documentName).registerSheet(scope, Sheet, options);
  },
};

const inline = (source) => ({ template: `data:text/html,${encodeURIComponent(source)}` });

/** A page has two faces: `VIEW_PARTS` inside its journal, and `EDIT_PARTS` in a window of its own. */
export class JournalEntryPageHandlebarsSheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static VIEW_PARTS = {};
  static EDIT_PARTS = {
    header: inline('<header><label>Name <input name="name" value="{{name}}"></label></header>'),
    footer: inline('<footer><button type="submit">Save</button></footer>'),
  };

  get page() {
    return this.document;
  }
  get isView() {
    return this.options.mode === "view";
  }

  _configureRenderParts() {
    const { VIEW_PARTS, EDIT_PARTS } = /** @type {typeof JournalEntryPageHandlebarsSheet} */ (this.constructor);
    return deepClone(this.isView ? VIEW_PARTS : EDIT_PARTS);
  }

  async _prepareContext(options) {
    const { name, title } = this.document;
    return { ...(await super._prepareContext(options)), name, title };
  }
}

/** A typed page's view is drawn as plain markup: its sheet's actions and listeners are not attached. */
async function pageContent(page) {
  if (page.type === "text") return enrichHTML(page.text.content);
  const Sheet = sheetClassFor(page) ?? fault(`no sheet is registered for the page type "${page.type}".`);
  const sheet = new Sheet({ document: page, mode: "view" });
  const context = await sheet._prepareContext({});
  let html = "";
  for (const [id, { template, templates = [] }] of Object.entries(sheet._configureRenderParts({}))) {
    await loadTemplates(templates);
    html += await renderTemplate(template, await sheet._preparePartContext(id, context, {}));
  }
  return html;
}

export class JournalEntrySheet extends JournalSheet {
  async _renderHTML() {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const draw = async (page) =>
      el(
        "div.journal-page",
        { "data-page-id": page.id },
        page.type === "text" && el("h3", page.name),
        el("div.journal-page-content", { innerHTML: await pageContent(page) }),
      );
    return el("article", { tabIndex: 0 }, await Promise.all(pages.map(draw)));
  }

  /** Turns to the page that the render names, and to a heading in it. */
  async _onRender(context, options) {
    await super._onRender(context, options);
    const { pageId, anchor } = options;
    if (!pageId) return;
    const page = this.element.querySelector(`[data-page-id="${pageId}"]`) ?? fault(`there is no page ${pageId}.`);
    const isMeant = ({ textContent }) => textContent.toLowerCase().replaceAll(" ", "-") === anchor;
    const heading = [...page.querySelectorAll("h2, h3, h4")].find(isMeant);
    const article = page.parentElement;
    article.scrollTop += (heading ?? page).getBoundingClientRect().top - article.getBoundingClientRect().top;
  }
}
