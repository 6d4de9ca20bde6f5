import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open, editUndoAndShare } = journeys();

async function openView(view) {
  const tab = await open();
  await tab.click('tab', 'Horses');
  await tab.click('radio', view);
  return tab;
}

const horse = (tab) => tab.page.getByRole('img', { name: /^The horse/ }).getAttribute('aria-label');

test('a horse goes from Wild to Bonded, and says why it refuses', async () => {
  const tab = await openView('Paddock');
  await tab.click('button', 'Start over');
  await tab.click('button', 'Gallop');
  assert.match(await tab.text(), /a Wild horse only walks.*Whistle recall: locked.*Side-step: locked/s);
  assert.match(await horse(tab), /at a walk.*Clip: Quarter Horse walk/);
  await tab.click('button', 'Predator');
  assert.match(await tab.text(), /it throws you and bolts/);
  await tab.click('button', 'Rear');
  assert.match(await tab.text(), /Rear refused: it takes a Trusted horse/);
  await tab.click('button', 'Canter');
  await tab.type('Step 4 length', '1 h');
  await tab.click('button', 'Feed');
  await tab.click('button', 'Rear');
  assert.match(await tab.figure('Tier'), /^Bonded/);
  assert.match(await horse(tab), /rearing.*Clip: Quarter Horse rear/);
  for (const action of ['Walk off', 'Whistle']) await tab.click('button', action);
  assert.match(await tab.text(), /Whistle: it comes in 35 s/);
  await editUndoAndShare(tab, () => tab.drag('slider', 'Trusted at handle', 0, -8));
  assert.ok((await tab.value('Trusted at')) > 300);
});

test('the timeline is edited by dragging, and a ride by hand lands on it as one undo step', async () => {
  const tab = await openView('Paddock');
  await tab.click('button', 'Start over');
  for (const action of ['Feed', 'Talk']) await tab.click('button', action);
  await tab.drag('button', 'Step 1: Feed · +30 XP', 84);
  assert.match(await tab.text(), /Step 1: Talk.*Step 2: Feed/s);
  await tab.click('button', 'Delete this step');
  await tab.click('button', 'Ride');
  await tab.until(tab.text, /Step 2: Walk/);
  await tab.press('ArrowUp');
  await tab.until(tab.text, /Step 3: Trot refused/);
  await tab.press('Escape');
  await tab.click('button', 'Undo');
  assert.match(await tab.figure('Tier'), /^Wild 10 XP/);
});

test('bonding is paced to three hours for a casual player and over one for a button-masher', async () => {
  const tab = await openView('Pacing');
  assert.match(await tab.text(), /is the fastest exploit/);
  await tab.type('Bonded at', '1900');
  await tab.type('Time riding', '70%');
  await tab.idle();
  assert.match(await tab.figure('Bonded after'), /^(2 h [45]\d|3 h( [12]?\d)?) /);
  assert.match(await tab.text(), /Button-masher, Familiar .*, Bonded 1 h/);
  assert.match(await tab.text(), /Casual: Feeding \d+%.*Riding \d+%/);
  assert.equal(await tab.page.getByRole('slider', { name: / at handle$/ }).count(), 3);
});

test('the maps show every refusal once recall comes earlier, and the table ranks the breeds', async () => {
  const tab = await openView('Maps');
  const recall = () => tab.page.getByRole('img', { name: /^Recall/ }).getAttribute('aria-label');
  assert.doesNotMatch(await recall(), /Threat blocked/);
  await tab.choose('Tier: Familiar', 'Trusted');
  await editUndoAndShare(tab, () => tab.click('button', 'Grant recall at Trusted'));
  assert.match(await recall(), /Wild: Unbonded.*Trusted, threat: Threat blocked.*Bonded: Comes, in up to 69\.9 s.*Out of range from 302 m/);
  await tab.click('radio', 'Breeds');
  await tab.click('button', 'Sort by Gallop');
  assert.match(await tab.text(), /Shire, Walk no limit.*Friesian/s);
});

test('a dead horse leaves its bag, and bond and bag go through a file', async () => {
  const tab = await openView('Stakes');
  await tab.type('Starts with', '345,5');
  await tab.click('button', 'Stow weapons');
  const file = await tab.download('Save horse');
  await tab.click('button', 'Flag on, difficulty allows: dead');
  assert.match(await tab.figure('Bond lost'), /^345\.5 XP/);
  await tab.type('Distance', '51');
  await tab.click('button', 'Recover the bag');
  assert.match(await tab.text(), /too far away/);
  await tab.type('Distance', '50');
  await tab.click('button', 'Recover the bag');
  assert.match(await tab.text(), /Weapons: 0 of 12 · 13 on you/);
  await tab.upload('Load horse', 'saved.json', file);
  assert.match(await tab.text(), /Weapons: 10 of 12 · 3 on you/);
  assert.equal(await tab.value('Starts with'), 345.5);
});
