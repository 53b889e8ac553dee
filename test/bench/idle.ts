import { setTimeout as sleep } from 'node:timers/promises';
import type { ExtensionApi } from '../browser/support/browser-with-extension';
import { launch } from '../browser/support/launch';
import { ringNow } from '../browser/support/timers';
import { until } from '../browser/support/until';
import type { Figure } from './report';

declare const chrome: ExtensionApi;

/** Longer than the watchdog's minute. */
const WATCHED_SECONDS = 130;

/** In an install of its own, whose one reminder has rung and been answered. */
export async function measureIdle(): Promise<Figure[]> {
  const launched = await launch({ packed: true });
  const { browser, daemon } = launched;
  await (await browser.waitForTab('welcome.html')).close();
  await daemon.pressButton(await ringNow(launched, 'Tea'), 'Done');
  await until('the worker to stop by itself', async () => !(await browser.isWorkerAlive()));

  // A worker that wakes lives for 30 s, so a look each second misses none.
  let secondsAwake = 0;
  for (let second = 0; second < WATCHED_SECONDS; second++) {
    await sleep(1000);
    if (await browser.isWorkerAlive()) secondsAwake++;
  }
  const counts = {
    [`Seconds awake in ${WATCHED_SECONDS}`]: secondsAwake,
    'Alarms set': (await browser.evaluate(() => chrome.alarms.getAll())).length,
    'Sound or model documents open': Number(await browser.hasOffscreenDocument()),
  };
  await browser.close();
  return Object.entries(counts).map(([what, count]) => ({
    what,
    subject: 'nothing pending',
    samples: [count],
    aims: [{ words: 'none', isMet: count === 0 }],
  }));
}
