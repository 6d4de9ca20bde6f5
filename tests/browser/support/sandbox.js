// Drives the page as a designer does: widgets are found through the ARIA mirror, then get real mouse and key events.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

export class Sandbox {
  /** Opens `url` in a new tab of `context`. */
  static async open(context, url) {
    const sandbox = new Sandbox(await context.newPage());
    await sandbox.page.goto(url);
    await sandbox.ready();
    return sandbox;
  }

  constructor(page) {
    this.page = page;
    this.consoleErrors = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('console', (message) => message.type() === 'error' && this.consoleErrors.push(message.text()));
    page.on('pageerror', (error) => this.consoleErrors.push(String(error)));
  }

  async ready() {
    await this.page.waitForFunction(() => window.shakedown);
    await this.settle();
  }

  /** An event is read on one frame and shows on the next. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  find(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }

  /** The middle of a widget, scrolled into sight if need be. */
  async middle(role, name) {
    const { height } = this.page.viewportSize();
    for (let tries = 0; tries < 40; tries++) {
      const box = await this.find(role, name).first().boundingBox();
      const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const hidden = middle.y > height - 10 || (middle.y < 58 && tries > 0) || middle.y < 0;
      if (!hidden) return middle;
      await this.page.mouse.move(middle.x, height / 2);
      await this.page.mouse.wheel(0, middle.y - height / 2);
      await pause(400);
      await this.settle();
    }
    throw new Error(`The ${role} ${name} cannot be scrolled into sight`);
  }

  async click(role, name) {
    const { x, y } = await this.middle(role, name);
    await this.page.mouse.click(x, y);
    await this.settle();
  }

  /** A cell of a sheet, by its text in the mirror. */
  async clickCell(text) {
    const box = await this.page.getByText(text).first().boundingBox();
    await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await this.settle();
  }

  async drag(role, name, dx, dy = 0) {
    const { x, y } = await this.middle(role, name);
    const { mouse } = this.page;
    await mouse.move(x, y);
    await mouse.down();
    for (const share of [0.3, 0.6, 1]) {
      await mouse.move(x + dx * share, y + dy * share);
      await this.settle();
    }
    await mouse.up();
    await this.settle();
  }

  async press(keys) {
    await this.page.keyboard.press(keys);
    await this.settle();
  }

  /** Types over a field's value, and then presses `last` unless it is null. */
  async type(name, text, { role = 'spinbutton', last = 'Enter' } = {}) {
    await this.click(role, name);
    await this.page.keyboard.type(text);
    await this.settle();
    if (last) await this.press(last);
  }

  async choose(opener, option) {
    await this.click('button', opener);
    if (await this.find('textbox', 'Search').count()) await this.type('Search', option, { role: 'textbox', last: null });
    await this.click('radio', option);
  }

  /** A tunable's stored value, in the unit of its catalog. */
  async value(name, role = 'spinbutton') {
    return Number(await this.find(role, name).getAttribute('aria-valuenow'));
  }

  async figure(name) {
    return this.find('figure', name).textContent();
  }

  /** Every figure and tunable on the bench. */
  async readings() {
    return this.page.locator('[role=figure], [role=spinbutton]').evaluateAll((elements) =>
      elements.map((element) => [element.ariaLabel, element.ariaValueNow ?? element.textContent]),
    );
  }

  async text() {
    return (await this.page.locator('#mirror > *').allTextContents()).join('\n');
  }

  async alerts() {
    return (await this.page.getByRole('alert').allTextContents()).join('\n');
  }

  /** Waits until what `read` gives matches `pattern`. */
  async until(read, pattern) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!pattern.test(await read.call(this)) && Date.now() < deadline) await pause(50);
    assert.match(await read.call(this), pattern);
  }

  /** Waits for the workers to finish. */
  async idle() {
    await this.settle();
    const isIdle = () => !document.querySelector('[role=progressbar]') && !document.querySelector('#mirror').textContent.includes('working…');
    await this.page.waitForFunction(isIdle, null, { polling: 100, timeout: 4 * PATIENCE_MS });
  }

  async copyLink() {
    await this.click('button', 'Copy link');
    await this.until(this.text, /Link copied/);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Clicks a button that downloads, or an option in its menu, and gives the file's text. */
  async download(button, option, encoding = 'utf8') {
    const clicked = option ? this.choose(button, option) : this.click('button', button);
    const [download] = await Promise.all([this.page.waitForEvent('download'), clicked]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString(encoding);
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press('Control+V');
  }

  /** Drops a file on the page. */
  async drop(name, contents) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, contents]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([contents], name));
        return transfer;
      },
      [name, contents],
    );
    await this.page.dispatchEvent('canvas', 'drop', { dataTransfer });
    await this.until(this.text, new RegExp(name));
    await this.settle();
  }

  async upload(button, name, contents) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.click('button', button)]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(contents) });
    await this.until(this.text, new RegExp(name));
    await this.settle();
  }
}
