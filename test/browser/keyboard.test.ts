import { expect, test } from 'vitest';
import { byRole, MESSAGE_BOX, waitForFocus, waitForText } from './support/controls';
import { pressShortcut, typeInAddressBar } from './support/gestures';
import { launch } from './support/launch';
import { nextRing, openTitles, waitUntilSetFor } from './support/timers';
import { eventually } from './support/until';

test('the shortcut opens the popup, where real keys alone set, snooze and finish a reminder, and undo that', async () => {
  const { browser, desktop } = await launch();
  await pressShortcut(desktop, await browser.waitForTab('welcome.html'), 'Alt+Shift+K');
  const popup = await browser.waitForPopup();
  await waitForFocus(popup, MESSAGE_BOX);
  await eventually(async () => expect(await popup.evaluate(() => document.hasFocus())).toBe(true));
  await desktop.type('yoga today at 7pm\n');
  await waitForText(popup, byRole('region', 'Today'), 'yoga');
  await desktop.type('bins today at 9pm\n');
  await waitForText(popup, byRole('region', 'Today'), 'bins');

  async function pressToReach(key, button) {
    await desktop.pressKeys(key);
    await waitForFocus(popup, byRole('button', button));
  }

  await pressToReach('Down', 'Done: yoga');
  await pressToReach('Tab', 'Snooze: yoga');
  await pressToReach('Return', '10 minutes');
  // Escape closes the panel, and must leave the popup open.
  await pressToReach('Escape', 'Snooze: yoga');
  await pressToReach('Return', '10 minutes');
  await pressToReach('Return', 'Snooze: yoga');
  expect(await nextRing(browser, 'yoga')).toBe('+0 19:10');

  await pressToReach('shift+Tab', 'Done: yoga');
  await pressToReach('space', 'Done: bins');
  expect(await openTitles(browser)).toEqual(['bins']);
  await popup.waitForSelector(byRole('button', 'Dismiss'));
  // The second press must not take back the snooze too.
  await desktop.pressKeys('ctrl+z', 'ctrl+z');
  await waitForText(popup, 'body', 'Undone');
  expect(await nextRing(browser, 'yoga')).toBe('+0 19:10');
  await eventually(async () => expect(await openTitles(browser)).toEqual(['yoga', 'bins']));
});

test('the address-bar keyword sets a reminder and confirms it', async () => {
  const { browser, desktop, daemon } = await launch();
  await typeInAddressBar(desktop, await browser.waitForTab('welcome.html'), 'bh tea & <cake> in 4 min');
  await waitUntilSetFor(browser, { title: 'tea & <cake>', minutes: 4 }, () => desktop.pressKeys('Return'));
  await daemon.waitFor('cake');
});

test('the address-bar keyword opens the popup when there is something to ask', async () => {
  const { browser, desktop } = await launch();
  await typeInAddressBar(desktop, await browser.waitForTab('welcome.html'), 'bh remind me to buy stamps\n');
  const popup = await browser.waitForPopup();
  await waitForText(popup, byRole('log', 'Conversation'), /buy stamps.*when/i);
  expect(await openTitles(browser)).toEqual([]);
});
