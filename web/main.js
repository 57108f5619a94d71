// Downloads the game and starts it, or says why it cannot run.

import { keepShortcuts, measureByPixelRatio, resumeSoundOnGesture } from "./browser.js";
import { fitCanvas, longestSide } from "./canvas.js";
import { fetchLanguage } from "./extras.js";
import { readHistory } from "./history.js";
import { connect, mazeHost } from "./host.js";
import { keepForOffline, needsItsWorker } from "./offline.js";
import { canvas, showFailure, showProgress } from "./page.js";
import { surveyLocks } from "./storage.js";
import { language, t } from "./words.js";

/**
 * Compiles the module as it arrives.
 * @param {number} total its real size; Content-Length is the compressed one on most hosts
 */
async function download(total) {
  const address = new URL("maze-rescue_bg.wasm", import.meta.url);
  const response = await fetch(address);
  const copy = needsItsWorker() && response.clone();
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      showProgress(received / total);
      output.enqueue(chunk);
    },
  });
  // Not every host knows this type, and streaming needs it.
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
  if (copy) void keepForOffline(copy, address);
  return module;
}

async function start() {
  const limit = longestSide();
  if (!limit) return showFailure(t("page-no-webgl"));
  fitCanvas(limit);
  showProgress(0);
  let failure = t("page-no-download");
  try {
    const translation = fetchLanguage(language);
    const game = await import("./maze-rescue.js");
    const module = await download(game.wasmBytes);
    failure = t("page-crashed");
    await Promise.all([translation, surveyLocks()]);
    readHistory();
    await game.default({ module_or_path: module });
    connect(game);
  } catch (error) {
    showFailure(failure);
    console.error(error);
  }
}

/** @param {unknown} error */
function reportPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) showFailure(t("page-crashed"));
}

Object.assign(globalThis, { mazeHost });
resumeSoundOnGesture();
keepShortcuts();
measureByPixelRatio();
canvas.addEventListener("webglcontextlost", () => showFailure(t("page-context-lost")));
addEventListener("error", (event) => reportPanic(event.error));
addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
void start();
