/** Runs in each page of a translated table before it loads, and offers the checks as `window.language`. */
import { disguise, keepDisguised, reveal } from "./disguise.js";
import { englishIn } from "./english.js";
import { misfitsIn } from "./fit.js";
import { toEnglish } from "./made-up.js";
import { hearTyping, learnWorld } from "./written.js";

/** All that the system draws. The rest of the page stands for Foundry. */
const OURS = ".five-percent, [class^=fp-], [class*=' fp-'], .notification, #settings .setting";

const classesOf = (element) => [...element.classList].filter((name) => name.startsWith("fp-"));

/** The element, after the two nearest of the system's classes around it. */
function selectorOf(element) {
  const around = [];
  for (let holder = element.parentElement; holder && around.length < 2; holder = holder.parentElement)
    if (classesOf(holder).length > 0) around.unshift(`.${classesOf(holder)[0]}`);
  const name = element.getAttribute("name")?.replace(/\w{16,}|\d+/g, "*");
  return [...around, [element.localName, ...element.classList].join(".") + (name ? `[name="${name}"]` : "")].join(" ");
}

function unfolded(root, look) {
  const closed = root.querySelectorAll("details:not([open])");
  for (const fold of closed) fold.open = true;
  const seen = look(root);
  for (const fold of closed) fold.open = false;
  return seen;
}

/** The HTML of each window and card when it was last checked. */
const checked = new WeakMap();

/** Checks each window, card and notification that has changed. Gives `{ fault, selector, text }` for each finding. */
function check() {
  const all = [...document.querySelectorAll(OURS), ...window.notices];
  const roots = [...new Set(all)].filter(
    (root) => !root.parentElement?.closest(OURS) && checked.get(root) !== root.outerHTML,
  );
  if (roots.length > 0) learnWorld();
  return roots.flatMap((root) => {
    checked.set(root, root.outerHTML);
    reveal(root);
    const found = [...englishIn(root), ...unfolded(root, misfitsIn)];
    disguise(root);
    return found.map(({ element, fault, text }) => ({
      fault,
      selector: selectorOf(element),
      text: toEnglish(text).replace(/\s+/g, " ").trim().slice(0, 160),
    }));
  });
}

document.addEventListener("input", hearTyping, true);
keepDisguised();
window.language = { check, reveal, disguise };
