/** Findings that are no fault. Each is the start of a test file's name, and a pattern for the fault and its place. */

// prettier-ignore
const ALLOWED = [
  // Stat blocks and hit dice are read in English, and the preview shows what was read.
  ["paste",           /^English .* in (\.fp-(preview|listed|fold|source) |\.fp-fields \.fp-field span)/],
  ["corners",         /^English \(attack\)/],
  ["measured",        /^English \(hp\)/],
  // This refusal is quoted from the page, which the tests have turned back into English.
  ["paste-edits",     /^English \(cannot read/],
  // The first release stored the words of these cards.
  ["worlds",          /^English .* in .*\.fp-blow-body/],
  ["measured",        /^English .* in .*\.fp-blow-body/],
  // The test's own words, and the practice table's.
  ["actions",         /^English \(translate\)/],
  ["award-treasure",  /^English \(silver comb\)/],
  ["card-hook",       /^English .*\.from-module$/],
  ["forecast-window", /^English \(hall\)/],
  ["journal",         /^English .*\.fp-(inline|unread)$/],
  ["tokens",          /^English \(the dice are lost\)/],
  ["wandering",       /^English \(asleep\)/],
  ["worlds",          /^English \(you do not have permission/],
  // The board's mark drops its word where there is no room, and this refusal runs on under the cells beside it.
  ["",                /^clipped in .*\.fp-mark b$/],
  ["forecast-window", /^overflows in .*\.fp-count p\.fp-refusal$/],
];

export const isAllowed = (file, { fault, selector }) =>
  ALLOWED.some(([start, pattern]) => file.startsWith(start) && pattern.test(`${fault} in ${selector}`));
