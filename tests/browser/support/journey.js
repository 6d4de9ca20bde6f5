// What every journey starts with: the built site, a browser, and a check that the console stayed clean.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchBrowser } from './browser.js';
import { Sandbox } from './sandbox.js';
import { serveSite } from './site.js';

/** Call once at the top of a test file. SHAKEDOWN_GRAPHICS=webgpu runs on that whatever does not ask for one. */
export function journeys({ graphics = process.env.SHAKEDOWN_GRAPHICS, pixelRatio } = {}) {
  let site;
  let browser;
  const tabs = [];
  before(async () => {
    [site, browser] = await Promise.all([serveSite(), launchBrowser({ graphics, pixelRatio })]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(tabs.splice(0).flatMap((tab) => tab.consoleErrors), []);
  });
  after(() => Promise.all([site.close(), browser.close()]));

  /** A browser that has never seen the site. */
  const freshBrowser = (options) =>
    browser.newContext({
      viewport: { width: 1280, height: 720 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });

  /** Opens the sandbox, or a link, in a fresh browser unless one is given. */
  async function open({ url = site.url, context } = {}) {
    const tab = await Sandbox.open(context ?? (await freshBrowser()), url);
    tabs.push(tab);
    return tab;
  }

  /** Makes an edit, takes it back and redoes it, then checks that a reload and a link both show the same bench. */
  async function editUndoAndShare(tab, edit) {
    const stock = await tab.readings();
    await edit();
    const edited = await tab.readings();
    assert.notDeepEqual(edited, stock);
    await tab.click('button', 'Undo');
    assert.deepEqual(await tab.readings(), stock, 'one gesture is one undo step');
    await tab.press('Control+Shift+Z');
    assert.deepEqual(await tab.readings(), edited);

    const colleague = await open({ url: await tab.copyLink() });
    assert.deepEqual(await colleague.readings(), edited);
    assert.match(await colleague.text(), /exactly the sender’s/);
    await colleague.page.close();
    await tab.reload();
    assert.deepEqual(await tab.readings(), edited);
  }

  return { open, editUndoAndShare, freshBrowser, siteUrl: () => site.url };
}
