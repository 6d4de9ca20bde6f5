import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { journeys } from '../support/journey.js';

const { open } = journeys();
const stock = (name) => readFile(new URL(`../../../catalogs/${name}.json`, import.meta.url), 'utf8');

async function openCatalog(name) {
  const tab = await open();
  await tab.click('tab', 'Catalogs');
  await tab.click('radio', name);
  return tab;
}

test('task 7: Period torque goes up 5% in twelve rows, as one undo step', async () => {
  const tab = await openCatalog('Vehicles');
  await tab.click('button', 'Filter');
  for (const era of ['1930s', '1947', '1968']) await tab.click('checkbox', era);
  await tab.press('Escape');
  const before = await tab.value('Peak torque');
  await tab.click('button', 'Select all');
  await tab.choose('Field: Name', 'Peak torque');
  await tab.choose('Change: Set to', 'Scale by');
  await tab.type('Value', '+5%', { role: 'textbox' });
  assert.match(await tab.text(), /12 of 44 entries.*Peak torque changed in 12 rows/s);
  assert.ok(Math.abs((await tab.value('Peak torque')) - 1.05 * before) < 1e-6);
  assert.equal((await tab.download('Save change report')).match(/peak_torque_nm/g).length, 12);
  await tab.click('button', 'Undo');
  assert.doesNotMatch(await tab.text(), /changed in 12 rows/);
  assert.equal(await tab.download('Export', 'Catalog JSON'), await stock('vehicles'));
});

test('task 9: the parts go through a German spreadsheet, and nothing applies until it is accepted', async () => {
  const tab = await openCatalog('Parts');
  const sheet = (await tab.download('Export', 'CSV, with decimal commas')).replace('\ufeff', '');
  const rows = sheet.trim().split('\r\n').map((line) => line.split(';'));
  const grip = rows[0].indexOf('grip_scalar');
  [rows[20][grip], rows[40][grip], rows[60][1], rows[100][0]] = ['1,125', '0,97', 'Grün für Ärzte', rows[7][0]];
  const saved = Buffer.from(rows.map((row) => row.join(';')).join('\r\n'), 'latin1');
  await tab.upload('Import…', 'teile.csv', saved);
  assert.match(await tab.text(), /semicolons, in windows-1252.*1 error.*3 changes.*Row 21, column .*→ 112.5%.*Grün für Ärzte/s);
  assert.match(await tab.alerts(), /^Row 101, column A: The id .* is in row 8 too/);
  await tab.click('button', 'Cancel');
  assert.equal(await tab.download('Export', 'Catalog JSON'), await stock('parts'));
  await tab.upload('Import…', 'teile.csv', saved);
  await tab.click('button', 'Accept');
  const [was, is] = [await stock('parts'), await tab.download('Export', 'Catalog JSON')].map((text) => text.split('\n'));
  assert.equal(is.filter((line, index) => line !== was[index]).length, 3);
});

test('a value past its slider is left alone, and a bad file cannot be accepted', async () => {
  const [tab, ships] = [await openCatalog('Ships'), await stock('ships')];
  await tab.upload('Import…', 'bad.json', ships.replace('480000', '-5'));
  assert.match(await tab.alerts(), /Corvette: Dry mass must be at least 1 kg, not −5 kg/);
  assert.ok(await tab.find('button', 'Accept').isDisabled());
  await tab.press('Escape');
  const beyond = ships.replace('"main_engine_g": 1.3', '"main_engine_g": 12.0');
  await tab.drop('good.json', beyond);
  await tab.click('button', 'Accept');
  await tab.click('spinbutton', 'Main engine');
  assert.equal(await tab.download('Export', 'Catalog JSON'), beyond);
});

test('cells are typed in, copied and pasted, and a column is mapped by hand', async () => {
  const tab = await openCatalog('Ships');
  await tab.clickCell('Corvette, Main engine (G): 1.3');
  for (const key of ['1', ',', '6', 'Enter', 'Shift+ArrowDown', 'Control+C']) await tab.press(key);
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), '1.6\r\n1\r\n');
  await tab.paste('2,5\n3,5');
  assert.match(await tab.text(), /Corvette · Main engine: 1.6 G → 2.5 G.*Frigate · Main engine: 1 G → 3.5 G/s);
  await tab.click('button', 'Accept');
  await tab.paste('Name\tMain engine\tGewicht (t)\nCorvette\t2,5\t500');
  await tab.choose('Column Gewicht (t): Keep, unread', 'Dry mass');
  await tab.click('button', 'Accept');
  assert.deepEqual([await tab.value('Main engine'), await tab.value('Dry mass')], [2.5, 500_000]);
  await tab.click('button', 'Confirm Turn rate');
  assert.match(await tab.download('Export', 'Catalog JSON'), /"field": "rcs_deg_per_s",\s+"value": 24/);
});

test('entries are added, renamed and deleted, and a problem leads to its field', async () => {
  const tab = await openCatalog('Vehicles');
  await tab.click('button', 'Add variant');
  await tab.type('Id', 'taxi', { role: 'textbox' });
  assert.match(await tab.download('Export', 'Catalog JSON'), /"id": "taxi",\s+"name": "1947 Sedan variant"/);
  await tab.reload();
  await tab.clickCell(/^1947 Sedan, Name/);
  await tab.click('button', 'Delete');
  assert.match(await tab.text(), /Vehicle will name an entry that is gone/);
  await tab.click('button', 'Delete anyway');
  const way = await tab.page.getByRole('button', { name: /^Go to / }).first().getAttribute('aria-label');
  await tab.click('button', way);
  assert.equal(await tab.find('radio', 'Vehicle meshes').getAttribute('aria-checked'), 'true');
  await tab.middle('button', 'Vehicle: 1947_sedan');
});

test('a pasted curve asks which row, and a graph saves as CSV and PNG', async () => {
  const tab = await open();
  await tab.paste('---,1000,3000,5000\nVan,0.9,1,0.4\nRacer,0.3,0.7,1');
  await tab.choose('Curve: choose…', 'Racer');
  await tab.click('button', 'Accept');
  assert.equal(await tab.value('Max revs'), 5000);
  assert.match(await tab.download('Save graph: Speed', 'Save as CSV'), /Series,Time \(s\),Speed \(km\/h\).*\r\nstock,0.*\r\nSpeed,0/s);
  const png = Buffer.from(await tab.download('Save graph: Speed', 'Save as PNG', 'base64'), 'base64');
  assert.ok(png.toString('latin1', 1, 4) === 'PNG' && png.readUInt32BE(16) > 300 && png.length > 5000);
});

test('a link is reviewed, and its changes are taken one by one around a conflict', async () => {
  const sender = await open();
  await sender.type('Main engine', '2');
  await sender.type('Turn rate', '30');
  const link = await sender.copyLink();
  const mine = await open();
  await mine.type('Main engine', '3');
  await mine.click('button', 'Drafts');
  await mine.type('Draft name', 'Hot engine', { role: 'textbox', last: null });
  assert.match(await mine.text(), /Just now · Hot engine/);
  await mine.press('Escape');
  await mine.page.goto(link);
  await mine.until(mine.text, /exactly the sender’s.*Main engine: 1.3 G → 2 G\n.*2 min 57 s → 2 min 23 s/s);
  await mine.click('button', 'Back to my draft');
  assert.match(await mine.text(), /Conflict: you have 3 G/);
  await mine.click('button', 'Take: Turn rate: 24 °/s → 30 °/s');
  assert.deepEqual([await mine.value('Main engine'), await mine.value('Turn rate')], [3, 30]);
});

test('a long link comes with a file that opens as the link does', async () => {
  const sender = await open();
  await sender.click('tab', 'Vehicles');
  await sender.click('radio', 'Fleet');
  await sender.copyLink();
  const [file, reader] = [await sender.download('Save it as a file'), await open()];
  await reader.click('button', 'Drafts');
  const [chooser] = await Promise.all([reader.page.waitForEvent('filechooser'), reader.click('button', 'Open a file…')]);
  await chooser.setFiles({ name: 'link.json', mimeType: 'application/json', buffer: Buffer.from(file) });
  await reader.until(reader.text, /exactly the sender’s/);
});
