import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open } = journeys();

test('a bad value is refused as it is typed, and the old one stays', async () => {
  const tab = await open();
  for (const [text, reason] of [
    ['nan', /Dry mass must be a number, not “nan”/],
    ['-5 kg', /Corvette: Dry mass must be at least 1 kg, not −5 kg/],
    ['60 mph', /cannot be given in “mph”/],
  ]) {
    await tab.type('Dry mass', text, { last: null });
    assert.match(await tab.alerts(), reason);
    await tab.press('Enter');
    assert.match(await tab.alerts(), reason);
    assert.equal(await tab.value('Dry mass'), 480_000);
  }
  await tab.type('Dry mass', '500', { last: 'Escape' });
  assert.equal(await tab.find('button', 'Undo').isDisabled(), true);
  await tab.type('Dry mass', '0,5 t');
  assert.deepEqual([await tab.value('Dry mass'), await tab.alerts()], [500, '']);
});

test('a damaged link says so and leaves my draft as it was', async () => {
  const tab = await open();
  await tab.type('Main engine', '3');
  const link = await tab.copyLink();
  await tab.type('Main engine', '2');
  await tab.page.goto(link.slice(0, -5));
  await tab.until(tab.alerts, /This link is damaged/);
  assert.equal(await tab.value('Main engine'), 2);

  await tab.page.goto(`${link}).`);
  await tab.until(tab.text, /Opened from a link/);
  assert.deepEqual([await tab.value('Main engine'), await tab.alerts()], [3, '']);
  await tab.click('button', 'Back to my draft');
  assert.equal(await tab.value('Main engine'), 2);
});
