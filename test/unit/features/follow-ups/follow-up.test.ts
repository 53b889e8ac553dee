import { beforeEach, describe, expect, test } from 'vitest';
import { openNotice } from '@/lib/browser/events/notice-actions';
import { addressOf, isSamePage } from '@/lib/engine/pages/address';
import { followUpByPreset } from '@/lib/features/follow-ups/follow-up';
import { TIMED_PRESETS } from '@/lib/features/follow-ups/presets';
import { markOnceAllowed, unmarkedItem } from '@/lib/features/follow-ups/show-words';
import { DAY, HOUR, MINUTE, newWorld, type World } from '../../support/world';

const page = { url: 'https://mail.example.com/#inbox/42', title: 'Invoice' };

let world: World;
beforeEach(async () => {
  world = await newWorld();
});

const snoozeTab = (url) => world.call('follow_up', { page: { url }, when: 'in 1 hour', closeTabId: 1 });

test.each([
  ['https://a.example/x', 'pay by e-mail, today', 'https://a.example/x#:~:text=pay%20by%20e%2Dmail%2C%20today'],
  ['https://a.example/#/route?x=1', 'R&D', 'https://a.example/#/route?x=1:~:text=R%26D'],
  ['https://a.example/#top:~:text=old', 'new', 'https://a.example/#top:~:text=new'],
  [
    'https://a.example/',
    'a b c d e\nf g h i',
    'https://a.example/#:~:text=a%20b%20c%20d,f%20g%20h%20i&text=b%20c%20d%20e',
  ],
  ['https://a.example/#top', ' ', 'https://a.example/#top'],
])('%s with "%s" selected opens as %s', (url, selection, address) => {
  expect(addressOf({ url, selection })).toBe(address);
  expect(isSamePage(address, url)).toBe(true);
});

test('another route is another page', () => {
  expect(isSamePage('https://a.example/#/inbox/1', 'https://a.example/#/inbox/2')).toBe(false);
});

test.each([
  ['2027-01-13T09:20:00-05:00', ['01-13T10:20', '01-13T18:00', '01-14T09:00', '01-18T09:00']],
  ['2027-01-17T19:10:00-05:00', ['01-17T20:00', '01-17T20:10', '01-18T09:00', '01-18T09:00']],
])('the menu’s choices at %s', async (now, expected) => {
  world = await newWorld(now);
  for (const preset of TIMED_PRESETS) await followUpByPreset(page, { preset }, world.engine);
  expect(await world.agenda()).toEqual(expected.map((at) => `Invoice @ ${at}`));
});

describe('a click on the notification', () => {
  beforeEach(async () => {
    await world.call('follow_up', { page: { ...page, selection: 'overdue' }, when: 'in 1 hour' });
    await world.pass(HOUR);
  });

  test('opens the page at the selected words, and answers the ping', async () => {
    await openNotice(world.device.shown[0].id, world);
    expect([world.device.openedUrls, world.device.badge]).toEqual([[`${page.url}:~:text=overdue`], '']);
  });

  function clickWithPageOpen(device = {}) {
    Object.assign(world.device, { tabs: [{ id: 7, url: page.url }], ...device });
    return openNotice(world.device.shown[0].id, world);
  }

  test('focuses a tab that shows it, and marks the words there', async () => {
    await clickWithPageOpen();
    expect(world.device).toMatchObject({
      focusedTabId: 7,
      openedUrls: [],
      marked: [{ tabId: 7, words: 'overdue' }],
      popupsShown: 0,
    });
  });

  test('says so if the words are gone', async () => {
    await clickWithPageOpen({ marking: 'missing' });
    expect(world.device.shown.at(-1)).toMatchObject({
      title: expect.stringContaining('aren’t showing'),
      message: '“overdue”',
    });
  });

  test('has the popup ask for the site if the page is closed to Bellhop, and marks once it is allowed', async () => {
    await clickWithPageOpen({ marking: 'refused', isSiteAllowed: false });
    expect(world.device).toMatchObject({ popupsShown: 1, badge: '' });
    expect(await unmarkedItem(world.device.nowMs)).toMatchObject({ page });

    await world.startWorker();
    Object.assign(world.device, { marking: 'marked', isSiteAllowed: true });
    await markOnceAllowed(world.engine);
    expect(world.device.marked).toEqual([{ tabId: 7, words: 'overdue' }]);
    expect(await unmarkedItem(world.device.nowMs)).toBeUndefined();
  });

  test('does not ask for a site that is allowed already', async () => {
    await clickWithPageOpen({ marking: 'refused' });
    expect(world.device.popupsShown).toBe(0);
  });
});

describe('"this tomorrow"', () => {
  test('attaches the page in front', async () => {
    world.device.tabs = [{ id: 1, ...page }];
    await world.say('this tomorrow');
    expect(await world.timers()).toMatchObject([{ title: 'Invoice', url: page.url }]);
  });

  test('sets nothing on a page that cannot be linked', async () => {
    world.device.tabs = [{ id: 1, url: 'chrome://settings/' }];
    expect(await world.say('this tomorrow')).toContain('only lead back to web pages');
    expect(await world.timers()).toEqual([]);
  });
});

test('with a page attached, a length alone is a reminder about it', async () => {
  await world.say('10 minutes', { page });
  expect(await world.timers()).toMatchObject([{ title: 'Invoice', kind: 'reminder', url: page.url }]);
});

describe('a page for the popup', () => {
  beforeEach(() => world.call('attach_page', { page }));

  test('is handed over once', async () => {
    expect(await world.call('take_attached_page', {})).toEqual({ attached: { page } });
    expect(await world.call('take_attached_page', {})).toEqual({});
  });

  test('is not for a popup that opens a minute later', async () => {
    await world.pass(MINUTE);
    expect(await world.call('take_attached_page', {})).toEqual({});
  });
});

describe('a snoozed tab', () => {
  test('closes, and reopens once', async () => {
    world.device.tabs = [{ id: 1, ...page }];
    await world.say('snooze this tab until tomorrow');
    expect(world.device.tabs).toEqual([]);
    await world.pass(2 * DAY);
    world.device.tabs = [];
    await world.startWorker();
    expect(world.device.openedUrls).toEqual([page.url]);
  });

  test.each(['snooze this tab until monday', 'hide this tab until Sunday evening'])(
    '%j needs no question',
    async (text) => {
      world.device.tabs = [{ id: 1, ...page }];
      expect(await world.say(text)).toMatch(/^Set\. .* reopens/);
    },
  );

  test('waits in the list if more than three are overdue', async () => {
    for (const path of 'abcd') await snoozeTab(`https://example.com/${path}`);
    await world.jump(DAY);
    expect([world.device.openedUrls, world.titlesShown, world.device.badge]).toEqual([[], ['4 reminders'], '4']);
  });

  test.each([
    ['times out', () => world.pass(HOUR / 2)],
    ['is turned off', () => world.call('set_presenting', { on: false })],
  ])('stays closed until presenting %s', async (_how, end) => {
    await snoozeTab(page.url);
    await world.pass(HOUR / 2);
    await world.call('set_presenting', { on: true });
    await world.pass(0.75 * HOUR);
    expect(world.device.openedUrls).toEqual([]);
    await end();
    expect(world.device.openedUrls).toEqual([page.url]);
  });
});
