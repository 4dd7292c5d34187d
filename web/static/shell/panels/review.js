// The points lost at each turn, as a graph. A tap opens the turn to try again.

import { Search } from "../api.js";
import { h } from "../dom.js";
import { ICONS } from "../icons.js";
import { button, hotspot, notes, picture, progress, prose } from "../widgets.js";
import { figure, tr } from "../words.js";

/** @import { Child, Mark, Prose, Review, ReviewedTurn } from "../../types.js" */
/** @import { Session } from "../session.js" */

const SECONDS_A_MOVE = 0.6;
const GRAPH = { width: 340, height: 76, axis: 22, top: 8, foot: 18, labels: 12 };

export class ReviewPanel {
  id = "review";
  icon = ICONS.review;
  label = tr("Review");
  /** @type {Search<Review> | null} */
  #search = null;
  #text = "";
  /** @type {ReviewedTurn | null} */
  #opened = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** It is the game that is reviewed, whichever variation is in view. */
  follow() {
    const { game, view, variation } = this.session;
    if (!variation) this.#opened = null;
    if (game.text !== this.#text) {
      this.close();
      this.#search = null;
      this.#text = game.text;
    }
    if (view.panel === this.id && !this.#search && !this.session.look.toMove) this.#begin();
  }

  close() {
    this.#search?.stop();
  }

  view() {
    const search = this.#search;
    if (!search) {
      return [
        h("p", tr("See how many points each move lost, and try the costly ones again.")),
        button(tr("Review the game"), () => this.#begin(), { class: "primary" }),
      ];
    }
    const { players = [], turns = [], notes: remarks = [] } = search.answer ?? {};
    const scale = Math.ceil(Math.max(1, ...turns.map(({ lost }) => lost)));
    const graphs = players.map(({ name, summary }) => {
      const own = turns.filter(({ player }) => player === name).sort((a, b) => a.move - b.move);
      return h("div", h("h2", name), h("p.note", summary), this.#graph(name, own, scale));
    });
    const stop = search.isRunning && button(tr("Stop"), () => search.stop(), { class: "small" });
    return [
      this.#opened && this.#turn(this.#opened),
      h(
        "div.status",
        progress(search, tr("Reviewing…")) ??
          h("p.note", tr("Estimated points lost at each turn. Tap a bar to try it again.")),
        stop,
      ),
      h("div.stack", graphs),
      notes(remarks),
    ];
  }

  #begin() {
    this.#search = new Search("review", { text: this.#text, time: SECONDS_A_MOVE });
  }

  /** @type {(name: string, turns: ReviewedTurn[], scale: number) => Child} */
  #graph(name, turns, scale) {
    const { width, height, axis, top, foot, labels } = GRAPH;
    const step = (width - axis) / Math.max(labels, turns.length);
    const every = Math.ceil(turns.length / labels);
    const bars = turns.map((turn, index) => {
      const [x, tall] = [axis + index * step, Math.max(2, (height * turn.lost) / scale)];
      const round = turn.round ?? turn.move;
      const isOpen = turn.text === this.#opened?.text;
      const open = () => {
        this.#opened = turn;
        this.session.vary(turn.text);
        document.querySelector(".panel")?.scrollTo(0, 0);
      };
      return hotspot(
        tr("Round {round}: about {points} lost", { round, points: figure(turn.lost, 1) }),
        open,
        { class: [turn.clear && "clear", isOpen && "open"] },
        h("rect.column", { x, y: -top, width: step, height: height + top + foot, rx: 4 }),
        h("rect.loss", { x: x + step * 0.2, y: height - tall, width: step * 0.6, height: tall }),
        index % every === 0 && h("text", { x: x + step / 2, y: height + 14 }, round),
      );
    });
    const lines = [0, scale].map((points) => {
      const y = height * (1 - points / scale);
      return [h("path", { d: `M${axis} ${y}H${width}` }), h("text", { x: 9, y: y + 4 }, points)];
    });
    const viewBox = `0 ${-top} ${width} ${height + top + foot}`;
    const label = tr("Points lost by {name}", { name });
    return h("svg.graph", { viewBox, role: "group", "aria-label": label }, lines, bars);
  }

  /** @param {ReviewedTurn} turn */
  #turn(turn) {
    /** @type {(label: string, mark: Mark, words: Prose) => Child} */
    const move = (label, mark, words) =>
      button(
        [
          mark.picture && picture(mark.picture, { class: "thumb" }),
          h("span.words", h("strong", label), h("small", prose(words))),
        ],
        () => this.session.vary(turn.text, mark.entry),
        { class: "summary" },
      );
    const values = { name: turn.player, round: turn.round ?? turn.move };
    const lost = tr("About {points} lost. Can you do better?", { points: figure(turn.lost, 1) });
    return h(
      "div.opened",
      h("h2", tr("{name}, round {round}", values)),
      h("p", turn.clear ? lost : tr("No move was clearly better.")),
      move(tr("The move played"), turn.playMark, turn.words),
      turn.lost > 0 &&
        h(
          "details",
          { key: turn.text },
          h("summary", tr("Show the best move")),
          move(tr("The best move"), turn.bestMark, turn.bestWords),
          notes([turn.why]),
        ),
    );
  }
}
