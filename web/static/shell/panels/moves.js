// Stepping through the game so far.

import { h } from "../dom.js";
import { ICONS } from "../icons.js";
import { button, iconButton } from "../widgets.js";
import { capitalised, tr } from "../words.js";

/** @import { Session } from "../session.js" */

export class MovesPanel {
  id = "moves";
  icon = ICONS.moves;
  label = tr("Moves");

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  follow() {
    if (this.session.view.panel !== this.id) return;
    requestAnimationFrame(() =>
      document.querySelector(".moves [aria-current]")?.scrollIntoView({ block: "nearest" }),
    );
  }

  view() {
    const { session } = this;
    const moments = session.look.timeline ?? [];
    if (moments.length === 0) return h("p.empty", tr("No move has been made here yet."));
    const stops = [moments[0].since, ...moments.map(({ at }) => at)];
    const last = moments.length;
    const now = session.view.at === null ? last : stops.indexOf(session.view.at);
    /** @param {number} stop */
    const going = (stop) => () =>
      session.show({ at: stop === last ? null : stops[stop], entry: {}, before: null });
    /** @type {(path: string, label: string, stop: number, key: string) => import("../../types.js").VNode} */
    const step = (path, label, stop, key) =>
      iconButton(path, label, stop !== now && stop in stops && going(stop), {
        "aria-keyshortcuts": key,
      });
    const rows = moments.map(({ round, player, words }, index) =>
      h(
        "li",
        button(
          [h("span.badge", round), h("strong", player), h("span", capitalised(words))],
          going(index + 1),
          { "aria-current": index + 1 === now ? "step" : null },
        ),
      ),
    );
    return [
      h(
        "div.steps",
        step(ICONS.first, tr("To the start"), 0, "Home"),
        step(ICONS.back, tr("One move back"), now - 1, "ArrowLeft"),
        h("span", `${now} / ${last}`),
        step(ICONS.next, tr("One move on"), now + 1, "ArrowRight"),
        step(ICONS.last, tr("To the latest move"), last, "End"),
      ),
      h("ol.moves", rows),
    ];
  }
}
