import { deepClone, isPlain } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { fault } from "../core/strict.js";
import { label } from "../core/text.js";
import { track } from "../core/work.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, place, raise } from "./frame.js";

export const instances = new Map();
let lastId = 0;

const chainOf = (App) => (App === ApplicationV2 ? [App] : [App, ...chainOf(Object.getPrototypeOf(App))]);

function mergeOptions(merged, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value) && Array.isArray(merged[key])) merged[key].push(...value);
    else if (isPlain(value) && isPlain(merged[key])) mergeOptions(merged[key], value);
    else merged[key] = deepClone(value);
  }
  return merged;
}

export class ApplicationV2 {
  /** @type {Options} */
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { title: "", icon: "", resizable: false, contentTag: "section", contentClasses: [], controls: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS = {};

  tabGroups = {};
  #frame;
  #opener;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const defaults = chainOf(this.constructor).filter((App) => Object.hasOwn(App, "DEFAULT_OPTIONS"));
    return [...defaults.reverse().map((App) => App.DEFAULT_OPTIONS), options].reduce(mergeOptions, {
      uniqueId: String(++lastId),
    });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return label(this.options.window.title);
  }
  get element() {
    return this.#frame?.element;
  }
  get window() {
    return this.#frame;
  }
  get form() {
    return this.options.tag === "form" ? this.element : null;
  }
  get rendered() {
    return Boolean(this.element?.isConnected);
  }

  #enqueue(job) {
    const done = this.#queue.then(job).then(() => this);
    this.#queue = done.catch(() => {});
    return track(done);
  }

  #callHooks(prefix, ...args) {
    for (const App of chainOf(this.constructor)) Hooks.callAll(prefix + App.name, this, ...args);
  }

  render(options = {}, more = {}) {
    const given = typeof options === "boolean" ? { ...more, force: options } : options;
    return this.#enqueue(() => this.#render({ ...given }));
  }

  async #render(options) {
    const isFirstRender = (options.isFirstRender = !this.rendered);
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (isFirstRender) this.#open();
    this._replaceHTML(result, this.#frame.content, options);
    // As in Foundry, a window's title is drawn again only when a render asks for it.
    if (options.window?.title) this.#frame.title.textContent = options.window.title;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (isFirstRender) {
      (this.element.querySelector("[autofocus]") ?? this.element).focus();
      await this._onFirstRender(context, options);
    }
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
  }

  #open() {
    instances.get(this.id)?.element.remove();
    this.#opener = document.activeElement;
    this.#frame = buildFrame(this);
    const { element, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront());
    for (const type of ["click", "auxclick"]) element.addEventListener(type, (event) => this.#onClick(event));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    if (options.tag === "form") {
      element.addEventListener("submit", (event) => this._onSubmitForm(options.form, event));
      element.addEventListener("change", (event) => this._onChangeForm(options.form, event));
    }
    document.querySelector("#windows").append(element);
    if (options.tag === "dialog") element.show();
    instances.set(this.id, this);
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#frame) return;
      await this._preClose(options);
      const hadFocus = this.element.contains(document.activeElement);
      this.element.remove();
      if (instances.get(this.id) === this) instances.delete(this.id);
      this.#frame = undefined;
      if (hadFocus) this.#opener?.focus();
      dispatchEvent(new Event("windowsmoved"));
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  bringToFront() {
    if (this.rendered) raise(this.element);
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (this.rendered) place(this.element, this.position);
    return this.position;
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target || target.disabled) return;
    const { action, tab, group } = target.dataset;
    if (action === "close") return event.button === 0 && this.close();
    if (action === "tab") return event.button === 0 && this.changeTab(tab, group);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler = entry, buttons = [0] } = entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group];
  }

  _prepareTabs(group) {
    const { tabs, initial, labelPrefix } = this._getTabsConfig(group) ?? fault(`there is no tab group "${group}".`);
    this.tabGroups[group] ??= initial;
    const records = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(records);
  }

  changeTab(tab, group) {
    const all = (selector) => [...this.element.querySelectorAll(`${selector}[data-group="${group}"]`)];
    const links = all(".tabs > ");
    if (!links.some((link) => link.dataset.tab === tab))
      fault(`no link directly inside a .tabs leads to ${group}.${tab}.`);
    for (const element of [...links, ...all(".tab")]) element.classList.toggle("active", element.dataset.tab === tab);
    for (const link of links) if (link.matches("button")) link.ariaPressed = String(link.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) this._onSubmitForm(formConfig, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit = false }, event) {
    event.preventDefault();
    try {
      await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    } catch (error) {
      console.error(error);
      return void ui.notifications.error(error.message);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  submit() {
    return this._onSubmitForm({ handler: this.options.form.handler }, new SubmitEvent("submit"));
  }

  _configureRenderOptions(options) {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(_options) {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  /** @returns {boolean | void} */
  _canRender(_options) {}
  async _preFirstRender(_context, _options) {}
  async _preRender(_context, _options) {}
  async _onFirstRender(_context, _options) {}
  async _onRender(_context, _options) {}
  async _preClose(_options) {}
  _onClose(_options) {}
  _onClickAction(_event, _target) {}
}

/** Foundry binds Tab to the next token and Space to the pause, which takes them from a control outside a form. */
addEventListener("keydown", (/** @type {KeyPress} */ { key, target }) => {
  const isTaken = ["Tab", " "].includes(key) && target.matches?.(":is(a, button):is(.five-percent, .five-percent *)");
  if (isTaken && !target.form && !target.closest(".message-header"))
    fault(`"${key}" reached Foundry's own key bindings.`);
});

/** Escape closes the window in front. */
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  [...instances.values()].sort((a, b) => b.element.style.zIndex - a.element.style.zIndex)[0]?.close();
});
