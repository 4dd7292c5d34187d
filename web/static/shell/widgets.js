// The controls that the shell and the games share.

import { h } from "./dom.js";
import { ICONS } from "./icons.js";
import { capitalised, tr } from "./words.js";

/** @import { Child, Drawing, Props, Prose, VNode } from "../types.js" */
/** @import { Search } from "./api.js" */

/** @typedef {(() => unknown) | null | undefined | false} Action A control without one is disabled. */

/** @param {string} path */
export function icon(path) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));
}

/**
 * `aria-keyshortcuts` in the props makes a key press it.
 * @type {(content: Child, action: Action, props?: Props) => VNode}
 */
export function button(content, action, props = {}) {
  const onclick = action ? () => action() : null;
  return h("button", { type: "button", disabled: !action, onclick, ...props }, content);
}

/** @type {(path: string, label: string, action: Action, props?: Props) => VNode} */
export function iconButton(path, label, action, props = {}) {
  const named = { "aria-label": label, title: label, ...props, class: ["round", props.class] };
  return button(icon(path), action, named);
}

/**
 * One of a few values, side by side.
 * @type {<T>(label: string, options: [T, Child][], chosen: T, choose: (value: T) => void) => VNode}
 */
export function segments(label, options, chosen, choose) {
  return h(
    "div.segments",
    { role: "group", "aria-label": label },
    options.map(([value, content]) =>
      button(content, () => choose(value), { "aria-pressed": value === chosen }),
    ),
  );
}

/** @type {(label: string, value: number, set: (value: number) => void, least?: number, most?: number) => VNode} */
export function stepper(label, value, set, least = 0, most = Infinity) {
  return h(
    "div.stepper",
    { role: "group", "aria-label": label },
    iconButton(ICONS.minus, tr("One less"), value > least && (() => set(value - 1))),
    h("output", value),
    iconButton(ICONS.plus, tr("One more"), value < most && (() => set(value + 1))),
  );
}

/**
 * A drawing of the server's, with whatever is to lie over it.
 * @type {(drawing: Drawing, props?: Props, ...overlay: Child[]) => VNode}
 */
export function picture(drawing, props = {}, ...overlay) {
  const named = drawing.label
    ? { role: "img", "aria-label": drawing.label }
    : { "aria-hidden": props.role ? null : true };
  const own = { viewBox: drawing.box.join(" "), ...named, ...props };
  return h("svg.picture", own, h("g", { markup: drawing.markup }), overlay);
}

/**
 * A part of a picture that works as a button.
 * @type {(label: string, action: () => void, props: Props, ...shapes: Child[]) => VNode}
 */
export function hotspot(label, action, props, ...shapes) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action();
  };
  const own = { role: "button", tabindex: 0, "aria-label": label, onclick: action, onkeydown };
  return h("g.hotspot", { ...own, ...props }, shapes);
}

/** @param {Prose} words */
export function prose(words) {
  return words.map((part) => (typeof part === "string" ? part : picture(part, { class: "word" })));
}

/** @param {Prose[]} paragraphs */
export function notes(paragraphs) {
  return h(
    "div.notes",
    paragraphs.map((words) => h("p.note", prose(words))),
  );
}

/** @param {string | null | undefined} message */
export function problem(message) {
  return message ? h("p.problem", { role: "alert" }, capitalised(message)) : null;
}

/** @param {string} words */
export function busy(words) {
  return h("p.busy", { role: "status" }, h("span.spinner"), words);
}

/**
 * Why a search has no final answer yet, if it has none.
 * @type {(search: Search<unknown> | null, words: string) => Child}
 */
export function progress(search, words) {
  return search?.isRunning ? busy(search.delay ?? words) : problem(search?.error);
}

/**
 * It is open for as long as it is drawn.
 * @type {(title: string, close: () => void, ...content: Child[]) => VNode}
 */
export function dialog(title, close, ...content) {
  /** @param {Event} event */
  const onclick = (event) => event.target === event.currentTarget && close();
  /** @param {Event} event */
  const oncancel = (event) => {
    event.preventDefault();
    close();
  };
  return h(
    "dialog",
    { key: title, "aria-label": title, onclick, oncancel },
    h("div.head", h("h2", title), iconButton(ICONS.close, tr("Close"), close)),
    h("div.body", content),
  );
}

/** @param {([string, string, Action] | false | null)[]} items each an icon, words and an action */
export function menu(items) {
  return h(
    "div.menu",
    items.map((item) => item && button([icon(item[0]), item[1]], item[2])),
  );
}

/** @param {Event} event */
export function entered(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}
