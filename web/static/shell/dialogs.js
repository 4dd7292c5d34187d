// The dialogs about a game's file.

import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import * as files from "./files.js";
import { ICONS } from "./icons.js";
import { go } from "./links.js";
import { button, dialog, entered, icon, problem } from "./widgets.js";
import { allOf, tr } from "./words.js";

/** @import { Child } from "../types.js" */

/** @typedef {(close: () => void) => Child} Dialog */

/** @type {(name: string, then: (name: string) => void) => Dialog} */
export function renaming(name, then) {
  let wanted = name;
  let error = "";
  return (close) => {
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      try {
        if (wanted.trim() !== name) await files.rename(name, wanted.trim());
        close();
        then(wanted.trim());
      } catch (refusal) {
        error = /** @type {Error} */ (refusal).message;
      }
      redraw();
    };
    /** @param {Event} event */
    const oninput = (event) => {
      wanted = entered(event);
    };
    const field = h("input", { value: wanted, required: true, autofocus: true, oninput });
    return dialog(
      tr("Rename"),
      close,
      h(
        "form.stack",
        { onsubmit },
        h("label.field", tr("Name of the game"), field),
        problem(error),
        h("button.primary", tr("Rename")),
      ),
    );
  };
}

/** @returns {Dialog} */
export function importing() {
  let pasted = "";
  let error = "";

  /** @type {(text: string, name?: string) => Promise<void>} */
  async function open(text, name) {
    try {
      const { title, names } = await call("check", { text });
      go("game", await files.add(name || title || allOf(names), text));
    } catch (refusal) {
      error = /** @type {Error} */ (refusal).message;
      redraw();
    }
  }

  /** @param {Event} event */
  async function onchange(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) await open(await textOf(file), file.name.replace(/\.\w+$/, ""));
    input.value = "";
  }

  /** @param {Event} event */
  function oninput(event) {
    pasted = entered(event);
    error = "";
  }

  return (close) =>
    dialog(
      tr("Open a game"),
      close,
      h(
        "label.button",
        icon(ICONS.upload),
        tr("Choose a file"),
        h("input.unseen", { type: "file", onchange }),
      ),
      h(
        "label.field",
        tr("Or paste a file or a log"),
        h("textarea", { rows: 7, spellcheck: "false", value: pasted, oninput }),
      ),
      problem(error),
      button(tr("Open the game"), pasted.trim() !== "" && (() => open(pasted)), {
        class: "primary",
      }),
    );
}

/**
 * Editors on Windows write UTF-16 with a mark, or their own eight-bit code.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
