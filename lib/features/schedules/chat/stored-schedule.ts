/** Words about a stored schedule or watch: "pause the morning brief", "stop watching the kettle". */

import { namesATimer } from '@/lib/engine/items/match';
import { timersInSection } from '@/lib/engine/items/queries';
import { type ChatContext, type Decision, replyWith } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { changeCondition, conditionIn, isWatch } from '@/lib/features/watches/change-condition';
import { ENGLISH, wordingOf } from '@/lib/language';
import { quoted } from '@/lib/language/core/text';
import { readWhen } from '@/lib/language/en/answers';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import { listed } from '@/lib/language/en/wording/names';
import { isOnly } from '@/lib/language/en/words/prose';
import type { Schedule } from '@/lib/store/schedule';
import type { Present } from '@/lib/store/settings';
import { checkSoon, deleteSchedule, editUndoably } from '../change';
import { allSchedules, runsOf } from '../repository';
import { timeAfter } from '../trigger';
import { titleOfJob } from '../wording';
import { atBriefHour } from './brief-hour';
import { scheduleJustChanged, scheduleJustRun } from './just-changed';
import {
  endingOn,
  mayDropOtherDays,
  repeatAt,
  repeatOnDays,
  runAfterPause,
  runAfterPeriod,
  runAfterSkip,
  withoutDays,
  withoutWeekdays,
} from './new-times';
import type { Kind, StoredScheduleCandidate } from './read-stored';
import { schedulesCalled } from './schedules-called';
import { timingOf } from './timing';

const MOST_LISTED = 20;

type Asked = Pick<StoredScheduleCandidate, 'does' | 'period'> & { time: string };

export async function decideStoredSchedule(
  asked: StoredScheduleCandidate,
  chat: ChatContext,
): Promise<Decision | undefined> {
  const { does, kind, name = '', time = '', period } = asked;
  const { present } = chat;
  if (isOnly(name, 'it|that')) return decideJustChanged(does, time, chat);
  const all = (await allSchedules()).filter(({ job }) => job.type === (kind ?? 'message'));
  if (does === 'list') return replyWith(listOf(all, kind, present));

  const named = schedulesCalled(all, asked, chat);
  const [schedule, another] = named;
  if (!schedule || ((!kind || does === 'check') && (await namesATimer(name)))) return undefined;
  const titles = named.map(({ job }) => titleOfJob(job));
  if (another)
    return replyWith(`That could be ${listed(titles.map(quoted))}, so nothing changed. The dashboard has each.`);
  if (does === 'delete' && !kind && (await hasRingingResult(schedule)))
    return replyWith(
      `Nothing changed. Press Done on this one, or say “delete the ${titles[0]} schedule” to end them all.`,
    );
  return decideChange(schedule, { does, time, period }, present);
}

async function decideJustChanged(
  does: StoredScheduleCandidate['does'],
  time: string,
  { thread, present }: ChatContext,
): Promise<Decision | undefined> {
  const mayBeOfResult = does === 'pause' || does === 'skip';
  const schedule = (await scheduleJustChanged(thread)) ?? (mayBeOfResult ? await scheduleJustRun(thread) : undefined);
  if (!schedule) return undefined;
  // "Actually, call mum at 5" is no correction.
  const isNewValue =
    readWhen(time, present) ??
    readWhen(`at ${time}`, present) ??
    (isWatch(schedule) && conditionIn(time, schedule.job));
  return does === 'move' && !isNewValue ? undefined : decideChange(schedule, { does, time }, present);
}

function decideChange(...[schedule, ...how]: Parameters<typeof change>): Decision {
  return {
    preview: wordingOf(ENGLISH).chat.items.previewAbout([titleOfJob(schedule.job)]),
    carryOut: () => change(schedule, ...how),
  };
}

async function hasRingingResult({ id }: Schedule): Promise<boolean> {
  return (await timersInSection('ringing')).some(({ resultOf }) => resultOf === id);
}

async function change(schedule: Schedule, asked: Asked, present: Present): Promise<Outcome> {
  const { does, time } = asked;
  const { id, job } = schedule;
  const title = titleOfJob(job);
  if (does === 'price') return { reply: await lastPrice(schedule, present) };
  if (does === 'ask' || (does === 'check' && schedule.isPaused))
    return { reply: `${stateOf(schedule, present)}.${repeatOf(schedule, present)}` };
  if (does === 'check') {
    await checkSoon(schedule, present);
    return { reply: `Looking at ${quoted(title)} now. It rings if there is news.`, changed: [id] };
  }
  const stored = { changed: [id], timers: [] };
  if (does === 'delete') {
    const reply =
      job.type === 'watch' ? `Stopped watching ${quoted(title)}.` : `Deleted the schedule ${quoted(title)}.`;
    return { ...stored, reply, undoId: await deleteSchedule(id, present) };
  }
  const isOfCondition = does === 'move' && isWatch(schedule) && !readWhen(time, present)?.when.repeat;
  if (isOfCondition) {
    const condition = conditionIn(time, schedule.job);
    if (condition) return changeCondition(schedule, condition, undefined, present);
  }
  const changes = isOfCondition
    ? 'Give a condition such as “under $80”, or a repeat such as “every 10 minutes”.'
    : changesFor(schedule, asked, present);
  if (typeof changes === 'string') return { reply: `Nothing changed. ${changes}` };
  const edited = await editUndoably('changing', schedule, changes, present);
  const repeat = changes.when && edited.schedule.trigger.type !== 'once' ? ` It runs ${changes.when}.` : '';
  const rule = changes.trigger ? repeatOf(edited.schedule, present) : repeat;
  return {
    ...stored,
    reply: `${changes.trigger && does !== 'end' ? 'Skipped. ' : ''}${stateOf(edited.schedule, present)}.${rule}`,
    undoId: edited.undoId,
  };
}

/** Or why there are none. */
function changesFor(
  schedule: Schedule,
  { does, time, period }: Asked,
  present: Present,
): Parameters<typeof editUndoably>[2] | string {
  const { job, trigger } = schedule;
  const title = titleOfJob(job);
  if (does === 'resume') {
    const wasPutOff = !schedule.isPaused && trigger.type !== 'once';
    return { isPaused: false, nextAtMs: wasPutOff ? timeAfter(trigger, present.nowMs, present) : undefined };
  }
  if (does === 'skip') {
    const nextAtMs = period ? runAfterPeriod(period, schedule, present) : runAfterSkip(time, schedule, present);
    const rest = !nextAtMs && period ? withoutDays(period, schedule, present) : undefined;
    if (rest) return { trigger: rest };
    return nextAtMs ? { nextAtMs } : `${stateOf(schedule, present)}. I found no run to skip then.`;
  }
  if (does === 'drop-days') {
    const rest = withoutWeekdays(time, schedule, present);
    const nextAtMs = rest && timeAfter(rest, present.nowMs, present);
    return nextAtMs
      ? { trigger: rest, nextAtMs }
      : `Give the whole repeat, as in “move ${title} to every weekday at 8am”.`;
  }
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
  const when = readWhen(time, present)?.when;
  const atOldHour = when?.repeat && repeatOnDays(time, schedule, present);
  if (atOldHour) return { when: atOldHour };
  if (when && (when.repeat || trigger.type === 'once'))
    return { when: atBriefHour({ rest: job.type === 'message' ? job.text : '', words: time, when }, present).words };
  const repeat = repeatAt(time, schedule, present);
  return repeat ? { when: repeat } : `Give the whole repeat, as in “move ${title} to every weekday at 8am”.`;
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

function listOf(schedules: Schedule[], kind: Kind | undefined, present: Present): string {
  if (schedules.length === 0) return `You have no ${kind === 'watch' ? 'watches' : 'schedules'}.`;
  const lines = schedules.slice(0, MOST_LISTED).map((schedule) => stateOf(schedule, present));
  return wordingOf(ENGLISH).numbered(lines, schedules.length);
}
