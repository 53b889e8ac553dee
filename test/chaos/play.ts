/** Plays one round: sets its pings, strikes as they fall due, and sees the delivery through. */
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '@/lib/time/durations';
import type { Chromium } from '../browser/support/chromium';
import { until } from '../browser/support/until';
import type { Round } from './rounds';
import { type Stage, stageOf } from './stored-state';

const NOTICE_MS = 700;
/** Enough for the alarm that follows a due moment to start a worker. */
const BRIEF_WAIT_MS = 3 * SECOND_MS;
/** Two ticks of the watchdog. */
const LONG_WAIT_MS = 2 * MINUTE_MS;

export interface Played extends Round {
  timerId: string;
  dueAtMs: number;
  struckAtMs: number;
  /** Of a kill. Absent if the next worker had started before the database could be read. */
  stage?: Stage;
  finished:
    | 'before the kill'
    | 'by its own alarms, at once'
    | 'by its own alarms, later'
    | 'after a tool call woke the worker'
    | 'at the browser’s start'
    | 'never';
}

/** @param isPatient Whether to wait for the watchdog, should no other alarm wake the worker. */
export async function play(browser: Chromium, round: Round, isPatient: boolean): Promise<Played> {
  const { fault, offsetMs, texts, priority } = round;
  const dueAtMs = Date.now() + NOTICE_MS;
  const pings = texts.map((text) => ({ at: new Date(dueAtMs).toISOString(), text, priority }));
  const { id: timerId } = await browser.call('create_timer', { title: 'chaos', pings });
  const isRecorded = async (): Promise<boolean> => (await stageOf(browser, timerId)) === 'after the record';
  const isRecordedWithin = (timeoutMs: number): Promise<boolean> =>
    until('the record', isRecorded, { timeoutMs }).catch(() => false);
  await sleep(Math.max(0, dueAtMs + offsetMs - Date.now()));
  const played = { ...round, timerId, dueAtMs, struckAtMs: Date.now() };

  if (fault === 'crash') {
    await browser.crash();
    await browser.start();
    return { ...played, finished: (await isRecordedWithin(LONG_WAIT_MS)) ? 'at the browser’s start' : 'never' };
  }

  if (!(await browser.killWorker())) throw new Error('There was no worker to kill');
  const found = await stageOf(browser, timerId);
  const stage = (await browser.isWorkerAlive()) ? undefined : found;
  if (stage === 'after the record') return { ...played, stage, finished: 'before the kill' };
  if (await isRecordedWithin(BRIEF_WAIT_MS)) return { ...played, stage, finished: 'by its own alarms, at once' };
  if (!isPatient) await browser.call('get_current_time', {});
  const finished = isPatient ? 'by its own alarms, later' : 'after a tool call woke the worker';
  return { ...played, stage, finished: (await isRecordedWithin(LONG_WAIT_MS)) ? finished : 'never' };
}
