// The language, and light or dark.

import { call } from "./api.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { dialog, segments } from "./widgets.js";
import { language, speak, tr } from "./words.js";

/** @type {[string, string][]} */
const LANGUAGES = [
  ["en", "English"],
  ["fr", "Français"],
];
const darkness = matchMedia("(prefers-color-scheme: dark)");

/** @param {string | null} forced the language that the server was told to speak */
export async function applySettings(forced) {
  const wished = [forced, recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  await setLanguage(wished.find((wish) => LANGUAGES.some(([code]) => code === wish)) ?? "en");
}

/** @param {() => void} close */
export function settingsDialog(close) {
  /** @type {[string | null, string][]} */
  const themes = [
    [null, tr("Automatic")],
    ["light", tr("Light")],
    ["dark", tr("Dark")],
  ];
  return dialog(
    tr("Settings"),
    close,
    h("h3", tr("Language")),
    segments(tr("Language"), LANGUAGES, language, async (code) => {
      remember("language", code);
      await setLanguage(code);
      dispatchEvent(new Event("languagechange"));
    }),
    h("h3", tr("Appearance")),
    segments(tr("Appearance"), themes, recall("theme"), (theme) => {
      remember("theme", theme);
      applyTheme();
    }),
  );
}

/** @param {string} lang */
async function setLanguage(lang) {
  speak(lang, await call("words", { lang }));
}

function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? (darkness.matches ? "dark" : "light");
}

darkness.addEventListener("change", applyTheme);
applyTheme();
