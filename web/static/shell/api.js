// Talking to the server. A request that finds no server waits for it, and is then sent again.

import { redraw } from "./dom.js";
import { language, tr } from "./words.js";

/** @import { Own } from "../types.js" */

const RETRY_MS = 1000;
/** A phone that has slept may never hear that its connection has gone. */
const SILENCE_MS = 20_000;
/** How the browser tells of a broken connection. */
const BROKEN = ["TypeError", "TimeoutError"];

export const server = {
  /** How many are still to be answered. */
  taps: 0,
  isLost: false,
  /** It has been started again with another secret, so this page's link no longer works. */
  isLocked: false,
  /** @type {{compiled: number, kernels: number} | null} */
  compiling: null,
};

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The server's status. It is asked again for as long as it compiles. */
export async function connect() {
  const status = await (await send("/api/status")).json();
  server.compiling = status.ready || status.error ? null : status;
  if (server.compiling) pause(RETRY_MS).then(connect);
  redraw();
  return status;
}

/** @type {(path: string, init?: RequestInit) => Promise<Response>} */
export async function send(path, init = {}) {
  const attempt = () =>
    fetch(`${path}?lang=${language}`, { signal: AbortSignal.timeout(SILENCE_MS), ...init });
  const response = await reaching(attempt, init.signal);
  server.isLocked = response.status === 401;
  if (response.status < 400) return response;
  const refusal = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refusal(response.status, refusal.error);
}

/** @type {(path: string, body?: object, init?: RequestInit) => Promise<Response>} */
export function post(path, body = {}, init = {}) {
  const headers = { "Content-Type": "application/json", ...init.headers };
  return send(path, { ...init, method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * One of the routes of web/board.py that answer at once.
 * @type {(name: string, body?: object) => Promise<Own>}
 */
export async function call(name, body) {
  server.taps += 1;
  redraw();
  try {
    return await (await post(`/api/board/${name}`, body)).json();
  } finally {
    server.taps -= 1;
    redraw();
  }
}

/**
 * A search under way, whose fields follow the server's news.
 * @template Answer
 */
export class Search {
  /** @type {Answer | null} The answer so far. */
  answer = null;
  isRunning = true;
  /** @type {string | null} Why it has not begun. */
  delay = null;
  /** @type {string | null} */
  error = null;
  #stopping = new AbortController();

  /**
   * @param {string} route a name in web/board.py, or a whole path
   * @param {object} body
   * @param {(answer: Answer) => void} [onDone]
   */
  constructor(route, body, onDone) {
    const { signal } = this.#stopping;
    const path = route.startsWith("/") ? route : `/api/board/${route}`;
    reaching(() => this.#listen(path, body), signal)
      .then((answer) => signal.aborted || onDone?.(answer))
      .catch((error) => {
        if (!signal.aborted) this.error = error.message;
      })
      .finally(() => {
        this.isRunning = false;
        redraw();
      });
  }

  /** The server cancels a search whose page has left. The answer so far stays. */
  stop() {
    this.#stopping.abort();
  }

  /** @type {(path: string, body: object) => Promise<Answer>} */
  async #listen(path, body) {
    const init = { headers: { Accept: "application/x-ndjson" }, signal: this.#stopping.signal };
    for await (const news of lines(await post(path, body, init))) {
      if (news.error) throw new Error(news.error);
      this.answer = news.answer ?? this.answer;
      if (news.done) return news.answer;
      this.delay = delayIn(news);
      redraw();
    }
    throw new TypeError("the answer was cut short");
  }
}

/** @param {{waiting?: number, progress?: {compiling: boolean}}} news */
function delayIn(news) {
  if (news.progress?.compiling) return tr("Getting ready. This happens only once.");
  return news.waiting ? tr("Waiting for another search to end…") : null;
}

/** @param {Response} response */
async function* lines(response) {
  const text = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream());
  const reader = text.getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const whole = (rest + read.value).split("\n");
    rest = whole.pop() ?? "";
    for (const line of whole) yield JSON.parse(line);
  }
}

/** @type {<T>(attempt: () => Promise<T>, signal?: AbortSignal | null) => Promise<T>} */
async function reaching(attempt, signal) {
  for (;;) {
    try {
      const outcome = await attempt();
      if (server.isLost) {
        server.isLost = false;
        connect();
      }
      return outcome;
    } catch (error) {
      const { name } = /** @type {Error} */ (error);
      if (!BROKEN.includes(name) || signal?.aborted) throw error;
      server.isLost = true;
      redraw();
      await pause(RETRY_MS);
    }
  }
}
