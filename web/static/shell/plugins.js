// Loading a game's script and styles.

import { call } from "./api.js";
import { tr } from "./words.js";

/** @import { Game, Listed } from "../types.js" */

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @type {(id: string) => Promise<Game & Listed>} */
export async function plugin(id) {
  const listed = /** @type {Listed[]} */ (await call("games")).find((game) => game.id === id);
  if (!listed) throw new Error(tr("this game has no board"));
  if (!styles.has(id)) styles.set(id, stylesheet(`/static/${id}/game.css`));
  const [script] = await Promise.all([import(`../${id}/game.js`), styles.get(id)]);
  return { ...script, ...listed };
}

/** @param {string} href */
function stylesheet(href) {
  return new Promise((done) => {
    const props = { rel: "stylesheet", href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), props));
  });
}
