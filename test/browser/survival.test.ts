/** On a packed build, since one loaded from a folder is installed anew at each start and has laxer alarms. */
import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '@/lib/time/durations';
import { followUp } from './support/context-menu';
import { byRole, waitForText } from './support/controls';
import { launch } from './support/launch';
import { serveSite } from './support/site';
import { everythingRung, nextRing, ringNow, setReminder } from './support/timers';
import { eventually } from './support/until';

/** It is a script of its own, which a worker may load only if it did so as it was installed. */
async function expectAssistantToLoad(browser) {
  await browser.killWorker();
  expect((await browser.call('say', { text: 'tea in 4 min' })).changed).toHaveLength(1);
}

test('a killed worker rings once, and not early', async () => {
  const { browser, daemon } = await launch({ packed: true });
  await ringNow({ browser, daemon }, 'before the kill');
  const { dueAtMs } = await setReminder(browser, 'after the kill', { inMs: 5000 });
  await browser.killWorker();

  expect((await daemon.waitFor('after the kill')).atMs).toBeGreaterThanOrEqual(dueAtMs);
  await browser.killWorker();
  expect(await everythingRung({ browser, daemon })).toEqual(['before the kill', 'after the kill']);
  await expectAssistantToLoad(browser);
});

test('a crash straight after a write loses nothing and repeats nothing', async () => {
  const { browser, daemon } = await launch({ packed: true });
  await ringNow({ browser, daemon }, 'before the crash');
  const { dueAtMs } = await setReminder(browser, 'after the crash', { inMs: 5000 });
  await browser.crash();
  await browser.start();

  expect((await daemon.waitFor('after the crash')).atMs).toBeGreaterThanOrEqual(dueAtMs);
  await eventually(async () => expect(await browser.badge()).toBe('2'));
  expect(await everythingRung({ browser, daemon })).toEqual(['before the crash', 'after the crash']);
  await expectAssistantToLoad(browser);
});

test('after hours closed, the overdue says when it was due, the expired is missed, the delivered stays quiet', async () => {
  const { browser, daemon } = await launch({ packed: true, fakeClock: true });
  await ringNow({ browser, daemon }, 'delivered');
  await browser.call('say', { text: 'collect the parcel today at 2:15pm' });
  await setReminder(browser, 'catch the bus', { inMs: 30 * MINUTE_MS, expiresInMs: 40 * MINUTE_MS });
  await browser.quit();
  await browser.clock.jumpBy(3 * HOUR_MS);
  await browser.start();

  expect((await daemon.waitFor('collect the parcel')).body).toMatch(/was due.*2:15/i);
  await eventually(async () => {
    const { pings } = await browser.call('ping_history', {});
    expect(pings.map(({ outcome }) => outcome).sort()).toEqual(['delivered', 'expired', 'late']);
  });
  expect(await everythingRung({ browser, daemon })).toEqual(['delivered', 'collect the parcel']);
  const popup = await browser.openPopup();
  await waitForText(popup, byRole('region', 'Overdue'), /catch the bus.*missed/i);
  await waitForText(popup, byRole('region', 'Ringing'), 'delivered');
});

test('an update, which wipes the alarms, keeps the timers and the menu', async () => {
  const { browser, desktop, daemon } = await launch({ packed: true });
  await ringNow({ browser, daemon }, 'before the update');
  const { dueAtMs } = await setReminder(browser, 'after the update', { inMs: 25_000 });
  const version = () => browser.evaluate(() => chrome.runtime.getManifest().version);
  const oldVersion = await version();
  await browser.update();
  expect(await version()).not.toBe(oldVersion);

  expect((await daemon.waitFor('after the update')).atMs).toBeGreaterThanOrEqual(dueAtMs);
  expect(await everythingRung({ browser, daemon })).toEqual(['before the update', 'after the update']);
  expect((await browser.tabs()).filter(({ url }) => url.endsWith('welcome.html'))).toEqual([]);

  const site = await serveSite({ '/': '<!doctype html><title>Notes</title><h1>Notes</h1>' });
  await followUp(desktop, await browser.openTab(site.url('/')), 'h1', 'Tomorrow morning');
  expect(await nextRing(browser, 'Notes')).toBe('+1 09:00');
  await expectAssistantToLoad(browser);
});
