// Setting up a table: the game, each land with its goods, and the wheel.

import { importing } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { ICONS } from "../shell/icons.js";
import { button, dialog, entered, icon, iconButton, problem } from "../shell/widgets.js";
import { tr } from "../shell/words.js";
import { art } from "./art.js";
import { actButton, action, choice, dock } from "./controls.js";
import { land, reveal, seats, values, zoom } from "./land.js";

/** @import { Child, SetupContext } from "../types.js" */
/** @import { Dialog } from "../shell/dialogs.js" */
/** @import { Choice, Counter, Draft, Hands, LandPage, Picker, SetupScene } from "./types.js" */
/** @typedef {SetupContext<SetupScene, Draft>} Context */

const COLOURS = ["R", "G", "B", "W"];

let query = "";
/** @type {Dialog | null} */
let pasting = null;

/** @param {Context} context */
export function setup(context) {
  const { scene, draft } = context;
  const hands = { enter: context.tap };
  const nextSeat = scene.lands?.seats[draft.seat + 1];
  const next = nextSeat
    ? { label: nextSeat.name, entry: { keys: { seat: draft.seat + 1 } } }
    : scene.pages[scene.pages.findIndex(({ chosen }) => chosen) + 1];
  const closePasting = () => {
    pasting = null;
  };
  const page = scene.lands
    ? lands(scene.lands, draft, hands)
    : draft.page === "wheel"
      ? wheel(scene, hands)
      : game(context, hands);
  return h(
    "div.ora.is-setup",
    scene.pages.length > 1 && choice({ label: tr("Steps"), options: scene.pages }, hands),
    h("div.form.spread", { key: `${draft.page} ${draft.seat}` }, page),
    scene.lands?.dock
      ? dock(scene.lands.dock, hands, context.error)
      : h(
          "div.stack",
          context.error ?? problem(scene.problem),
          next
            ? button([next.label, icon(ICONS.next)], () => context.tap(next.entry), {
                class: "primary",
              })
            : context.start,
        ),
    scene.lands?.picker && picker(scene.lands.picker, hands),
    pasting?.(closePasting),
  );
}

/** @type {(own: Choice, hands: Hands, picture?: Child) => Child} */
function field(own, hands, picture) {
  return h("div.setting", h("span", picture, own.label), choice(own, hands));
}

/** @type {(context: Context, hands: Hands) => Child} */
function game(context, hands) {
  const { scene } = context;
  const paste = () => {
    pasting = importing();
  };
  return [
    !context.isDealt && choice(scene.stage, hands),
    scene.game.map((own) => field(own, hands)),
    h(
      "p.note",
      scene.colours.length > 1 && tr("Name the players clockwise, from the first to play."),
    ),
    h(
      "div.stack",
      scene.colours.map((own, seat) => player(context, own, seat)),
    ),
    h(
      "div.stack",
      scene.moment.map((own) => field(own, hands)),
    ),
    !context.isDealt &&
      button([icon(ICONS.upload), tr("Paste a Kennerspiel log")], paste, { class: "quiet" }),
  ];
}

/** @type {(context: Context, colours: Choice, seat: number) => Child} */
function player({ draft, tap, opponent }, { label, options }, seat) {
  const dots = options.map(({ label: colour, entry, chosen }, index) =>
    button(h("span.dot", { class: `is-${COLOURS[index]}` }), () => tap(entry), {
      "aria-label": colour,
      "aria-pressed": chosen,
    }),
  );
  return h(
    "div.player",
    h("input", {
      "aria-label": tr("Name of player {number}", { number: seat + 1 }),
      placeholder: label,
      value: draft.estates[seat].name,
      maxlength: 40,
      onchange: (/** @type {Event} */ event) => tap({ name: [seat, entered(event)] }),
    }),
    h(
      "div.segments",
      { role: "group", "aria-label": tr("Colour of {name}", { name: label }) },
      dots,
    ),
    opponent(seat),
  );
}

/** @type {(page: LandPage, draft: Draft, hands: Hands) => Child} */
function lands(page, draft, hands) {
  if (page.dock) reveal(JSON.stringify(draft));
  return [
    seats(page.seats, draft.seat, (seat) => hands.enter({ keys: { seat, is_adding: false } })),
    h("div.caption", h("p", tr("Tap a space to say what lies there.")), zoom(page.land)),
    land(page.land, hands),
    page.adding &&
      !page.dock &&
      button([icon(ICONS.plus), page.adding.label], action(page.adding, hands)),
    page.goods.length > 0 && h("h3", tr("Goods")),
    h(
      "div.counters",
      { key: draft.seat },
      page.goods.map((own) => counter(own, hands)),
    ),
  ];
}

/** @type {(own: Counter, hands: Hands) => Child} */
function counter({ good, icon: picture, name, count }, hands) {
  /** @param {Event} event */
  const onchange = (event) => {
    const typed = Math.trunc(Number(entered(event))) || 0;
    hands.enter({ count: [good, Math.min(Math.max(typed, 0), 999)] });
  };
  /** @param {Event} event */
  const onfocus = (event) => /** @type {HTMLInputElement} */ (event.target).select();
  return h(
    "div.counter",
    { class: count > 0 && "held" },
    h("span", art(picture), name),
    h(
      "div.stepper",
      { role: "group", "aria-label": name },
      iconButton(
        ICONS.minus,
        tr("One less"),
        count > 0 && (() => hands.enter({ change: [good, -1] })),
      ),
      h("input", {
        inputmode: "numeric",
        "aria-label": name,
        value: String(count),
        onchange,
        onfocus,
      }),
      iconButton(ICONS.plus, tr("One more"), () => hands.enter({ change: [good, 1] })),
    ),
  );
}

/** @param {string} words */
function folded(words) {
  return words
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[^\p{L}]+/u);
}

/** @type {(own: Picker, hands: Hands) => Child} */
function picker({ title, clergy, acts, cards }, { enter }) {
  /** @type {Hands} */
  const hands = {
    enter(tap) {
      query = "";
      enter(tap);
    },
  };
  const typed = folded(query);
  /** @type {(names: string, test: "startsWith" | "includes") => boolean} */
  const matches = (names, test) =>
    typed.every((part) => folded(names).some((word) => word[test](part)));
  const isWhole = (/** @type {string} */ name) => String(folded(name)) === String(typed);
  const found = [
    ...new Set([
      ...cards.filter(({ face }) => isWhole(face.name)),
      ...cards.filter(({ names }) => matches(names, "startsWith")),
      ...cards.filter(({ names }) => matches(names, "includes")),
    ]),
  ];
  const search = h("input", {
    type: "search",
    "aria-label": tr("Find a card"),
    placeholder: tr("A few letters of its name"),
    autofocus: !clergy,
    autocomplete: "off",
    value: query,
    oninput(/** @type {Event} */ event) {
      query = entered(event);
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" || !query || !found[0]) return;
      event.preventDefault();
      hands.enter(found[0].tap);
    },
  });
  const rows = found.map(({ face, tap }) =>
    button([h("span.swatch", { class: face.kind }), h("span", face.name), values(face)], () =>
      hands.enter(tap),
    ),
  );
  return dialog(
    title,
    () => hands.enter({ keys: { space: null } }),
    clergy && choice(clergy, hands),
    acts.length > 0 &&
      h(
        "div.actions",
        acts.map((act) => actButton(act, hands)),
      ),
    cards.length > 0 && [
      search,
      h(
        "div.found",
        rows.length > 0 ? rows : h("p.empty", tr("No free card of that name fits here.")),
      ),
    ],
    !clergy && acts.length + cards.length === 0 && h("p.note", tr("Nothing else can lie here.")),
  );
}

/** @type {(scene: SetupScene, hands: Hands) => Child} */
function wheel(scene, hands) {
  return [
    h(
      "p.note",
      tr("The amount that each indicator shows. Of two equal amounts, the later has a plus."),
    ),
    scene.wheel.map(([picture, own]) => field(own, hands, art(picture))),
    scene.follows.map((words) => h("p.note", words)),
  ];
}
