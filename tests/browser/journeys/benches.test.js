import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open, editUndoAndShare } = journeys();

test('Flight plots the 100 km run, overlays a hull and shares an edit', async () => {
  const tab = await open();
  assert.match(await tab.figure('Trip time'), /177\.3 s/);
  assert.match(await tab.figure('Peak speed'), /1,082 m\/s/);
  assert.match(await tab.figure('Propellant used'), /1,660 kg/);
  await tab.click('checkbox', 'Skiff');
  await tab.page.getByRole('img', { name: /Speed against time.*Skiff peaks/ }).waitFor();

  await tab.type('Flip at', '50 km');
  assert.match(await tab.text(), /Overshoots by 8\.47 km/);
  await tab.click('button', 'Let the plan place the flip');
  assert.match(await tab.figure('Arrival error'), /inside the clamp gate/);
  await tab.drag('slider', 'Target handle', 40, -8);
  assert.ok((await tab.value('Distance')) > 105_000);

  await tab.choose('Ship: Corvette', 'Frigate');
  await editUndoAndShare(tab, () => tab.drag('slider', 'Main engine', 60));
});

test('Flight scrubs, plays, and flies the game’s own routine', async () => {
  const tab = await open();
  await tab.drag('slider', 'Time', 1);
  assert.match(await tab.text(), /Turning · 1,082 m\/s/);
  await tab.click('radio', 'Match velocity');
  assert.match(await tab.figure('Speed left'), /✓ matched/);
  const paused = await tab.value('Time', 'slider');
  await tab.press('Space');
  await tab.click('button', 'Pause');
  assert.ok((await tab.value('Time', 'slider')) > paused);
  await editUndoAndShare(tab, () => tab.type('Target velocity Y', '1 200,5'));
  assert.equal(await tab.value('Target velocity Y'), 1200.5);
});

test('Gunnery fires, hits, and says why it cannot', async () => {
  const tab = await open();
  await tab.click('tab', 'Gunnery');
  await tab.click('radio', 'Lead solver');
  await tab.click('button', 'Fire');
  await tab.until(tab.text, /Hit after/);
  await tab.drag('slider', 'Velocity handle', 40, 10);
  assert.ok((await tab.value('Velocity X')) > 0);

  await tab.type('Position X', '40 km');
  assert.match(await tab.text(), /PDC: out of range/);
  assert.match(await tab.text(), /Railgun: 0\.\d+ s, with .* of lead/);
  await tab.choose('Weapon: PDC', 'Railgun');
  await editUndoAndShare(tab, () => tab.drag('slider', 'Target handle', -80, -20));
});

test('Vehicles follows a dragged torque key and a dragged gear', async () => {
  const tab = await open();
  await tab.click('tab', 'Vehicles');
  await tab.drag('slider', 'Torque key 2 handle', 0, -15);
  assert.ok((await tab.value('Peak torque')) > 300);
  assert.match(await tab.figure('0–60 mph'), /▼/);
  await editUndoAndShare(tab, () => tab.drag('slider', '2nd gear handle', 25));
  assert.ok((await tab.value('2nd gear')) < 1.8);
  assert.match(await tab.text(), /2nd gear: 1\.96 : 1 → .*Needs game code/s);
  await tab.click('button', 'Reset 2nd gear');
  assert.equal(await tab.find('spinbutton', '2nd gear').getAttribute('aria-valuetext'), '1.96 : 1');
});

test('Catalogs edits an entry by keyboard, and its bench follows', async () => {
  const tab = await open();
  await tab.click('tab', 'Catalogs');
  await tab.clickCell('Skiff, Name: Skiff');
  await tab.type('Name', '<b>x</b>', { role: 'textbox' });
  assert.equal(await tab.page.locator('b').count(), 0);
  await tab.click('spinbutton', 'Main engine');
  await editUndoAndShare(tab, () => tab.press('ArrowUp'));
  await tab.click('tab', 'Flight');
  await tab.find('button', 'Ship: <b>x</b>').waitFor();
  assert.match(await tab.figure('Trip time'), /▼/);
});
