// What surrounds every screen: the top bar, notices, and the keyboard's shortcuts.

import { server } from "./api.js";
import { h, redraw } from "./dom.js";
import { ICONS } from "./icons.js";
import { link } from "./links.js";
import { button, icon } from "./widgets.js";
import { capitalised, tr } from "./words.js";

/** @import { Child, VNode } from "../types.js" */

const TOAST_MS = 7000;

/** @type {{words: string, action?: [string, () => void]} | null} */
let toast = null;

/**
 * A passing word, and perhaps a way back.
 * @type {(words: string, action?: [string, () => void]) => void}
 */
export function tell(words, action) {
  const own = { words, action };
  toast = own;
  redraw();
  setTimeout(() => {
    if (toast === own) toast = null;
    redraw();
  }, TOAST_MS);
}

/** @type {(title: string, tools?: Child, back?: string) => VNode} */
export function bar(title, tools, back = link()) {
  const leave = h("a.round", { href: back, "aria-label": tr("Go back") }, icon(ICONS.back));
  return h("header.bar", leave, h("h1", title), tools);
}

export function notices() {
  const action = toast?.action;
  const act = () => {
    toast = null;
    action?.[1]();
  };
  return h(
    "div.notices",
    { "aria-live": "polite" },
    serverNotice(),
    toast && h("p.toast", capitalised(toast.words), action && button(action[0], act)),
  );
}

function serverNotice() {
  if (server.isLocked) {
    return h("p.notice.alarm", tr("hortus was started again. Scan its new code to carry on."));
  }
  if (server.isLost) {
    const words = tr("The connection is lost. Trying again… Your game is safe.");
    return h("p.notice.alarm", h("span.spinner"), words);
  }
  if (!server.compiling) return null;
  return h("p.notice", h("span.spinner"), tr("Getting the advice ready. You can carry on."));
}

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input,textarea,select");
  if (isTyping || event.altKey) return;
  const held = event.ctrlKey || event.metaKey ? `Control+${event.shiftKey ? "Shift+" : ""}` : "";
  const keys = CSS.escape(held + (event.key.length === 1 ? event.key.toUpperCase() : event.key));
  const within = document.querySelector("dialog[open]") ?? document;
  const control = within.querySelector(`button[aria-keyshortcuts="${keys}"]`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  control.click();
});
