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

describe('no GPU', () => {
  const { freshBrowser, siteUrl } = journeys({ graphics: 'none' });

  test('gives a readable message', async () => {
    const page = await (await freshBrowser()).newPage();
    await page.goto(siteUrl());
    assert.match(await page.getByRole('alert').textContent(), /needs WebGPU or WebGL2/);
  });
});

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
