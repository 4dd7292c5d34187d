// The server's controls, laid out. Each knows where it leads, so nothing is decided here.

import { h } from "../shell/dom.js";
import { ICONS } from "../shell/icons.js";
import { button, entered, icon, iconButton, problem } from "../shell/widgets.js";
import { tr, trn } from "../shell/words.js";
import { amounts } from "./art.js";

/** @import { Child } from "../types.js" */
/** @import { Act, Choice, Dock, Hands, Stepper } from "./types.js" */

const MOST_SEGMENTS = 6;

/** @type {(act: Act, hands: Hands) => (() => void) | null} */
export function action({ entry, play }, hands) {
  if (play) return hands.play ? () => hands.play?.(play) : null;
  return entry && (() => hands.enter(entry));
}

/** @type {(act: Act, hands: Hands) => Child} */
export function actButton(act, hands) {
  return button(act.label, action(act, hands), { class: act.look !== "plain" && act.look });
}

/** @param {number} points */
export function signed(points) {
  return `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
}

/** @type {(own: Choice, hands: Hands) => Child} */
export function choice({ label, options }, hands) {
  if (options.length > MOST_SEGMENTS) {
    /** @param {Event} event */
    const onchange = (event) => hands.enter(options[Number(entered(event))].entry);
    const value = String(options.findIndex(({ chosen }) => chosen));
    const listed = options.map((own, index) => h("option", { value: String(index) }, own.label));
    return h("select", { "aria-label": label, value, onchange }, listed);
  }
  return h(
    "div.segments",
    { role: "group", "aria-label": label },
    options.map(({ label: words, entry, chosen, goods }) =>
      button(goods.length > 0 ? amounts(goods) : words, () => hands.enter(entry), {
        "aria-pressed": chosen,
        "aria-label": words,
        title: words,
      }),
    ),
  );
}

/** @type {(own: Dock, hands: Hands, ...more: Child[]) => Child} */
export function dock(own, hands, ...more) {
  const { prompt, card, close, rate } = own;
  const closing = close && (() => hands.enter(close));
  const asking = rate && hands.rate && (() => hands.rate?.(rate));
  const lesser = own.links.map((act) => actButton(act, hands));
  return h(
    "section.dock",
    { "aria-label": tr("Your move"), class: close && "raised" },
    h(
      "div.head",
      card ? h("h2", card.face.name) : h("p", { role: "status" }, prompt),
      asking && iconButton(ICONS.advice, tr("Rate this move"), asking),
      closing && iconButton(ICONS.close, tr("Close"), closing, { "aria-keyshortcuts": "Escape" }),
    ),
    close &&
      h(
        "div.form",
        { tabindex: 0 },
        card && own.payment.length === 0 && h("p.does", card.does, " ", h("small", card.facts)),
        card && prompt && h("p.prompt", { role: "status" }, prompt),
        h(
          "div.stack",
          own.steppers.map((one) => trade(one, hands)),
        ),
        h(
          "div.choices",
          own.choices.map((one) => choice(one, hands)),
        ),
        h(
          "div.payment",
          own.payment.map((one) => trade({ ...one, gives: one.gives.map(uncounted) }, hands)),
        ),
        own.notes.map((words) => h("p.note", words)),
      ),
    problem(own.problem),
    more,
    h("div.result", outcome(own.outcome), lesser),
    h(
      "div.actions.even",
      own.acts.map((act) => actButton(act, hands)),
    ),
  );
}

/** @param {import("./types.js").Amount} amount */
function uncounted(amount) {
  return { ...amount, count: "" };
}

/** @type {(own: Stepper, hands: Hands) => Child} */
function trade({ label, value, less, more, gives, gets }, hands) {
  return h(
    "div.trade",
    h("span.exchange", amounts(gives), gets.length > 0 && [icon(ICONS.next), amounts(gets)]),
    h(
      "div.stepper",
      { role: "group", "aria-label": label },
      iconButton(ICONS.minus, tr("One less"), less && (() => hands.enter(less))),
      h("output", value),
      iconButton(ICONS.plus, tr("One more"), more && (() => hands.enter(more))),
    ),
  );
}

/** @param {Dock["outcome"]} own */
function outcome(own) {
  if (!own) return null;
  const { pays, gets, points } = own;
  const values = { change: signed(points) };
  return h(
    "p.outcome",
    { role: "status" },
    pays.length > 0 && h("span", h("small", tr("Pay")), amounts(pays)),
    gets.length > 0 && h("span", h("small", tr("Take")), amounts(gets)),
    points !== 0 && h("strong", trn("{change} point", "{change} points", Math.abs(points), values)),
  );
}
