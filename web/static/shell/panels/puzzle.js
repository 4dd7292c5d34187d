// A puzzle's task, its hints, and the verdict on a try.

import { Search } from "../api.js";
import { h } from "../dom.js";
import { ICONS } from "../icons.js";
import { button, notes, progress, prose } from "../widgets.js";
import { tr } from "../words.js";

/** @import { Attempt, Solution } from "../../types.js" */
/** @import { Session } from "../session.js" */

/**
 * @typedef {object} Course Where a puzzle stands among others.
 * @property {() => void} [onSolved]
 * @property {() => void} [next]
 */

export class PuzzlePanel {
  id = "puzzle";
  icon = ICONS.puzzle;
  label = tr("Puzzle");
  /** @type {Search<Solution> | null} */
  #solving = null;
  /** @type {Search<Attempt> | null} */
  #judging = null;
  /** @type {Solution | null} The answer, once the player has asked to see it. */
  #revealed = null;
  #hints = 0;
  #text;
  /** @type {string | undefined} The try that a verdict is about, if it lives in the entry. */
  #kept;

  /**
   * @param {Session} session
   * @param {Course} course
   */
  constructor(session, course) {
    this.session = session;
    this.course = course;
    this.puzzle = session.look;
    this.#text = session.look.text;
  }

  follow() {
    const { look, view } = this.session;
    const kept = JSON.stringify(view.entry.kept);
    if (kept !== this.#kept) {
      this.#kept = kept;
      this.#judging?.stop();
      this.#judging = null;
    }
    if (look.text === this.#text) return;
    this.#text = look.text;
    this.#forget();
    if (look.text !== this.#revealed?.text) this.#revealed = null;
    if (look.task || this.#revealed) return;
    this.#judge();
    if (view.panel !== this.id) this.session.show({ panel: this.id });
  }

  close() {
    this.#solving?.stop();
    this.#judging?.stop();
  }

  view() {
    const { look } = this.session;
    const attempt = this.#judging?.isRunning ? null : this.#judging?.answer;
    const clue = this.#solving?.answer?.clues[this.#hints - 1];
    const isOpen = look.task !== null && !this.#revealed && !attempt?.optimal;
    const { next } = this.course;
    const isFree = !this.#solving?.isRunning;
    const hintWords = this.#hints ? tr("Another hint") : tr("A hint");
    return [
      h("p.task", this.puzzle.task),
      progress(this.#judging, tr("Checking…")) ?? progress(this.#solving, tr("Thinking…")),
      attempt && h("div", { role: "status" }, verdict(attempt), notes(attempt.notes)),
      clue && h("p.verdict", { role: "status" }, clue.words),
      this.#revealed && answer(this.#revealed),
      h(
        "div.actions",
        isOpen && button(hintWords, isFree && this.#hints < 3 && (() => this.#hint())),
        isOpen && button(tr("Check my try"), () => this.#judge()),
        !isOpen && button(tr("Try again"), () => this.#restart()),
        !isOpen &&
          next &&
          button(tr("Next puzzle"), next, { class: attempt?.optimal && "primary" }),
        !this.#revealed &&
          !attempt?.optimal &&
          button(tr("Show the answer"), isFree && (() => this.#reveal()), { class: "quiet" }),
      ),
      this.puzzle.teaches && h("p.note", prose(this.puzzle.teaches)),
    ];
  }

  #forget() {
    this.close();
    this.#solving = this.#judging = null;
    this.#hints = 0;
  }

  async #restart() {
    this.#forget();
    this.#revealed = null;
    await this.session.rewrite(() => this.puzzle.text);
    this.session.show({ before: null });
  }

  #judge() {
    const { look, view } = this.session;
    const body = { puzzle: this.puzzle.text, text: look.text, entry: view.entry };
    this.#judging?.stop();
    this.#judging = new Search("attempt", body, (/** @type {Attempt} */ attempt) => {
      if (attempt.optimal) this.course.onSolved?.();
    });
  }

  /** Hints lead to the best finish from where the player stands. */
  #hint() {
    /** @param {Solution} solution */
    const give = ({ clues }) => {
      const clue = clues[this.#hints++];
      if (clue) this.session.show({ entry: clue.entry });
    };
    this.#judging = null;
    if (this.#solving?.answer) give(this.#solving.answer);
    else this.#solving = new Search("solution", { text: this.#text }, give);
  }

  #reveal() {
    this.#forget();
    const before = this.puzzle.text;
    this.#solving = new Search(
      "solution",
      { text: before },
      async (/** @type {Solution} */ own) => {
        this.#revealed = own;
        await this.session.rewrite((text) => own.text ?? text);
        this.session.show({ before });
      },
    );
  }
}

/** @param {Attempt} attempt */
function verdict({ value, optimal, reachable, complete }) {
  if (optimal) return h("p.verdict.good", tr("Solved! Nothing beats {value}.", { value }));
  if (!complete && reachable !== null) {
    return reachable
      ? h("p.verdict.good", tr("So far, so good: the best result is still in reach."))
      : h("p.verdict.bad", tr("The best result is no longer in reach."));
  }
  return optimal === false
    ? h("p.verdict.bad", tr("That makes {value}, and more is possible.", { value }))
    : h("p.verdict", tr("That makes {value}. hortus cannot tell if more is possible.", { value }));
}

/** @param {Solution} solution */
function answer({ status, value, steps }) {
  if (value === null) return h("p.verdict", tr("No answer was found."));
  const words =
    status === "optimal"
      ? tr("The best possible is {value}.", { value })
      : tr("The best that hortus found is {value}.", { value });
  return h(
    "div",
    h("p.verdict", words),
    h(
      "ol.answer",
      steps.map((step) => h("li", prose(step))),
    ),
  );
}
