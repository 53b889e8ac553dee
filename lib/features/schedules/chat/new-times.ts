/** What "7:45", "until Monday" and "skip tomorrow" come to, for a stored schedule. */

import { endingAt } from '@/lib/language/core/resolve/repeat/rule';
import { trimStart } from '@/lib/language/core/search';
import { isWord } from '@/lib/language/core/tokens';
import { readLength, readWhen } from '@/lib/language/en/answers';
import { read } from '@/lib/language/en/read';
import { clockLabel } from '@/lib/language/en/wording/labels';
import { WEEKDAY } from '@/lib/language/en/words/calendar-names';
import { withPlurals } from '@/lib/language/en/words/inflections';
import { closesWith, isOnly, opensWith, tokeniseProse } from '@/lib/language/en/words/prose';
import type { Schedule, Trigger } from '@/lib/store/schedule';
import type { TimeContext } from '@/lib/time/context';
import { SECOND_MS } from '@/lib/time/durations';
import { occurrencesAfter } from '@/lib/time/recurrence';
import { startOfDayMs, wallTimeAt } from '@/lib/time/wall-clock';
import type { Period } from '@/lib/time/when';
import { readTrigger, timeAfter, timesFrom } from '../trigger';
import { timingOf } from './timing';

const MOST_SKIPPED = 100;
const HOUR_ALONE = /^(?:at )?(?:\d[\d:.\s]*(?:[ap]m)?|noon|midday)$/i;
const ABOUT_DAYS = `on|every|each|other|and|to|through|except|daily|${withPlurals('day|weekday|weekend|workday')}|${withPlurals(WEEKDAY)}`;

type Skipped = Partial<Pick<Schedule, 'trigger' | 'nextAtMs'>>;

function namesOnlyDays(words: string): boolean {
  return trimStart(tokeniseProse(words).filter(isWord), ABOUT_DAYS).length === 0;
}

/** The words of its repeat with another hour, if it has one hour and its words read back as the same repeat. */
export function repeatAt(hour: string, { trigger, nextAtMs }: Schedule, context: TimeContext): string | undefined {
  if (trigger.type !== 'calendar' || nextAtMs === undefined || !HOUR_ALONE.test(hour)) return undefined;
  // As if at midnight, so that an hour that has passed today is not taken for the evening's.
  const early = { ...context, nowMs: startOfDayMs(nextAtMs, context.zone, 0) };
  const atMs = readWhen(`at ${hour.replace(/^at /i, '')}`, early, nextAtMs)?.when.atMs;
  const words = timingOf({ atMs: nextAtMs, basis: 'clock', repeat: trigger }, context);
  const readBack = readWhen(words, context)?.when.repeat;
  if (atMs === undefined || readBack?.type !== 'calendar') return undefined;
  const times = timesFrom(trigger, nextAtMs, context);
  const old = clockLabel(nextAtMs, context);
  const isFaithful = String(timesFrom(readBack, nextAtMs, context)) === String(times) && words.includes(old);
  const hasOneHour = times.every((it) => clockLabel(it, context) === old);
  return isFaithful && hasOneHour ? words.replace(old, clockLabel(atMs, context)) : undefined;
}

/** The words of its repeat, some minutes earlier or later on the same days. */
export function shiftedRepeat(seconds: number, schedule: Schedule, context: TimeContext): string | undefined {
  const { nextAtMs = 0 } = schedule;
  const atMs = nextAtMs + seconds * SECOND_MS;
  const isSameDay = startOfDayMs(atMs, context.zone) === startOfDayMs(nextAtMs, context.zone);
  return seconds && isSameDay ? repeatAt(clockLabel(atMs, context), schedule, context) : undefined;
}

/** Its first run by new words, if runs were skipped or paused over: those days stay free. */
export function runAfterBreak(
  when: string,
  { trigger, nextAtMs = 0 }: Schedule,
  context: TimeContext,
): number | undefined {
  const runs = trigger.type === 'calendar' ? occurrencesAfter(trigger, context.nowMs, context, MOST_SKIPPED) : [];
  const lastMs = runs.findLast((atMs) => atMs < nextAtMs);
  const repeat = readTrigger(when, context);
  return lastMs && repeat.type !== 'once'
    ? timeAfter(repeat, startOfDayMs(lastMs, context.zone, 1) - 1, context)
    : undefined;
}

/** New days at its old hour, if it has one hour and the words name none. */
export function repeatOnDays(days: string, { trigger, nextAtMs }: Schedule, context: TimeContext): string | undefined {
  if (trigger.type !== 'calendar' || nextAtMs === undefined || !namesOnlyDays(days)) return undefined;
  const hour = clockLabel(nextAtMs, context);
  const hasOneHour = timesFrom(trigger, nextAtMs, context).every((it) => clockLabel(it, context) === hour);
  return hasOneHour ? `${days} at ${hour}` : undefined;
}

/** A day with no hour counts from its start, so that "until Monday" keeps Monday's run. */
function endOfPause(words: string, context: TimeContext): number | undefined {
  const { nowMs, zone } = context;
  const seconds = readLength(words, 0);
  if (seconds) return nowMs + seconds * SECOND_MS;
  const dayMs = readWhen(words, context, startOfDayMs(nowMs, zone, 0))?.when.atMs;
  const isDayAlone = dayMs !== undefined && dayMs === startOfDayMs(dayMs, zone, 0);
  return isDayAlone ? dayMs : readWhen(words, context)?.when.atMs;
}

export function runAfterPause(words: string, { trigger }: Schedule, context: TimeContext): number | undefined {
  const endMs = endOfPause(words, context);
  return endMs && endMs > context.nowMs ? timeAfter(trigger, endMs - 1, context) : undefined;
}

/** The days that the words name. Each is placed by itself, as "Tuesday and Thursday" leaves Wednesday out. */
export function periodsIn(words: string, context: TimeContext): Period[] | undefined {
  const periods = words.split(/,? and |, /i).map((days) => {
    // A weekday that is today's is next week's: said of today, it would be "today".
    const isWeekday = isOnly(days, `(on|for)? (${WEEKDAY})`);
    const from = isWeekday ? { ...context, nowMs: startOfDayMs(context.nowMs, context.zone, 1) } : context;
    const { request } = read(`skip it ${opensWith(days, 'the next') ? 'for ' : ''}${days}`, from);
    const target = request.type === 'skip' ? request.target : undefined;
    return target && !target.name && !target.unread ? target.period : null;
  });
  return periods.every((it) => it !== null) ? periods.toSorted((a, b) => a.fromMs - b.fromMs) : undefined;
}

/** A period that holds the next run puts that off, and a later one is left out of the repeat. Undefined if none has a run. */
export function skipping(periods: Period[], schedule: Schedule, context: TimeContext): Skipped | undefined {
  let changes: Skipped | undefined;
  for (const period of schedule.isPaused ? [] : periods) {
    const sofar = { ...schedule, ...changes };
    const { trigger, nextAtMs: oldMs = Infinity } = sofar;
    const holdsNext = period.fromMs <= oldMs && oldMs < period.untilMs;
    const nextAtMs = holdsNext ? timeAfter(trigger, period.untilMs - 1, context) : undefined;
    const rest = holdsNext ? undefined : withoutDays(period, sofar, context);
    if (nextAtMs || rest) changes = { ...changes, ...(rest ? { trigger: rest } : { nextAtMs }) };
  }
  return changes;
}

/** The repeat without the days of a period that lies beyond its next run. Undefined if it has no run in them. */
function withoutDays({ fromMs, untilMs }: Period, { trigger }: Schedule, context: TimeContext): Trigger | undefined {
  const { zone, nowMs } = context;
  const areWholeDays = [fromMs, untilMs].every((atMs) => atMs === startOfDayMs(atMs, zone));
  if (trigger.type !== 'calendar' || trigger.zone || !areWholeDays) return undefined;
  const runs = occurrencesAfter(trigger, Math.max(nowMs, fromMs - 1), context, MOST_SKIPPED + 1).filter(
    (atMs) => atMs < untilMs,
  );
  if (runs.length === 0 || runs.length > MOST_SKIPPED) return undefined;
  const dates = runs.map((atMs) => wallTimeAt(atMs, zone).toPlainDate().toString());
  return {
    ...trigger,
    except: { ...trigger.except, dates: [...new Set([...(trigger.except?.dates ?? []), ...dates])] },
  };
}

/** "(Stop the brief) after Friday" */
export function endingOn(day: string, { trigger }: Schedule, context: TimeContext): Trigger | undefined {
  const atMs = readWhen(day, context)?.when.atMs;
  if (trigger.type !== 'calendar' || atMs === undefined) return undefined;
  return endingAt(trigger, startOfDayMs(atMs, context.zone, 1) - 1, context.zone) as Trigger;
}

/** "7:30 on Fridays" would drop the other days, though it may only give Fridays an hour of their own. */
export function mayDropOtherDays(words: string, { trigger, nextAtMs }: Schedule, context: TimeContext): boolean {
  const days = timesFrom(trigger, nextAtMs, context).map((atMs) => wallTimeAt(atMs, context.zone).dayOfWeek);
  const ending = `(on|at) the? (${withPlurals(`${WEEKDAY}|weekday|weekend`)})`;
  const isOfItsOwnDays = days.every((day) => closesWith(words, withPlurals(day > 5 ? 'weekend' : 'weekday')));
  return new Set(days).size > 1 && opensWith(words, 'at? DIGITS') && closesWith(words, ending) && !isOfItsOwnDays;
}

/** "(No brief) on weekends" */
export function withoutWeekdays(days: string, { trigger }: Schedule, context: TimeContext): Trigger | undefined {
  const repeat = namesOnlyDays(days) && /(days|ends)$/i.test(days) ? readWhen(days, context)?.when.repeat : undefined;
  const pattern = repeat?.type === 'calendar' ? repeat.slots[0]?.days : undefined;
  if (trigger.type !== 'calendar' || pattern?.every !== 'week') return undefined;
  const weekdays = [...new Set([...(trigger.except?.weekdays ?? []), ...pattern.weekdays])];
  return { ...trigger, except: { ...trigger.except, weekdays } };
}
