// The table: one land at a time, the wheel and the cards on offer, and the controls below.

import { h } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { tr } from "../shell/words.js";
import { amounts, art, numeral } from "./art.js";
import { action, dock } from "./controls.js";
import { cardFace, land, reveal, seats, zoom } from "./land.js";
import { bestLayout } from "./layout.js";

/** @import { Child, TableContext } from "../types.js" */
/** @import { Hands, Overlay, Scene, Shelf } from "./types.js" */

/** @param {TableContext<Scene>} context */
export function table(context) {
  const { scene, entry, canPlay, isPuzzle } = context;
  /** @type {Hands} */
  const hands = canPlay
    ? { enter: context.enter, play: context.play, rate: context.rate }
    : { enter: context.enter };
  const ranked = ranks(context);
  const waiting = { ...scene.dock, prompt: tr("hortus is thinking…"), acts: [] };
  const controls = canPlay || scene.is_over || scene.dock.card ? scene.dock : waiting;
  const hasControls = controls.prompt || controls.card || context.error;
  /** @param {boolean} isDue */
  const shelves = (isDue) =>
    scene.shelves.map((own) => own.is_due === isDue && shelf(own, hands, ranked.card));
  const tabs = scene.seats.map((own) => (isPuzzle ? { ...own, name: tr("Total") } : own));
  reveal(JSON.stringify([context.text, scene.seat, entry, Boolean(context.marks.length)]));
  return h(
    "div.ora",
    { class: [isPuzzle && "is-puzzle", scene.is_under_way && "is-under-way"] },
    seats(tabs, scene.seat, (seat) => context.enter({ seat }), ranked.seat),
    h("div.caption", h("p", scene.moment), zoom(scene.land, isPuzzle)),
    h(
      "div.form.spread",
      h(
        "section.estate",
        { "aria-label": scene.seats[scene.seat].name },
        land(scene.land, hands, ranked.space, isPuzzle),
        goods(scene),
        scene.is_over && !isPuzzle && bestLayout(context),
      ),
      h(
        "div.supply",
        shelves(true),
        wheel(scene),
        shelves(false),
        latest(scene),
        scene.facts.map((words) => h("p.note", words)),
      ),
    ),
    !controls.close && advised(context),
    hasControls && dock(controls, hands, !controls.close && news(context), context.error),
  );
}

/**
 * While advice is open, the move that is shown, or else the first, is one tap away.
 * @param {TableContext<Scene>} context
 */
function advised({ marks, entry, canPlay, play, error }) {
  const shown = marks.findIndex((mark) => JSON.stringify(mark.entry) === JSON.stringify(entry));
  const index = Math.max(0, shown);
  /** @type {Overlay | undefined} */
  const overlay = marks[index]?.overlay;
  if (!overlay || error) return null;
  const words = tr("Play advised move {rank}", { rank: index + 1 });
  const move = overlay.play;
  return h(
    "div.stack.advised",
    move && button(words, canPlay && (() => play(move)), { class: "primary small" }),
  );
}

/**
 * The numbers of the advised moves, on the spaces, cards and lands that they concern.
 * @param {TableContext<Scene>} context
 */
function ranks({ marks, scene }) {
  /** @param {(overlay: Overlay) => boolean} concerns */
  const first = (concerns) => {
    const rank = marks.findIndex(({ overlay }) => concerns(overlay)) + 1;
    return rank > 0 && numeral(`badge rank ${rank === 1 ? "first" : ""}`, rank);
  };
  return {
    /** @param {number} seat */
    seat: (seat) =>
      seat !== scene.seat && first(({ sites }) => sites.some(([own]) => own === seat)),
    /** @param {[number, number]} at */
    space: (at) =>
      first(({ sites }) => sites.some((site) => String(site) === String([scene.seat, at]))),
    /** @param {string} id */
    card: (id) => first(({ cards }) => cards.includes(id)),
  };
}

/** @param {Scene} scene */
function goods({ goods: held, seats: tabs, seat, moment }) {
  const chips = held.map(({ icon, words }) => h("li", art(icon), words));
  if (tabs[seat].total === null || (held.length === 0 && !moment)) return null;
  return held.length > 0
    ? h("ul.goods", { "aria-label": tr("Goods") }, chips)
    : h("p.note", tr("No goods."));
}

/** @param {Scene} scene */
function wheel({ wheel: indicators }) {
  return (
    indicators.length > 0 && h("div.wheel", h("h3", tr("Wheel")), h("div", amounts(indicators)))
  );
}

/** @type {(own: Shelf, hands: Hands, sign: (id: string) => Child) => Child} */
function shelf({ title, cards, is_due }, hands, sign) {
  const loose = cards.map(({ id, face, act, is_playable, is_chosen }) =>
    button([cardFace(face), h("span.cost", amounts(face.cost)), sign(id)], action(act, hands), {
      class: ["loose", is_playable && "open"],
      "aria-label": face.name,
      "aria-pressed": is_chosen,
    }),
  );
  const props = { "aria-label": title, class: is_due && "due" };
  return h("section", props, h("h3", title), h("div.cards", loose));
}

/** @param {Scene} scene */
function latest({ latest: moments }) {
  return (
    moments.length > 0 && h("div", h("h3", tr("Latest moves")), h("ul.latest", moments.map(told)))
  );
}

/**
 * Against hortus, its last move stays in sight, since nobody at the table saw it made.
 * @param {TableContext<Scene>} context
 */
function news({ levels, scene }) {
  const [last] = scene.latest;
  const seat = scene.seats.findIndex(({ name }) => name === last?.player);
  return Boolean(levels?.[seat]) && !scene.is_under_way && h("ul.latest.news", told(last));
}

/** @param {import("../types.js").Moment} moment */
function told({ player, words }) {
  return h("li", h("strong", player), " ", words);
}
