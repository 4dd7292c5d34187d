// A solo game's plan, round by round. It is made again when the player leaves it.

import { call, Search } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { tell } from "../shell/frame.js";
import { ICONS } from "../shell/icons.js";
import { button, iconButton, progress } from "../shell/widgets.js";
import { tr } from "../shell/words.js";

/** @import { Child, GamePanel, TableContext } from "../types.js" */
/** @import { Plan, PlannedStep, Scene } from "./types.js" */

const [SECONDS, LONGER] = [6, 45];
const ICON = "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5M8.5 15l2.5 2.5 4.5-5";

/** @type {{text: string, key: string, isAnew: boolean, least: Plan | null, search: Search<Plan>} | null} */
let made = null;
/** @type {{key: string, round: number} | null} The round that the player has turned to, and from where. */
let browsed = null;

export function forgetPlan() {
  made?.search.stop();
  made = browsed = null;
}

/** @type {(context: TableContext<Scene>) => GamePanel[]} */
export function panels(context) {
  const key = context.scene.solo_key;
  return key ? [{ id: "plan", label: tr("Plan"), icon: ICON, view: () => view(context, key) }] : [];
}

/** A longer search starts afresh, so the earlier plan stands until it is beaten. */
function bestPlan() {
  const [found, least] = [made?.search.answer, made?.least];
  return least && !(found && found.total > least.total) ? least : found;
}

/** @type {(text: string, key: string, time: number, isAnew: boolean, least?: Plan | null) => void} */
function make(text, key, time, isAnew, least = null) {
  made?.search.stop();
  made = { text, key, isAnew, least, search: new Search("/api/ora/plan", { text, time }) };
}

/** @type {(context: TableContext<Scene>, key: string) => Child} */
function view(context, key) {
  const { text, scene } = context;
  // Once the game moves on, a better plan from where it stood is of no use.
  if (made && made.key !== key) {
    made.search.stop();
    if (!bestPlan()) made = null;
  }
  const isOnPlan = made?.key === key || bestPlan()?.steps.some((step) => step.key === key);
  if (!isOnPlan && made && scene.is_under_way) {
    return h("p.empty", tr("End the action, and the plan goes on from there."));
  }
  if (!isOnPlan) make(text, key, SECONDS, made !== null);
  const plan = bestPlan();
  const thinking = progress(made?.search ?? null, tr("Planning…"));
  if (!plan || plan.steps.length === 0) return thinking;

  const now = Math.max(
    0,
    plan.steps.findIndex((step) => step.key === key),
  );
  const ahead = plan.steps.slice(now);
  const [first, last] = [ahead[0].round, ahead[ahead.length - 1].round];
  const round = browsed?.key === key ? browsed.round : first;
  /** @param {number} to */
  const turning = (to) =>
    to >= first &&
    to <= last &&
    (() => {
      browsed = { key, round: to };
    });
  const longer = () => make(text, key, LONGER, false, { ...plan, steps: ahead });
  return [
    h(
      "div.steps",
      iconButton(ICONS.back, tr("The round before"), turning(round - 1)),
      h("strong", tr("Round {round}", { round })),
      iconButton(ICONS.next, tr("The next round"), turning(round + 1)),
    ),
    h(
      "ol.ora-plan",
      ahead.map((step, index) => step.round === round && row(context, step, ahead.slice(0, index))),
    ),
    h(
      "div.status",
      thinking ??
        h(
          "p.note",
          made?.isAnew && made.key === key && `${tr("The plan was made again.")} `,
          tr("It ends with {total} points.", { total: plan.total }),
        ),
      !thinking && button(tr("Think longer"), longer, { class: "small" }),
    ),
  ];
}

/** @type {(context: TableContext<Scene>, step: PlannedStep, before: PlannedStep[]) => Child} */
function row(context, step, before) {
  const show = async () => {
    if (before.length === 0) return context.enter(step.mark.entry);
    const move = before.map(({ play }) => play).join("\n");
    try {
      context.vary((await call("move", { text: context.text, move })).text, step.mark.entry);
    } catch (error) {
      tell(/** @type {Error} */ (error).message);
    }
  };
  return h(
    "li",
    button(step.words, show, { class: "detail" }),
    before.length === 0 &&
      button(tr("Play it"), context.canPlay && (() => context.play(step.play)), {
        class: "small primary",
      }),
  );
}
