/** Does what was asked of a stored schedule or watch, and says how it stands. */

import { siteOf } from '@/lib/engine/pages/address';
import type { Outcome } from '@/lib/features/outcome';
import { changeCondition, conditionIn, isWatch } from '@/lib/features/watches/change-condition';
import { ENGLISH, wordingOf } from '@/lib/language';
import { quoted } from '@/lib/language/core/text';
import { readWhen } from '@/lib/language/en/answers';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import type { Schedule } from '@/lib/store/schedule';
import type { Present } from '@/lib/store/settings';
import { checkSoon, deleteSchedule, editUndoably } from '../change';
import { runsOf } from '../repository';
import { timeAfter } from '../trigger';
import { titleOfJob } from '../wording';
import { atBriefHour } from './brief-hour';
import {
  endingOn,
  mayDropOtherDays,
  periodsIn,
  repeatAt,
  repeatOnDays,
  runAfterBreak,
  runAfterPause,
  shiftedRepeat,
  skipping,
  withoutWeekdays,
} from './new-times';
import type { Asked, Kind } from './read-stored';
import { timingOf } from './timing';

const MOST_LISTED = 20;

type Changes = Parameters<typeof editUndoably>[2];

export async function change(schedule: Schedule, asked: Asked, present: Present): Promise<Outcome> {
  const { job } = schedule;
  // With its page, the reply is known to hold a page's words.
  const page = job.type === 'watch' ? { url: job.url } : job.type === 'message' ? job.page : undefined;
  return { timers: [], page, ...(await outcomeOf(schedule, asked, present)) };
}

async function outcomeOf(schedule: Schedule, asked: Asked, present: Present): Promise<Outcome> {
  const { does, time } = asked;
  const { id, job } = schedule;
  const title = quoted(titleOfJob(job));
  const changed = [id];
  if (does === 'price') return { reply: await lastPrice(schedule, present) };
  if (does === 'ask' || (does === 'check' && schedule.isPaused))
    return { reply: `${stateOf(schedule, present)}.${repeatOf(schedule, present)}` };
  if (does === 'check') {
    await checkSoon(schedule, present);
    const reply = isWatch(schedule) ? `Looking at ${title} now. It rings if there is news.` : `Running ${title} now.`;
    const [lastRun] = await runsOf(id, 1);
    const blocked = lastRun?.blockedUrl && `Its last look lacked your permission for ${siteOf(lastRun.blockedUrl)}.`;
    return { reply: blocked ? `${reply} ${blocked} Press Allow beside it in the dashboard.` : reply, changed };
  }
  if (does === 'delete') {
    const reply = isWatch(schedule) ? `Stopped watching ${title}.` : `Deleted the schedule ${title}.`;
    return { reply, changed, undoId: await deleteSchedule(id, present) };
  }
  if (does === 'move' && isWatch(schedule) && !readWhen(time, present)?.when.repeat) {
    const condition = conditionIn(time, schedule.job);
    if (condition) return changeCondition(schedule, condition, undefined, present);
    return { reply: 'Nothing changed. Give a condition such as “under $80”, or a repeat such as “every 10 minutes”.' };
  }
  const changes =
    changesFor(schedule, asked, present) ??
    `Give the whole repeat, as in “move ${titleOfJob(job)} to every weekday at 8am”.`;
  if (typeof changes === 'string') return { reply: `Nothing changed. ${changes}` };
  const edited = await editUndoably('changing', schedule, changes, present);
  const repeat = changes.when && edited.schedule.trigger.type !== 'once' ? ` It runs ${changes.when}.` : '';
  const rule = changes.trigger ? repeatOf(edited.schedule, present) : repeat;
  const reply = `${does === 'skip' ? 'Skipped. ' : ''}${stateOf(edited.schedule, present)}.${rule}`;
  return { reply, changed, undoId: edited.undoId };
}

/** Or why there are none. Undefined if only a whole new repeat can say it. */
function changesFor(schedule: Schedule, asked: Asked, present: Present): Changes | string | undefined {
  const { does, time, seconds = 0 } = asked;
  const { job, trigger } = schedule;
  const title = titleOfJob(job);
  if (does === 'resume') {
    const wasPutOff = !schedule.isPaused && trigger.type !== 'once';
    return { isPaused: false, nextAtMs: wasPutOff ? timeAfter(trigger, present.nowMs, present) : undefined };
  }
  if (does === 'skip') return skipChanges(schedule, asked, present);
  if (does === 'end') {
    const ended = endingOn(time, schedule, present);
    const runsOn = ended && timeAfter(ended, (schedule.nextAtMs ?? Infinity) - 1, present);
    return runsOn ? { trigger: ended } : `Say “delete the ${title} schedule” to end it now.`;
  }
  if (does === 'pause') {
    if (!time) return { isPaused: true };
    const nextAtMs = runAfterPause(time, schedule, present);
    return nextAtMs ? { isPaused: false, nextAtMs } : `I found no run of ${quoted(title)} after ${quoted(time)}.`;
  }
  if (mayDropOtherDays(time, schedule, present))
    return `A schedule has one hour. To change its days, name them first, as in “move ${title} to every weekday at 8am”.`;
  const when = does === 'shift' ? shiftedRepeat(seconds, schedule, present) : newTiming(time, schedule, present);
  return when ? { when, nextAtMs: runAfterBreak(when, schedule, present) } : undefined;
}

function newTiming(words: string, schedule: Schedule, present: Present): string | undefined {
  const { job, trigger } = schedule;
  const when = readWhen(words, present)?.when;
  if (!when || !(when.repeat || trigger.type === 'once')) return repeatAt(words, schedule, present);
  const rest = job.type === 'message' ? job.text : '';
  return (when.repeat && repeatOnDays(words, schedule, present)) || atBriefHour({ rest, words, when }, present).words;
}

function skipChanges(schedule: Schedule, { time, period }: Asked, present: Present): Changes | string | undefined {
  const trigger = withoutWeekdays(time, schedule, present);
  if (trigger) {
    const nextAtMs = timeAfter(trigger, present.nowMs, present);
    return nextAtMs ? { trigger, nextAtMs } : undefined;
  }
  const { nextAtMs = 0 } = schedule;
  const periods = period ? [period] : (periodsIn(time, present) ?? [{ fromMs: nextAtMs, untilMs: nextAtMs + 1 }]);
  return skipping(periods, schedule, present) ?? `${stateOf(schedule, present)}. I found no run to skip then.`;
}

/** With the time of the last look that worked, since the page is not read again. */
async function lastPrice({ id, job }: Schedule, present: Present): Promise<string> {
  const title = quoted(titleOfJob(job));
  const price = job.type === 'watch' ? job.prices?.at(-1) : undefined;
  const look = (await runsOf(id)).find(({ status }) => status === 'ok' || status === 'quiet');
  if (!price || !look) return `The watch ${title} has found no price.`;
  return `The last price that ${title} found is ${price.text}. It last looked ${momentPhrase(look.startedAtMs, present)}.`;
}

function stateOf({ job, isPaused, nextAtMs }: Schedule, present: Present): string {
  const next = nextAtMs === undefined ? 'is over' : `runs next ${momentPhrase(nextAtMs, present)}`;
  return `${quoted(titleOfJob(job))} ${isPaused ? 'is paused' : next}`;
}

function repeatOf({ trigger, nextAtMs }: Schedule, present: Present): string {
  if (trigger.type !== 'calendar' || nextAtMs === undefined) return '';
  return ` It runs ${timingOf({ atMs: nextAtMs, basis: 'clock', repeat: trigger }, present)}.`;
}

export function listOf(all: Schedule[], kind: Kind | undefined, present: Present): string {
  const schedules = all.filter(({ job }) => job.type === kind);
  if (schedules.length === 0) return `You have no ${kind === 'watch' ? 'watches' : 'schedules'}.`;
  const lines = schedules.slice(0, MOST_LISTED).map((schedule) => stateOf(schedule, present));
  return wordingOf(ENGLISH).numbered(lines, schedules.length);
}
