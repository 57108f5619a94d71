// The page's own few words, which it needs before the game runs, and which language they are in.

import words from "./page-words.js";

const KEY = "maze-rescue-language";

export const linkedLanguage = () => new URLSearchParams(location.search).get("lang") ?? undefined;

/** The game's setting, as it was at the last visit. */
function setting() {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string | undefined} tag */
export function rememberSetting(tag) {
  try {
    if (tag) localStorage.setItem(KEY, tag);
    else localStorage.removeItem(KEY);
  } catch {
    // The game has its own word for storage that is blocked or full.
  }
}

/** The language that the game will most likely ask for, so that it can download beside the game. */
function guess() {
  const chosen = linkedLanguage() ?? setting();
  const stem = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const served = (/** @type {string} */ tag) => Object.keys(words).find((it) => stem(it) === stem(tag));
  return (chosen ? [chosen] : navigator.languages).map(served).find(Boolean) ?? "en";
}

export let language = "en";

/**
 * A message of page.ftl.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function t(id, values = {}) {
  const message = words[language]?.[id] ?? words.en[id];
  return message.replace(/\{ \$(\w+) \}/g, (_, name) => String(values[name]));
}

/**
 * An element names its text in `data-text`, and its label in `data-label`.
 * @param {string} tag one of the game's languages
 */
export function translatePage(tag) {
  document.documentElement.lang = language = tag;
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = t(text);
    if (label) element.ariaLabel = t(label);
  }
}

translatePage(guess());
