// Goods, scenery and clergy, each as coloured shapes on a grid of 24.

import { h } from "../shell/dom.js";

/** @import { Child } from "../types.js" */
/** @import { Amount, Clergyman } from "./types.js" */

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
/** @type {(x: number, y: number) => string} */
const fir = (x, y) => `M${x} ${y}l4 6h-2l3 5h-4v3h-2v-3h-4l3-5h-2z`;
/** @type {(x: number, y: number) => string} */
const ear = (x, y) => `M${x} ${y}q-5-1-5-5q5 0 5 5q0-5 5-5q0 4-5 5z`;
const SACK = "M8 3h8l-2 4q6 4 6 10q0 4-4 4H8q-4 0-4-4q0-6 6-10z";

/** @type {Record<string, [string, string][]>} Each shape is a fill and a path. */
const ART = {
  wood: [
    ["#a8703a", "M3 14L16 4q5 0 5 6L9 20z"],
    ["#ecc98f", disc(6.5, 16.5, 4.2)],
    ["none", disc(6.5, 16.5, 1.4)],
  ],
  peat: [["#6b4f38", "M2 13h9v7H2zM13 13h9v7h-9zM7 5h10v7H7z"]],
  grain: [
    ["#e9bd45", `${ear(12, 19)}${ear(12, 13.5)}M12 9q-4-4 0-8q4 4 0 8z`],
    ["none", "M12 19v4"],
  ],
  livestock: [
    ["none", "M8 16v5M15 16v5"],
    ["#f7f4ea", "M5 9q0-4 4-3q3-3 6 0q4 0 3 4q2 5-3 6q-3 3-6 0q-6 1-6-4q0-3 2-3z"],
    ["#5a5048", disc(19, 9, 3.2)],
  ],
  clay: [
    ["#cf6b43", "M2 11l7-5h13v8l-7 5H2z"],
    ["none", "M2 11h13l7-5M15 11v8"],
  ],
  coin: [
    ["#f2c94c", disc(12, 12, 8)],
    ["none", "M10.5 10l2-1.5v7"],
  ],
  five_coins: [
    ["#dfa52e", disc(12, 12, 10.5)],
    ["none", "M15 7.5h-5l-.5 4q5.5-1.5 5.5 2.5t-6 2"],
  ],
  stone: [
    ["#a9abb0", "M2 17l3-9 8-4 7 4 2 9-6 3H6z"],
    ["none", "M5 8l8 4 7-4M13 12l3 8"],
  ],
  grapes: [
    [
      "#8c5bb0",
      [
        [7, 9],
        [12.5, 9],
        [18, 9],
        [9.7, 14],
        [15.3, 14],
        [12.5, 19],
      ]
        .map(([x, y]) => disc(x, y, 2.9))
        .join(""),
    ],
    ["#6fa85a", "M12 6q0-5 6-4q-1 4-6 4z"],
  ],
  flour: [
    ["#faf6ea", SACK],
    ["none", "M10 7h4M9 15h6"],
  ],
  malt: [
    ["#bd8a4a", SACK],
    ["#f0d894", ear(12, 18)],
  ],
  whiskey: [
    ["#f3efe4", "M4 4h16l-2 17H6z"],
    ["#cf7d22", "M5 11h14l-1 10H6z"],
  ],
  peat_coal: [
    ["#3b3a3e", "M2 19l2-7 5-1 2-6 7 1 4 8-3 6H5z"],
    ["#e9793a", "M10 17l2-5 3 5z"],
  ],
  straw: [
    ["#f0dc8e", "M6 3l4 9-4 9h12l-4-9 4-9z"],
    ["none", "M12 4v16M9 12h6"],
  ],
  meat: [
    ["#f7f0dd", "M10 12l2 2-4 4q1 4-2 4l-4-4q0-3 4-2z"],
    ["#cf5b55", "M8 13q-1-11 8-11q6 0 6 6q0 9-11 8z"],
  ],
  ceramic: [
    ["#6d9fd0", "M8 2h8l-1 5q5 3 5 8q0 5-4 7H8q-4-2-4-7q0-5 5-8z"],
    ["none", "M4.5 14h15"],
  ],
  book: [
    ["#a5453c", "M5 3h14v18H7q-2 0-2-2z"],
    ["#f7f0dd", "M7 17h12v4H7q-3-2 0-4z"],
    ["#f2c94c", "M9 7h6v4H9z"],
  ],
  reliquary: [
    ["#e5b53f", "M3 21v-8l3-5h12l3 5v8z"],
    ["none", "M3 13h18M12 8V1.5M9.5 4h5"],
    ["#b8433b", disc(12, 17, 2)],
  ],
  ornament: [
    ["#5fb3a1", "M12 2l9 10-9 10-9-10z"],
    ["#f2c94c", disc(12, 12, 3.2)],
  ],
  wine: [
    ["#9b2f4d", "M6 3h12q1 10-6 11Q5 13 6 3z"],
    ["none", "M12 14v7M7.5 21h9"],
  ],
  bread: [
    ["#dba55c", "M2 15q0-9 10-9t10 9q0 3-3 3H5q-3 0-3-3z"],
    ["none", "M8 9l-1 4M12.5 8.5l-1 4M17 9.5l-1 4"],
  ],
  beer: [
    ["none", "M16 10h5v7h-5"],
    ["#eab53c", "M4 7h13v14H4z"],
    ["#fffaf0", "M3 8q-1-5 4-4q3-3 6 0q6-1 5 4z"],
  ],
  wonder: [["#f6d465", "M12 1l3 7.5 8 .5-6.2 5.2 2 8L12 18l-6.8 4.2 2-8L1 9l8-.5z"]],
  joker: [
    ["#c58ad6", "M5 18L2 7l7 5 3-9 3 9 7-5-3 11z"],
    ["#f2c94c", "M5 18h14v3H5z"],
  ],
  food: [
    ["#c9905a", "M2 11h20q0 9-10 9T2 11z"],
    ["none", "M8 8q-2-2 0-4M12 8q-2-2 0-4M16 8q-2-2 0-4"],
  ],
  energy: [["#ef8a3c", "M12 2q1 5 5 8q4 5 1 9q-2 3-6 3t-6-3q-3-5 2-10q0 3 2 3q-1-6 2-10z"]],
  forest: [
    ["#3f7a4a", `${fir(6, 7)}${fir(18, 8)}`],
    ["#4f9159", fir(12, 3)],
  ],
  moor: [
    ["#7d8f96", "M9 18q6-3 12 0q-6 3-12 0z"],
    ["none", "M2 13h9M6.5 13V7M6.5 13L3.5 9M6.5 13l3-4M13 10h8M17 10V5M17 10l-3-3.5M17 10l3-3.5"],
  ],
  water: [["none", "M2 9q2.5-3 5 0t5 0t5 0t5 0M2 16q2.5-3 5 0t5 0t5 0t5 0"]],
  coast: [["none", "M5 9h1M13 7h1M18 12h1M9 14h1M15 18h1M4 19h1"]],
  plains: [["none", "M6 11V7M6 11L4 8.5M6 11l2-2.5M17 18v-4M17 18l-2-2.5M17 18l2-2.5"]],
  hillside: [["none", "M1 17q7-15 14 0M12.5 12q5-6 10.5 5"]],
  mountain: [
    ["#8f8c94", "M1 20L9 4l5 9 3-4 6 11z"],
    ["#f4f4f6", "M9 4l3 5.5-3-1-2.8 1z"],
  ],
};

/** @type {(name: string, classes?: string) => Child} */
export function art(name, classes) {
  const shapes = ART[name].map(([fill, d]) => h("path", { fill, d }));
  return h("svg.art", { viewBox: "0 0 24 24", "aria-hidden": true, class: classes }, shapes);
}

/**
 * The prior is the taller, and wears a cross.
 * @param {Clergyman} man
 */
export function clergyman([colour, isPrior]) {
  const shapes = isPrior
    ? ["M2 23l3-13h6l3 13z", disc(8, 5.5, 4.2), "M8 13v7M5.5 15.5h5"]
    : ["M3 23l2.5-9h5l2.5 9z", disc(8, 11, 3.5)];
  const props = { viewBox: "0 0 16 24", "aria-hidden": true, class: `is-${colour}` };
  return h(
    "svg.man",
    props,
    shapes.map((d) => h("path", { d })),
  );
}

/** @param {Amount[]} goods */
export function amounts(goods) {
  return goods.map(({ icon, count, words }) =>
    h(
      "span.amount",
      words ? { role: "img", "aria-label": words, title: words } : {},
      numeral("count", count),
      art(icon),
    ),
  );
}

/**
 * A figure that is only drawn, since the label of what holds it says it in words.
 * @type {(kind: string, value: string | number) => Child}
 */
export function numeral(kind, value) {
  return h("span.numeral", { class: kind, "data-value": String(value), "aria-hidden": true });
}
