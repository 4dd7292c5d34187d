// A game under way: take a tile, turn it, tap its place, lay it.

import { h } from "../shell/dom.js";
import { ICONS } from "../shell/icons.js";
import { busy, button, dialog, icon, iconButton, picture } from "../shell/widgets.js";
import { capitalised, tr, trn } from "../shell/words.js";
import { candidates, isSame, keypad, partialTile, place, TILE } from "./parts.js";

/** @import { Child, TableContext } from "../types.js" */
/** @import { Scene } from "./types.js" */

/** @typedef {TableContext<Scene>} Context */

let showsCards = false;
addEventListener("hashchange", () => {
  showsCards = false;
});

/** @type {(context: Context) => Child} */
export function table(context) {
  const { scene, entry, enter, play } = context;
  const picker = context.canPlay ? (scene.draw ?? scene.box) : null;
  /** @param {string} tile */
  const name = (tile) => (scene.draw ? play("", tile) : enter({ tile }));
  return h(
    "div.leaves",
    { class: !picker && "laying" },
    scene.seats.length > 1 && seats(context),
    h("div.stage", garden(context), cardsButton(context)),
    h(
      "div.controls",
      (scene.offers.length > 0 || picker) &&
        h(
          "div.hand",
          h("div.offers", offers(context), picker && partialTile(picker)),
          picker ? h("p.prompt", question(context)) : turning(context),
        ),
      context.error,
      picker ? keypad(picker, (tapped) => enter({ ...entry, tapped }), name) : action(context),
    ),
    showsCards && cardsDialog(context),
  );
}

/** @param {Context} context */
function seats({ scene, levels, enter }) {
  const tabs = scene.seats.map(({ name, total, is_to_move, garden: small }, seat) =>
    button(
      [
        picture(small, { class: "miniature" }),
        h("span.name", levels?.[seat] ? icon(ICONS.hortus) : null, h("span", name)),
        h("strong", total),
        is_to_move && h("span.unseen", tr("{name} to play", { name })),
      ],
      () => enter({ seat }),
      { "aria-pressed": seat === scene.seat, class: is_to_move && "moving" },
    ),
  );
  return h("div.seats", { role: "group", "aria-label": tr("Gardens") }, tabs);
}

/** @param {Context} context */
function garden(context) {
  const { scene, entry, enter } = context;
  const { hand, seats: players, seat } = scene;
  const label = tr("Garden of {name}", { name: players[seat].name });
  return picture(
    scene.garden,
    { class: "garden", role: "group", "aria-label": label },
    h("g", advised(context)),
    h("g", hand && places(context)),
    h("g", hand && candidates(hand.candidates, (picks) => enter({ ...entry, picks }))),
  );
}

/** @param {Context} context */
function places({ scene: { places: open, hand }, entry, enter }) {
  return open.map(({ at, label, gain }) => {
    if (isSame(at, entry.at)) {
      const turn = () => enter({ ...entry, tile: hand?.turned, picks: [] });
      return place(at, tr("Turn the tile"), turn, "held");
    }
    const count = gain ?? 0;
    return place(
      at,
      trn("{place}: earns {count} point", "{place}: earns {count} points", count, { place: label }),
      () => enter({ ...entry, at, picks: [] }),
      ["open", count > 0 && "earning", isSame(at, entry.hinted) && "hinted"],
      count > 0 && `+${count}`,
    );
  });
}

/**
 * Each advised place shows the best move that goes there, with its rank.
 * @param {Context} context
 */
function advised({ scene, marks, enter }) {
  if (scene.hand) return null;
  const own = marks.filter(({ overlay }) => overlay.seat === scene.seat);
  return own.map((mark) => {
    if (own.find(({ overlay }) => isSame(overlay.at, mark.overlay.at)) !== mark) return null;
    const rank = marks.indexOf(mark) + 1;
    const [x, y] = mark.overlay.at;
    return h(
      "g.advised",
      { class: rank === 1 && "best" },
      h(
        "g",
        { transform: `translate(${x * TILE} ${y * TILE})` },
        h("g.ghost", { markup: mark.picture?.markup }),
      ),
      place(mark.overlay.at, tr("Advised move {rank}", { rank }), () => enter(mark.entry), null),
      h(
        "g.rank",
        { transform: `translate(${(x + 0.5) * TILE} ${(y + 0.5) * TILE})` },
        h("circle", { r: 14 }),
        h("text", rank),
      ),
    );
  });
}

/** @param {Context} context */
function offers({ scene, entry, enter, canPlay }) {
  const isOwn = scene.seats[scene.seat].is_to_move;
  const kept = isOwn ? { at: entry.at } : {};
  return scene.offers.map(({ tile, picture: art, is_held, can_take }, index) =>
    button(picture(art), canPlay && can_take && (() => enter(is_held ? {} : { ...kept, tile })), {
      class: ["offer", !can_take && "later"],
      "aria-pressed": is_held,
      "aria-keyshortcuts": String(index + 1),
    }),
  );
}

/** @param {Context} context */
function question({ scene }) {
  return scene.draw
    ? tr("Which tile was drawn? Tap its colours.")
    : tr("Take any tile of the box. Tap its colours.");
}

/** @param {Context} context */
function turning({ scene: { hand }, entry, enter, canPlay }) {
  /** @param {string | undefined} tile */
  const holding = (tile) =>
    canPlay && tile !== undefined && (() => enter({ ...entry, tile, picks: [] }));
  return h(
    "div.turning",
    iconButton(ICONS.turn, tr("Turn the tile"), holding(hand?.turned), {
      "aria-keyshortcuts": "R",
    }),
    iconButton(ICONS.flip, tr("Flip the tile"), holding(hand?.flipped), {
      "aria-keyshortcuts": "F",
    }),
  );
}

/** @param {Context} context */
function action(context) {
  const { scene, canPlay, isPuzzle, play, rate } = context;
  const { move, gain, earns } = scene.hand ?? {};
  if (move && canPlay && scene.seats[scene.seat].is_to_move) {
    const words = [
      h("strong", tr("Lay the tile"), gain ? ` +${gain}` : ""),
      h("small", capitalised(earns ?? "")),
    ];
    return h(
      "div.action",
      !isPuzzle && button(tr("Rate it"), () => rate(move)),
      button(words, () => play(move), { class: "primary lay", "aria-keyshortcuts": "L" }),
    );
  }
  return h(
    "div.action",
    { class: !scene.hand && !scene.is_in_doubt && (canPlay || isPuzzle) && "idle" },
    prompt(context),
    scene.is_in_doubt && button(tr("Change the table"), context.edit),
  );
}

/** @param {Context} context */
function cardsButton({ scene: { round, rounds }, isPuzzle }) {
  const show = () => {
    showsCards = true;
  };
  const now = tr("Round {round}/{rounds}", { round, rounds });
  return button([icon(ICONS.info), !isPuzzle && `${round}/${rounds}`], show, {
    class: "quiet cards",
    "aria-label": isPuzzle ? tr("Cards in play") : `${now}, ${tr("Cards in play")}`,
  });
}

/** @param {Context} context */
function prompt({ scene, entry, canPlay, isPuzzle }) {
  const mover = scene.seats.find(({ is_to_move }) => is_to_move);
  /** @param {string} words */
  const say = (words) => h("p.prompt", { role: "status" }, words);
  if (!mover || (isPuzzle && !canPlay)) return say(mover ? "" : tr("The game is over."));
  const { name } = mover;
  if (!canPlay) return busy(tr("{name} is playing…", { name }));
  if (scene.is_in_doubt) return say(tr("First say where the pieces lie."));
  if (!scene.hand && scene.seats.length === 1) return say(tr("Take a tile."));
  if (!scene.hand) return say(tr("{name}, take a tile.", { name }));
  if (mover !== scene.seats[scene.seat]) return say(tr("{name} to play", { name }));
  return say(entry.at ? tr("Tap where the piece goes.") : tr("Tap a place in the garden."));
}

/** @param {Context} context */
function cardsDialog({ scene }) {
  const close = () => {
    showsCards = false;
  };
  return dialog(
    tr("Cards in play"),
    close,
    scene.cards.map(({ name, does, picture: token }) =>
      h("div.rule", h("h3", token && picture(token, { class: "word" }), name), h("p", does)),
    ),
  );
}
