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
import { XzReadableStream } from "./xz.js";

/**
 * Unpacks and compiles the module as it arrives.
 * @param {number} total the size of its file, which not every host says
 */
async function download(total) {
  const address = new URL("maze-rescue_bg.wasm.xz", import.meta.url);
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
  const unpacked = new XzReadableStream(response.body.pipeThrough(counter));
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(unpacked, { headers }));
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
    const module = await download(game.packedBytes);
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
