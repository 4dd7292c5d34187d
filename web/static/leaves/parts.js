// What the table and the set-up both show.

import { h } from "../shell/dom.js";
import { ICONS } from "../shell/icons.js";
import { button, hotspot, iconButton, picture } from "../shell/widgets.js";
import { tr } from "../shell/words.js";

/** @import { Child, Props } from "../types.js" */
/** @import { Candidate, Picker, Point } from "./types.js" */

/** A tile's side in the server's drawings. */
export const TILE = 80;
const KEYS_BEFORE_PUDDLE = 5;

/** @type {(a: Point | null | undefined, b: Point | null | undefined) => boolean} */
export function isSame(a, b) {
  return Boolean(a && b && a[0] === b[0] && a[1] === b[1]);
}

/**
 * A tile's place in a garden, to be tapped.
 * @type {(at: Point, label: string, action: () => void, classes: Props["class"], sign?: Child) => Child}
 */
export function place([x, y], label, action, classes, sign) {
  return hotspot(
    label,
    action,
    { class: ["place", classes].flat(), transform: `translate(${x * TILE} ${y * TILE})` },
    h("rect.reach", { width: TILE, height: TILE }),
    h("rect.outline", { x: 4, y: 4, width: TILE - 8, height: TILE - 8, rx: 8 }),
    h("text", { x: TILE / 2, y: TILE / 2 }, sign),
  );
}

/** @type {(lit: Candidate[], pick: (picks: string[]) => void) => Child} */
export function candidates(lit, pick) {
  return lit.map(({ x, y, label, picture: token, is_picked, picks }) =>
    hotspot(
      tr("Piece: {place}", { place: label }),
      () => pick(picks),
      { class: "candidate", "aria-pressed": is_picked, transform: `translate(${x} ${y})` },
      h("circle", { r: 19 }),
      h("g", { markup: token.markup }),
    ),
  );
}

/**
 * The tile as far as it is known, with a ring around the space to name next.
 * @param {Picker} picker
 */
export function partialTile({ picture: known, asked }) {
  const half = TILE / 2;
  const [x, y] = [(asked % 2) * half + 2, Math.floor(asked / 2) * half + 2];
  return picture(
    { ...known, label: "" },
    { class: "partial" },
    h("rect.asked", { x, y, width: half - 4, height: half - 4, rx: 6 }),
    h("text", { x: x + half / 2 - 2, y: y + half / 2 - 2 }, "?"),
  );
}

/**
 * Every key keeps its place, whichever are on offer.
 * @type {(picker: Picker, tap: (tapped: string[]) => void, name: (tile: string) => void) => Child}
 */
export function keypad({ keys, asked, back }, tap, name) {
  const all = keys.map(({ picture: space, tapped, tile }) =>
    button(picture(space), tapped && (() => (tile ? name(tile) : tap(tapped))), {
      title: space.label,
    }),
  );
  const corners = [tr("Top left"), tr("Top right"), tr("Bottom left"), tr("Bottom right")];
  return h(
    "div.keypad",
    { role: "group", "aria-label": corners[asked] },
    all.slice(0, KEYS_BEFORE_PUDDLE),
    all.at(-1),
    all.slice(KEYS_BEFORE_PUDDLE, -1),
    iconButton(ICONS.erase, tr("Take back the last colour"), back && (() => tap(back)), {
      "aria-keyshortcuts": "Backspace",
    }),
  );
}
