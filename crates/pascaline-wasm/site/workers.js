// Runs each job in a worker. A worker cannot be told to stop, so it is ended, and another is started.

import { Refusal } from "./refusal.js";

/**
 * @typedef {{build: string, route: string, keys: string, lang: string, work: number, memory: number}} Job
 * @typedef {{status: number, kind: string, body: Uint8Array<ArrayBuffer>, heldBytes: number}} Done
 * @typedef {{worker: Worker, build: string, onDeath: () => void}} Runner
 */

/** A worker never gives memory back, so one that holds more than this is not used again. */
const MOST_IDLE_BYTES = 96 << 20;

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {Runner | undefined} */
let idle;

/** @param {string} build */
async function download(build) {
  if (!globalThis.WebAssembly) throw Refusal.ofEngine("page-old-browser");
  const bytes = await fetch(new URL(`${build}_bg.wasm`, import.meta.url))
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  if (!bytes) throw Refusal.ofEngine("page-no-engine");
  // Compiling from bytes works whatever type the host gives to the file.
  return WebAssembly.compile(bytes).catch(() =>
    Promise.reject(Refusal.ofEngine("page-old-browser")),
  );
}

/**
 * A build is compiled once, and handed to each of its workers.
 * @param {string} build
 */
function compiled(build) {
  const module = modules.get(build) ?? download(build);
  modules.set(build, module);
  module.catch(() => modules.delete(build));
  return module;
}

/** @param {Runner} runner */
function end(runner) {
  runner.onDeath = () => {};
  runner.worker.terminate();
  if (idle === runner) idle = undefined;
}

/** @param {string} build */
function start(build) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Runner} */
  const runner = { worker, build, onDeath() {} };
  worker.addEventListener("error", () => runner.onDeath());
  worker.addEventListener("messageerror", () => runner.onDeath());
  // No event tells of a worker that is killed. It holds a lock, which is then released.
  worker.addEventListener("message", ({ data }) => {
    if (data.lock) navigator.locks.request(data.lock, () => runner.onDeath()).catch(() => {});
  });
  return runner;
}

/** @param {string} build */
function take(build) {
  if (idle && idle.build !== build) end(idle);
  const runner = idle ?? start(build);
  idle = undefined;
  return runner;
}

/** @param {Runner} runner */
function keepIdle(runner) {
  if (idle) end(idle);
  idle = runner;
  runner.onDeath = () => end(runner);
}

/**
 * @param {Job} job
 * @param {{signal?: AbortSignal, onProgress?: (steps: number) => void}} options
 * @returns {Promise<Done>}
 */
export async function runInWorker(job, { signal, onProgress }) {
  const module = await compiled(job.build);
  signal?.throwIfAborted();
  const runner = take(job.build);
  return new Promise((resolve, reject) => {
    const stop = () => fail(signal?.reason);
    /** @param {unknown} reason */
    function fail(reason) {
      signal?.removeEventListener("abort", stop);
      end(runner);
      reject(reason);
    }
    signal?.addEventListener("abort", stop);
    runner.onDeath = () => fail(Refusal.ofEngine("page-worker-died"));
    runner.worker.onmessage = ({ data }) => {
      if (data.steps) onProgress?.(data.steps);
      if (data.hasFailed) runner.onDeath();
      if (!data.done) return;
      signal?.removeEventListener("abort", stop);
      if (data.done.heldBytes > MOST_IDLE_BYTES) end(runner);
      else keepIdle(runner);
      resolve(data.done);
    };
    runner.worker.postMessage({ module, job });
  });
}
