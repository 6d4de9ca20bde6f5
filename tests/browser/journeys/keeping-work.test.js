import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open, freshBrowser } = journeys();

test('an edit survives a reload at once, even one that is still being typed', async () => {
  const tab = await open();
  await tab.type('Turn rate', '30', { last: null });
  await tab.reload();
  assert.equal(await tab.value('Turn rate'), 30);
});

test('what is still being typed goes into the link', async () => {
  const tab = await open();
  await tab.type('Turn rate', '30', { last: null });
  const colleague = await open({ url: await tab.copyLink() });
  assert.equal(await colleague.value('Turn rate'), 30);
  await colleague.type('Turn rate', '31');
  await colleague.reload();
  assert.equal(await colleague.value('Turn rate'), 31, 'a reload resumes the draft, not the link');
});

test('two tabs edit different things and close, and both edits can be recovered', async () => {
  const context = await freshBrowser();
  const first = await open({ context });
  await first.type('Distance', '200');
  const second = await open({ context });
  await second.type('Turn rate', '30');
  await first.page.bringToFront();
  await first.type('Main engine', '2');
  await Promise.all([first.page.close(), second.page.close()]);

  const next = await open({ context });
  assert.deepEqual([await next.value('Main engine'), await next.value('Turn rate')], [2, 24]);
  await next.click('button', 'Drafts');
  const other = await next.page.getByRole('radio', { name: /2 changes/, checked: false }).boundingBox();
  await next.page.mouse.click(other.x + 20, other.y + 10);
  await next.settle();
  assert.deepEqual([await next.value('Main engine'), await next.value('Turn rate')], [1.3, 30]);
});

test('with storage blocked and no clipboard, the page says so and offers a file and the link', async () => {
  const context = await freshBrowser();
  await context.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });
  const tab = await open({ context });
  await tab.type('Main engine', '2');
  assert.match(await tab.alerts(), /storage is full or blocked/);
  const file = await tab.download('Save this draft as a file');
  await tab.click('button', 'Copy link');
  await tab.until(tab.alerts, /would not give its clipboard/);
  assert.doesNotMatch(await tab.text(), /Link copied|Draft saved/);

  const elsewhere = await open({ url: await tab.find('textbox', 'Link').textContent() });
  assert.equal(await elsewhere.value('Main engine'), 2);
  await elsewhere.type('Main engine', '3');
  await elsewhere.click('button', 'Drafts');
  await elsewhere.upload('Open a file…', 'draft.json', file);
  assert.equal(await elsewhere.value('Main engine'), 2);
});

test('after a crash the draft is kept, and the page offers a reload or a new draft', async () => {
  const tab = await open();
  await tab.type('Main engine', '2');
  const crashAndFollow = async (name) => {
    await tab.page.evaluate(() => reportError(new WebAssembly.RuntimeError('A trap made for the test')));
    await Promise.all([tab.page.waitForEvent('load'), tab.page.getByRole('link', { name }).click()]);
    await tab.ready();
    return tab.value('Main engine');
  };
  assert.deepEqual([await crashAndFollow(/Reload/), await crashAndFollow(/new draft/)], [2, 1.3]);
  await tab.click('button', 'Drafts');
  assert.match(await tab.text(), /1 change: Corvette/);
  tab.consoleErrors = tab.consoleErrors.filter((error) => !error.includes('made for the test'));
});
