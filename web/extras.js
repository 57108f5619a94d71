// Downloads translations and pieces of fonts when they are needed, and keeps them for offline use.

import { rememberSetting, translatePage } from "./words.js";

/** @typedef {typeof import("./maze-rescue.js")} Game */
/** @typedef {{ files: string[], letters: string }} Piece */

const folder = new URL(".", import.meta.url).href;
/** @type {Map<string, Promise<Uint8Array>>} By name: what has arrived or is on its way. */
const downloads = new Map();
/** @type {Map<string, string>} Each language's files, as JSON. */
const translations = new Map([["en", "{}"]]);
/** @type {Set<number>} The places of the pieces that the game has. */
const given = new Set();
/** @type {((game: Game) => void)[]} */
const waiting = [];
/** @type {Game | undefined} */
let game;

/** @param {(game: Game) => void} call */
const tell = (call) => (game ? call(game) : waiting.push(call));
/** @param {Uint8Array} bytes */
const asText = (bytes) => new TextDecoder().decode(bytes);

/** @param {string} address */
async function fetchAndKeep(address) {
  const response = await fetch(address);
  // Some hosts answer for a missing file with a page.
  const isAPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isAPage) throw new Error(`${address} is not on the host`);
  const bytes = await response.arrayBuffer();
  // A browser may have no cache, or no room in it.
  const cache = await globalThis.caches?.open(folder).catch(() => undefined);
  await cache?.put(address, new Response(bytes)).catch(() => undefined);
  return new Uint8Array(bytes);
}

/**
 * What fails is tried again when it is next needed.
 * @param {string} name
 */
function download(name) {
  const bytes = downloads.get(name) ?? fetchAndKeep(`${folder}extra/${name}`);
  downloads.set(name, bytes);
  bytes.catch(() => downloads.delete(name));
  return bytes;
}

/** @param {string} text */
async function downloadFonts(text) {
  /** @type {Piece[]} */
  const pieces = JSON.parse(asText(await download("fonts.json")));
  const tests = pieces.map(({ letters }) => new RegExp(`[${letters}]`, "u"));
  const places = new Set([...new Set(text)].map((letter) => tests.findIndex((it) => it.test(letter))));
  places.delete(-1);
  const add = async (/** @type {number} */ place) => {
    const [regular, bold] = await Promise.all(pieces[place].files.map(download));
    if (!given.has(place)) tell((game) => game.addFont(place, regular, bold));
    given.add(place);
  };
  await Promise.all([...places].map(add));
}

/** @param {string} letters */
export function fetchFonts(letters) {
  return downloadFonts(letters).catch((error) => console.info("A font could not be downloaded.", error));
}

/**
 * With the fonts for all that it says. If it fails, the game speaks English.
 * @param {string} tag
 */
export async function fetchLanguage(tag) {
  if (translations.has(tag)) return;
  try {
    const files = asText(await download(`${tag}.json`));
    await downloadFonts(files);
    translations.set(tag, files);
    game?.languageArrived();
  } catch (error) {
    console.info("The translation could not be downloaded.", error);
  }
}

/**
 * @param {string} tag
 * @param {string | undefined} setting
 */
export function speak(tag, setting) {
  translatePage(tag);
  rememberSetting(setting);
  void fetchLanguage(tag);
  return translations.get(tag);
}

/** @param {Game} started */
export function deliverExtras(started) {
  game = started;
  for (const call of waiting.splice(0)) call(game);
}

/**
 * The browser knows where Thai words begin. The game counts in bytes of UTF-8.
 * @param {string} text
 */
export function wordStarts(text) {
  const words = Intl.Segmenter ? [...new Intl.Segmenter("th", { granularity: "word" }).segment(text)] : [];
  return Uint32Array.from(words, ({ index }) => new TextEncoder().encode(text.slice(0, index)).length);
}
