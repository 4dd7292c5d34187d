// Who plays a seat: a person, or hortus at one of the levels of solver/levels.py.

import { h } from "./dom.js";
import { entered } from "./widgets.js";
import { tr } from "./words.js";

/** @type {(name: string, level: number, choose: (level: number) => void) => import("../types.js").VNode} */
export function opponentChoice(name, level, choose) {
  const labels = [
    tr("A person"),
    tr("hortus: beginner"),
    tr("hortus: casual"),
    tr("hortus: strong"),
    tr("hortus: full strength"),
  ];
  /** @param {Event} event */
  const onchange = (event) => choose(Number(entered(event)));
  return h(
    "select",
    { "aria-label": tr("Who plays {name}", { name }), value: String(level), onchange },
    labels.map((label, own) => h("option", { value: String(own) }, label)),
  );
}
