import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open } = journeys();
const goldens = JSON.parse(await readFile(new URL('../../goldens.json', import.meta.url), 'utf8'));

function onCommandLine(experiment, inputs) {
  assert.ok(process.env.SHAKEDOWN_CLI, 'set SHAKEDOWN_CLI to the path of the shakedown command');
  const options = { input: JSON.stringify(inputs), encoding: 'utf8' };
  const result = spawnSync(process.env.SHAKEDOWN_CLI, ['run', experiment, '--inputs', '-', '--json'], options);
  return result.status === 0 ? JSON.parse(result.stdout) : result.stderr.trim();
}

const inPage = (tab, experiment, inputs) =>
  tab.page.evaluate((call) => window.shakedown.run(...call).catch((error) => error.message), [experiment, inputs]);

test('the shipped page and the command line give the same results and the same refusals', async () => {
  const tab = await open();
  await tab.type('Main engine', '2');
  for (const { experiment, inputs, hash } of goldens) {
    const report = await inPage(tab, experiment, inputs);
    assert.equal(report.hash, hash);
    assert.deepEqual(report, onCommandLine(experiment, inputs));
  }
  for (const [experiment, inputs, named] of [
    ['ship.transit', { distance_m: -1 }, /distance_m/],
    ['ship.transit', { warp: 9 }, /warp/],
    ['ship.warp', {}, /ship\.warp/],
  ]) {
    assert.match(await inPage(tab, experiment, inputs), named);
    assert.equal(await inPage(tab, experiment, inputs), onCommandLine(experiment, inputs));
  }
  assert.match(await inPage(tab, 'ship.transit', { flip_at_m: NaN }), /must be a number.*flip_at_m/);
  assert.equal((await inPage(tab, 'horse.bond', undefined)).metrics.tier, 'wild');
});

test('the mirror has the tabs, and the tunables before the scrubber', async () => {
  const tab = await open();
  assert.deepEqual(await tab.page.getByRole('tab').allTextContents(), [
    'Flight',
    'Gunnery',
    'Vehicles',
    'Horses',
    'Campaign',
    'Catalogs',
  ]);
  const sliders = await tab.page.getByRole('slider').evaluateAll((all) => all.map((slider) => slider.ariaLabel));
  assert.deepEqual([sliders[0], sliders.at(-1)], ['Distance', 'Time']);
  await tab.drag('spinbutton', 'Distance', 30);
  assert.ok((await tab.value('Distance')) > 100_000);
  // As a screen reader activates it.
  await tab.find('tab', 'Horses').dispatchEvent('click');
  await tab.find('figure', 'Tier').waitFor();
});
