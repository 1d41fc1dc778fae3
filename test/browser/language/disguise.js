/** Runs in the page. Turns what the system draws back into English, so that a test finds things by their usual words. */
import { SPOKEN } from "./english.js";
import { isTranslated, toEnglish } from "./made-up.js";

/** What the system wrote in each text or attribute. */
const written = new WeakMap();

function* wordedNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = root; node; node = walker.nextNode()) {
    if (node instanceof Element) yield* SPOKEN.flatMap((name) => node.getAttributeNode(name) ?? []);
    else if (node instanceof Text && node.parentNode?.nodeName !== "TEXTAREA") yield node;
  }
}

export function disguise(root) {
  for (const node of wordedNodes(root)) {
    if (!isTranslated(node.nodeValue)) continue;
    written.set(node, node.nodeValue);
    node.nodeValue = toEnglish(node.nodeValue);
  }
  observer.takeRecords();
}

/** Shows a part of the page as the system drew it, until it is disguised again. */
export function reveal(root) {
  for (const node of wordedNodes(root))
    if (written.has(node) && toEnglish(written.get(node)) === node.nodeValue) node.nodeValue = written.get(node);
  observer.takeRecords();
}

const observer = new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) (type === "childList" ? addedNodes : [target]).forEach(disguise);
});

export const keepDisguised = () =>
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
