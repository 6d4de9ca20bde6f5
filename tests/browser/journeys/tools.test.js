import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open } = journeys();
const text = { role: 'textbox' };

async function useOn(tab, figure, action) {
  await tab.click('figure', figure);
  await tab.click('radio', action);
  await tab.idle();
}

async function solve(tab, movers) {
  for (const mover of movers) {
    if (await tab.find('checkbox', `Move ${mover.split(' · ')[0]}`).count()) await tab.click('checkbox', `Move ${mover.split(' · ')[0]}`);
    else await tab.choose('Another tunable', mover);
  }
  await tab.idle();
  assert.match(await tab.text(), /smallest change found/);
  await tab.click('button', 'Apply');
  await tab.idle();
}

test('task 2: a Corvette runs dry after 120 s, the trip needs a coast, and one undo restores it', async () => {
  const tab = await open();
  await tab.click('radio', 'Hulls');
  await useOn(tab, 'Endurance', 'Solve for it');
  await tab.type('Endurance value', '120 s', text);
  await solve(tab, ['Propellant · Corvette']);
  assert.equal(await tab.value('Propellant'), 1170);
  await tab.click('radio', 'Transit');
  assert.match(await tab.text(), /needs a coast/);
  await tab.click('button', 'Undo');
  assert.equal(await tab.value('Propellant'), 96_000);
});

test('task 4: a 20 m dodge at 50 km takes a 28.2 km/s slug', async () => {
  const tab = await open();
  await tab.click('tab', 'Gunnery');
  await tab.type('Target range', '50 km');
  await tab.type('Crossing speed', '0');
  await tab.click('button', 'Solve');
  await tab.choose('Figure: Flight time', 'Dodge');
  await tab.type('Dodge value', '20', text);
  await tab.idle();
  await solve(tab, ['Muzzle speed · Railgun']);
  assert.ok(Math.abs((await tab.value('Muzzle speed')) - 28_228) < 20);
});

test('task 6: two seconds come off the sedan with its top speed held, and a colleague sees how', async () => {
  const tab = await open();
  await tab.click('tab', 'Vehicles');
  await useOn(tab, '0–60 mph', 'Solve for it');
  await tab.type('0–60 mph value', '14,53', text);
  await tab.choose('Hold a figure', 'Top speed');
  await solve(tab, ['Peak torque', '2nd gear', '3rd gear'].map((name) => `${name} · 1947 Sedan`));
  assert.match(await tab.figure('0–60 mph'), /^14\.5[2-4] s/);
  assert.match(await tab.figure('Top speed'), /^15[12]/);
  await tab.type('Note for the link', 'Quicker off the line.', { ...text, last: null });
  const colleague = await open({ url: await tab.copyLink() });
  assert.match(await colleague.text(), /Quicker off the line.*Peak torque: 280 N·m → .*0–60 mph 16\.53 s → .*2nd gear: .*Needs game code/s);
});

test('task 8: two targets pace the bond, the solver meets both, and an edit elsewhere turns one red', async () => {
  const tab = await open();
  await tab.click('tab', 'Horses');
  await tab.click('radio', 'Pacing');
  await tab.choose('Player: Casual', 'Button-masher');
  await tab.idle();
  await useOn(tab, 'Bonded after', 'Set a target');
  await tab.choose('Bonded after is: about', 'at least');
  await tab.type('Bonded after value', '1 h', text);
  await tab.choose('Player: Button-masher', 'Casual');
  await tab.idle();
  await useOn(tab, 'Bonded after', 'Set a target');
  await tab.type('Bonded after value', '3', { ...text, last: null });
  await tab.type('Bonded after margin', '30 min', text);
  await tab.idle();
  assert.match(await tab.text(), /2 targets broken/);
  await tab.click('button', 'Solve');
  await tab.idle();
  await solve(tab, ['Bonded at · Horse rules', 'Time riding · Casual']);
  assert.match(await tab.text(), /✓ Bonded after: at least 1 h.*✓ Bonded after: 2 h 30 min to 3 h 30 min/s);

  const colleague = await open({ url: await tab.copyLink() });
  await colleague.click('radio', 'Paddock');
  await colleague.type('Bonded at', '900');
  await colleague.until(colleague.text, /⚠ Bonded after: at least 1 h\n.*broken: now/s);
  assert.equal(JSON.parse(await colleague.download('Save targets')).entries.length, 2);
});

async function sweepTheSedan() {
  const tab = await open();
  await tab.click('tab', 'Vehicles');
  await useOn(tab, 'Top speed', 'Set a target');
  await tab.type('Top speed margin', '5%', text);
  await useOn(tab, '0–60 mph', 'Sweep it');
  await tab.idle();
  const across = await tab.page.getByRole('button', { name: /^Across: / }).getAttribute('aria-label');
  await tab.choose(across, 'Peak torque · 1947 Sedan');
  await tab.choose('Add a second tunable', 'Final drive · 1947 Sedan');
  await tab.idle();
  return tab;
}

const map = (tab) => tab.page.getByRole('img', { name: /^Map of / });

test('the page answers all through a sweep of 100,000 points, and a click loads a point', async () => {
  const tab = await sweepTheSedan();
  assert.match(await map(tab).getAttribute('aria-label'), /Peak torque and Final drive\. 0–60 mph from .* Targets hold in \d+%/);
  await tab.choose('Figure: 0–60 mph', 'Quarter mile');
  await tab.click('radio', 'Lap');
  await tab.idle();
  await tab.choose('Add a second tunable', 'Final drive · 1947 Sedan');
  await tab.choose('Detail: Quick', 'Finest');
  await tab.type('Mass', '1234');
  assert.equal(await tab.value('Mass'), 1234);
  await tab.click('button', 'Cancel: Sweep');
  assert.equal(await tab.find('button', 'Run again: Sweep').count(), 1);

  await tab.click('radio', 'Drag strip');
  await tab.idle();
  const box = await map(tab).boundingBox();
  await tab.page.mouse.click(box.x + 0.75 * box.width, box.y + 0.5 * box.height);
  await tab.settle();
  assert.deepEqual([await tab.value('Peak torque'), await tab.value('Final drive')], [350, 3.9]);
});

test('a worker that crashes is reported and replaced', async () => {
  const tab = await sweepTheSedan();
  for (const worker of tab.page.workers()) {
    await worker.evaluate(() => {
      globalThis.onmessage = () => {
        throw new Error('A fault made for the test');
      };
    });
  }
  await tab.choose('Detail: Quick', 'Fine');
  await tab.until(tab.alerts, /worker crashed, and has been replaced/);
  await tab.click('button', 'Run again: Sweep');
  await tab.idle();
  assert.equal(await tab.alerts(), '');
  assert.match(await map(tab).getAttribute('aria-label'), /Targets hold in/);
  tab.consoleErrors = tab.consoleErrors.filter((error) => !error.includes('made for the test'));
});

test('sensitivity names what does nothing, and pinned runs are drawn and tabled', async () => {
  const tab = await open();
  await useOn(tab, 'Trip time', 'What moves it?');
  assert.match(await tab.text(), /Main engine · Corvette: at 1\.17 G, 3 min 7 s.*No effect on Trip time.*Corvette: .*Dry mass/s);
  await tab.click('button', 'Compare');
  await tab.click('button', 'Pin this run');
  await tab.choose('Pin an entry', 'Skiff');
  await tab.type('Main engine', '2,6');
  await tab.reload();
  await tab.click('button', 'Compare');
  await tab.until(tab.text, /Trip time, Now 2 min [56] s, Corvette, pinned 2 min 57 s \(\+41\.\d%\), Skiff 2 min 23 s/);
  assert.match(await tab.page.getByRole('img', { name: /^Speed against time/ }).getAttribute('aria-label'), /Corvette, pinned peaks at 1,08\d m\/s/);
});

test('a script sweeps on the workers', async () => {
  const tab = await open();
  const sweep = (over) => tab.page.evaluate((over) => window.shakedown.sweep('ship.hulls', {}, { over, figures: ['endurance_s'] }), over);
  assert.deepEqual((await sweep([['ships/corvette/propellant_kg', 975, 2925, 3]])).figures.endurance_s.map(Math.round), [100, 200, 300]);
  await assert.rejects(sweep([['warp', 1, 2, 3]]), /no tunable “warp”/);
});
