// Buttons, fields and notices, as every page has them.

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {IconName | null} iconName
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(iconName, label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, iconName && icon(iconName), h("span", {}, label));
}

/**
 * A button of a toolbar. Where room is short, only its icon shows.
 *
 * @param {IconName} iconName
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function tool(iconName, label, onclick, attributes = {}) {
  return button(iconName, label, onclick, { class: "tool", title: label, ...attributes });
}

/**
 * @param {string} label
 * @param {Record<string, string>} options The words for each value.
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 * @param {Attributes} [attributes]
 */
export function menu(label, options, chosen, onChoose, attributes = {}) {
  const items = Object.entries(options).map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  const select = h("select", attributes, ...items);
  select.addEventListener("change", () => onChoose(select.value));
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onToggle
 * @param {Attributes} [attributes]
 */
export function checkbox(label, checked, onToggle, attributes = {}) {
  const box = h("input", { type: "checkbox", checked, ...attributes });
  box.addEventListener("change", () => onToggle(box.checked));
  return h("label", { class: "field" }, box, h("span", {}, label));
}

/**
 * A field for a whole number. One outside the range becomes the nearest inside.
 *
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} range
 * @param {(value: number) => unknown} onChoose
 * @param {Attributes} [attributes]
 */
export function numberField(label, value, [min, max], onChoose, attributes = {}) {
  const input = h("input", { type: "number", value, min, max, onchange: choose, ...attributes });
  function choose() {
    if (!Number.isNaN(input.valueAsNumber)) value = Math.min(Math.max(Math.round(input.valueAsNumber), min), max);
    input.valueAsNumber = value;
    onChoose(value);
  }
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/**
 * @param {"info" | "warning" | "error"} tone
 * @param {Child[]} children
 */
export function notice(tone, ...children) {
  return h("div", { class: `notice ${tone}` }, ...children);
}

/**
 * Controls side by side, on as many lines as they need.
 *
 * @param {Child[]} children
 */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}
