import { expect, test } from 'vitest';
import { followUp, guideMe } from './support/context-menu';
import { byRole, press, waitForText } from './support/controls';
import { EXAMPLE_AGENT } from './support/example-agent';
import { pressShortcut } from './support/gestures';
import { launchFirefox } from './support/launch';
import { serveSite } from './support/site';
import { SpeechService } from './support/speech-service';
import { nextRing, openTitles, ringNow, setReminder, timerCalled, waitUntilSetFor } from './support/timers';
import { eventually, until } from './support/until';

const PAGES = {
  '/mail': '<!doctype html><title>Inbox</title><h1>The lease</h1>',
  '/workout': `<!doctype html><title>Core</title><h1>Core</h1>
    <ol><li>Plank for 2 seconds</li><li>Wall sit for 10 minutes</li></ol>`,
};

test('in Firefox, what is typed rings once, and a click on it leads to Snooze and Done, across a restart', async () => {
  const { browser, desktop, daemon, popup } = await launchFirefox();
  const site = await serveSite(PAGES);
  const mail = await browser.openTab(site.url('/mail'));
  await popup.openBy(() => pressShortcut(desktop, mail, 'Alt+Shift+K'));
  await popup.send('call mum in 2 seconds');
  const notification = await daemon.waitFor('call mum');
  await eventually(async () => expect(await browser.badge()).toBe('1'));
  await popup.close();

  await daemon.pressBody(notification);
  await popup.waitForText('call mum in 2 seconds');
  await waitUntilSetFor(browser, { title: 'call mum', minutes: 10 }, () => popup.press('Snooze 10 min: call mum'));
  await eventually(() => expect(daemon.onScreen).toEqual([]));
  await popup.close();

  // Firefox forgets every alarm when it quits.
  await ringNow({ browser, daemon }, 'rung before');
  await setReminder(browser, 'set before', { inMs: 15_000 });
  await browser.restart();
  await daemon.waitFor('set before');
  await daemon.pressBody(await ringNow({ browser, daemon }, 'stretch'));
  await popup.press('Done: stretch');
  await eventually(async () => expect(await openTitles(browser)).toEqual(['rung before', 'set before', 'call mum']));
  const rung = daemon.received.map(({ summary }) => summary);
  expect(rung).toEqual(['call mum', 'rung before', 'set before', 'stretch']);
});

test('in Firefox, a follow-up leads back to its page, and a page becomes a spoken run in the sidebar', async () => {
  const speech = await SpeechService.start();
  const { browser, desktop, daemon, popup, sidebar } = await launchFirefox({ env: speech.env });
  const site = await serveSite(PAGES);
  const url = site.url('/mail#/thread/42');
  const mail = await browser.openTab(url);
  await followUp(desktop, mail, 'h1', 'Tomorrow morning');
  expect(await nextRing(browser, 'Inbox')).toBe('+1 09:00');
  await mail.close();
  await browser.call('edit_timer', { id: (await timerCalled(browser, 'Inbox')).id, when: 'in 1 second' });
  await daemon.pressBody(await daemon.waitFor('Inbox'));
  await popup.press('Done: Inbox');
  expect(await browser.tabs()).toContainEqual({ url, active: true });
  await eventually(async () => expect(await openTitles(browser)).toEqual([]));
  await popup.close();

  await guideMe(desktop, await browser.openTab(site.url('/workout')), 'h1');
  await sidebar.waitForText(/Plank.*Wall sit/);
  await sidebar.press('Start');
  await daemon.waitFor('Plank');
  await eventually(() => expect(speech.spoken).toMatch(/Plank.*Wall sit/));
  await sidebar.waitForText(/Wall sit.*9:\d\d/);
});

test('where Firefox lets only the user open the popup, a notification leads to a window with Done', async () => {
  const preferences = { 'extensions.openPopupWithoutUserGesture.enabled': false };
  const { browser, daemon } = await launchFirefox({ preferences });
  await daemon.pressBody(await ringNow({ browser, daemon }, 'stretch'));
  const window = await until('the window', async () => {
    for (const page of await browser.puppeteer.pages()) {
      if (await page.evaluate(() => location.pathname === '/popup.html')) return page;
    }
  });
  await press(window, 'Done: stretch');
  await eventually(async () => expect(await openTitles(browser)).toEqual([]));
});

test('in Firefox, the example extension is approved and sent its ping', async () => {
  const { browser, daemon } = await launchFirefox({ others: [EXAMPLE_AGENT] });
  await browser.call('approve_extension', { id: 'tea-agent@example.org' });
  const agent = await browser.openExtensionUrl(browser.url('popup.html', 'tea-agent@example.org'));
  await agent.type('input', 'oolong in 2 seconds\n');
  expect((await daemon.waitFor('oolong')).summary).toBe('Tea agent');
  await waitForText(await browser.openPage('options.html'), byRole('article', 'Tea agent'), 'No timers');
});
