/** A stored repeat, changed in what the words say and in nothing else. */

import type { Revision } from '@/lib/language/core/revision';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import type { TimeContext } from '@/lib/time/context';
import { mondayOf, parseDay } from '@/lib/time/day-number';
import { latestOccurrence, occurrencesAfter } from '@/lib/time/recurrence';
import type { CalendarRule, IntervalRule, Recurrence, Slot } from '@/lib/time/recurrence-rule';
import { placeInZone, startOfDayMs } from '@/lib/time/wall-clock';
import type { When } from '@/lib/time/when';
import type { Situation } from '../resolved';
import { isoDate, wallOf } from '../wall-day';
import { endMsOf, startMsOf } from './bounds';
import { exceptOf } from './exceptions';
import { revisedSlot, variedSlots, widenedSlot } from './revised-slots';
import { endingAt } from './rule';
import { listedTimes } from './slot';

export type RuleChange = Extract<Revision, { type: 'new-time' | 'add-to-repeat' | 'vary' | 'only-at' }>;

function slotsAfter(change: RuleChange, rule: CalendarRule, start: number, situation: Situation): Slot[] | null {
  const { parts } = change;
  if (change.type === 'vary') {
    const slots = rule.slots.map((slot) => variedSlots(slot, change.weekdays, parts, situation));
    const all = slots.flatMap((it) => it ?? []);
    const ringsThen = all.some((slot) => !rule.slots.includes(slot));
    return ringsThen && !slots.includes(null) ? all : null;
  }
  if (!namesDay(parts) && !namesTimeOfDay(parts) && !parts.every && !parts.timesADay) return rule.slots;
  const [slot, another] = rule.slots;
  if (!slot || another) return null;
  if (change.type === 'only-at') return [{ ...slot, times: listedTimes(parts, situation) }];
  const changed =
    change.type === 'new-time' ? revisedSlot(slot, parts, change.which, start, situation) : widenedSlot(slot, parts);
  return changed && [changed];
}

function exceptAfter({ except }: CalendarRule, parts: TimeParts, context: TimeContext): CalendarRule['except'] {
  const added = exceptOf(parts.except ?? [], wallOf(context.nowMs, context.zone).day, context) ?? {};
  const joined = <Value>(old: Value[] = [], more: Value[] = []): Value[] | undefined =>
    old.length + more.length > 0 ? [...new Set([...old, ...more])] : undefined;
  const stillLeftOut = except?.weekdays?.filter((weekday) => !parts.weekdays?.includes(weekday));
  const all = {
    weekdays: joined(stillLeftOut, added.weekdays),
    months: joined(except?.months, added.months),
    dates: joined(except?.dates, added.dates),
    holidays: except?.holidays ?? added.holidays,
  };
  return Object.values(all).some(Boolean) ? all : undefined;
}

function revisedCalendar(rule: CalendarRule, change: RuleChange, situation: Situation): CalendarRule | null {
  const { parts } = change;
  const { context, currentMs = context.nowMs } = situation;
  const startMs = parts.starting && startMsOf({ starting: parts.starting }, situation);
  if (startMs === null) return null;
  // A new interval counts from the next ring.
  const ownStart =
    parts.every && parts.every.amount > 1 ? wallOf(currentMs, context.zone).day : parseDay(rule.startsOn);
  // Moved from Wednesdays to Tuesdays, a fortnightly one keeps its weeks.
  const isToOtherDays = parts.weekdays && !parts.every && rule.slots.every(({ days }) => days.every === 'week');
  const keptStart = isToOtherDays ? mondayOf(ownStart) : ownStart;
  const start = startMs === undefined ? keptStart : wallOf(startMs, context.zone).day;
  const slots = slotsAfter(change, rule, Math.max(start, wallOf(currentMs, context.zone).day), situation);
  if (!slots) return null;
  const except = exceptAfter(rule, parts, context);
  return { ...rule, slots, startsOn: isoDate(start), except, zone: parts.zone ?? rule.zone };
}

function revisedInterval(rule: IntervalRule, { parts }: RuleChange, situation: Situation): IntervalRule | null {
  if (namesDay(parts) || namesTimeOfDay(parts) || parts.every || parts.except || parts.zone) return null;
  const firstAtMs = parts.starting ? startMsOf({ starting: parts.starting }, situation) : rule.firstAtMs;
  return firstAtMs === null ? null : { ...rule, firstAtMs };
}

/** A repeat that rang to the end of its last day still does, whatever its times of day have become. */
function keptEndMs(old: CalendarRule | IntervalRule, context: TimeContext): number {
  if (old.type === 'interval') return old.untilMs ?? Number.POSITIVE_INFINITY;
  if (!old.until) return Number.POSITIVE_INFINITY;
  const untilMs = placeInZone(Temporal.PlainDateTime.from(old.until), context.zone);
  const dayEndMs = startOfDayMs(untilMs, context.zone, 1) - 1;
  const [nextMs = dayEndMs] = occurrencesAfter({ ...old, until: undefined }, untilMs, context, 1);
  return nextMs < dayEndMs ? untilMs : dayEndMs;
}

/**
 * Null if the words could mean two things, or leave a repeat that would never ring.
 * @param currentMs The repeat's next moment.
 */
export function revisedRepeat(old: Recurrence, change: RuleChange, currentMs: number, here: TimeContext): When | null {
  const { parts } = change;
  const { daysAhead, offset, period, holiday, shift, everySeconds, fromCompletion } = parts;
  if ((daysAhead ?? offset ?? period ?? holiday ?? shift ?? everySeconds ?? fromCompletion) !== undefined) return null;
  if (old.type !== 'calendar' && old.type !== 'interval') return null;
  const context = { ...here, zone: (old.type === 'calendar' && old.zone) || here.zone };
  const situation: Situation = { context, leaning: null, currentMs };
  const rule =
    old.type === 'calendar' ? revisedCalendar(old, change, situation) : revisedInterval(old, change, situation);
  if (!rule) return null;

  const endless = rule.type === 'calendar' ? { ...rule, until: undefined } : { ...rule, untilMs: undefined };
  const moments = occurrencesAfter(endless, context.nowMs, context, parts.count ?? 1);
  const [atMs] = moments;
  if (atMs === undefined) return null;
  const { until, lasting, count } = parts;
  const saidMs = count ? (moments.at(-1) ?? atMs) : endMsOf({ until, lasting }, atMs, situation);
  const endMs = until || lasting || count ? saidMs : keptEndMs(old, context);
  if (endMs === null || endMs < atMs) return null;
  const lastMs = (Number.isFinite(endMs) && latestOccurrence(endless, endMs, context)) || endMs;
  return {
    atMs,
    basis: rule.type === 'calendar' ? 'clock' : 'elapsed',
    repeat: endingAt(endless, lastMs, context.zone),
  };
}
