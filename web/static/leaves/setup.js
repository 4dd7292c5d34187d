// Setting up in three steps: the table's players and cards, their gardens, and the market.

import { h } from "../shell/dom.js";
import { ICONS } from "../shell/icons.js";
import { button, entered, icon, iconButton, picture, problem, segments } from "../shell/widgets.js";
import { tr, trn } from "../shell/words.js";
import { candidates, isSame, keypad, partialTile, place } from "./parts.js";

/** @import { Child, SetupContext } from "../types.js" */
/** @import { Bed, Card, Draft, Picker, SetupScene } from "./types.js" */

/** @typedef {SetupContext<SetupScene, Draft>} Context */

/** @type {(context: Context) => Child} */
export function setup(context) {
  const { draft, scene, tap } = context;
  /** @type {[string, string][]} */
  const steps = [
    ["table", tr("Players")],
    ["gardens", tr("Gardens")],
    ["market", tr("Market")],
  ];
  const form = draft.step === "table" ? players : market;
  return h(
    "div.leaves",
    !context.isDealt && segments(tr("Steps"), steps, draft.step, (step) => tap({ step })),
    scene.bed ? gardens(context, scene.bed) : h("div.form", { key: draft.step }, form(context)),
    h(
      "div.controls",
      context.error,
      problem(scene.problem),
      scene.picker && naming(context, scene.picker),
      !(scene.picker && scene.bed) && onward(context),
    ),
  );
}

/** @param {Context} context */
function onward({ draft, scene, isDealt, start, tap }) {
  const props = { class: "primary" };
  if (isDealt || draft.step === "market") return start;
  if (draft.step === "table") return button(tr("Next: the gardens"), () => tap({ seat: 0 }), props);
  const seat = draft.seat + 1;
  const name = draft.plots[seat]?.name;
  if (!name && scene.market.length === 0 && scene.burly_holders.length === 0) return start;
  return name
    ? button(tr("Next: the garden of {name}", { name }), () => tap({ seat }), props)
    : button(tr("Next: the market"), () => tap({ step: "market" }), props);
}

/** @param {Context} context */
function players(context) {
  const { draft, scene, tap } = context;
  /** @type {[number, number][]} */
  const counts = [1, 2, 3, 4].map((count) => [count, count]);
  const names = draft.plots.map(({ name }, seat) =>
    h(
      "div.beside",
      h("span.badge", seat + 1),
      h("input", {
        "aria-label": tr("Name of player {number}", { number: seat + 1 }),
        value: name,
        maxlength: 40,
        onchange: (/** @type {Event} */ event) => tap({ name: [seat, entered(event)] }),
      }),
      context.opponent(seat),
    ),
  );
  /** @type {[string, string][]} */
  const rules = [
    ["table", tr("At a table")],
    ["bga", tr("Online (BGA)")],
  ];
  const kinds = [tr("Leaf card"), tr("Mushroom card"), tr("Puddle card")];
  const [burly] = scene.decks[kinds.length];
  return [
    h("h2", tr("Players, in order of play")),
    segments(tr("Number of players"), counts, draft.plots.length, (own) => tap({ players: own })),
    h("div.stack", names),
    kinds.map((kind, index) => deck(context, kind, scene.decks[index])),
    h("h2", tr("Optional card")),
    button(
      [icon(draft.cards.includes(burly.id) ? ICONS.check : ICONS.plus), burly.name],
      () => tap({ card: burly.id }),
      {
        class: "toggle",
        "aria-pressed": draft.cards.includes(burly.id),
      },
    ),
    h("p.note", burly.does),
    h("h2", tr("Rules")),
    segments(tr("Rules"), rules, draft.rules, (own) => tap({ rules: own })),
  ];
}

/** @type {(context: Context, kind: string, cards: Card[]) => Child} */
function deck({ draft, tap }, kind, cards) {
  const chosen = cards.find(({ id }) => draft.cards.includes(id)) ?? cards[0];
  /** @type {[string, string][]} */
  const options = cards.map(({ id, name }) => [id, name]);
  return [
    h("h2", chosen.picture && picture(chosen.picture, { class: "word" }), kind),
    segments(kind, options, chosen.id, (card) => tap({ card })),
    h("p.note", chosen.does),
  ];
}

/** @type {(context: Context, bed: Bed) => Child} */
function gardens({ draft, scene, tap }, bed) {
  const tabs = draft.plots.map(({ name, tiles }, seat) =>
    button(
      [
        h("span.name", h("span", name)),
        h("small", trn("{count} tile", "{count} tiles", tiles.length)),
      ],
      () => tap({ seat }),
      { "aria-pressed": seat === draft.seat },
    ),
  );
  const spots = bed.spots.map(({ at, label, is_laid }) =>
    place(
      at,
      is_laid
        ? tr("{place}: change the tile", { place: label })
        : tr("{place}: add a tile", { place: label }),
      () => tap({ place: at }),
      [!is_laid && "open", isSame(at, draft.place) && "held"],
      !is_laid && "+",
    ),
  );
  const label = tr("Garden of {name}", { name: draft.plots[draft.seat].name });
  const guide = bed.has_moves
    ? tr("Changing a tile makes hortus forget this garden’s order of play.")
    : tr("Tap a free place to add a tile, or a tile to change it.");
  return [
    tabs.length > 1 && h("div.seats.plain", { role: "group", "aria-label": tr("Gardens") }, tabs),
    h(
      "div.stage",
      picture(
        bed.picture,
        { class: "garden", role: "group", "aria-label": label },
        h("g", spots),
        h("g", !scene.picker && candidates(bed.candidates, (picks) => tap({ picks }))),
      ),
    ),
    h(
      "div.controls.doubts",
      !scene.picker && [h("p.prompt", { role: "status" }, bed.problem ?? guide), counts(bed, tap)],
    ),
  ];
}

/** @type {(bed: Bed, tap: Context["tap"]) => Child} */
function counts(bed, tap) {
  const rows = bed.counts.map(({ name, label, picture: token, values, stated }) =>
    h(
      "div.beside",
      h("span.count", picture(token, { class: "word" }), label),
      segments(
        label,
        values.map((value) => [value, value]),
        stated,
        (value) => tap({ count: [name, value] }),
      ),
    ),
  );
  return rows.length > 0 && [h("p.note", tr("For an exact score, count these pieces:")), rows];
}

/** @param {Context} context */
function market({ draft, scene, tap }) {
  const slots = scene.market.map((tile, slot) =>
    button(tile ? picture(tile) : icon(ICONS.plus), () => tap({ slot }), {
      class: ["offer", !tile && "vacant"],
      "aria-label": tile?.label ?? tr("Add a tile to the market"),
      "aria-pressed": slot === draft.slot,
    }),
  );
  /** @type {(seats: number[]) => [number | null, string][]} */
  const named = (seats) => seats.map((seat) => [seat, draft.plots[seat].name]);
  const everyone = named([...draft.plots.keys()]);
  return [
    slots.length > 0
      ? [h("h2", tr("The tiles on offer")), h("div.offers", slots)]
      : h("p.empty", tr("The game is over, so no market is needed.")),
    scene.to_move !== null &&
      everyone.length > 1 && [
        h("h2", tr("Whose turn is it?")),
        segments(tr("Whose turn is it?"), everyone, scene.to_move, (turn) => tap({ turn })),
      ],
    scene.burly_holders.length > 0 && [
      h("h2", tr("Who holds the optional card?")),
      segments(
        tr("Who holds the optional card?"),
        named(scene.burly_holders),
        draft.burly,
        (burly) => tap({ burly }),
      ),
    ],
    scene.notes.map((note) => h("p.note", note)),
  ];
}

/** @type {(context: Context, picker: Picker) => Child} */
function naming({ draft, scene, tap }, picker) {
  const words = isSame(draft.place, [0, 0])
    ? tr("The start tile has a puddle and a mushroom. Tap its colours as it lies.")
    : tr("Tap the tile’s colours as it lies.");
  return [
    h(
      "div.hand",
      partialTile(picker),
      h("p.prompt", words),
      scene.can_remove && iconButton(ICONS.remove, tr("Remove the tile"), () => tap({ tile: "" })),
      iconButton(ICONS.close, tr("Cancel"), () => tap({}), { "aria-keyshortcuts": "Escape" }),
    ),
    keypad(
      picker,
      (tapped) => tap({ tapped }),
      (tile) => tap({ tile }),
    ),
  ];
}
