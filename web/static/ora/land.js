// Seats, lands and cards, as the table and the set-up both show them.

import { h } from "../shell/dom.js";
import { button, iconButton } from "../shell/widgets.js";
import { tr } from "../shell/words.js";
import { art, clergyman, numeral } from "./art.js";
import { action, signed } from "./controls.js";

/** @import { Child } from "../types.js" */
/** @import { Cell, Face, Grid, Hands, SeatTab, Space } from "./types.js" */

const ALWAYS_FITS = 5;
const LONG_WORD = /\p{L}{10}|.{23}/u;
const ZOOM = {
  in: "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6M10 7v6",
  out: "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6",
};

/** @type {boolean | null} The player's wish: all of a wide land at once, or scrolling sideways. */
let showsWhole = null;

/** @type {(tabs: SeatTab[], chosen: number, choose: (seat: number) => void, sign?: (seat: number) => Child) => Child} */
export function seats(tabs, chosen, choose, sign) {
  return h(
    "div.seats",
    { role: "group", "aria-label": tr("Players") },
    tabs.map(({ name, colour, total, is_moving, is_wanted, clergy }, seat) =>
      button(
        [
          h("span.name", h("span.dot", { class: `is-${colour}` }), h("span", name)),
          h("span.standing", h("strong", total), clergy.map(clergyman)),
          sign?.(seat),
        ],
        () => choose(seat),
        {
          class: [is_moving && "moving", is_wanted && "wanted"],
          "aria-pressed": seat === chosen,
          "aria-current": is_moving ? "step" : null,
        },
      ),
    ),
  );
}

/** @param {Face} face */
export function cardFace(face) {
  const title = h("span.title", { class: LONG_WORD.test(face.name) && "long" }, face.name);
  return h("span.face", { class: face.kind }, title, values(face));
}

/** @param {Face} face */
export function values({ economic, dwelling }) {
  return h("span.values", numeral("economic", economic), numeral("dwelling", dwelling));
}

/**
 * While a space is being chosen, the whole land is shown, so that none is missed.
 * @type {(grid: Grid, hands: Hands | null, sign?: (at: Space) => Child, wholeAtFirst?: boolean) => Child}
 */
export function land(grid, hands, sign, wholeAtFirst = false) {
  const isChoosing = grid.cells.some((own) => own?.gain != null || own?.states.includes("ghost"));
  const classes = [
    `across-${grid.columns}`,
    grid.has_bare_water && "shore",
    ((showsWhole ?? wholeAtFirst) || isChoosing || !hands) && "whole",
  ];
  const cells = grid.cells.map((own) => (own ? cell(own, hands, sign?.(own.at)) : h("span")));
  return h("div.ground", h("div.land", { class: classes }, cells));
}

/** @type {(grid: Grid, wholeAtFirst?: boolean) => Child} */
export function zoom(grid, wholeAtFirst = false) {
  const isWhole = showsWhole ?? wholeAtFirst;
  const toggle = () => {
    showsWhole = !isWhole;
  };
  const [path, label] = isWhole ? [ZOOM.in, tr("Larger")] : [ZOOM.out, tr("The whole land")];
  return grid.columns > ALWAYS_FITS && iconButton(path, label, toggle, { class: "zoom" });
}

/** @type {(own: Cell, hands: Hands | null, sign: Child) => Child} */
function cell({ terrain, label, face, points, gain, clergy, states, act }, hands, sign) {
  const scenery = face?.kind === "forest" || face?.kind === "moor" ? face.kind : null;
  const content = [
    face && !scenery ? cardFace(face) : art(scenery ?? terrain, scenery ? "" : "faint"),
    h("span.standing", clergy.map(clergyman), points !== null && numeral("points", points)),
    gain !== null && numeral(gain < 0 ? "gain loss" : "gain", signed(gain)),
    sign,
  ];
  const props = { class: ["cell", terrain, scenery, ...states], "aria-label": label, title: label };
  const tap = hands && act && action(act, hands);
  return tap ? button(content, tap, props) : h("span", { role: "img", ...props }, content);
}

/** @type {string | null} */
let lastShown = null;

/**
 * Scrolls what is lit into view, once for each `occasion`.
 * @param {string} occasion
 */
export function reveal(occasion) {
  if (occasion === lastShown) return;
  lastShown = occasion;
  requestAnimationFrame(() => {
    const marks = [".ghost", ".lit", ".cell:has(.gain, .rank)", ".due", ".changed", ".cell.open"];
    const marked = marks.map((mark) => document.querySelector(`.ora ${mark}`)).find(Boolean);
    for (const part of [document.querySelector(".ora .ground"), marked]) {
      part?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  });
}
