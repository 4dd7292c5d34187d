// A game at the table: what is in view, undo and redo, variations, saving, and hortus's own turns.

import { call, pause, Refusal, Search } from "./api.js";
import { redraw } from "./dom.js";
import * as files from "./files.js";
import { tell } from "./frame.js";
import { tr } from "./words.js";

/** @import { Entry, Look } from "../types.js" */

/**
 * @typedef {object} Line A game or a variation.
 * @property {string} text
 * @property {string[]} past its texts before each of the player's changes here
 * @property {string[]} future those that were undone
 *
 * @typedef {object} View What the server is asked to draw.
 * @property {string} text
 * @property {number | null} at the number of moves shown, if not all
 * @property {Entry} entry
 * @property {string | null} before the text before the latest change
 * @property {string | null} panel the open tab
 */

const POLL_MS = 1000;
const SHOWING_MS = 1100;

/** @type {(text: string) => Line} */
const lineFrom = (text) => ({ text, past: [], future: [] });

export class Session {
  /** @type {Line | null} While there is one, it is in view and nothing is saved. */
  variation = null;
  /** @type {string | null} Why the last tap failed. */
  error = null;
  /** The file was renamed or deleted elsewhere. */
  isOrphan = false;
  /** @type {Search<{text: string, entry: Entry}> | null} hortus's own move. */
  reply = null;
  /** Called whenever the view has changed. */
  onView = () => {};
  #wanted;
  #replyingTo = "";
  #isChanging = false;
  #isClosed = false;

  /**
   * @param {Look} look
   * @param {(files.Version & {name: string}) | null} file null if nothing is saved
   */
  constructor(look, file) {
    this.look = look;
    this.file = file;
    this.game = lineFrom(look.text);
    /** @type {View} What `look` shows. */
    this.view = { text: look.text, at: null, entry: {}, before: null, panel: null };
    this.#wanted = this.view;
    if (file) this.#watch();
  }

  get line() {
    return this.variation ?? this.game;
  }

  /** @param {Entry} entry */
  isEntered(entry) {
    return JSON.stringify(entry) === JSON.stringify(this.view.entry);
  }

  close() {
    this.#isClosed = true;
    this.reply?.stop();
  }

  /**
   * The view and its look change together, and the latest wish wins.
   * @param {Partial<View>} changes
   */
  async show(changes) {
    const view = { ...this.#wanted, ...changes };
    const { kept } = this.#wanted.entry;
    if (kept && !changes.text) view.entry = { kept, ...view.entry };
    this.#wanted = view;
    const panel = view.panel === "moves" || view.panel === "score" ? view.panel : null;
    try {
      const look = await call("look", { ...view, panel });
      if (this.#wanted !== view || this.#isClosed) return;
      Object.assign(this, { view, look, error: null });
      this.#replyIfDue();
      this.onView();
    } catch (error) {
      if (this.#wanted === view) this.#wanted = this.view;
      this.error = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /**
   * A move from an earlier step begins a variation, so the game's own moves are never lost.
   * @type {(move: string, draw?: string) => Promise<void>}
   */
  play(move, draw) {
    return this.#changing(async () => {
      const isEarlier = this.view.at !== null;
      const from = isEarlier ? this.look.text : this.line.text;
      const { text } = await call("move", { text: from, move, draw });
      if (isEarlier) this.variation = lineFrom(from);
      await this.#become({ text, past: [...this.line.past, from], future: [] });
    });
  }

  undo() {
    return this.#changing(async () => {
      const { text: now, past, future } = this.line;
      const text = past.at(-1) ?? (await call("undo", { text: now })).text;
      await this.#become({ text, past: past.slice(0, -1), future: [...future, now] });
    });
  }

  redo() {
    return this.#changing(async () => {
      const { text: now, past, future } = this.line;
      const text = future.at(-1);
      if (text) await this.#become({ text, past: [...past, now], future: future.slice(0, -1) });
    });
  }

  /**
   * Any other change, which can be undone too.
   * @param {(text: string) => string | Promise<string>} change
   */
  rewrite(change) {
    return this.#changing(async () => {
      const { text, past } = this.line;
      await this.#become({ text: await change(text), past: [...past, text], future: [] });
    });
  }

  /** @type {(text: string, entry?: Entry) => Promise<void>} */
  vary(text, entry = {}) {
    this.variation = lineFrom(text);
    return this.show({ text, at: null, entry, before: null });
  }

  backToGame() {
    this.variation = null;
    return this.show({ text: this.game.text, at: null, entry: {}, before: null });
  }

  /**
   * One change at a time: a second tap on a button must not make a second move.
   * @param {() => Promise<void>} change
   */
  async #changing(change) {
    if (this.#isChanging) return;
    this.#isChanging = true;
    try {
      await change();
    } catch (error) {
      this.error = /** @type {Error} */ (error).message;
    }
    this.#isChanging = false;
    redraw();
  }

  /**
   * Saves, and only then shows.
   * @type {(line: Line, isOwn?: boolean) => Promise<void>}
   */
  async #become(line, isOwn = true) {
    const before = this.line.text;
    if (this.variation) {
      this.variation = line;
    } else if (this.file) {
      const saved = await files.write(this.file.name, line.text, this.file);
      const wasChanged = saved.text !== line.text;
      if (wasChanged && isOwn) {
        tell(tr("The game was changed elsewhere first, so your change was not made."));
      }
      Object.assign(this.file, saved);
      this.game = wasChanged ? lineFrom(saved.text) : line;
    } else {
      this.game = line;
    }
    await this.show({ text: this.line.text, at: null, entry: {}, before });
  }

  /** Follows what other devices and `hortus move` write. */
  async #watch() {
    while (this.file && !this.#isClosed) {
      await pause(POLL_MS);
      if (document.hidden || this.#isChanging) continue;
      const known = { ...this.file };
      try {
        const changed = await files.readIfChanged(known.name, known);
        this.isOrphan = false;
        if (changed && this.file.etag === known.etag) await this.#adopt(changed);
      } catch (error) {
        this.isOrphan = error instanceof Refusal && error.status === 404;
      }
      redraw();
    }
  }

  /** @param {files.Version} version */
  #adopt(version) {
    return this.#changing(async () => {
      const before = this.game.text;
      Object.assign(this.file ?? {}, version);
      this.game = lineFrom(version.text);
      if (!this.variation) await this.show({ text: version.text, at: null, entry: {}, before });
    });
  }

  #replyIfDue() {
    const text = this.look.isForHortus ? this.view.text : "";
    if (text === this.#replyingTo && !this.reply?.error) return;
    this.#replyingTo = text;
    this.reply?.stop();
    this.reply = text ? new Search("reply", { text }, (own) => this.#make(text, own)) : null;
  }

  /** @type {(from: string, move: {text: string, entry: Entry}) => Promise<void>} */
  async #make(from, { text, entry }) {
    const isDue = () => this.#replyingTo === from && !this.#isClosed;
    await this.show({ entry });
    await pause(SHOWING_MS);
    while (isDue() && this.#isChanging) await pause(50);
    if (isDue()) await this.#changing(() => this.#become({ ...this.line, text }, false));
  }
}
