// A benchmark: prints the longest task on the page's thread after each thing that a player opens.
//
// It counts the thread's processor time, since a software renderer takes the cores from it at random.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { FOLDER, serve } from "./server.js";
import { DESKTOP, Visit, launch } from "./visit.js";

const RUNS = 3;
/** Long enough for what a key starts in the background, in milliseconds. */
const WATCH = 1000;
const WORLDS = 14;
const SLIDES = 31;

/** @type {[string, string][]} What is opened, and by which key. */
const ROUND = [
  ["the daily Detour", "d"],
  ["a Detour's hint", "h"],
  ["back to the title", "Escape"],
  ["the map", "2"],
  ["a level", "Enter"],
  ["a level's hint", "h"],
  ["a level's hint", "h"],
  ["the map", "Escape"],
  ...repeat(WORLDS - 1, "another world", "PageDown"),
  ["back to the title", "Escape"],
  ["the talk", "t"],
  ...repeat(SLIDES - 1, "a slide", "Shift+PageDown"),
  ["back to the title", "Control+x"],
];
/** By the second round the browser has compiled the code, and the engine has drawn the letters. */
const TOUR = [...ROUND, ...ROUND.map(([what, key]) => [`${what}, again`, key])];

/**
 * @param {number} count
 * @param {string} what
 * @param {string} key
 * @returns {[string, string][]}
 */
function repeat(count, what, key) {
  return Array.from({ length: count }, () => [what, key]);
}

/**
 * The longest task of each step, in milliseconds.
 * @param {string} site
 */
async function tour(site) {
  const browser = await launch();
  const page = await browser.newPage(DESKTOP);
  const visit = new Visit(page, site);
  await visit.load();
  await sleep(5 * WATCH);
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  for (const [, key] of TOUR) {
    await page.evaluate(() => void performance.mark("step"));
    await visit.press(key);
    await sleep(WATCH);
  }
  assert.equal(await page.title(), "Maze Rescue", "the tour has lost its way");
  /** @type {{ name: string, pid: number, tid: number, ts: number, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await browser.close();
  const steps = events.filter(({ name }) => name === "step").sort((a, b) => a.ts - b.ts);
  const tasks = events.filter(({ pid, tid }) => pid === steps[0].pid && tid === steps[0].tid);
  return steps.map((step, at) => {
    const own = tasks.filter(({ ts }) => ts >= step.ts && ts < (steps[at + 1]?.ts ?? Infinity));
    return Math.max(...own.map(({ tdur = 0 }) => tdur / 1000));
  });
}

/** @param {number[]} numbers */
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

const site = await serve(FOLDER);
/** @type {number[][]} */
const runs = [];
while (runs.length < RUNS) runs.push(await tour(site));
for (const name of new Set(TOUR.map(([what]) => what))) {
  const times = TOUR.flatMap(([what], at) => (what === name ? [median(runs.map((run) => run[at]))] : []));
  console.log(`${name}: ${times.map(Math.round).join(" ")}`);
}
