import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open, editUndoAndShare, freshBrowser } = journeys();

test('task 1: a 100 km run is planned and overlaid, and a Skiff going 10,000 km must coast', async () => {
  const tab = await open();
  assert.match(await tab.text(), /Peak: planned 1,082 m\/s, flown 1,082 m\/s, error 0 m\/s/);
  assert.match(await tab.text(), /Scale bar: 20 km/);
  assert.match(await tab.figure('Trip time'), /177\.3 s/);
  assert.match(await tab.figure('Propellant used'), /^1,660 kg/);
  for (const hull of ['Skiff', 'Frigate']) await tab.click('checkbox', hull);
  assert.match(await tab.page.getByRole('img', { name: /^Speed against/ }).getAttribute('aria-label'), /Frigate peaks at.*Skiff peaks at/);
  await tab.type('Flip at', '50 km');
  assert.match(await tab.figure('Arrival error'), /^8\.[45]\d* km/);
  await tab.click('button', 'Undo');
  await tab.choose('Ship: Corvette', 'Frigate');
  assert.match(await tab.figure('Trip time'), /202\.4 s/);
  await tab.choose('Ship: Frigate', 'Skiff');
  assert.match(await tab.figure('Trip time'), /142\.9 s/);
  await tab.click('radio', '10,000 km');
  assert.match(await tab.text(), /This trip needs a coast/);
});

test('a dragged waypoint, a click on the trade-off and 1 AU all arrive', async () => {
  const tab = await open();
  const arrives = async () => assert.match(await tab.figure('Arrival error'), /inside the clamp gate/);
  await tab.click('button', 'Add a waypoint');
  await editUndoAndShare(tab, () => tab.drag('slider', 'Waypoint 1 handle', 10, -25));
  await arrives();
  await tab.click('button', 'Remove last');

  await tab.click('img', /^Trade-off against/);
  assert.match(await tab.figure('Trip time'), /of it coasting/);
  await arrives();
  await tab.click('button', 'Undo');

  await tab.click('radio', '1 AU');
  assert.match(await tab.figure('Trip time'), /^27 d 15 h/);
  await arrives();
  await tab.drag('spinbutton', 'Flip at', -10);
  assert.ok((await tab.value('Flip at')) > 1e11, 'a nudge of a planned value is only a nudge');
  await tab.click('radio', 'Follow camera');
  assert.match(await tab.text(), /Scale bar: \d+ m$/m);
});

test('task 3: boarding names the gate that fails', async () => {
  const tab = await open();
  await tab.click('radio', 'Boarding');
  await tab.choose('Ship: Corvette', 'Skiff');
  const outcome = async (gap, drift, misalignment) => {
    await tab.type('Gap', gap);
    await tab.type('Drift', drift);
    await tab.type('Misalignment', misalignment);
    return `${await tab.figure('Clamps')} | ${await tab.figure('Can breach')}`;
  };
  assert.match(await outcome('25', '0.5', '5'), /^yes.*\| yes/);
  assert.match(await outcome('25.01', '0.5', '5'), /^no.*fails on range \| no/);
  assert.match(await outcome('25', '0.51', '5'), /^no.*fails on drift \| no/);
  assert.match(await outcome('25', '0.5', '5.1'), /^yes.*\| no.*fails on alignment/);
});

test('a flight by hand burns, flips on F, and travels in a link', async () => {
  const tab = await open();
  await tab.click('radio', 'Fly it');
  await tab.page.keyboard.down('ArrowUp');
  await tab.until(() => tab.figure('Speed'), /^1[1-9]\d/);
  await tab.page.keyboard.up('ArrowUp');
  await tab.press('f');
  await tab.until(tab.text, /Flip-and-burn · pitch −?[1-9]/);
  await tab.press('Escape');

  const colleague = await open({ url: await tab.copyLink() });
  assert.deepEqual(await colleague.readings(), await tab.readings());
  assert.match(await colleague.text(), /exactly the sender’s/);
});

test('a gamepad flies, and the figures follow the ship when a slider moves on the way', async () => {
  const context = await freshBrowser();
  await context.addInitScript(() => {
    window.trigger = { value: 1 };
    const buttons = Array.from({ length: 16 }, (_, index) => (index === 7 ? window.trigger : { value: 0 }));
    navigator.getGamepads = () => [{ axes: [0, 0, 0, 0], buttons }];
  });
  const tab = await open({ context });
  await tab.click('radio', 'Fly it');
  await tab.click('button', 'Fly');
  await tab.until(() => tab.figure('Speed'), /^1[2-9]\d/);
  await tab.page.evaluate(() => (window.trigger.value = 0));
  await tab.until(tab.text, /Coasting · /);
  const coasting = await tab.figure('Speed');
  await tab.drag('slider', 'Main engine', 60);
  assert.equal(await tab.figure('Speed'), coasting);
});

test('on deck the cup floats in the flip, unless it is strapped', async () => {
  const tab = await open();
  await tab.click('radio', 'On deck');
  assert.match(await tab.text(), /Zero-G · the cup floats/);
  await tab.drag('slider', 'Time', -60);
  assert.match(await tab.text(), /Thrust-G, 1\.3 G · the cup lies against the aft wall/);
  await tab.type('Ring radius', '224 m');
  await tab.type('Ring rate', '2');
  assert.match(await tab.figure('Spin-G'), /^1 G/);
  await editUndoAndShare(tab, () => tab.click('checkbox', 'Strap the cup'));
  assert.match(await tab.figure('Cup hits at'), /^0 m\/s/);
});
