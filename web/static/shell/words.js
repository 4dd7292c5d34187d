// The page's words and figures, in the player's language. English is in the code.

/** @type {Record<string, string[]>} */
let translations = {};
export let language = "en";

/** @type {(code: string, words: Record<string, string[]>) => void} */
export function speak(code, words) {
  language = document.documentElement.lang = code;
  translations = words;
}

/** @type {(message: string, values?: Record<string, string | number>) => string} */
export function tr(message, values = {}) {
  return filled(translations[message]?.[0] ?? message, values);
}

/** @type {(one: string, several: string, count: number, values?: object) => string} */
export function trn(one, several, count, values = {}) {
  const isOne = new Intl.PluralRules(language).select(count) === "one";
  return filled((translations[one] ?? [one, several])[isOne ? 0 : 1], { count, ...values });
}

/** @type {(value: number, digits?: number) => string} */
export function figure(value, digits = 0) {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language, exactly);
}

/** @param {number} share */
export function percent(share) {
  return share.toLocaleString(language, { style: "percent" });
}

/** @param {number} seconds since the epoch */
export function moment(seconds) {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @param {string[]} names */
export function allOf(names) {
  return new Intl.ListFormat(language).format(names);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @type {(template: string, values: Record<string, string | number>) => string} */
function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(language));
}
