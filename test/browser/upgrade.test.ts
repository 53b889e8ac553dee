/** An update from version 1, whose database a page of an otherwise empty extension lays down. */
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY_MS } from '@/lib/time/durations';
import { Chromium } from './support/chromium';
import { Desktop } from './support/desktop';
import { openTitles } from './support/timers';
import { until } from './support/until';
import { Workspace } from './support/workspace';

const STORED_AT_MS = Date.parse('2027-01-13T09:35:00-05:00');
const BUILD = '.output/chrome-mv3';
const DEXIE = readFileSync('node_modules/dexie/dist/dexie.min.js', 'utf8');
const VERSION_1 = JSON.parse(readFileSync('test/unit/frozen/v1/database.json', 'utf8'));
/** So many copies of a finished reminder make the upgrade last long enough to be cut off. */
const MANY = 30_000;

/** Runs in the page. */
async function layDown({ version, tables }, copies) {
  const old = new globalThis.Dexie('bellhop');
  old.version(version).stores(Object.fromEntries(Object.entries(tables).map(([name, { indexes }]) => [name, indexes])));
  for (const [name, { rows, keys }] of Object.entries(tables)) await old.table(name).bulkAdd(rows, keys);
  const { listing, ...finished } = tables.timers.rows[0];
  await old.timers.bulkAdd(Array.from({ length: copies }, () => ({ ...finished, id: crypto.randomUUID() })));
  old.close();
}

async function launchVersion1(copies: number) {
  const folder = new Workspace().path();
  const { name, version, manifest_version, permissions } = JSON.parse(readFileSync(`${BUILD}/manifest.json`, 'utf8'));
  const background = { service_worker: 'worker.js' };
  writeFileSync(
    `${folder}/manifest.json`,
    JSON.stringify({ name, version, manifest_version, permissions, background }),
  );
  writeFileSync(`${folder}/worker.js`, '');
  const desktop = await Desktop.start();
  const browser = await Chromium.launch({
    desktop,
    extension: folder,
    packed: true,
    fakeClock: true,
    timeZone: 'America/New_York',
  });
  await browser.runScript(DEXIE);
  await browser.evaluate(layDown, VERSION_1, copies);
  await browser.clock.jumpBy(STORED_AT_MS - Date.now());
  return { browser, daemon: desktop.notifications };
}

/** Runs in the page. Without a schema, Dexie opens whatever version is stored, and changes nothing. */
async function readBack() {
  const stored = await new globalThis.Dexie('bellhop').open();
  const tables = await Promise.all(stored.tables.map(async (table) => [table.name, await table.toArray()]));
  stored.close();
  return JSON.stringify({ version: stored.verno, rows: Object.fromEntries(tables) });
}

async function isUpgrading() {
  const folder = await navigator.storage.getDirectory();
  return (await Array.fromAsync(folder.keys())).includes('upgrading-to-2');
}

async function expectWhole(browser: Chromium, copies: number) {
  expect((await openTitles(browser)).join()).toBe('parcel,Plank,stretch,Report,pill,water the fern,Choir,rent');
  const { version, meta, rows } = JSON.parse((await browser.call('export_data', { format: 'json' })).text);
  expect([version, meta.settings.snoozeMinutes]).toEqual([2, 25]);
  expect(rows.timers).toHaveLength(VERSION_1.tables.timers.rows.length + copies);
  for (const name of ['runs', 'procedures', 'plans', 'schedules', 'skills', 'conversation']) {
    expect(rows[name], name).toHaveLength(VERSION_1.tables[name].rows.length);
  }
}

test('a database of version 1 opens whole, and its reminders ring', async () => {
  const { browser, daemon } = await launchVersion1(0);
  await browser.update(BUILD);
  await expectWhole(browser, 0);
  expect(daemon.onScreen.map(({ summary }) => summary)).toEqual([]);

  await browser.quit();
  await browser.clock.jumpBy(DAY_MS);
  await browser.start();
  await daemon.waitFor('pill');
});

test('an upgrade that fails is told, and leaves version 1 as it was', async () => {
  const { browser, daemon } = await launchVersion1(0);
  // The changes to undo are upgraded after the timers, so there is something to roll back.
  await browser.evaluate(async () => {
    const old = await new globalThis.Dexie('bellhop').open();
    await old.table('undo').add({ label: 'a damaged row' });
    old.close();
  });
  const before = JSON.parse(await browser.evaluate(readBack));
  await browser.update(BUILD);
  expect((await daemon.waitFor('Reminders can’t ring')).body).toMatch(/couldn’t be updated.*intact/);
  expect(await browser.badge()).toBe('!');

  await browser.runScript(DEXIE);
  expect(JSON.parse(await browser.evaluate(readBack))).toEqual({ version: 1, rows: before.rows });
});

test('an upgrade that a crash cuts off is told and made again, and nothing is lost', async () => {
  const { browser, daemon } = await launchVersion1(0);
  await browser.update(BUILD);
  await expectWhole(browser, 0);
  // An upgrade at the browser's start may be over before a page can see it, so this one begins while a page watches.
  await (await browser.waitForTab('welcome.html')).close();
  await browser.evaluate(() => chrome.alarms.clearAll());
  await browser.killWorker();
  await browser.runScript(DEXIE);
  await browser.evaluate(async () => await globalThis.Dexie.delete('bellhop'));
  await browser.evaluate(layDown, VERSION_1, MANY);
  await browser.evaluate(() => void chrome.runtime.sendMessage({ tool: 'check_timers', input: {} }));
  await until('the upgrade to be under way', () => browser.evaluate(isUpgrading));
  await browser.crash();
  await browser.start();
  expect((await daemon.waitFor('An update was interrupted')).body).toContain('intact');
  await expectWhole(browser, MANY);
});
