// The scenes of web/leaves/scene.py and setup.py.

import type { Drawing } from "../types.js";

export type Point = [number, number];

export interface Card {
  id: string;
  name: string;
  does: string;
  picture: Drawing | null;
}

export interface Picker {
  picture: Drawing;
  asked: number;
  keys: { picture: Drawing; tapped: string[] | null; tile: string | null }[];
  back: string[] | null;
}

export interface Candidate {
  x: number;
  y: number;
  label: string;
  picture: Drawing;
  is_picked: boolean;
  picks: string[];
}

export interface Hand {
  turned: string;
  flipped: string;
  move: string | null;
  gain: number | null;
  earns: string | null;
  candidates: Candidate[];
}

export interface Scene {
  seats: { name: string; total: string; is_to_move: boolean; garden: Drawing }[];
  seat: number;
  round: number;
  rounds: number;
  cards: Card[];
  garden: Drawing;
  places: { at: Point; label: string; gain: number | null }[];
  offers: { tile: string; picture: Drawing; is_held: boolean; can_take: boolean }[];
  hand: Hand | null;
  is_in_doubt: boolean;
  draw: Picker | null;
  box: Picker | null;
}

export interface Bed {
  picture: Drawing;
  spots: { at: Point; label: string; is_laid: boolean }[];
  candidates: Candidate[];
  counts: {
    name: string;
    label: string;
    picture: Drawing;
    values: number[];
    stated: number | null;
  }[];
  has_moves: boolean;
  problem: string | null;
}

export interface SetupScene {
  decks: Card[][];
  bed: Bed | null;
  market: (Drawing | null)[];
  picker: Picker | null;
  can_remove: boolean;
  to_move: number | null;
  burly_holders: number[];
  problem: string | null;
  notes: string[];
}

export interface Draft {
  plots: { name: string; tiles: unknown[] }[];
  cards: string[];
  rules: string;
  burly: number | null;
  step: "table" | "gardens" | "market";
  seat: number;
  place: Point | null;
  slot: number | null;
}
