// `cargo xtask bench`: our runs and the peers', all as wasm, in one browser.
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../support/browser.js';
import { serveSite, siteFolder } from '../support/site.js';
import { DRAGS, timeDrag, watchFrames } from './frames.js';
import { JOBS, JOLT_LAUNCH } from './jobs.js';
import { timeOurs, timePeer } from './measure.js';
import { weighSite } from './size.js';
import { formatTable } from './table.js';

const FIRST_FRAME_LIMIT_MS = 120_000;
const FRAME_PEER = { ...JOLT_LAUNCH, targetRatio: 4 };

/** Only one page is open at a time, so that ours is not drawing while a peer is timed. */
async function withPage(browser, folder, entry, work) {
  const site = await serveSite({ folder, isolated: true });
  // Small, because frames are drawn in software, on the cores that are being timed.
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  page.on('pageerror', (error) => console.error(`In the page: ${error.message}`));
  try {
    await page.goto(site.url + entry);
    await work(page);
  } finally {
    await page.close();
    await site.close();
  }
}

const timings = JOBS.map((job) => ({ job }));
const browser = await launchBrowser();
try {
  await withPage(browser, siteFolder, '', async (page) => {
    await page.waitForFunction(() => Boolean(window.shakedown), null, { timeout: FIRST_FRAME_LIMIT_MS });
    for (const timing of timings) timing.oursMs = await timeOurs(page, timing.job);
    const sandbox = await watchFrames(page);
    for (const drag of DRAGS) {
      timings.push({ job: { ...drag, peer: FRAME_PEER }, oursMs: await timeDrag(sandbox, drag) });
    }
  });
  await withPage(browser, fileURLToPath(new URL('.', import.meta.url)), 'page/', async (page) => {
    for (const peer of new Set(timings.map(({ job }) => job.peer).filter(Boolean))) {
      const peerMs = await timePeer(page, peer);
      timings.filter(({ job }) => job.peer === peer).forEach((timing) => Object.assign(timing, { peerMs }));
    }
  });
} finally {
  await browser.close();
}

console.log(formatTable(timings, await weighSite(siteFolder)));
const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores`;
console.log(`\nMedian time of one call, in Chrome ${browser.version()} on ${machine}.`);
