// A game's bundled puzzles and positions, and the way to new puzzles.

import { call } from "./api.js";
import { h } from "./dom.js";
import { bar } from "./frame.js";
import { ICONS } from "./icons.js";
import { go, link } from "./links.js";
import { recall } from "./memory.js";
import { plugin } from "./plugins.js";
import { button, icon, prose } from "./widgets.js";
import { tr } from "./words.js";

/** @import { Screen, Shelved } from "../types.js" */

/** @type {(game: string, size: number | string) => void} */
export function goToNewPuzzle(game, size) {
  go("made", game, size, Math.floor(Math.random() * 1e9));
}

/** @type {(game: string) => Promise<Screen>} */
export async function openLibrary(game) {
  const { puzzleSizes } = await plugin(game);
  /** @type {Shelved[]} */
  const shelf = await call("library", { game });

  /** @type {(shelved: Shelved, index: number) => import("../types.js").Child} */
  function row({ name, title, teaches, isPuzzle }, index) {
    const badge = recall(`solved ${name}`)
      ? h("span.badge.done", { role: "img", "aria-label": tr("Solved") }, icon(ICONS.check))
      : h("span.badge", index + 1);
    const words = h("span", h("strong", title ?? name), h("small", prose(teaches)));
    return h("li", h("a.beside", { href: link("puzzle", game, name) }, isPuzzle && badge, words));
  }

  return {
    title: () => tr("Puzzles"),
    view: () => [
      bar(tr("Puzzles")),
      h(
        "main.sheet",
        h("h2", tr("A new puzzle")),
        h(
          "div.actions.even",
          [tr("Easy"), tr("Medium"), tr("Hard")].map((words, index) =>
            button(words, () => goToNewPuzzle(game, puzzleSizes[index])),
          ),
        ),
        h("h2", tr("Lessons")),
        h("ul.rows", shelf.filter(({ isPuzzle }) => isPuzzle).map(row)),
        h("h2", tr("Games to explore")),
        h("ul.rows", shelf.filter(({ isPuzzle }) => !isPuzzle).map(row)),
      ),
    ],
  };
}
