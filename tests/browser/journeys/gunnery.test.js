import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open, editUndoAndShare, freshBrowser } = journeys();

async function openView(view, options) {
  const tab = await open(options);
  await tab.click('tab', 'Gunnery');
  await tab.click('radio', view);
  return tab;
}

test('a railgun cannot be dodged until its slug is slowed to 28.2 km/s', async () => {
  const tab = await openView('Range');
  assert.match(await tab.figure('Flight time'), /^0\.6667 s ✓ Hit/);
  assert.match(await tab.figure('Lead'), /^333\.3 m/);
  assert.match(await tab.text(), /Roots: −0\.6667 s, in the past, and 0\.6667 s/);
  await tab.click('radio', 'Burning');
  await tab.type('Target range', '50 km');
  assert.match(await tab.figure('Miss distance'), /^4\.427 m/);
  assert.match(await tab.text(), /Corvette: no, .*4\.43 \/ 20 m, .*28\.2 km\/s/);
  await editUndoAndShare(tab, () => tab.type('Muzzle speed', '28.2 km/s'));
  assert.match(await tab.figure('Miss distance'), /^20\.04 m/);
  assert.match(await tab.text(), /Corvette: yes/);
});

test('the envelope fills in on the workers, and a click loads that shot', async () => {
  const tab = await openView('Range');
  await tab.click('radio', 'PDC');
  await tab.idle();
  const map = tab.page.getByRole('img', { name: /^Envelope/ });
  assert.match(await map.getAttribute('aria-label'), /Hit \d+%, Out of range \d+%, Outruns the shot 16%/);
  const { x, y, width, height } = await map.boundingBox();
  await tab.page.mouse.click(x + 0.9 * width, y + 0.7 * height);
  await tab.settle();
  assert.ok((await tab.value('Target range')) > 8000);
  assert.match(await tab.figure('Flight time'), /Out of range/);
});

test('task 5: a salvo gives its timings and its leakers, and pure pursuit misses a crossing ship', async () => {
  const tab = await openView('Salvo');
  await tab.idle();
  assert.match(await tab.figure('Impact at'), /^22\.36 s at 1,789 m\/s/);
  assert.match(await tab.figure('Under fire for'), /^5\.04 s/);
  const { metrics } = await tab.page.evaluate(() => window.shakedown.run('weapon.salvo'));
  assert.equal(parseFloat(await tab.figure('Leakers')), Number(metrics.leakers.toPrecision(3)), 'the workers agree with the page');
  assert.match(await tab.page.getByRole('img', { name: /^Leakers against salvo size/ }).getAttribute('aria-label'), /pursuit peaks at [\d.]+ ± [\d.]+, at 30/);
  await tab.type('Crossing speed', '50');
  assert.match(await tab.figure('Miss distance'), /^567\.9 m ⚠/);
  await tab.click('button', 'Use lead guidance');
  assert.match(await tab.figure('Miss distance'), /✓ inside the fuze/);
  assert.match(await tab.text(), /Needs game code: the game’s torpedo flies pure pursuit/);
});

test('hits set off cascades, and a damaged engine lengthens the burn on the Flight bench', async () => {
  const tab = await openView('Damage');
  await tab.click('radio', 'Torpedo');
  await editUndoAndShare(tab, () => tab.click('button', 'Hit the engine'));
  assert.match(await tab.text(), /effect\.engine\.thrust_reduced\) is on/);
  await tab.drag('slider', 'Comms handle', -120);
  assert.match(await tab.figure('Torpedo miss'), /dumb, and misses/);
  await tab.click('tab', 'Flight');
  assert.match(await tab.figure('Trip time'), /^4 min 11 s/);
  await tab.click('button', 'Repair the ship');
  assert.match(await tab.text(), /None yet/);
});

test('a duel has a timeline, can be flown, and grows into the raid', async () => {
  const tab = await openView('Duel');
  await tab.page.getByRole('radio', { name: /shoots down/ }).first().waitFor();
  await tab.click('button', 'Take the helm');
  await tab.page.keyboard.down('x');
  await tab.until(tab.text, /Torpedoes left: Blue 15/);
  await tab.page.keyboard.up('x');
  await tab.press('Escape');
  assert.match(await tab.text(), /This is a replay of your controls/);
  await editUndoAndShare(tab, () => tab.click('radio', '5v5 Capital Raid'));
  assert.match(await tab.text(), /\d against \d/);
});

test('the matrix can be cancelled and run again, and a cell loads its pairing', async () => {
  const tab = await openView('Matrix');
  await tab.click('button', 'Cancel: Matrix');
  const cells = tab.page.getByRole('button', { name: / against / });
  assert.ok((await cells.count()) < 256);
  await tab.find('button', 'Run again: Matrix').waitFor();
  await tab.type('Duels each', '2');
  await tab.idle();
  assert.equal(await cells.count(), 256);
  await tab.click('button', await tab.page.getByRole('button', { name: /^Asterion \(salvo\) against Skiff \(close in\)/ }).getAttribute('aria-label'));
  await tab.idle();
  assert.match(await tab.figure('Blue wins'), /^100% likely 34% to 100%/);
});

test('past the rollback window the game freezes, and a wider window mends it', async () => {
  const tab = await openView('Rollback');
  assert.match(await tab.figure('Frozen'), /^0% ✓/);
  await editUndoAndShare(tab, () => tab.type('Latency', '0.25 s'));
  assert.match(await tab.text(), /The game freezes \d+/);
  await tab.click('button', 'Widen the window to 19 frames');
  assert.match(await tab.figure('Frozen'), /^0%/);
  assert.match(await tab.figure('In sync'), /^yes/);
});

test('without workers the page says so, and the rest of the view works', async () => {
  const context = await freshBrowser();
  await context.route('**/worker.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw new Error()' }));
  const tab = await openView('Range', { context });
  await tab.until(tab.alerts, /would not start a background worker/);
  assert.match(await tab.figure('Lead'), /^333\.3 m/);
});
