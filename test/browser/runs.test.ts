import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '@/lib/time/durations';
import { unpackedId } from '../../scripts/extension-folder';
import { guideMe } from './support/context-menu';
import { byRole, CONVERSATION, MESSAGE_BOX, press, sendMessage, typeOver, waitForText } from './support/controls';
import { selectText } from './support/gestures';
import { launch } from './support/launch';
import { serveSite } from './support/site';
import { setReminder, timerCalled } from './support/timers';
import { eventually } from './support/until';

const REVIEW = byRole('region', 'Steps to review');
const STEP = byRole('region', 'Current step');
const MEANWHILE = byRole('list', 'Meanwhile');

const RECIPE = {
  '@type': 'Recipe',
  name: 'Sunday <b>tray</b>',
  recipeInstructions: [
    'Roast the potatoes for 50 minutes.',
    'Meanwhile, simmer the lentils for 30 minutes.',
    'Meanwhile, steam the carrots for 15 minutes.',
    'Serve the potatoes with the lentils and carrots.',
  ].map((text) => ({ '@type': 'HowToStep', text })),
};
const PAGE = `<!doctype html><title>A food blog</title><script type="application/ld+json">${JSON.stringify(RECIPE)}</script>
  <h1>My 3 hours in Lyon</h1><ol><li>Plank for 3 seconds</li><li>Rest for 2 seconds</li><li>Wall sit for 2 seconds</li></ol>`;

test('a recipe page goes from right-click to finish on three clocks, across a restart', async () => {
  const { browser, desktop, daemon } = await launch({ packed: true, fakeClock: true });
  const site = await serveSite({ '/': PAGE });
  await guideMe(desktop, await browser.openTab(site.url('/')), 'h1');
  let panel = await browser.waitForSidePanel();
  await waitForText(panel, REVIEW, 'Roast the potatoes');

  await press(panel, 'Correct: step 3');
  await typeOver(panel, 'Length', '12');
  await press(panel, 'Save');
  await waitForText(panel, REVIEW, '12 min');
  await press(panel, 'Correct: step 4');
  await typeOver(panel, 'Text', 'Serve the potatoes with the lentils and carrots, hot.\n');
  await panel.waitForSelector(byRole('form', 'Step'), { hidden: true });
  await waitForText(panel, REVIEW, 'carrots, hot.');
  await press(panel, 'Start');
  for (const food of ['potatoes', 'lentils', 'carrots']) {
    await waitForText(panel, STEP, new RegExp(`${food} for.*Start timer`));
    await press(panel, 'Start timer');
  }
  await waitForText(panel, MEANWHILE, /Potatoes.*Lentils/);
  // The list shows that before the last press has been stored.
  await timerCalled(browser, 'Carrots');

  await browser.quit();
  await browser.clock.jumpBy(13 * MINUTE_MS);
  await browser.start();
  expect((await daemon.waitFor('Carrots')).body).toContain('Time’s up');
  panel = await browser.openSidePanel();
  await waitForText(panel, STEP, /carrots.*Time’s up/);
  await press(panel, 'Next step');
  await panel.click(MESSAGE_BOX);
  await sendMessage(panel, 'what’s still running?');
  await waitForText(panel, CONVERSATION, /“Potatoes” has 3\d minutes.*“Lentils” has 1\d minutes/);

  await browser.clock.jumpBy(40 * MINUTE_MS);
  await sendMessage(panel, 'where was I?');
  for (const food of ['potatoes', 'lentils']) {
    await waitForText(panel, STEP, new RegExp(`${food}.*Time’s up`));
    await press(panel, 'Next step');
  }
  await waitForText(panel, STEP, /Serve the potatoes.*Finished/);
  await waitForText(panel, CONVERSATION, /Lentils Take it off the heat/);
  expect((await browser.call('check_timers', {})).total).toBe(0);
});

test('a selected workout times itself, each step starting as the last one rings', async () => {
  const { browser, desktop, daemon } = await launch();
  const site = await serveSite({ '/': PAGE });
  const page = await browser.openTab(site.url('/'));
  await selectText(page, 'ol');
  await guideMe(desktop, page, 'li');
  const panel = await browser.waitForSidePanel();
  await press(panel, 'Start');
  await daemon.waitFor('Wall sit');
  await waitForText(panel, STEP, 'Finished');
  const { pings } = await browser.call('ping_history', {});
  expect(pings).toHaveLength(3);
  const [last, middle, first] = pings.map(({ dueAt }) => Date.parse(dueAt));
  expect(Math.min(middle - first, last - middle)).toBeGreaterThanOrEqual(2000);
  await eventually(async () => expect(await browser.badge()).toBe('1'));
  await waitForText(panel, 'main', 'this computer has no English voice');
});

test('a critical ping cuts a sentence, which is then said again, while a normal ping waits for the end', async () => {
  const voice = resolve('test/browser/support/slow-voice');
  const { browser, daemon } = await launch({ others: [voice] });
  const heard = (endsSentence = false) =>
    browser.evaluate((id, message) => chrome.runtime.sendMessage(id, message), unpackedId(voice), { endsSentence });
  const sentence = 'Whisk the eggs until they are pale.';
  await browser.call('start_run', { title: 'Sponge', text: sentence });
  await eventually(async () => expect(await heard()).toEqual([sentence]));

  const at = new Date().toISOString();
  await browser.call('create_timer', { title: 'Post', pings: [{ at, deferMaxSeconds: 150 }] });
  await browser.call('create_timer', { title: 'Oven', pings: [{ at, priority: 'critical' }] });
  await daemon.waitFor('Oven');
  await eventually(async () => expect(await heard()).toEqual([sentence, '(cut off)', 'Oven']));
  for (const next of [/^Due/, sentence]) {
    await heard(true);
    await eventually(async () => expect((await heard()).at(-1)).toMatch(next));
  }
  expect((await browser.call('ping_history', {})).pings).toHaveLength(1);
  await heard(true);
  await daemon.waitFor('Post');

  await eventually(async () => expect((await heard()).at(-1)).toBe('Post'));
  const { dueAtMs } = await setReminder(browser, 'Limited', { deferMaxSeconds: 4 });
  await browser.killWorker();
  expect((await daemon.waitFor('Limited')).atMs).toBeGreaterThanOrEqual(dueAtMs + 4000);
});
