// A static host for the built site: on loopback, under a sub-path, and compressing as most do.

import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const FOLDER = process.env.SITE ?? fileURLToPath(new URL("../../dist/web", import.meta.url));
const PREFIX = "/some/folder/";
const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".png", "image/png"],
  [".webp", "image/webp"],
  [".svg", "image/svg+xml"],
]);

/** @param {string} folder */
export async function serve(folder) {
  return (await host(folder)).site;
}

/**
 * Also gives its files by address, which may be changed, and the addresses that it is asked for.
 * @param {string} folder
 */
export async function host(folder) {
  if (!existsSync(folder)) throw new Error(`there is no site in ${folder}: run scripts/web`);
  const files = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [PREFIX + name, gzipSync(readFileSync(path.join(folder, name)), { level: 1 })]),
  );
  /** @type {string[]} */
  const asked = [];
  const server = createServer(({ url = "" }, response) => {
    asked.push(url);
    const [address] = url.split("?");
    const name = address === PREFIX ? `${address}index.html` : address;
    const body = files.get(name);
    if (!body) return response.writeHead(404).end();
    const type = TYPES.get(path.extname(name)) ?? "application/octet-stream";
    const headers = { "Content-Type": type, "Content-Encoding": "gzip" };
    return response.writeHead(200, { ...headers, "Content-Length": body.length }).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { site: `http://127.0.0.1:${port}${PREFIX}`, files, asked, stop };
}
