// The score sheet, whose lines light up on the table, and the check of what players claim.

import { call } from "../api.js";
import { h, redraw } from "../dom.js";
import { ICONS } from "../icons.js";
import { button, notes, problem, prose, stepper } from "../widgets.js";
import { allOf, tr, trn } from "../words.js";

/** @import { Child, Entry, Sheet, Verdict } from "../../types.js" */
/** @import { Session } from "../session.js" */

export class ScorePanel {
  id = "score";
  icon = ICONS.score;
  label = tr("Score");
  #text = "";
  /** @type {{seat: number, line: number} | null} */
  #chosen = null;
  /** @type {Entry[]} Those of the chosen line and of its details. */
  #lights = [];
  /** @type {number[] | null} By seat, once the check is open. */
  #claims = null;
  /** @type {Verdict[]} */
  #verdicts = [];
  #error = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  follow() {
    const { look, view } = this.session;
    if (look.text !== this.#text) this.#claims = null;
    this.#text = look.text;
    if (!this.#lights.some((light) => this.session.isEntered(light))) this.#chosen = null;
    if (this.#chosen && view.panel !== this.id) this.session.show({ entry: {} });
  }

  view() {
    const { sheet, names } = this.session.look;
    if (!sheet) return null;
    const head = names.map((name) => h("th", { scope: "col" }, name));
    const rows = sheet.lines[0].map(({ label }, line) =>
      h(
        "tr",
        h("th", { scope: "row" }, label),
        names.map((_, seat) => this.#cell(sheet, seat, line)),
      ),
    );
    const totals = sheet.totals.map((own) => h("td", span(own)));
    return [
      sheet.winners &&
        names.length > 1 &&
        h("p.verdict.good", { role: "status" }, winning(sheet.winners)),
      h(
        "table.score",
        h("thead", h("tr", h("td"), head)),
        h("tbody", rows),
        h("tfoot", h("tr", h("th", { scope: "row" }, tr("Total")), totals)),
      ),
      h("div.stack", this.#details(sheet)),
      notes(sheet.notes),
      h("div.stack", this.#check(sheet)),
    ];
  }

  /** @type {(sheet: Sheet, seat: number, line: number) => Child} */
  #cell(sheet, seat, line) {
    const { points, light, label, details } = sheet.lines[seat][line];
    const isChosen = this.#chosen?.seat === seat && this.#chosen.line === line;
    const choose = () => {
      this.#chosen = isChosen ? null : { seat, line };
      this.#lights = [light, ...details.map((detail) => detail.light)];
      this.session.show({ entry: isChosen ? {} : light });
    };
    const name = `${this.session.look.names[seat]}, ${label}, ${points}`;
    return h("td", button(points, choose, { "aria-pressed": isChosen, "aria-label": name }));
  }

  /** @param {Sheet} sheet */
  #details(sheet) {
    if (!this.#chosen) return h("p.note", tr("Tap a figure to see what earned it."));
    /** @param {Entry} entry */
    const lighting = (entry) => () => this.session.show({ entry });
    const { details } = sheet.lines[this.#chosen.seat][this.#chosen.line];
    return details.map(({ words, light }) => button(words, lighting(light), { class: "detail" }));
  }

  /** @param {Sheet} sheet */
  #check(sheet) {
    const claims = this.#claims;
    if (!claims) return button(tr("Check the players’ own counts"), () => this.#begin(sheet));
    const rows = this.session.look.names.map((name, seat) => {
      const verdict = this.#verdicts[seat];
      /** @param {number} claim */
      const set = (claim) => this.#verify(claims.with(seat, claim));
      return h(
        "div.claim",
        h("strong", name),
        stepper(tr("Count of {name}", { name }), claims[seat], set, -999),
        verdict && h("p.verdict", { class: TONES[verdict.verdict] }, judgement(verdict)),
      );
    });
    return [h("h2", tr("What each player counted")), rows, problem(this.#error)];
  }

  /**
   * The file's own claims come first, and else the lowest totals.
   * @param {Sheet} sheet
   */
  async #begin(sheet) {
    /** @type {Verdict[]} */
    const written = await call("claims", { text: this.#text }).catch(() => []);
    this.#verify(sheet.totals.map(([least], seat) => written[seat]?.claim ?? least ?? 0));
  }

  /** @param {number[]} claims */
  async #verify(claims) {
    this.#claims = claims;
    this.#verdicts = [];
    const { names, text } = this.session.look;
    const byName = Object.fromEntries(names.map((name, seat) => [name, claims[seat]]));
    try {
      const verdicts = await call("claims", { text, claims: byName });
      if (this.#claims === claims) this.#verdicts = verdicts;
      this.#error = "";
    } catch (error) {
      this.#error = /** @type {Error} */ (error).message;
    }
    redraw();
  }
}

const TONES = { confirmed: "good", possible: "", refuted: "bad", illegal: "bad" };

/** @param {Verdict} own */
function judgement({ verdict, reason }) {
  const words = {
    confirmed: tr("Right."),
    possible: tr("Possible: it depends on the order of play."),
    refuted: tr("Wrong."),
    illegal: tr("The game breaks a rule."),
  };
  return [h("strong", words[verdict]), " ", prose(reason)];
}

/** @param {string[]} winners */
function winning(winners) {
  return trn("{names} wins.", "{names} share the win.", winners.length, { names: allOf(winners) });
}

/** @param {(number | null)[]} totals */
function span(totals) {
  return totals.length > 1 ? `${totals[0]}–${totals.at(-1)}` : (totals[0] ?? "?");
}
