// The best moves, sharpening as the search goes on.

import { Search } from "../api.js";
import { h } from "../dom.js";
import { ICONS } from "../icons.js";
import { button, notes, picture, progress, prose, segments } from "../widgets.js";
import { figure, percent, tr, trn } from "../words.js";

/** @import { Advice, Ceiling, Ceilings, Child, RatedMove } from "../../types.js" */
/** @import { Session } from "../session.js" */

const SECONDS = [2, 10, 30];

export class AdvicePanel {
  id = "advice";
  icon = ICONS.advice;
  label = tr("Advice");
  /** @type {Search<Advice> | null} */
  #search = null;
  /** @type {Search<Ceilings> | null} */
  #ceiling = null;
  /** @type {{text: string, player: string | null, move: string | null, goal: string, time: number}} */
  #asked = { text: "", player: null, move: null, goal: "score", time: SECONDS[0] };

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  follow() {
    const { look, view } = this.session;
    if (look.text !== this.#asked.text) {
      this.close();
      this.#search = this.#ceiling = null;
      this.#asked = { ...this.#asked, text: look.text, player: null, move: null, time: SECONDS[0] };
    }
    if (view.panel !== this.id && this.#search?.isRunning) {
      this.close();
      this.#search = null;
    }
    if (view.panel === this.id && !this.#search && look.toMove && !look.isForHortus) this.#ask({});
  }

  close() {
    this.#search?.stop();
    this.#ceiling?.stop();
  }

  /** @param {string} move */
  rate(move) {
    this.#ask({ move, player: null });
    this.session.show({ panel: this.id });
  }

  marks() {
    const moves = this.session.view.panel === this.id ? this.#search?.answer?.moves : null;
    return (moves ?? []).map(({ mark }) => mark);
  }

  view() {
    const search = this.#search;
    if (!search) return h("p.empty", tr("There is no move to advise on."));
    const moves = search.answer?.moves ?? [];
    return [
      h(
        "ol.advice",
        moves.map((move, index) => this.#row(move, index, moves[0])),
      ),
      h("div.status", progress(search, tr("Thinking…")) ?? this.#effort(search.answer)),
      notes(search.answer?.notes ?? []),
      this.#options(),
      this.#ceilings(),
    ];
  }

  /** @param {{player?: string | null, move?: string | null, goal?: string, time?: number}} changes */
  #ask(changes) {
    const soFar = changes.time ? this.#search?.answer : null;
    this.#search?.stop();
    this.#asked = { ...this.#asked, ...changes };
    this.#search = new Search("advice", this.#asked, changes.move ? showRated : undefined);
    this.#search.answer = soFar ?? null;
  }

  /** @type {(move: RatedMove, index: number, first: RatedMove) => Child} */
  #row(move, index, first) {
    const { session } = this;
    const isShown = session.isEntered(move.mark.entry);
    const preview = async () => {
      await session.show({ entry: isShown ? {} : move.mark.entry });
      document.querySelector(".advice .shown")?.scrollIntoView({ block: "nearest" });
    };
    const isUnfolded = isShown || index === 0;
    const play = () => session.play(move.play.join("\n"));
    const summary = [
      h("span.badge", { class: index === 0 && "first" }, index + 1),
      move.mark.picture && picture(move.mark.picture, { class: "thumb" }),
      h("span.words", h("strong", prose(move.words)), h("small", remarks(move, first))),
      h("span.total", h("strong", total(move)), h("small", gap(move, first, index))),
    ];
    return h(
      "li",
      { class: [isShown && "shown", move.yours && "yours"] },
      button(summary, preview, { class: "summary", "aria-pressed": isShown }),
      h(
        "div.why",
        notes([move.why, ...(isUnfolded ? move.prepares : [])]),
        isUnfolded && !this.#asked.player && button(tr("Play it"), play, { class: "small" }),
      ),
    );
  }

  /** @param {Advice | null} advice */
  #effort(advice) {
    const time = SECONDS.find((seconds) => seconds > this.#asked.time);
    if (!advice || advice.moves.every(({ exact }) => exact)) {
      return h("p.note", tr("These final totals are exact."));
    }
    const words = trn(
      "Estimated final totals, from {count} game played out.",
      "Estimated final totals, from {count} games played out.",
      advice.samples,
    );
    return [
      h("p.note", advice.samples ? words : tr("The final totals are estimates.")),
      time && button(tr("Think longer"), () => this.#ask({ time }), { class: "small" }),
    ];
  }

  #options() {
    const { names, toMove } = this.session.look;
    if (names.length < 2) return null;
    /** @type {[string | null, string][]} */
    const players = names.map((name) => [name === toMove ? null : name, name]);
    /** @type {[string, string][]} */
    const goals = [
      ["score", tr("Most points")],
      ["win", tr("Best chance to win")],
    ];
    return [
      h("h2", tr("What would they do now?")),
      segments(tr("What would they do now?"), players, this.#asked.player, (player) => {
        this.#ask({ player, move: null });
        this.session.show({ entry: {} });
      }),
      h("h2", tr("Aim for")),
      segments(tr("Aim for"), goals, this.#asked.goal, (goal) => this.#ask({ goal })),
    ];
  }

  #ceilings() {
    const prove = () => {
      this.#ceiling = new Search("ceiling", { text: this.#asked.text });
    };
    const search = this.#ceiling;
    if (!search) return button(tr("See the ceiling"), prove);
    const { players = [], race = [] } = search.answer ?? {};
    const isOpen = players.every(({ outcome }) => outcome === "open");
    return [
      h("h2", tr("Ceiling")),
      race.length > 0 && h(isOpen ? "p.note" : "p.verdict", { role: "status" }, race.join(" ")),
      h("div.stack", players.map(ceiling)),
      progress(search, tr("Thinking…")),
    ];
  }
}

/** A poor move comes last, where a phone would not show it. */
function showRated() {
  requestAnimationFrame(() => {
    document.querySelector(".advice .yours")?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Ceiling} player */
function ceiling({ name, bound, bound_if_others_pass: most, limits }) {
  const words =
    bound === null
      ? tr("No ceiling is known for {name}.", { name })
      : tr("{name} cannot end above {bound}.", { name, bound });
  const condition =
    most !== null &&
    most !== bound &&
    h("small", " ", tr("If the others only pass from now on, not above {most}.", { most }));
  return h("details", h("summary", words, condition), notes(limits));
}

/** @param {RatedMove} move */
function total({ expected, exact }) {
  return exact && Number.isInteger(expected) ? figure(expected) : figure(expected, 1);
}

/** @type {(move: RatedMove, first: RatedMove, index: number) => string} */
function gap(move, first, index) {
  const points = (Math.round(move.expected * 10) - Math.round(first.expected * 10)) / 10;
  if (index === 0) return move.exact ? tr("exact") : tr("estimate");
  return points === 0 ? "=" : `${points < 0 ? "−" : "+"}${figure(Math.abs(points), 1)}`;
}

/** @type {(move: RatedMove, first: RatedMove) => string} */
function remarks(move, first) {
  const said = [
    move.yours && tr("Your move"),
    move.win !== null && tr("{chance} to win", { chance: chance(move.win, move.exact) }),
    move.close && move !== first && tr("too close to call"),
  ];
  return said.filter(Boolean).join(" · ");
}

/**
 * Only a proof may say 0% or 100%.
 * @type {(win: number, exact: boolean) => string}
 */
function chance(win, exact) {
  if (exact && (win === 0 || win === 1)) return percent(win);
  if (win < 0.01) return `< ${percent(0.01)}`;
  return win > 0.99 ? `> ${percent(0.99)}` : percent(win);
}
