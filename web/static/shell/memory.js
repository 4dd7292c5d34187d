// What this browser remembers. Games are not among it: they are files on the server.

/** @import { Own } from "../types.js" */

/** @type {(key: string) => Own} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`hortus ${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(`hortus ${key}`, JSON.stringify(value));
  } catch {
    // A browser that stores nothing still plays.
  }
}
