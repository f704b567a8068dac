// Answers jobs with the engine, off the page's thread.

/** Progress is sent at most once in so many milliseconds. */
const PROGRESS_MS = 100;

let lastProgress = 0;

/**
 * The engine calls this as it works.
 * @param {number} steps
 */
function reportProgress(steps) {
  if (performance.now() - lastProgress < PROGRESS_MS) return;
  lastProgress = performance.now();
  postMessage({ steps });
}
Object.assign(globalThis, { reportProgress });

addEventListener("message", async ({ data: { module, job } }) => {
  try {
    const engine = await import(`./${job.build}.js`);
    const { memory } = await engine.default({ module_or_path: module });
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    const reply = engine.reply(job.route, job.keys, job.lang, seed, job.work, job.memory);
    const done = {
      status: reply.status(),
      kind: reply.kind(),
      body: reply.into_body(),
      heldBytes: memory.buffer.byteLength,
    };
    postMessage({ done }, [done.body.buffer]);
  } catch (error) {
    console.error(error);
    postMessage({ hasFailed: true });
  }
});

// The page learns of this worker's death when the lock is released.
const lock = `pascaline-worker-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});

export {};
