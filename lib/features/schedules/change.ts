/** What the user does to schedules. Making and deleting one can be undone. */

import { cancelInSlices } from '@/lib/engine/items/chores';
import { editTimers } from '@/lib/engine/items/repository';
import { TIMERS_IN_A_SLICE } from '@/lib/engine/items/slices';
import { closePings, type Edit } from '@/lib/engine/items/state';
import { recordForUndo } from '@/lib/engine/items/undo';
import { quoted } from '@/lib/language/core/text';
import { db } from '@/lib/store/database';
import { firstEdit, nextEdit } from '@/lib/store/edit-stamp';
import type { Job, Schedule } from '@/lib/store/schedule';
import type { Present } from '@/lib/store/settings';
import { followingClock } from './follow-clock';
import { SCHEDULE_LIMITS } from './limits';
import { meetingsOf, withdrawMeetings } from './meetings';
import { getSchedule, saveSchedule } from './repository';
import { firstTime, readTrigger, timeAfter } from './trigger';
import { titleOfJob } from './wording';

type Options = Partial<Pick<Schedule, 'maxRetries' | 'budgetSeconds'>>;

export function newSchedule(given: Pick<Schedule, 'job' | 'when' | 'trigger'> & Options, present: Present): Schedule {
  return {
    ...given,
    id: crypto.randomUUID(),
    maxRetries: given.maxRetries ?? SCHEDULE_LIMITS.retries.usual,
    budgetSeconds: given.budgetSeconds ?? SCHEDULE_LIMITS.budgetSeconds.usual,
    isPaused: false,
    nextAtMs: firstTime(given.trigger, present),
    runCount: 0,
    createdAtMs: present.nowMs,
    edit: firstEdit(present.nowMs),
    updatedAtMs: present.nowMs,
    revision: 0,
  };
}

export async function addSchedule(
  given: { job: Job; when: string } & Options,
  present: Present,
): Promise<{ schedule: Schedule; undoId: number }> {
  const schedule = newSchedule({ ...given, trigger: readTrigger(given.when, present) }, present);
  const gone = { ...schedule, deletedAtMs: present.nowMs };
  await saveSchedule(schedule, present);
  return { schedule, undoId: await remember('scheduling', gone, schedule.revision) };
}

export async function editSchedule(
  schedule: Schedule,
  changes: Partial<Pick<Schedule, 'job' | 'when' | 'trigger' | 'isPaused' | 'nextAtMs'>> & Options,
  present: Present,
): Promise<Schedule> {
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const edited: Schedule = { ...followingClock(schedule, present), ...given, revision: schedule.revision + 1 };
  if (edited.when !== schedule.when) {
    edited.trigger = readTrigger(edited.when, present);
    edited.nextAtMs = changes.nextAtMs ?? firstTime(edited.trigger, present);
  } else if (schedule.isPaused && !edited.isPaused && !changes.nextAtMs && edited.trigger.type !== 'once') {
    // What fell in the pause was not wanted.
    edited.nextAtMs = timeAfter(edited.trigger, present.nowMs, present);
  }
  if (edited.isPaused || changes.job || changes.nextAtMs) edited.retry = undefined;
  edited.edit = nextEdit(schedule.edit, present.nowMs);
  await saveSchedule(edited, present);
  return edited;
}

/** As `editSchedule`, for the chat, where "undo" must mean this change. @param verb Completes "Undid …". */
export async function editUndoably(
  verb: string,
  ...[schedule, changes, present]: Parameters<typeof editSchedule>
): Promise<{ schedule: Schedule; undoId: number }> {
  const edited = await editSchedule(schedule, changes, present);
  return { schedule: edited, undoId: await remember(verb, schedule, edited.revision) };
}

/** Gives the id to undo it by, unless it has so many meetings that they go in slices. */
export async function deleteSchedule(id: string, present: Present): Promise<number | undefined> {
  const schedule = await getSchedule(id);
  const revision = schedule.revision + 1;
  const edit = nextEdit(schedule.edit, present.nowMs);
  await saveSchedule({ ...schedule, edit, revision, deletedAtMs: present.nowMs }, present);
  const meetingIds = await meetingsOf(id).primaryKeys();
  if (meetingIds.length <= TIMERS_IN_A_SLICE) {
    return remember('deleting', schedule, revision, [
      ...(await withdrawMeetings(id, present.nowMs)),
      ...(await answerNews(schedule, present.nowMs)),
    ]);
  }
  const holder = { table: 'schedules', row: schedule, revisionAfter: revision } as const;
  await cancelInSlices(meetingIds, `deleting ${quoted(titleOfJob(schedule.job))}`, holder);
  return undefined;
}

/** Whoever stops a watch has no more use for its last ping. */
async function answerNews({ job, resultTimerId }: Schedule, nowMs: number): Promise<Edit[]> {
  const news = job.type === 'watch' && resultTimerId ? await db.timers.get(resultTimerId) : undefined;
  return editTimers(news?.listing ? [news.id] : [], nowMs, ({ timer, pings }) => {
    closePings(pings, 'done', nowMs);
    timer.revision++;
  });
}

/** Has it run now, besides its usual times. */
export async function checkSoon(schedule: Schedule, present: Present): Promise<void> {
  const retry = { atMs: present.nowMs, failures: 0 };
  await saveSchedule({ ...followingClock(schedule, present), retry, notBeforeMs: undefined }, present);
}

/** The site may be what the user has just allowed. */
export async function retryBlocked(present: Present): Promise<void> {
  for (const schedule of await db.schedules.where('wakeAtMs').above(present.nowMs).toArray()) {
    const last = await db.scheduleRuns.get({ scheduleId: schedule.id, number: schedule.runCount });
    if (last?.blockedUrl && 'url' in schedule.job) await checkSoon(schedule, present);
  }
}

function remember(verb: string, row: Schedule, revisionAfter: number, edits: Edit[] = []): Promise<number> {
  return recordForUndo(`${verb} ${quoted(titleOfJob(row.job))}`, edits, { table: 'schedules', row, revisionAfter });
}
