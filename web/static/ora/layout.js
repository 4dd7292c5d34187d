// After the game: the best layout of a player's cards, beside the real one.

import { Search } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { button, progress } from "../shell/widgets.js";
import { tr } from "../shell/words.js";
import { land } from "./land.js";

/** @import { TableContext } from "../types.js" */
/** @import { Layout, Scene } from "./types.js" */

const SECONDS = 10;

/** @type {{text: string, seat: number, search: Search<Layout | null>} | null} */
let asked = null;

export function forgetLayout() {
  asked?.search.stop();
  asked = null;
}

/** @param {TableContext<Scene>} context */
export function bestLayout({ text, scene: { seat, seats } }) {
  if (asked?.text !== text || asked.seat !== seat) {
    forgetLayout();
    const ask = () => {
      const body = { text, player: seats[seat].name, time: SECONDS };
      asked = { text, seat, search: new Search("/api/ora/layout", body) };
    };
    return button(tr("Show the best layout of these cards"), ask, { class: "best" });
  }
  const { search } = asked;
  return h(
    "section.best",
    { "aria-label": tr("The best layout") },
    search.answer && [
      land(search.answer.land, null),
      h("p.verdict", { role: "status" }, verdict(search.answer)),
    ],
    progress(search, tr("Thinking…")),
  );
}

/** @param {Layout} layout */
function verdict({ now, value, bound }) {
  if (now === bound) return tr("No layout of these cards beats the real one.");
  const values = { value, gain: value - now };
  return value === bound
    ? tr("The same cards could score {value}, which is {gain} more. Nothing beats that.", values)
    : tr("The best layout found scores {value}, which is {gain} more.", values);
}
