// What web/ora sends: faces.py, controls.py, lands.py, scene.py, setup.py and searches.py.

import type { Entry, Mark, Moment } from "../types.js";

export type Space = [number, number];

export interface Amount {
  icon: string;
  count: string;
  words: string;
}

export interface Face {
  name: string;
  kind: "building" | "cloister" | "settlement" | "forest" | "moor";
  economic: number;
  dwelling: number;
  cost: Amount[];
}

export type Clergyman = [colour: string, isPrior: boolean];

export interface Act {
  label: string;
  entry: Entry | null;
  play: string | null;
  look: "plain" | "primary" | "quiet";
}

/** Where a tap goes. */
export interface Hands {
  enter(entry: Entry): void;
  /** Absent while the player may not move. */
  play?(move: string): void;
  rate?(move: string): void;
}

export interface Option {
  label: string;
  entry: Entry;
  chosen: boolean;
  goods: Amount[];
}

export interface Choice {
  label: string;
  options: Option[];
}

export interface Stepper {
  label: string;
  value: number;
  less: Entry | null;
  more: Entry | null;
  gives: Amount[];
  gets: Amount[];
}

export interface Dock {
  prompt: string;
  card: { face: Face; does: string; facts: string } | null;
  steppers: Stepper[];
  choices: Choice[];
  payment: Stepper[];
  notes: string[];
  outcome: { pays: Amount[]; gets: Amount[]; points: number } | null;
  problem: string | null;
  links: Act[];
  acts: Act[];
  rate: string | null;
  close: Entry | null;
}

export interface Cell {
  at: Space;
  terrain: string;
  label: string;
  face: Face | null;
  points: number | null;
  gain: number | null;
  clergy: Clergyman[];
  states: string[];
  act: Act | null;
}

export interface Grid {
  columns: number;
  has_bare_water: boolean;
  cells: (Cell | null)[];
}

export interface SeatTab {
  name: string;
  colour: string;
  total: number | null;
  is_moving: boolean;
  is_wanted: boolean;
  clergy: Clergyman[];
}

export interface Shelf {
  is_due: boolean;
  title: string;
  cards: { id: string; face: Face; act: Act; is_playable: boolean; is_chosen: boolean }[];
}

export interface Scene {
  seats: SeatTab[];
  seat: number;
  land: Grid;
  goods: Amount[];
  dock: Dock;
  moment: string;
  wheel: Amount[];
  shelves: Shelf[];
  facts: string[];
  latest: Moment[];
  is_over: boolean;
  solo_key: string | null;
  is_under_way: boolean;
}

/** Where an advised move happens. */
export interface Overlay {
  sites: [number, Space][];
  cards: string[];
  /** Null if it is not that player's turn. */
  play: string | null;
}

export interface Picker {
  title: string;
  clergy: Choice | null;
  acts: Act[];
  cards: { face: Face; names: string; tap: Entry }[];
}

export interface Counter {
  good: number;
  icon: string;
  name: string;
  count: number;
}

export interface LandPage {
  seats: SeatTab[];
  land: Grid;
  adding: Act | null;
  dock: Dock | null;
  picker: Picker | null;
  goods: Counter[];
}

export interface SetupScene {
  pages: Option[];
  stage: Choice;
  game: Choice[];
  colours: Choice[];
  moment: Choice[];
  lands: LandPage | null;
  wheel: [string, Choice][];
  follows: string[];
  problem: string | null;
}

export interface Draft {
  seat: number;
  page: string;
  estates: { name: string }[];
}

export interface PlannedStep {
  /** The `solo_key` of the game before this step. */
  key: string;
  round: number;
  words: string;
  play: string;
  mark: Mark;
}

export interface Plan {
  total: number;
  steps: PlannedStep[];
}

export interface Layout {
  now: number;
  value: number;
  bound: number | null;
  land: Grid;
}
