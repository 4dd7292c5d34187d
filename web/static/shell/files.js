// The games folder. Every write names the version that it replaces, so none is overwritten unseen.

import { post, Refusal, send } from "./api.js";

/** @typedef {{text: string, etag: string}} Version */

/** @param {string} name */
const address = (name) => `/api/games/${encodeURIComponent(name)}`;

/** @returns {Promise<{games: import("../types.js").Saved[], deleted: {id: string, name: string}[]}>} */
export async function list() {
  return (await send("/api/games")).json();
}

/** @type {(name: string) => Promise<Version>} */
export async function read(name) {
  return versionIn(await send(address(name), { cache: "no-store" }));
}

/** @type {(name: string, known: Version) => Promise<Version | null>} */
export async function readIfChanged(name, known) {
  const headers = { "If-None-Match": known.etag };
  const response = await send(address(name), { headers, cache: "no-store" });
  return response.status === 304 ? null : versionIn(response);
}

/**
 * What the file holds afterwards. That is another's text if they changed it first.
 * @type {(name: string, text: string, known: Version) => Promise<Version>}
 */
export async function write(name, text, known) {
  try {
    const init = { method: "PUT", body: text, headers: { "If-Match": known.etag } };
    return { text, etag: (await (await send(address(name), init)).json()).etag };
  } catch (error) {
    if (error instanceof Refusal && error.status === 412) return read(name);
    throw error;
  }
}

/**
 * Saves under the first free name like this one, and returns that.
 * @type {(name: string, text: string) => Promise<string>}
 */
export async function add(name, text) {
  return (await (await post("/api/games", { name, text })).json()).name;
}

/** @type {(name: string, to: string) => Promise<unknown>} */
export function rename(name, to) {
  return post(`${address(name)}/rename`, { name: to });
}

/**
 * Returns the id by which it can be restored.
 * @type {(name: string) => Promise<string>}
 */
export async function remove(name) {
  return (await (await send(address(name), { method: "DELETE" })).json()).id;
}

/** @param {string} id */
export function restore(id) {
  return post(`/api/deleted/${encodeURIComponent(id)}`);
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Response} response */
async function versionIn(response) {
  return { text: await response.text(), etag: response.headers.get("ETag") ?? "" };
}
