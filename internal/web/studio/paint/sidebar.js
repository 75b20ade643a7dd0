// The tabs beside the stage.
import { fill, make } from "../../lib/dom.js";

/** @import {Panel} from "./panels/panels.js" */
/** @typedef {"Model" | "Brush" | "Ideas" | "Grow" | "YAML"} TabName */

export class Sidebar {
  /** @type {TabName} */
  #name = "Brush";
  /** @type {Partial<Record<TabName, Panel>>} */
  #panels = {};
  #makers;
  #tabs;
  #column = make("div", { id: "paint-panel", attributes: { role: "tabpanel" } });

  /** @param {Record<TabName, () => Panel>} makers each is called when its tab is first shown */
  constructor(makers) {
    this.#makers = makers;
    const names = /** @type {TabName[]} */ (Object.keys(makers));
    this.#tabs = new Map(names.map((name) => [name, make("button", {
      type: "button", onclick: () => this.show(name), attributes: { role: "tab", "aria-controls": this.#column.id },
    }, name)]));
    const list = make("div", { className: "paint-tabs", attributes: { role: "tablist", "aria-label": "Tools" } }, ...this.#tabs.values());
    list.onkeydown = (event) => {
      const offered = names.filter((name) => !this.#tabs.get(name)?.hidden);
      const step = { ArrowLeft: offered.length - 1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      this.visit(offered[(offered.indexOf(this.#name) + step) % offered.length]);
    };
    this.element = make("aside", { className: "side paint-side", attributes: { "aria-label": "Tools" } }, list, this.#column);
  }

  /** @param {TabName} name */
  show(name) {
    if (name === this.#name) return;
    this.leave();
    this.#name = name;
    this.refresh();
  }

  /** Only a work that was made from a model has that tab, and it starts there. @param {boolean} hasModel */
  offerModel(hasModel) {
    const tab = /** @type {HTMLElement} */ (this.#tabs.get("Model"));
    tab.hidden = !hasModel;
    if (hasModel || this.#name === "Model") this.show(hasModel ? "Model" : "Brush");
  }

  /** Shows a tab, and takes the focus there. @param {TabName} name */
  visit(name) {
    this.show(name);
    this.#tabs.get(name)?.focus();
  }

  refresh() {
    const panel = this.#panels[this.#name] ??= this.#makers[this.#name]();
    if (panel.element.parentNode !== this.#column) {
      fill(this.#column, panel.element);
      this.#column.scrollTop = 0;
      this.#column.setAttribute("aria-label", this.#name);
      this.element.dataset.tab = this.#name;
      for (const [name, tab] of this.#tabs) tab.setAttribute("aria-selected", String(name === this.#name));
    }
    panel.refresh();
  }

  leave() {
    this.#panels[this.#name]?.leave?.();
  }
}
