import { expect, test } from "vitest";
import { manualJournal } from "../../scripts/build/manual.js";
import { idFrom } from "../../src/platform/id.js";

const OTHERS = {
  "README.md": "# Readme\n\nSee [b](docs/b.md).\n\n| Page |\n| - |\n| [Z](docs/z.md) |\n| [API](docs/api.md) |",
  "docs/api.md": "# API\n\n## Hooks",
  "docs/evidence.md": "# Evidence",
  "docs/z.md": "# Last\n\n## The clock\n\n## A player's card",
};
const journalWith = (text) => manualJournal(new Map(Object.entries({ "docs/b.md": text, ...OTHERS })), idFrom);
const htmlOf = (text) =>
  journalWith(`# New\n\n${text}`)
    .pages[1].text.content.replace(/<\/?div[^>]*>/g, "")
    .trim();
const Z = `Compendium.five-percent.rules.JournalEntry.${idFrom("manual")}.JournalEntryPage.${idFrom("manual", "z")}`;

test("pages are in the order of the README's table, a new one comes last, and a new title keeps its id", () => {
  const { pages } = journalWith("# Retitled");
  expect(pages.map(({ name, _id }) => [name, _id])).toEqual([
    ["Last", idFrom("manual", "z")],
    ["Retitled", idFrom("manual", "b")],
  ]);
});

test("an id never changes, since worlds link to it", () => {
  expect(journalWith("# New")._id).toBe("qypmayhmj3yewkdv");
});

test.each([
  ["[the `end`](z.md)", `<p>@UUID[${Z}]{the end}</p>`],
  ["[time](z.md#the-clock)", `<p>@UUID[${Z}#the-clock]{time}</p>`],
  ["[cards](z.md#a-players-card)", `<p>@UUID[${Z}]{cards}</p>`],
  ["[hooks](api.md#hooks)", "<p>hooks</p>"],
  ["[code](../src/api.ts)", "<p>code</p>"],
  ["[site](https://example.com/a)", '<p><a href="https://example.com/a">site</a></p>'],
  ["![A picture](images/board-light.png)", ""],
  ["`[[/save breath]]`", "<p><code><span>[</span>[/save breath]]</code></p>"],
])("%s becomes %s", (markdown, html) => {
  expect(htmlOf(markdown)).toBe(html);
});

test.each([
  ["# New\n\n[a](gone.md)", "docs/b.md links to gone.md, which is not there."],
  ["# New\n\n[a](z.md#gone)", "docs/b.md links to z.md#gone, but docs/z.md has no such heading."],
  ["# New\n\n[a](#gone)", "docs/b.md links to #gone, but docs/b.md has no such heading."],
  ["No title", "docs/b.md needs a title."],
])("%j fails the build", (markdown, message) => {
  expect(() => journalWith(markdown)).toThrow(new Error(message));
});
