// What the server sends, and what the shell and a game's script expect of each other.
// web/game.py is the Python side.

/** A description of an element, made by `h`. */
export interface VNode {
  tag: string;
  props: Props;
  children: (VNode | string)[];
}
// biome-ignore lint/suspicious/noExplicitAny: an attribute or a handler of any element
export type Props = Record<string, any>;
export type Child = VNode | string | number | false | null | undefined | Child[];

/** JSON that only the game's own code reads. */
// biome-ignore lint/suspicious/noExplicitAny: each game narrows it
export type Own = any;
/** What the player is doing at the table. Empty at first, and again after each move. */
export type Entry = Record<string, Own>;

export interface Drawing {
  box: [number, number, number, number];
  markup: string;
  label: string;
}
export type Prose = (string | Drawing)[];

export interface Mark {
  entry: Entry;
  picture: Drawing | null;
  overlay: Own;
}

/** What `static/GAME/game.js` exports. Its styles are in `game.css` beside it. */
export interface Game {
  table(context: TableContext): Child;
  setup(context: SetupContext): Child;
  /** The sizes of new puzzles, from easy to hard. */
  puzzleSizes: [number, number, number];
  /** A try at a puzzle lives in the entry's `kept`, which the score sheet does not see. */
  keepsTries?: boolean;
  /** Further tabs for this scene, beside advice and score. */
  panels?(context: TableContext): GamePanel[];
  /** The table is left, so the game's own searches must stop. */
  close?(): void;
}

export interface GamePanel {
  id: string;
  label: string;
  /** Path data on a grid of 24. */
  icon: string;
  view(): Child;
}

export interface TableContext<Scene = Own> {
  scene: Scene;
  entry: Entry;
  /** The text of the position in view. */
  text: string;
  /** By seat, the level at which hortus plays, or 0. Null if the players draw for themselves. */
  levels: number[] | null;
  /** False while it is hortus's own turn. */
  canPlay: boolean;
  isPuzzle: boolean;
  /** The advised moves, best first, while advice is open. */
  marks: Mark[];
  /** Why the last tap failed. The game shows it beside its controls. */
  error: Child;
  enter(entry: Entry): void;
  /** A move, or several steps on lines of their own. A draw may come alone. */
  play(move: string, draw?: string): void;
  /** Opens the advice, with this move rated beside the best. */
  rate(move: string): void;
  /** Opens the set-up, to change the table. */
  edit(): void;
  /** Shows another position as a variation, so that the game stays as it is. */
  vary(text: string, entry?: Entry): void;
}

export interface SetupContext<Scene = Own, Draft = Own> {
  scene: Scene;
  draft: Draft;
  /** Hortus lays out the table, and may play some seats. */
  isDealt: boolean;
  tap(tap: Entry): void;
  /** The choice of who plays a seat. Nothing unless the game is dealt. */
  opponent(seat: number): Child;
  /** The button that begins the game. It is disabled until the draft makes a legal table. */
  start: Child;
  error: Child;
}

export interface Screen {
  title(): string;
  view(): Child;
  close?(): void;
}

export interface Listed {
  id: string;
  title: string;
  cover: Drawing;
}

export interface Moment {
  at: number;
  round: number;
  player: string;
  words: string;
  since: number;
}

export interface SheetLine {
  label: string;
  points: string;
  light: Entry;
  details: { words: string; light: Entry }[];
}

export interface Sheet {
  lines: SheetLine[][];
  /** By seat, every total that is possible. */
  totals: (number | null)[][];
  winners: string[] | null;
  notes: Prose[];
}

/** A game after so many moves. */
export interface Look {
  game: string;
  title: string | null;
  teaches: Prose | null;
  names: string[];
  levels: number[] | null;
  /** The text of the position in view. */
  text: string;
  toMove: string | null;
  isForHortus: boolean;
  /** What its puzzle asks. */
  task: string | null;
  scene: Own;
  timeline: Moment[] | null;
  sheet: Sheet | null;
}

export interface RatedMove {
  play: string[];
  expected: number;
  exact: boolean;
  margin: number | null;
  bound: number | null;
  win: number | null;
  behind: number;
  close: boolean;
  yours: boolean;
  words: Prose;
  why: Prose;
  prepares: Prose[];
  mark: Mark;
}

export interface Advice {
  moves: RatedMove[];
  samples: number;
  notes: Prose[];
}

export interface Ceiling {
  name: string;
  bound: number | null;
  bound_if_others_pass: number | null;
  outcome: "clinched" | "eliminated" | "open";
  limits: Prose[];
}

export interface Ceilings {
  players: Ceiling[];
  /** What is proved about the winner. */
  race: string[];
}

export interface ReviewedTurn {
  player: string;
  move: number;
  round: number | null;
  lost: number;
  exact: boolean;
  clear: boolean;
  words: Prose;
  bestWords: Prose;
  why: Prose;
  /** The position in which to try again. */
  text: string;
  playMark: Mark;
  bestMark: Mark;
}

export interface Review {
  players: { name: string; lost: number; summary: string }[];
  turns: ReviewedTurn[];
  notes: Prose[];
}

export interface Solution {
  status: string;
  value: number | null;
  clues: { words: string; entry: Entry }[];
  steps: Prose[];
  text: string | null;
}

export interface Attempt {
  value: number;
  optimal: boolean | null;
  reachable: boolean | null;
  complete: boolean;
  notes: Prose[];
}

export interface Verdict {
  claim: number | null;
  verdict: "confirmed" | "possible" | "refuted" | "illegal";
  reason: Prose;
}

export interface Saved {
  name: string;
  modified: number;
  game: string | null;
  players: string[];
  to_move: string | null;
  over: boolean;
  error: string | null;
}

export interface Shelved {
  name: string;
  title: string | null;
  teaches: Prose;
  text: string;
  isPuzzle: boolean;
}
