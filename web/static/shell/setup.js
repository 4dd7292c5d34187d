// Setting up a table, or changing one. The game brings the form, and the server checks each tap.

import { call } from "./api.js";
import { h, redraw } from "./dom.js";
import * as files from "./files.js";
import { bar, tell } from "./frame.js";
import { link, moveOn } from "./links.js";
import { recall, remember } from "./memory.js";
import { opponentChoice } from "./opponents.js";
import { plugin } from "./plugins.js";
import { button, problem } from "./widgets.js";
import { allOf, tr } from "./words.js";

/** @import { Entry, Own, Screen } from "../types.js" */

/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {string} title
 * @property {string} key under which the draft is remembered, so that a reload loses nothing
 * @property {string} [text] the game to change
 * @property {number[] | null} levels
 * @property {string} back
 * @property {string} startWords
 * @property {(text: string, names: string[]) => Promise<string>} save returns the game's name
 */

const FIRST_OPPONENTS = [0, 2, 2, 2];

/** @type {(game: string, isDealt: boolean) => Promise<Screen>} */
export function openNewTable(game, isDealt) {
  return openSetup({
    game,
    title: isDealt ? tr("Play against hortus") : tr("Set up a table"),
    key: `draft ${game} ${isDealt}`,
    levels: isDealt ? (recall("levels") ?? [...FIRST_OPPONENTS]) : null,
    back: link(),
    startWords: tr("Start the game"),
    save: (text, names) => files.add(allOf(names), text),
  });
}

/** @type {(name: string) => Promise<Screen>} */
export async function openTableChange(name) {
  const known = await files.read(name);
  const { game, levels } = await call("look", { text: known.text });
  return openSetup({
    game,
    title: tr("Change the table"),
    key: `draft ${known.etag}`,
    text: known.text,
    levels,
    back: link("game", name),
    startWords: tr("Save the changes"),
    async save(text) {
      const saved = await files.write(name, text, known);
      if (saved.text !== text) {
        tell(tr("The game was changed elsewhere meanwhile, so yours is saved as a copy."));
        return files.add(name, text);
      }
      tell(tr("The table is changed."), [tr("Undo"), () => files.write(name, known.text, saved)]);
      return name;
    },
  });
}

/** @type {(plan: Plan) => Promise<Screen>} */
async function openSetup(plan) {
  const { game, text, levels, key } = plan;
  const script = await plugin(game);
  const isDealt = levels !== null && !text;

  /** @type {(draft: Own, tap?: Entry) => Promise<{draft: Own, scene: Own, names: string[], isOver: boolean, text: string | null}>} */
  const ask = (draft, tap) => call("setup", { game, text, levels, draft, tap });
  let state = await ask(recall(key)).catch(() => ask(null));
  let error = "";
  let isSaved = false;
  let queue = Promise.resolve();

  /**
   * One after another, so that quick taps all count.
   * @param {() => Promise<void>} job
   */
  function inTurn(job) {
    queue = queue.then(async () => {
      error = "";
      try {
        if (!isSaved) await job();
      } catch (refusal) {
        error = /** @type {Error} */ (refusal).message;
      }
      redraw();
    });
  }

  /** @type {(draft: () => Own, tap?: Entry) => void} */
  const change = (draft, tap) =>
    inTurn(async () => {
      state = await ask(draft(), tap);
      remember(key, state.draft);
    });

  const start = () =>
    inTurn(async () => {
      if (!state.text) return;
      const name = await plan.save(state.text, state.names);
      isSaved = true;
      remember(key, null);
      moveOn("game", name);
    });

  function startOver() {
    const { draft } = state;
    change(() => null);
    tell(tr("The table is cleared."), [tr("Undo"), () => change(() => draft)]);
  }

  /** @param {number} seat */
  const opponent = (seat) =>
    isDealt &&
    opponentChoice(state.names[seat], levels[seat] ?? 0, (level) => {
      levels[seat] = level;
      remember("levels", levels);
      change(() => state.draft);
    });

  return {
    title: () => plan.title,
    view: () => [
      bar(plan.title, button(tr("Start over"), startOver, { class: "quiet" }), plan.back),
      h(
        "main.setup",
        script.setup({
          scene: state.scene,
          draft: state.draft,
          isDealt,
          tap: (tap) => change(() => state.draft, tap),
          opponent,
          start: button(
            state.isOver && !text ? tr("See the score") : plan.startWords,
            state.text !== null && start,
            { class: "primary" },
          ),
          error: problem(error),
        }),
      ),
    ],
  };
}
