// What the tests and the benchmark start: a browser, `pascaline serve`, and a plain static server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

/** @typedef {{address: string, stop: () => void}} Host */

export const SITE = "target/site";
export const PROGRAM = process.env.PASCALINE ?? "target/debug/pascaline";
const SUB_PATH = "/some/folder/";
/** A plain host may not know the type of WebAssembly. @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** CHROMIUM names the browser, if it is not on the path. */
export function chromiumOptions() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    );
  return {
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-quic"],
  };
}

export function launch() {
  return chromium.launch(chromiumOptions());
}

/**
 * PASCALINE names the program.
 * @returns {Promise<Host>}
 */
export async function startProgram() {
  const server = spawn(PROGRAM, ["serve", "--port", "0", "--json"]);
  const { address } = JSON.parse(`${await once(server.stdout, "data")}`);
  return { address: `${address}/`, stop: () => server.kill() };
}

/**
 * Serves the site under a sub-path, with no special header. It keeps each request, and the body sent.
 * @param {(path: string) => Buffer | string} read
 */
export async function startStatic(read = (path) => readFileSync(join(SITE, path))) {
  /** @type {{method?: string, url: string, body: Buffer | string}[]} */
  const requests = [];
  const server = createServer(({ method, url = "" }, response) => {
    const path = url.slice(SUB_PATH.length) || "index.html";
    let body = /** @type {Buffer | string} */ ("");
    try {
      if (!url.startsWith(SUB_PATH)) throw new Error("it is outside the site");
      body = read(path);
      response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    } catch {
      response.statusCode = 404;
    }
    requests.push({ method, url, body });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { address: `http://127.0.0.1:${port}${SUB_PATH}`, requests, stop };
}

/** @param {{body: Buffer | string}[]} requests */
export function compressedBytes(requests) {
  return requests.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
}

/**
 * The service worker is only started by the first answer.
 * @param {{url: string, body: Buffer | string}[]} requests
 */
export function beforeFirstAnswer(requests) {
  const index = requests.findIndex(({ url }) => url.endsWith("service-worker.js"));
  return index < 0 ? requests : requests.slice(0, index);
}
