/** Plays one round: sets its pings, strikes as they fall due, and sees the delivery through. */
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '@/lib/time/durations';
import type { Chromium } from '../browser/support/chromium';
import { until } from '../browser/support/until';
import type { Round } from './rounds';
import { type Stage, stageOf } from './stored-state';

const NOTICE_MS = 700;
const BRIEF_WAIT_MS = SECOND_MS;
/** Two ticks of the watchdog. */
const LONG_WAIT_MS = 2 * MINUTE_MS;

export interface Played extends Round {
  timerId: string;
  dueAtMs: number;
  struckAtMs: number;
  /** Of a kill. Absent if the next worker had started before the database could be read. */
  stage?: Stage;
  wokenBy: 'nothing, as all was done' | 'its own alarms' | 'a tool call' | 'the browser’s start' | 'nothing in time';
}

export async function setPings(
  browser: Chromium,
  { texts, priority }: Pick<Round, 'texts' | 'priority'>,
): Promise<Pick<Played, 'timerId' | 'dueAtMs'>> {
  const dueAtMs = Date.now() + NOTICE_MS;
  const pings = texts.map((text) => ({ at: new Date(dueAtMs).toISOString(), text, priority }));
  return { timerId: (await browser.call('create_timer', { title: 'chaos', pings })).id, dueAtMs };
}

export function isRecordedWithin(browser: Chromium, timerId: string, timeoutMs = LONG_WAIT_MS): Promise<boolean> {
  const isRecorded = async (): Promise<boolean> => (await stageOf(browser, timerId)) === 'after the record';
  return until('the record', isRecorded, { timeoutMs }).catch(() => false);
}

/** @param isPatient Whether to leave a worker that is killed in mid-delivery to the watchdog, which takes a minute. */
export async function play(browser: Chromium, round: Round, usualLagMs: number, isPatient: boolean): Promise<Played> {
  const { timerId, dueAtMs } = await setPings(browser, round);
  await sleep(dueAtMs + round.aim * usualLagMs - Date.now());
  const played = { ...round, timerId, dueAtMs, struckAtMs: Date.now() };

  if (round.fault === 'crash') {
    await browser.crash();
    await browser.start();
    return {
      ...played,
      wokenBy: (await isRecordedWithin(browser, timerId)) ? 'the browser’s start' : 'nothing in time',
    };
  }

  if (!(await browser.killWorker())) throw new Error('There was no worker to kill');
  const found = await stageOf(browser, timerId);
  const stage = (await browser.isWorkerAlive()) ? undefined : found;
  if (stage === 'after the record') return { ...played, stage, wokenBy: 'nothing, as all was done' };
  if (await isRecordedWithin(browser, timerId, isPatient ? LONG_WAIT_MS : BRIEF_WAIT_MS)) {
    return { ...played, stage, wokenBy: 'its own alarms' };
  }
  if (isPatient) return { ...played, stage, wokenBy: 'nothing in time' };
  await browser.call('get_current_time', {});
  return { ...played, stage, wokenBy: (await isRecordedWithin(browser, timerId)) ? 'a tool call' : 'nothing in time' };
}
