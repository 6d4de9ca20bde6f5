import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open, editUndoAndShare, freshBrowser } = journeys();

async function openView(view, context) {
  const tab = await open({ context });
  await tab.click('tab', 'Vehicles');
  await tab.click('radio', view);
  return tab;
}

const number = async (tab, figure) => parseFloat(await tab.figure(figure));

test('keys are added and removed, ladders switched, and a rival raced', async () => {
  const tab = await openView('Drag strip');
  const keys = () => tab.page.getByRole('slider', { name: /^Torque key \d+ handle/ }).count();
  await tab.click('radio', 'Geometric');
  assert.equal(await tab.value('2nd gear'), 1.518);
  const geometric = await number(tab, '0–60 mph');
  await tab.click('button', 'Find the best shift points');
  assert.ok((await number(tab, '0–60 mph')) <= geometric);
  assert.match(await tab.text(), /Shift up at: .*Needs game code/s);

  await tab.click('button', 'Torque keys');
  await tab.click('button', 'Add a key');
  assert.equal(await keys(), 5);
  await tab.choose('Remove a key', 'Key 1');
  assert.equal(await keys(), 4);

  await tab.choose('against stock', 'Sports Coupe');
  await tab.page.getByRole('img', { name: /Speed against time.*Sports Coupe peaks/ }).waitFor();
});

test('braking, the skidpad and the lap each show their tunable', async () => {
  const tab = await openView('Braking');
  assert.match(await tab.text(), /The brakes fade/);
  await tab.click('checkbox', 'Drum brakes');
  assert.match(await tab.figure('Stopping distance'), /▼/);
  await tab.click('radio', 'Skidpad');
  await tab.type('Weight height', '1,5');
  assert.match(await tab.figure('Cornering'), /limited by tipping/);
  await tab.click('radio', 'Lap');
  await tab.page.getByRole('img', { name: /^Gears round the circuit: 1st from 0 s, 2nd from [\d.]+ s, 3rd from/ }).waitFor();
  await editUndoAndShare(tab, () => tab.drag('slider', 'Steering', 60));
});

test('a drive by keyboard is tuned on the way, recorded, and shared', async () => {
  const tab = await openView('Drive it');
  await tab.page.keyboard.down('ArrowUp');
  await tab.until(tab.text, /2nd gear/);
  await tab.page.keyboard.up('ArrowUp');
  await tab.drag('slider', 'Braking', 30);
  await tab.find('button', 'Stop').waitFor();
  const colleague = await open({ url: await tab.copyLink() });
  await tab.find('button', 'Drive').waitFor();
  assert.ok((await number(colleague, 'Fastest')) > 30);
  assert.deepEqual(await colleague.readings(), await tab.readings());
  assert.match(await colleague.text(), /exactly the sender’s/);
});

test('a gamepad drives too, and one undo takes the drive back', async () => {
  const context = await freshBrowser();
  await context.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ value: index === 7 ? 1 : 0 }));
    navigator.getGamepads = () => [null, { axes: [0.05, 0], buttons }];
  });
  const tab = await openView('Drive it', context);
  await tab.click('button', 'Drive');
  await tab.until(tab.text, /2nd gear/);
  await tab.press('Escape');
  assert.match(await tab.text(), /Recording: 0 moves → 1 move/);
  await tab.click('button', 'Undo');
  assert.equal(await number(tab, 'Fastest'), 0);
});

test('the body shop fits a part, saves a blueprint, and knocks the engine out', async () => {
  const tab = await openView('Body shop');
  await tab.choose('Engine: Factory', 'Ardun Heads · +38% torque');
  assert.match(await tab.text(), /\+ Ardun Heads, .*Torque 386\.4 N·m/);
  const [blueprint, [checksum]] = [await tab.download('Save blueprint'), (await tab.text()).match(/Checksum \w+/)];

  await tab.click('checkbox', 'Front left tyre is flat');
  assert.match(await tab.figure('Cornering'), /▼/);
  await tab.click('radio', 'Aim at: Engine');
  await tab.choose('Given as: Crash speed', 'Energy');
  await tab.type('Energy', '20 MJ');
  await tab.click('button', 'Hit it');
  assert.match(await tab.figure('Top speed'), /^0 km\/h/);

  await tab.upload('Load blueprint', 'car.json', blueprint);
  assert.match(await tab.text(), new RegExp(`${checksum}.*checksum matches`, 's'));
});

test('task 7: the fleet sorts, and editing the sedan moves the police sedan', async () => {
  const tab = await openView('Fleet');
  const row = (name) => tab.page.getByRole('button', { name });
  assert.equal(await number(tab, 'Vehicles'), 44);
  const police = await row(/^Police Sedan,/).textContent();
  await tab.click('button', await row(/^Sedan,/).textContent());
  await tab.type('Peak torque', '400');
  assert.notEqual(await row(/^Police Sedan,/).textContent(), police);
  await tab.click('button', 'Sort by Top gap');
  await tab.click('button', 'Sort by Top gap');
  assert.match(await row(/Top gap .*%/).first().textContent(), /^Business Jet, .*Top gap ⚠/);
});

test('a real car’s sheet shows its published figures and starts a game vehicle', async () => {
  const tab = await openView('Spec sheet');
  await tab.choose('Real car: 2016 Jaguar F-Type 3.0 V6', '2003 Nissan 350Z');
  assert.match(await tab.figure('0–60 mph'), /^5\.\d+ s published 5\.4 s/);
  await tab.click('button', 'Copy this sheet onto it');
  assert.deepEqual([await tab.value('Peak torque'), await tab.value('Gear count')], [371, 6]);
});

test('a search finds the train, and a nudge of its mass is only a nudge', async () => {
  const tab = await open();
  await tab.click('tab', 'Vehicles');
  await tab.click('button', 'Vehicle: 1947 Sedan');
  await tab.type('Search', 'TRAIN cargo', { role: 'textbox', last: null });
  await tab.click('radio', 'Cargo Train');
  await tab.click('radio', 'Braking');
  const stockKg = await tab.value('Mass');
  await tab.middle('slider', 'Mass');
  const rail = await tab.find('slider', 'Mass').boundingBox();
  const [least, most] = await Promise.all(['min', 'max'].map((end) => tab.find('slider', 'Mass').getAttribute(`aria-value${end}`)));
  const thumbX = rail.x + 6 + ((rail.width - 12) * Math.log(stockKg / least)) / Math.log(most / least);
  await tab.page.mouse.move(thumbX, rail.y + 8);
  await tab.page.mouse.down();
  await tab.settle();
  await tab.page.mouse.move(thumbX - 8, rail.y + 8);
  await tab.settle();
  await tab.page.mouse.up();
  const share = (await tab.value('Mass')) / stockKg;
  assert.ok(share > 0.7 && share < 1, `the mass became ${share} of stock`);
});
