// What a pointer does on a drawing, done with keys, and what a screen reader is told of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open } = journeys();

const focused = (tab, attribute) =>
  tab.page.evaluate((attribute) => {
    const id = document.querySelector('canvas').getAttribute('aria-activedescendant');
    return document.getElementById(id)?.getAttribute(attribute) ?? '';
  }, attribute);

async function tabTo(tab, pattern, keys = 'Tab') {
  for (let presses = 0; presses < 120; presses++) {
    await tab.press(keys);
    if (pattern.test(await focused(tab, 'aria-label'))) return;
  }
  assert.fail(`Tab never gets to ${pattern}`);
}

test('a field says what it does and what it takes when Tab gets to it', async () => {
  const tab = await open();
  await tabTo(tab, /^Main engine$/);
  assert.match(await focused(tab, 'aria-description'), /^Acceleration at full throttle.* Takes 0\.001 G to 100 G\./);
  await tab.until(tab.text, /Acceleration at full throttle/);
  await tab.press('ArrowUp');
  await tab.settle();
  assert.doesNotMatch(await tab.text(), /Acceleration at full throttle/);
});

test('a 3D view zooms and starts again', async () => {
  const tab = await open();
  const scale = async () => (await tab.text()).match(/Scale bar: .*/)[0];
  const whole = await scale();
  await tabTo(tab, /^The flight in 3D$/, 'Shift+Tab');
  for (let presses = 0; presses < 6; presses++) await tab.press('+');
  assert.notEqual(await scale(), whole);
  await tab.press('Home');
  assert.equal(await scale(), whole);
});

test('a drive that Enter began takes the arrow keys, and a tool that ends it loses none of it', async () => {
  const tab = await open();
  await tab.click('tab', 'Vehicles');
  await tab.click('radio', 'Drive it');
  await tabTo(tab, /^Drive$/, 'Shift+Tab');
  await tab.press('Enter');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await tab.press(key);
  await tab.page.keyboard.down('ArrowUp');
  await tab.until(() => tab.figure('Fastest'), /^[1-9]\d/);
  await tab.page.keyboard.up('ArrowUp');
  await tab.click('button', 'Sensitivity');
  const fastest = await tab.figure('Fastest');
  assert.doesNotMatch(await tab.text(), /Braking: .* →|Mass: .* →/);
  await tab.reload();
  assert.equal(await tab.figure('Fastest'), fastest);
});

test('a point of a sweep is read out, and loaded', async () => {
  const tab = await open();
  await tab.click('button', 'Sweep');
  await tab.idle();
  await tab.choose(await tab.page.getByRole('button', { name: /^Across: / }).getAttribute('aria-label'), 'Main engine · Corvette');
  await tab.idle();
  await tabTo(tab, /^Trip time against main engine/, 'Shift+Tab');
  for (let presses = 0; presses < 4; presses++) await tab.press('Shift+ArrowRight');
  // The sweep ends at one and a half times the Corvette's 1.3 G.
  assert.match(await tab.text(), /Trip time: 2 min 2\d s\nMain engine 1\.95 G/);
  await tab.press('Enter');
  assert.equal(await tab.value('Main engine'), 1.95);
});

test('a search of a sheet moves the form to its first hit, and the cursor’s cell is announced', async () => {
  const tab = await open();
  await tab.click('tab', 'Catalogs');
  await tab.type('Search entries', 'frig', { role: 'textbox', last: null });
  assert.equal(await tab.value('Main engine'), 1);
  await tab.clickCell('Frigate, Name: Frigate');
  await tab.press('ArrowRight');
  assert.match((await tab.page.getByRole('status').allTextContents()).join('\n'), /Frigate, Trip time \(s\): 202\.4/);
});

test('the map of endings gives its regions in words, and a click on one loads it', async () => {
  const tab = await open();
  await tab.click('tab', 'Campaign');
  await tab.click('radio', 'Endings');
  const map = tab.page.getByRole('img', { name: /^Ending · Free Belt reputation against outer authority/ });
  assert.match(await map.getAttribute('aria-label'), /At 1: No ending from 0, The Charter Holds from 70\./);
  const { x, y, width, height } = await map.boundingBox();
  await tab.page.mouse.click(x + 0.2 * width, y + 0.15 * height);
  await tab.until(() => tab.figure('Ending'), /^An Open Belt/);
});
