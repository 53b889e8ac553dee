/** The transaction that begins a run, or takes up one that was cut off. */

import { isOnThisComputer } from '@/lib/inference/model/reach';
import { opensWith } from '@/lib/language/en/words/prose';
import { db } from '@/lib/store/database';
import { getMeta } from '@/lib/store/meta';
import type { JobStep, Progress, Schedule, ScheduleRun } from '@/lib/store/schedule';
import type { Present } from '@/lib/store/settings';
import { MINUTE_MS, SECOND_MS } from '@/lib/time/durations';
import type { Assistant, Attempt } from './attempt';
import { followingClock } from './follow-clock';
import { SCHEDULE_LIMITS } from './limits';
import { isOutdated } from './outdated';
import { getSchedule, runsOf, saveSchedule } from './repository';
import { timeAfter } from './trigger';
import { addressesIn } from './wording';

const OFFLINE_WAIT_MS = MINUTE_MS;
/** So that a check that began a moment late does not put off the next. */
const INTERVAL_SLACK_MS = 10 * SECOND_MS;

export type Claimed = Pick<Attempt, 'schedule' | 'run' | 'previous'>;

/** Undefined if it is no longer due, or has to wait for the network. */
export async function claimRun(
  id: string,
  isAsked: boolean,
  isOnline: boolean,
  assistant: Assistant,
  present: Present,
): Promise<Claimed | undefined> {
  const { nowMs } = present;
  const stored = isAsked ? await getSchedule(id) : await db.schedules.get(id);
  if (!stored || !(isAsked || (stored.wakeAtMs ?? Infinity) <= nowMs)) return undefined;
  const schedule = followingClock(stored, present);
  const runs = await runsOf(id);
  const previous = runs.find(({ status }) => status !== 'failed' && status !== 'running');
  const cutOff = runs.find((run) => run.id === schedule.runId && run.status === 'running');
  if (cutOff) {
    cutOff.starts++;
    await db.scheduleRuns.put(cutOff);
    return { schedule, run: cutOff, previous };
  }
  // Undoing a delete can bring back the id of a run that has ended since.
  if (schedule.runId && !isAsked) return void (await saveSchedule({ ...schedule, runId: undefined }, present));

  const cause = isAsked ? 'asked' : (schedule.nextAtMs ?? Infinity) <= nowMs ? 'due' : 'retry';
  if (cause === 'due' && isOutdated(schedule, present)) {
    return void (await saveSchedule({ ...schedule, nextAtMs: timeAfter(schedule.trigger, nowMs, present) }, present));
  }
  // With no failure, the user has asked in the chat for a fresh run.
  const failed = cause === 'retry' && schedule.retry?.failures ? runs.find((run) => run.cause !== 'asked') : undefined;
  const progress = failed?.progress ?? (await freshProgress(schedule, assistant, present));
  if (!isAsked && !isOnline && (await needsNetwork(schedule, progress?.todo ?? []))) {
    return void (await saveSchedule({ ...schedule, notBeforeMs: nowMs + OFFLINE_WAIT_MS }, present));
  }

  // A retry goes on from the step that failed, and takes over what came before it.
  if (failed?.progress) await db.scheduleRuns.put({ ...failed, progress: undefined });
  const run: ScheduleRun = {
    id: crypto.randomUUID(),
    scheduleId: id,
    number: ++schedule.runCount,
    cause,
    startedAtMs: nowMs,
    starts: 1,
    status: 'running',
    result: '',
    progress,
  };
  schedule.runId = run.id;
  if (cause === 'due') schedule.nextAtMs = timeAfter(schedule.trigger, nowMs, present);
  if (!isAsked) {
    const readsSite = 'url' in schedule.job;
    schedule.notBeforeMs = readsSite ? nowMs + SCHEDULE_LIMITS.watchIntervalMs - INTERVAL_SLACK_MS : undefined;
  }
  await db.scheduleRuns.add(run);
  await db.scheduleRuns.bulkDelete(runs.slice(SCHEDULE_LIMITS.runsKept - 1).map((old) => old.id));
  await saveSchedule(schedule, present);
  return { schedule, run, previous };
}

async function freshProgress({ job }: Schedule, assistant: Assistant, present: Present): Promise<Progress | undefined> {
  if (job.type !== 'message') return undefined;
  return { todo: await assistant.stepsOf(job.text, present), replies: [], held: [], opens: [], quotesPage: false };
}

async function needsNetwork({ job }: Schedule, steps: JobStep[]): Promise<boolean> {
  const choice = (await getMeta('model'))?.choice;
  const addresses = [
    ...('url' in job ? [job.url] : []),
    ...steps.flatMap(({ text, by }) => (by === 'model' || opensWith(text, 'open') ? addressesIn(text) : [])),
    ...(choice?.backend === 'endpoint' && steps.some(({ by }) => by === 'model') ? [choice.url] : []),
  ];
  return !addresses.every(isOnThisComputer);
}
