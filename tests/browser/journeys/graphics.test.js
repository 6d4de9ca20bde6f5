import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { journeys } from '../support/journey.js';

/** How many pixels of the 3D view are the pale grey of a lit hull. Text and lines are kept out of the count. */
async function hullPixels(tab) {
  const view = await tab.find('img', 'The flight in 3D').boundingBox();
  const clip = { ...view, y: view.y + 115, height: view.height - 150 };
  const png = (await tab.page.screenshot({ clip, scale: 'css' })).toString('base64');
  return tab.page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += data[at] > 140 && Math.abs(data[at] - data[at + 2]) < 30;
    return count;
  }, png);
}

for (const graphics of ['webgpu', 'webgl2']) {
  describe(graphics, () => {
    const { open } = journeys({ graphics });

    test('draws a lit hull that grows as the camera zooms in', async () => {
      const tab = await open();
      assert.ok(await tab.page.evaluate((kind) => !!document.querySelector('canvas').getContext(kind), graphics));
      // From here the hull is to scale, and not held at an icon's size.
      await tab.click('radio', 'Follow camera');
      const far = await hullPixels(tab);
      assert.ok(far > 150, `${far} pixels`);
      await tab.page.mouse.move(900, 400);
      await tab.page.mouse.wheel(0, -400);
      await tab.page.waitForTimeout(1500);
      const near = await hullPixels(tab);
      assert.ok(near > 2 * far, `${far} pixels, then ${near}`);
    });
  });
}

describe('on WebGL2', () => {
  const { open } = journeys({ graphics: 'webgl2' });

  test('a drag writes storage once, and an idle page draws nothing', async () => {
    const tab = await open();
    await tab.page.evaluate(() => {
      window.calls = {};
      for (const [owner, name] of [
        [Storage.prototype, 'setItem'],
        [WebGL2RenderingContext.prototype, 'drawElementsInstanced'],
      ]) {
        const original = owner[name];
        owner[name] = function (...values) {
          if (this !== sessionStorage) window.calls[name] = (window.calls[name] ?? 0) + 1;
          return original.apply(this, values);
        };
      }
    });
    await tab.drag('slider', 'Distance', 70);
    await tab.page.mouse.move(640, 24);
    await tab.page.waitForTimeout(2500);
    const settled = await tab.page.evaluate(() => window.calls);
    assert.equal(settled.setItem, 1);
    assert.ok(settled.drawElementsInstanced > 0);
    await tab.page.waitForTimeout(1500);
    assert.deepEqual(await tab.page.evaluate(() => window.calls), settled);
  });

  test('a lost GPU context offers a reload, and the edit is there after it', async () => {
    const tab = await open();
    await tab.type('Main engine', '2');
    await tab.page.evaluate(() => {
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    });
    await Promise.all([tab.page.waitForEvent('load'), tab.page.getByRole('link', { name: /Reload/ }).click()]);
    await tab.ready();
    assert.equal(await tab.value('Main engine'), 2);
  });
});

describe('no GPU', () => {
  const { freshBrowser, siteUrl } = journeys({ graphics: 'none' });

  test('gives a readable message', async () => {
    const page = await (await freshBrowser()).newPage();
    await page.goto(siteUrl());
    assert.match(await page.getByRole('alert').textContent(), /needs WebGPU or WebGL2/);
  });
});

for (const pixelRatio of [1.25, 2, 3]) {
  describe(`a pixel ratio of ${pixelRatio}`, () => {
    const { open, freshBrowser } = journeys({ pixelRatio });

    test('gives a sharp canvas that keeps its size', async () => {
      const context = await freshBrowser({ viewport: { width: 400, height: 400 }, deviceScaleFactor: pixelRatio });
      const tab = await open({ context });
      const size = () => tab.page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.clientWidth]);
      assert.deepEqual(await size(), [400 * pixelRatio, 400]);
      await tab.click('tab', 'Campaign');
      assert.deepEqual(await size(), [400 * pixelRatio, 400]);
    });
  });
}

describe('a phone', () => {
  const { open, freshBrowser } = journeys();

  test('shows one panel at a time', async () => {
    const tab = await open({ context: await freshBrowser({ viewport: { width: 390, height: 844 } }) });
    await tab.click('radio', 'Tune');
    await tab.type('Distance', '200');
    await tab.click('radio', 'Findings and changes');
    assert.match(await tab.text(), /Distance: 100 km → 200 km/);
    const { x, width } = await tab.find('button', 'Copy link').boundingBox();
    assert.ok(x + width <= 390);
  });
});
