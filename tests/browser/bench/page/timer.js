// Runs in the browser, and times both sides the same way.

/**
 * The median time of one call of `job`, in milliseconds. `job` is given the number of the call.
 * It is self-contained, because its source is sent to pages that cannot import it.
 */
export async function medianCallMs(job) {
  const WARM_UP_MS = 1000; // Long enough for the browser to swap in its optimised wasm.
  const LEAST_BATCH_MS = 50; // 500 steps of the coarsest timer that Chrome gives.
  const BATCHES = 15;

  let calls = 0;
  async function batchMs(size) {
    const start = performance.now();
    for (let left = size; left > 0; left--) await job(calls++);
    const elapsed = performance.now() - start;
    // Lets the page's own tasks run between batches and not inside one.
    await new Promise((resolve) => setTimeout(resolve));
    return elapsed;
  }

  let size = 1;
  for (let warmMs = 0, lastMs = 0; warmMs < WARM_UP_MS || lastMs < LEAST_BATCH_MS; warmMs += lastMs) {
    lastMs = await batchMs(size);
    if (lastMs < LEAST_BATCH_MS) size *= 2;
  }

  const samples = [];
  while (samples.length < BATCHES) samples.push((await batchMs(size)) / size);
  return samples.sort((a, b) => a - b)[(BATCHES - 1) / 2];
}
