// The screen of a game or a puzzle: the game's own table, and the shell's panels beside it.

import { call, Search } from "./api.js";
import { renaming } from "./dialogs.js";
import { h } from "./dom.js";
import * as files from "./files.js";
import { bar, tell } from "./frame.js";
import { ICONS } from "./icons.js";
import { goToNewPuzzle } from "./library.js";
import { go, link, moveOn } from "./links.js";
import { remember } from "./memory.js";
import { opponentChoice } from "./opponents.js";
import { AdvicePanel } from "./panels/advice.js";
import { MovesPanel } from "./panels/moves.js";
import { PuzzlePanel } from "./panels/puzzle.js";
import { ReviewPanel } from "./panels/review.js";
import { ScorePanel } from "./panels/score.js";
import { plugin } from "./plugins.js";
import { Session } from "./session.js";
import { settingsDialog } from "./settings.js";
import { button, dialog, icon, iconButton, menu, problem, progress } from "./widgets.js";
import { tr } from "./words.js";

/** @import { Game, GamePanel, Look, Screen, Shelved, TableContext } from "../types.js" */
/** @import { Dialog } from "./dialogs.js" */
/** @import { Course } from "./panels/puzzle.js" */

/** @typedef {GamePanel & {follow?(): void, close?(): void}} Panel `follow` hears of each new view. */

const wide = matchMedia("(min-width: 900px)");

/** @type {(name: string) => Promise<Screen>} */
export async function openGame(name) {
  const version = await files.read(name);
  return Table.open(version.text, { file: { name, ...version } });
}

/** @type {(game: string, name: string) => Promise<Screen>} */
export async function openShelved(game, name) {
  /** @type {Shelved[]} */
  const shelf = await call("library", { game });
  const index = shelf.findIndex((shelved) => shelved.name === name);
  if (index < 0) throw new Error(tr("There is no such puzzle."));
  const next = shelf.slice(index + 1).find(({ isPuzzle }) => isPuzzle);
  return Table.open(shelf[index].text, {
    back: link("puzzles", game),
    onSolved: () => remember(`solved ${name}`, true),
    next: next && (() => go("puzzle", game, next.name)),
  });
}

/** @type {(game: string, size: string, seed: string) => Promise<Screen>} */
export async function openNewPuzzle(game, size, seed) {
  const [title, back] = [tr("A new puzzle"), link("puzzles", game)];
  /** @type {Screen | null} */
  let table = null;
  let isClosed = false;
  /** @type {Search<{text: string}>} */
  const making = new Search("puzzle", { game, size: +size, seed: +seed }, async ({ text }) => {
    table = await Table.open(text, { title, back, next: () => goToNewPuzzle(game, size) });
    if (isClosed) table.close?.();
  });
  const waiting = () => h("main.sheet", progress(making, tr("Making a puzzle…")));
  return {
    title: () => title,
    view: () => table?.view() ?? [bar(title, null, back), waiting()],
    close() {
      isClosed = true;
      making.stop();
      table?.close?.();
    },
  };
}

/** @typedef {Course & {file?: Session["file"], title?: string, back?: string}} Source */

class Table {
  /** @type {Dialog | null} */
  #dialog = null;
  #wasOver = false;
  #wasForHortus = false;
  #isTall = false;
  #isClosed = false;

  /** @type {(text: string, source: Source) => Promise<Table>} */
  static async open(text, source) {
    /** @type {Look} */
    const look = await call("look", { text });
    const table = new Table(look, await plugin(look.game), source);
    const first = look.task ? "puzzle" : wide.matches || !look.toMove ? "score" : null;
    await table.session.show({ panel: first });
    return table;
  }

  /**
   * @param {Look} look
   * @param {Game} script
   * @param {Source} source
   */
  constructor(look, script, source) {
    this.script = script;
    this.source = source;
    this.isPuzzle = look.task !== null;
    // Tries at a puzzle are not written into its file.
    const session = new Session(look, this.isPuzzle ? null : (source.file ?? null));
    this.session = session;
    this.advice = new AdvicePanel(session);
    const [score, moves] = [new ScorePanel(session), new MovesPanel(session)];
    /** @type {Panel[]} */
    this.panels = this.isPuzzle
      ? [new PuzzlePanel(session, source), ...(script.keepsTries ? [] : [score])]
      : [this.advice, score, moves, new ReviewPanel(session)];
    session.onView = () => this.#follow();
  }

  title() {
    return this.source.file?.name ?? this.source.title ?? this.session.look.title ?? "hortus";
  }

  close() {
    this.#isClosed = true;
    this.session.close();
    this.script.close?.();
    for (const panel of this.panels) panel.close?.();
  }

  view() {
    const context = this.#context();
    // It is drawn until the next screen opens, and a game's panel may search when it is drawn.
    const own = this.#isClosed ? [] : (this.script.panels?.(context) ?? []);
    const panels = [...this.panels, ...own];
    const open = panels.find(({ id }) => id === this.session.view.panel);
    const region = { key: open?.id, "aria-label": open?.label, class: this.#isTall && "tall" };
    return [
      bar(this.title(), this.#tools(), this.source.back),
      h(
        "main.play",
        h("div.table", this.#banner(), this.script.table(context)),
        panels.length > 1 &&
          h(
            "nav.tabs",
            { "aria-label": tr("Panels") },
            panels.map((panel) => this.#tab(panel, panel === open)),
          ),
        open && h("section.panel", region, this.#handle(), open.view()),
      ),
      this.#dialog?.(this.#opening(null)),
    ];
  }

  #follow() {
    const { session } = this;
    for (const panel of this.panels) panel.follow?.();
    // Whatever is to be seen on the table must not lie under the panel.
    if (Object.keys(session.view.entry).length > 0) this.#isTall = false;
    const [isOver, { panel }] = [session.look.toMove === null, session.view];
    const hasJustEnded = isOver && !this.#wasOver && !this.isPuzzle;
    this.#wasOver = isOver;
    // Against hortus, advice is asked for anew at each turn.
    const isUnasked = panel === "advice" && session.look.isForHortus && !this.#wasForHortus;
    this.#wasForHortus = session.look.isForHortus;
    if (hasJustEnded && (panel === null || panel === "advice")) session.show({ panel: "score" });
    else if (isUnasked) session.show({ panel: wide.matches ? "score" : null });
  }

  /** @returns {TableContext} */
  #context() {
    const { session } = this;
    const { look, view } = session;
    return {
      scene: look.scene,
      entry: view.entry,
      text: look.text,
      levels: look.levels,
      canPlay: !look.isForHortus && (!this.isPuzzle || look.task !== null),
      isPuzzle: this.isPuzzle,
      marks: this.advice.marks(),
      error: problem(session.error ?? session.reply?.error),
      enter: (entry) => session.show({ entry }),
      play: (move, draw) => session.play(move, draw),
      rate: (move) => this.advice.rate(move),
      edit: () => this.#edit(),
      vary: (text, entry) => session.vary(text, entry),
    };
  }

  /** @type {(panel: Panel, isOpen: boolean) => import("../types.js").VNode} */
  #tab({ id, label, icon: path }, isOpen) {
    const toggle = () => this.session.show({ panel: isOpen && !wide.matches ? null : id });
    return button([icon(path), label], toggle, { "aria-pressed": isOpen });
  }

  #handle() {
    const toggle = () => {
      this.#isTall = !this.#isTall;
    };
    const named = { "aria-label": tr("Enlarge the panel"), "aria-pressed": this.#isTall };
    return button(icon(ICONS.up), toggle, { class: "handle", ...named });
  }

  #tools() {
    const { session } = this;
    const { past, future } = session.line;
    const canUndo = past.length > 0 || !(this.isPuzzle || session.variation);
    return [
      iconButton(ICONS.undo, tr("Undo"), canUndo && (() => session.undo()), {
        "aria-keyshortcuts": "Control+Z",
      }),
      iconButton(ICONS.redo, tr("Redo"), future.length > 0 && (() => session.redo()), {
        "aria-keyshortcuts": "Control+Shift+Z",
      }),
      iconButton(ICONS.more, tr("More"), this.#opening(this.#menu)),
    ];
  }

  #banner() {
    const { session } = this;
    const keep = button(tr("Save a copy"), () => this.#keep());
    const back = button(tr("Back to the game"), () => session.backToGame());
    if (session.isOrphan) {
      return h("p.banner", h("span", tr("This game was renamed or deleted elsewhere.")), keep);
    }
    if (session.variation) return h("p.banner", h("span", tr("Variation, not saved")), back);
    return session.view.at !== null && h("p.banner", h("span", tr("An earlier move")), back);
  }

  /** @type {Dialog} */
  #menu = (close) => {
    const { session } = this;
    const { file, look } = session;
    const isSaved = file !== null && !session.variation;
    /** @param {() => unknown} action */
    const closing = (action) => () => {
      close();
      action();
    };
    /** @param {string} name */
    const reopen = (name) => moveOn("game", name);
    return dialog(
      this.title(),
      close,
      menu([
        isSaved && [ICONS.table, tr("Change the table"), () => this.#edit()],
        isSaved && [ICONS.branch, tr("Try a variation"), closing(() => session.vary(look.text))],
        !this.isPuzzle && [ICONS.hortus, tr("Who plays"), this.#opening(this.#opponents)],
        isSaved && [ICONS.edit, tr("Rename"), this.#opening(renaming(file.name, reopen))],
        [ICONS.plus, tr("Save a copy"), closing(() => this.#keep())],
        [ICONS.download, tr("Download"), closing(() => files.download(this.title(), look.text))],
        [ICONS.settings, tr("Settings"), this.#opening(settingsDialog)],
      ]),
    );
  };

  /** @type {Dialog} */
  #opponents = (close) => {
    const { names, levels: chosen } = this.session.look;
    const now = chosen ?? names.map(() => 0);
    /** @type {(seat: number, level: number) => void} */
    const choose = (seat, level) => {
      const levels = now.with(seat, level);
      const asked = { levels: levels.some(Boolean) ? levels : null };
      this.session.rewrite(async (text) => (await call("seats", { text, ...asked })).text);
    };
    return dialog(
      tr("Who plays"),
      close,
      names.map((name, seat) =>
        h(
          "div.beside",
          h("strong", name),
          opponentChoice(name, now[seat], (level) => choose(seat, level)),
        ),
      ),
      h("p.note", tr("When hortus plays a seat, it also draws for everyone.")),
    );
  };

  /** @param {Dialog | null} wanted */
  #opening(wanted) {
    return () => {
      this.#dialog = wanted;
    };
  }

  async #edit() {
    const { file, variation } = this.session;
    const name = file && !variation ? file.name : await this.#copy();
    if (name) go("change", name);
  }

  async #keep() {
    const name = await this.#copy();
    if (!name) return;
    tell(tr("Saved as “{name}”.", { name }));
    go("game", name);
  }

  #copy() {
    return files.add(this.title(), this.session.look.text).catch((error) => tell(error.message));
  }
}
