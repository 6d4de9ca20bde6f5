// Times one job in an open page, and checks that it did its work.
import { medianCallMs } from './page/timer.js';

/** Factors within a ten-thousandth of 1, used in turn. The first is 1 itself. */
const SCALES = Array.from({ length: 997 }, (_, index) => 1 + index * 1e-7);

/** Milliseconds for one whole call of `window.shakedown.run`, with its parsing and its result object, or for each of `per`. */
export async function timeOurs(page, { experiment, inputs, expect, per, sweep }) {
  if (sweep) return timeSweep(page, { experiment, inputs: inputs(1), expect, sweep });
  const variants = SCALES.map(inputs);
  const { ms, results } = await page.evaluate(
    async ({ experiment, variants, timer }) => {
      const run = (call) => window.shakedown.run(experiment, variants[call % variants.length]);
      return { ms: await timer(run), results: [await run(0), await run(variants.length - 1)] };
    },
    { experiment, variants, timer: await timerIn(page) },
  );
  for (const { metrics, hash } of results) {
    if (!hash) throw new Error(`${experiment} gave no hash.`);
    for (const [name, range] of Object.entries(expect)) checkRange(`${experiment}: ${name}`, metrics[name], range);
  }
  return per ? ms / results[0].metrics[per] : ms;
}

/** From the call to the whole result, on workers that have started. */
async function timeSweep(page, { expect, ...job }) {
  const { ms, figures } = await page.evaluate(
    async ({ experiment, inputs, sweep, timer }) => {
      const run = () => window.shakedown.sweep(experiment, inputs, sweep);
      return { ms: await timer(run), figures: (await run()).figures };
    },
    { ...job, timer: await timerIn(page) },
  );
  for (const [name, range] of Object.entries(expect)) figures[name].forEach((value) => checkRange(name, value, range));
  return ms;
}

/** Milliseconds for one run of a peer's job, with building and freeing its world. */
export async function timePeer(page, { name, module, bodies = 1, finalSpeedMps }) {
  const { ms, speedMps } = await page.evaluate(
    async ({ module, bodies, scales, timer }) => {
      const { run } = await import(new URL(module, location.href));
      return { ms: await timer((call) => run(scales[call % scales.length], bodies)), speedMps: run(1, bodies) };
    },
    { module, bodies, scales: SCALES, timer: await timerIn(page) },
  );
  checkRange(`${name}: the final speed`, speedMps, finalSpeedMps);
  return ms;
}

function timerIn(page) {
  return page.evaluateHandle(`(${medianCallMs})`);
}

function checkRange(what, value, [least, most]) {
  if (typeof value !== 'number' || !(value >= least && value <= most)) {
    throw new Error(`${what} is ${value}, not between ${least} and ${most}, so its time would mean nothing.`);
  }
}
