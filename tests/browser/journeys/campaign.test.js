import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open, editUndoAndShare } = journeys();

async function openView(view) {
  const tab = await open();
  await tab.click('tab', 'Campaign');
  await tab.click('radio', view);
  return tab;
}

test('task 10: endings and ranked points are signed off', async () => {
  const tab = await openView('Endings');
  await tab.type('Free Belt', '82');
  assert.match(await tab.figure('Ending'), /^An Open Belt/);
  await tab.type('Free Belt', '69');
  assert.match(await tab.text(), /No ending\nFree Belt leads with 69, short of the 70/);
  await tab.click('radio', 'Ranked');
  for (const [duration, points] of [['60 s', '2,095'], ['180 s', '2,335'], ['900 s', '2,335']]) {
    await tab.type('Duration', duration);
    assert.match(await tab.figure('Points'), new RegExp(`^${points} `));
  }
  await tab.click('checkbox', 'Had a leaver');
  assert.match(await tab.text(), /Forfeited by a leaver, so the game awards nothing.*pays for stalling/s);
});

test('a choice shuts a gate with its reason, and a transit opens on the Flight bench', async () => {
  const tab = await openView('Missions');
  await editUndoAndShare(tab, () => tab.click('radio', 'Work for Outer Authority'));
  await tab.click('button', 'Ice Run: Free Belt');
  assert.match(await tab.text(), /Open: Free Belt asks for 25, and you have 40/);
  await tab.type('Gate opens at', '41');
  assert.match(await tab.text(), /Shut: Free Belt asks for 41, and you have 40.*Ice Run: ⚠ Gate shut/s);
  await tab.click('button', 'Open on the Flight bench');
  assert.match(await tab.text(), /It fits its 1 h/);
  assert.equal(await tab.value('Distance'), 20e6);
});

test('each ending has its odds and a path that proves it', async () => {
  const tab = await openView('Odds');
  await tab.idle();
  await tab.click('button', await tab.page.getByRole('button', { name: /^Off the Books: [\d.]+% · see a path/ }).getAttribute('aria-label'));
  assert.match(await tab.figure('Ending'), /^Off the Books/);
});

test('six players crew a Corvette and not a Skiff, and the raid is fought and scored', async () => {
  const tab = await openView('Crew');
  await tab.type('Players', '6');
  assert.match(await tab.page.getByRole('img', { name: /^Deck plan/ }).getAttribute('aria-label'), /Engineer: Player 5. Relief: Player 6/);
  await tab.choose('Ship: Corvette', 'Skiff');
  assert.match(await tab.text(), /6 players do not fit/);
  await tab.click('radio', 'Modes');
  await tab.click('button', 'Open on the Gunnery bench');
  assert.equal(await tab.value('Ships a side'), 5);
  const lasts = (await tab.figure('Fight lasts')).match(/^\d+ min( \d+ s)?|^[\d.]+ s/)[0];
  await tab.click('tab', 'Campaign');
  await tab.click('radio', 'Ranked');
  await tab.click('button', 'Score my duel');
  assert.equal(await tab.find('spinbutton', 'Duration').getAttribute('aria-valuetext'), lasts);
});

test('an upset in the bracket sends the first seed down and cuts its odds', async () => {
  const tab = await openView('Pro Circuit');
  const odds = async () => {
    await tab.idle();
    return parseFloat(await tab.figure('Wins the title'));
  };
  const before = await odds();
  await tab.click('radio', 'Match 1: Stowaways');
  assert.equal(await tab.find('radio', 'Match 16: Hard Burn').count(), 1);
  assert.ok((await odds()) < 0.7 * before);
});
