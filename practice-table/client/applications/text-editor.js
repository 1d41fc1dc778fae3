/** Rich text: enrichers, links to documents, and a plain stand-in for the editor. */
import { fromUuid } from "../documents/packs.js";
import { el } from "../ui/dom.js";

const LINKS = {
  id: "content-link",
  pattern: /@UUID\[([^\]]+)](?:{([^}]+)})?/g,
  enricher: async ([, target, name]) => {
    const [uuid, hash = ""] = target.split("#");
    const label = name ?? (await fromUuid(uuid))?.name;
    return el("a.content-link", { href: "#", "data-uuid": uuid, "data-hash": hash }, label);
  },
  onRender(element) {
    element.onclick = async (event) => {
      event.preventDefault();
      const { uuid, hash } = element.firstElementChild.dataset;
      const linked = await fromUuid(uuid);
      if (linked?.documentName !== "JournalEntryPage") linked?.sheet?.render({ force: true });
      else linked.parent.sheet.render({ force: true, pageId: linked.id, anchor: hash });
    };
  },
};

const enrichers = () => [LINKS, ...CONFIG.TextEditor.enrichers];

export async function enrichHTML(html, options = {}) {
  const root = el("template", { innerHTML: html ?? "" });
  if (!options.secrets)
    for (const secret of root.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const { id, pattern, enricher, onRender } of enrichers()) {
    const walker = document.createTreeWalker(root.content, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts) {
      for (const match of [...text.data.matchAll(pattern)].reverse()) {
        const made = await enricher(match, options);
        if (!made) continue;
        text.splitText(match.index + match[0].length);
        text
          .splitText(match.index)
          .replaceWith(onRender ? el("enriched-content", { "data-enricher": id }, made) : made);
      }
    }
  }
  return root.innerHTML;
}

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback() {
    enrichers()
      .find(({ id }) => id === this.dataset.enricher)
      ?.onRender(this);
  }
}

class ProseMirror extends HTMLElement {
  static formAssociated = true;
  #editor;

  get name() {
    return this.getAttribute("name");
  }
  get value() {
    return this.#editor?.isContentEditable ? this.#editor.innerHTML : (this.getAttribute("value") ?? "");
  }

  connectedCallback() {
    if (this.#editor) return;
    this.#editor = el("div.editor-content", { onblur: () => this.#save() }, [...this.childNodes]);
    this.classList.add("prosemirror", "editor", "inactive");
    this.append(el("div.editor-container", this.#editor));
    if (!this.hasAttribute("toggled")) return this.#edit();
    const onclick = () => {
      this.#edit();
      this.#editor.focus();
    };
    this.append(el("button.toggle", { type: "button", "aria-label": "Edit text", onclick }, el("i.fa-solid.fa-pen")));
  }

  formDisabledCallback(disabled) {
    if (disabled && this.#editor) this.#editor.contentEditable = false;
  }

  #edit() {
    if (this.classList.replace("inactive", "active"))
      this.prepend(el("div.editor-menu", "In Foundry, the formatting menu is here."));
    const ariaLabel = this.ariaLabel ?? "Text";
    Object.assign(this.#editor, {
      innerHTML: this.value,
      contentEditable: true,
      role: "textbox",
      ariaMultiLine: true,
      ariaLabel,
    });
  }

  #save() {
    if (!this.#editor.isContentEditable || this.value === this.getAttribute("value")) return;
    this.setAttribute("value", this.#editor.innerHTML);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("enriched-content", EnrichedContent);
customElements.define("prose-mirror", ProseMirror);
