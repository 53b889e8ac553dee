/**
 * Wakes the engine on time with a fixed handful of alarms, however many timers there are.
 * Alarms are only roughly on time, so one wakes the worker early and a timeout covers the last stretch.
 */

import { browser } from 'wxt/browser';
import { type Device, HEAD_START_MS, LONGEST_WAIT_MS, type WakePlan } from '@/lib/engine/device';
import { MINUTE_MS, SECOND_MS } from '@/lib/time/durations';

/** Chromium can hold an alarm back until 30 s after the one before it. */
const EARLY_MS = 35 * SECOND_MS;
const LAST_STRETCH_MS = EARLY_MS + 5 * SECOND_MS;
/** A worker dies after 30 s without an extension call, and its timeouts with it. Each wake makes such calls. */
const KEEPALIVE_MS = 20 * SECOND_MS;

/** @param onWake Is told the planned moment when it is woken ahead of it. */
export function browserWake(onWake: (dueAtMs?: number) => void): Device['wake'] {
  let timeout: ReturnType<typeof setTimeout> | undefined;
  browser.alarms.onAlarm.addListener(() => onWake());

  async function plan({ dueAtMs, refreshAtMs, isWatching }: WakePlan): Promise<void> {
    clearTimeout(timeout);
    const waitMs = (dueAtMs ?? Infinity) - Date.now();
    const isNear = waitMs <= LAST_STRETCH_MS;
    // The engine reads the clock again, so a timeout that a clock change made early rings nothing.
    if (isNear) timeout = setTimeout(() => onWake(dueAtMs), Math.min(waitMs - HEAD_START_MS, KEEPALIVE_MS));
    await Promise.all([
      setAlarm('early', dueAtMs === undefined || isNear ? undefined : dueAtMs - EARLY_MS),
      // Just after, so as not to hold up the notification.
      setAlarm('due', dueAtMs === undefined ? undefined : dueAtMs + HEAD_START_MS),
      setAlarm('refresh', refreshAtMs),
      isWatching ? watch() : browser.alarms.clear('watchdog'),
    ]);
  }

  return { watch, plan, until };
}

/** A timeout can end a moment early by the wall clock, hence the loop. */
async function until(atMs: number): Promise<void> {
  for (let leftMs = atMs - Date.now(); leftMs > 0 && leftMs <= LONGEST_WAIT_MS; leftMs = atMs - Date.now()) {
    await new Promise((resolve) => setTimeout(resolve, leftMs));
  }
}

async function setAlarm(name: string, whenMs: number | undefined): Promise<void> {
  await (whenMs === undefined ? browser.alarms.clear(name) : browser.alarms.create(name, { when: whenMs }));
}

/** After the wall clock jumps forward, Chromium fires no alarm until a periodic one that already existed ticks. */
async function watch(): Promise<void> {
  const watchdog = await browser.alarms.get('watchdog');
  const tickInMs = (watchdog?.scheduledTime ?? Infinity) - Date.now();
  // Creating it again restarts its minute, so that is done only if it is missing or the clock was set back.
  if (tickInMs > MINUTE_MS + SECOND_MS) await browser.alarms.create('watchdog', { periodInMinutes: 1 });
  // The clock has jumped past it. An alarm in the distant past makes Chromium look at all of them again.
  else if (tickInMs < -EARLY_MS) await browser.alarms.create('nudge', { when: 1 });
}
