// The page's own work for a frame in which a slider is dragged. The GPU's share is not in it.
import { Sandbox } from '../support/sandbox.js';

const MOVES = 30;

export const DRAGS = [
  { label: 'Frame, Transit', clicks: [], slider: 'Main engine' },
  { label: 'Frame, Transit of 1 au', clicks: [['radio', '1 AU']], slider: 'Main engine' },
  { label: 'Frame, On deck', clicks: [['radio', '100 km'], ['radio', 'On deck']], slider: 'Main engine' },
  { label: 'Frame, Range', clicks: [['tab', 'Gunnery']], slider: 'Target range' },
  { label: 'Frame, Salvo', clicks: [['radio', 'Salvo']], slider: 'Launch range' },
  { label: 'Frame, Duel', clicks: [['radio', 'Duel']], slider: 'Start range' },
  { label: 'Frame, Drag strip', clicks: [['tab', 'Vehicles']], slider: 'Peak torque' },
  { label: 'Frame, Lap', clicks: [['radio', 'Lap']], slider: 'Mass' },
  { label: 'Frame, Fleet', clicks: [['radio', 'Fleet']], slider: 'Peak torque' },
  { label: 'Frame, Paddock', clicks: [['tab', 'Horses']], slider: 'Familiar at' },
  { label: 'Frame, Pacing', clicks: [['radio', 'Pacing']], slider: 'Familiar at' },
  { label: 'Frame, Missions', clicks: [['tab', 'Campaign']], slider: 'Reward' },
  { label: 'Frame, Pro Circuit', clicks: [['radio', 'Pro Circuit']], slider: 'Rating' },
];

/** Call once, on an open page. */
export async function watchFrames(page) {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.frameTimesMs = [];
    window.requestAnimationFrame = (frame) =>
      request((time) => {
        const startMs = performance.now();
        frame(time);
        window.frameTimesMs.push(performance.now() - startMs);
      });
  });
  return new Sandbox(page);
}

/** The median, over the moves of a drag, of the longest frame after each. */
export async function timeDrag(sandbox, { clicks, slider }) {
  const { page } = sandbox;
  for (const click of clicks) await sandbox.click(...click);
  const { x, y } = await sandbox.middle('slider', slider);
  const [timesMs, values] = [[], new Set()];
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let move = 1; move <= MOVES; move++) {
    await page.evaluate(() => window.frameTimesMs.splice(0));
    await page.mouse.move(x + 2 * move, y);
    await sandbox.settle();
    timesMs.push(await page.evaluate(() => Math.max(...window.frameTimesMs)));
    values.add(await sandbox.value(slider));
  }
  await page.mouse.up();
  if (values.size < MOVES / 2) throw new Error(`${slider} did not follow the drag, so its time would mean nothing.`);
  return timesMs.sort((a, b) => a - b)[MOVES / 2];
}
