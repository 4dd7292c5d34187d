// The first screen: ways to begin, and the saved games.

import { call, server } from "./api.js";
import { importing, renaming } from "./dialogs.js";
import { h, redraw } from "./dom.js";
import * as files from "./files.js";
import { tell } from "./frame.js";
import { ICONS } from "./icons.js";
import { link } from "./links.js";
import { settingsDialog } from "./settings.js";
import { button, dialog, icon, iconButton, menu, picture } from "./widgets.js";
import { moment, tr, trn } from "./words.js";

/** @import { Child, Listed, Saved, Screen } from "../types.js" */
/** @import { Dialog } from "./dialogs.js" */

const REFRESH_MS = 3000;

/** @returns {Promise<Screen>} */
export async function openHome() {
  /** @type {Listed[]} */
  const games = await call("games");
  let folder = await files.list();
  /** @type {Dialog | null} */
  let open = null;

  /** @param {Dialog | null} wanted */
  const opening = (wanted) => () => {
    open = wanted;
  };

  /** @param {() => unknown} change */
  async function changing(change) {
    open = null;
    try {
      await change();
    } catch (error) {
      tell(/** @type {Error} */ (error).message);
    }
    folder = await files.list();
    redraw();
  }

  /** @param {string} id */
  const restoring = (id) => () => changing(() => files.restore(id));

  /** @param {string} name */
  async function remove(name) {
    const id = await files.remove(name);
    tell(tr("“{name}” is deleted.", { name }), [tr("Restore"), restoring(id)]);
  }

  /** @type {(name: string) => Dialog} */
  const options = (name) => (close) =>
    dialog(
      name,
      close,
      menu([
        [ICONS.edit, tr("Rename"), opening(renaming(name, () => changing(() => {})))],
        [
          ICONS.download,
          tr("Download"),
          () => changing(async () => files.download(name, (await files.read(name)).text)),
        ],
        [ICONS.remove, tr("Delete"), () => changing(() => remove(name))],
      ]),
    );

  /** @param {Saved} saved */
  function row(saved) {
    const game = games.find(({ id }) => id === saved.game);
    const label = tr("Options for {name}", { name: saved.name });
    return h(
      "li",
      { key: saved.name },
      h(
        "a",
        { href: link("game", saved.name) },
        h("strong", saved.name),
        h(
          "small",
          [game?.title, stateOf(saved), moment(saved.modified)].filter(Boolean).join(" · "),
        ),
      ),
      iconButton(ICONS.more, label, opening(options(saved.name))),
    );
  }

  function deleted() {
    const count = folder.deleted.length;
    const rows = folder.deleted.map(({ id, name }) =>
      h("li", h("span", name), button(tr("Restore"), restoring(id), { class: "quiet" })),
    );
    const summary = trn("{count} deleted game", "{count} deleted games", count);
    return count > 0 && h("details", h("summary", summary), h("ul.rows", rows));
  }

  const saved = () =>
    h(
      "section.saved",
      h(
        "div.heading",
        h("h2", tr("Your games")),
        button([icon(ICONS.upload), tr("Open a file")], opening(importing()), { class: "quiet" }),
      ),
      folder.games.length > 0
        ? h("ul.rows", folder.games.map(row))
        : h("p.empty", tr("Every game that you begin is kept here.")),
      deleted(),
    );

  const watch = setInterval(async () => {
    if (document.hidden || server.isLost) return;
    folder = await files.list().catch(() => folder);
    redraw();
  }, REFRESH_MS);

  return {
    close: () => clearInterval(watch),
    title: () => "hortus",
    view: () => [
      h(
        "header.masthead",
        h("img", { src: "/static/icon.svg", alt: "" }),
        h("h1", "hortus"),
        iconButton(ICONS.settings, tr("Settings"), opening(settingsDialog)),
      ),
      h(
        "main.home",
        resume(folder.games[0]),
        h("div.shelf", games.map(card)),
        saved(),
        h("p.note", tr("Advice during a game needs the table’s consent. Online sites forbid it.")),
      ),
      open?.(opening(null)),
    ],
  };
}

/**
 * On a phone the list of games lies out of sight, so the latest is offered first.
 * @param {Saved | undefined} latest
 */
function resume(latest) {
  if (!latest?.to_move) return null;
  const words = h("span", h("small", tr("Carry on")), h("strong", latest.name));
  return h("a.resume", { href: link("game", latest.name) }, words, icon(ICONS.next));
}

/** @param {Listed} game */
function card(game) {
  /** @type {(screen: string, path: string, title: string, words: string) => Child} */
  const way = (screen, path, title, words) =>
    h(
      "a",
      { href: link(screen, game.id) },
      icon(path),
      h("span", h("strong", title), h("small", words)),
    );
  return h(
    "section.game",
    { "aria-label": game.title },
    picture(game.cover, { class: "cover", preserveAspectRatio: "xMidYMid slice" }),
    h("h2", game.title),
    h("div.ways", [
      way("new", ICONS.table, tr("Set up a table"), tr("Advice and scores for a real game")),
      way("play", ICONS.hortus, tr("Play against hortus"), tr("From beginner to full strength")),
      way("puzzles", ICONS.puzzle, tr("Solve puzzles"), tr("Short lessons, with hints")),
    ]),
  );
}

/** @param {Saved} saved */
function stateOf(saved) {
  if (saved.error) return tr("Cannot be read");
  return saved.to_move ? tr("{name} to play", { name: saved.to_move }) : tr("Finished");
}
