import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open, freshBrowser, siteUrl } = journeys();

async function find(tab, words) {
  await tab.press('Control+K');
  await tab.page.keyboard.type(words);
  await tab.settle();
  await tab.press('Enter');
  await tab.settle();
  await tab.settle();
}

test('an example answers its question, opens as its own draft and leaves mine', async () => {
  const tab = await open();
  await tab.type('Main engine', '2');
  await tab.click('button', 'Search everything');
  await tab.click('button', await tab.page.getByRole('button', { name: /^Can a railgun be dodged\? .* moves 4\.4/ }).getAttribute('aria-label'));
  assert.equal(await tab.value('Target range'), 50_000);
  await tab.click('button', 'Drafts');
  assert.match(await tab.text(), /Can a railgun be dodged\?.*1 change: Corvette/s);
});

test('by keyboard alone, search finds an entry, a tunable here or elsewhere, and a command', async () => {
  const tab = await open();
  await find(tab, 'stagecoach');
  assert.equal(await tab.find('button', 'Vehicle: Stagecoach').count(), 1);
  await find(tab, 'wheelbase');
  await tab.page.keyboard.type('3,25');
  await tab.press('Enter');
  assert.deepEqual([await tab.value('Wheelbase'), await tab.find('tab', 'Vehicles').getAttribute('aria-selected')], [3.25, 'true']);
  await find(tab, 'whistle carries');
  await tab.press('ArrowUp');
  assert.ok((await tab.value('Whistle carries')) > 300);
  await find(tab, 'imperial');
  assert.equal(await tab.find('button', 'Units: Imperial').count(), 1);
  await tab.press('/');
  await tab.click('radio', 'Shortcuts');
  assert.match(await tab.text(), /Ctrl\+K or \/\nSearch/);
});

test('nothing is asked of another host, or of any once the page and its workers have loaded', async () => {
  const [context, asked] = [await freshBrowser(), []];
  context.on('request', (request) => asked.push(request.url()));
  const tab = await open({ context });
  await tab.click('tab', 'Gunnery');
  await tab.idle();
  const loaded = asked.length;
  await tab.type('Target range', '30 km');
  await tab.copyLink();
  assert.deepEqual([asked.filter((url) => !url.startsWith(siteUrl())), asked.length], [[], loaded]);
});
