/** Runs in the page. Finds the text that overflows its box, is clipped, or lies over other text. */
import { isTranslated } from "./made-up.js";

/** In pixels. */
const SLACK = 1.5;
const SELECT_ARROW = 16;

const styleOf = (element) => getComputedStyle(element);
const sticksOut = (line, box) => line.left < box.left - SLACK || line.right > box.right + SLACK;

/** The boxes that an element's text lies in, from its own out to the root. */
function boxesAround(element, root) {
  const boxes = [];
  for (let holder = element; root.contains(holder); holder = holder.parentElement) {
    const style = styleOf(holder);
    if (!["inline", "contents"].includes(style.display))
      boxes.push({ holder, style, box: holder.getBoundingClientRect() });
  }
  return boxes;
}

/** The middle half of each line of a text, since the lines of a paragraph may touch. */
function linesOf(node) {
  const range = document.createRange();
  range.selectNodeContents(node);
  return [...range.getClientRects()]
    .filter(({ width }) => width > 0)
    .map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 4,
      bottom: bottom - height / 4,
    }));
}

/** The texts that can be seen. One in a box of a pixel is for screen readers. */
function textsIn(root) {
  return [root, ...root.querySelectorAll(":not(textarea, option)")]
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()))
    .filter((node) => node.parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .map((node) => ({
      element: node.parentElement,
      text: node.data,
      lines: linesOf(node),
      boxes: boxesAround(node.parentElement, root),
    }))
    .filter(({ boxes }) => boxes.every(({ box, style }) => box.width > 1 || style.overflowX === "visible"));
}

function misfit({ text, lines, boxes }) {
  let isPlaced = false;
  let scrolls = false;
  for (const { style, box } of boxes) {
    const isWide = lines.some((line) => sticksOut(line, box));
    const isTall = lines.some(({ top, bottom }) => top < box.top - SLACK || bottom > box.bottom + SLACK);
    const hasName = /[a-z]{2}/i.test(text) || !isTranslated(text);
    if (isWide && style.textOverflow === "ellipsis") return hasName ? undefined : "cut short";
    if (isWide && style.overflowX !== "visible") return "clipped";
    scrolls ||= ["auto", "scroll"].includes(style.overflowY);
    if (isTall && !scrolls && style.overflowY !== "visible") return "clipped";
    if ((isWide || (isTall && !scrolls)) && !isPlaced) return "overflows";
    isPlaced ||= ["absolute", "fixed"].includes(style.position);
  }
  return undefined;
}

/** The part of each line that is not scrolled or cut away. */
function seenLines({ lines, boxes }) {
  const frames = boxes.filter(({ style }) => style.overflowX !== "visible").map(({ box }) => box);
  return lines.map((line) => shared(line, ...frames)).filter(hasArea);
}

const shared = (...boxes) => ({
  left: Math.max(...boxes.map(({ left }) => left)),
  right: Math.min(...boxes.map(({ right }) => right)),
  top: Math.max(...boxes.map(({ top }) => top)),
  bottom: Math.min(...boxes.map(({ bottom }) => bottom)),
});
const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;

/** A heading that sticks, or a menu with a background of its own, is meant to cover what is under it. */
const layerOf = ({ boxes }) =>
  boxes.find(
    ({ style }) =>
      style.position === "sticky" || (style.position === "absolute" && style.backgroundColor !== "rgba(0, 0, 0, 0)"),
  )?.holder;

function overlaps(texts) {
  const seen = texts.map((text) => ({ ...text, lines: seenLines(text), layer: layerOf(text) }));
  const meet = (one, other) =>
    one.layer === other.layer && one.lines.some((line) => other.lines.some((next) => hasArea(shared(line, next))));
  return seen.flatMap((one, at) =>
    seen
      .slice(at + 1)
      .filter((other) => meet(one, other))
      .map((other) => ({ element: one.element, fault: "overlaps", text: `${one.text} / ${other.text}` })),
  );
}

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/** A menu's choice or a placeholder that is wider than its control. */
function clippedControls(root) {
  return [...root.querySelectorAll("select, input[placeholder]")].flatMap((element) => {
    const isMenu = element instanceof HTMLSelectElement;
    const text = (isMenu ? element.selectedOptions[0]?.text : !element.value && element.placeholder) || "";
    if (!isTranslated(text) || !element.checkVisibility()) return [];
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, appearance } = styleOf(element);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = isMenu && appearance !== "none" ? SELECT_ARROW : 0;
    const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    return ruler.measureText(text).width > room + SLACK ? { element, fault: "clipped", text } : [];
  });
}

/** Gives `{ element, fault, text }` for each text under the root that does not fit. */
export function misfitsIn(root) {
  const texts = textsIn(root);
  const misfits = texts.map((text) => ({ element: text.element, fault: misfit(text), text: text.text }));
  return [...misfits.filter(({ fault }) => fault), ...overlaps(texts), ...clippedControls(root)];
}
