// The page's entry: which screen the address names, and drawing it.

import { connect, server } from "./shell/api.js";
import { h, mount, redraw } from "./shell/dom.js";
import { bar, notices } from "./shell/frame.js";
import { openHome } from "./shell/home.js";
import { openLibrary } from "./shell/library.js";
import { link } from "./shell/links.js";
import { applySettings } from "./shell/settings.js";
import { openNewTable, openTableChange } from "./shell/setup.js";
import { openGame, openNewPuzzle, openShelved } from "./shell/table.js";
import { problem } from "./shell/widgets.js";
import { tr } from "./shell/words.js";

/** @import { Screen } from "./types.js" */

/** @type {Record<string, (...parts: string[]) => Promise<Screen>>} */
const SCREENS = {
  new: (game) => openNewTable(game, false),
  play: (game) => openNewTable(game, true),
  game: openGame,
  change: openTableChange,
  puzzles: openLibrary,
  puzzle: openShelved,
  made: openNewPuzzle,
};

/** @type {Screen | null} */
let screen = null;
let visits = 0;
let isLeaving = false;

async function follow() {
  const visit = ++visits;
  screen?.close?.();
  isLeaving = true;
  const opened = await open().catch(failure);
  if (visit !== visits) return opened.close?.();
  screen = opened;
  isLeaving = false;
  redraw();
}

async function open() {
  const [, name = "", ...parts] = location.hash.split("/").map(decodeURIComponent);
  return Object.hasOwn(SCREENS, name) ? SCREENS[name](...parts) : openHome();
}

/** @type {(error: Error) => Screen} */
function failure(error) {
  const title = () => tr("This cannot be opened");
  return { title, view: () => [bar(title()), h("main.sheet", problem(error.message))] };
}

function view() {
  document.title = screen?.title() ?? "hortus";
  return [
    notices(),
    h(
      "div.screen",
      { key: screen, inert: isLeaving, "aria-busy": server.taps > 0 },
      screen?.view(),
    ),
  ];
}

const game = new URLSearchParams(location.search).get("game");
history.replaceState(null, "", `/${game ? link("game", game) : location.hash}`);
mount(/** @type {Element} */ (document.getElementById("page")), view);
await applySettings((await connect()).lang);
addEventListener("hashchange", follow);
addEventListener("languagechange", follow);
follow();
