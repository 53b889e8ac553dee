import { isElapsed } from '@/lib/language/core/length';
import { isEmpty, lengthOfEach, namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { startOfDayMs } from '@/lib/time/wall-clock';
import type { Period } from '@/lib/time/when';
import { windowMinutes } from '../hours';
import { resolveMoment } from '../moment';
import { resolvePeriod } from '../period';
import type { Situation } from '../resolved';
import { addDays, momentOf, wallOf } from '../wall-day';
import { startInThePast, startMsAfterLast } from './after-last';

const SHORTEST_DOSING_SECONDS = 4 * 3600;

/**
 * Days that a repeat's own words confine it to: "(every hour) tomorrow", "(every day) next week", "(mondays) in
 * March".
 */
function confiningDays(parts: TimeParts, { context }: Situation): Period | null {
  const { daysAhead, period, month, range, weekdays, which } = parts;
  if (range) return resolvePeriod({ range }, context);
  if (which && parts.everySeconds) return resolvePeriod({ weekdays, which }, context);
  // "Tomorrow at 7, every 12 hours" only begins then.
  const onlyBegins = parts.clocks && !parts.window && (parts.everySeconds ?? 0) >= SHORTEST_DOSING_SECONDS;
  if (daysAhead !== undefined && parts.everySeconds && !onlyBegins) return resolvePeriod({ daysAhead }, context);
  if (period && !parts.monthDays) return resolvePeriod({ period }, context);
  const isInMonth =
    month !== undefined && !parts.monthDays && (parts.weekdays || (parts.every && parts.every.unit !== 'year'));
  return isInMonth ? resolvePeriod({ month, year: parts.year }, context) : null;
}

/** A night's window begins on the day that is named, and ends on the next. */
function confinement(parts: TimeParts, situation: Situation): Period | null {
  const days = confiningDays(parts, situation);
  const window = parts.everySeconds && parts.window && windowMinutes(parts.window);
  if (!days || !window || window.to >= window.from) return days;
  const { zone } = situation.context;
  return {
    fromMs: momentOf(wallOf(days.fromMs, zone).day, window.from, zone),
    untilMs: momentOf(wallOf(days.untilMs, zone).day, window.to + 1, zone),
  };
}

/** A single date beside a repeat is where it starts: "tomorrow at 9 and every day", "every 2 weeks on 3 March". */
function startingParts(parts: TimeParts): TimeParts | undefined {
  const { daysAhead, offset, month, monthDays, year, weekdays, which } = parts;
  // "Tomorrow, every 3 hours from 9"
  if (parts.starting && parts.everySeconds && !namesDay(parts.starting) && daysAhead)
    return { ...parts.starting, daysAhead };
  if (parts.starting) return parts.starting;
  if ((daysAhead ?? offset) !== undefined) return { daysAhead, offset };
  if (which === 'next') return { weekdays, which };
  return month && monthDays && (parts.everySeconds || (parts.every && parts.every.unit !== 'year'))
    ? { month, monthDays, year }
    : undefined;
}

/** Made "weekly" or "monthly", a timer keeps its own day. */
function keptDayMs(parts: TimeParts, { context, currentMs }: Situation): number {
  const leavesDayOpen = parts.every && parts.every.unit !== 'day' && parts.every.unit !== 'workday' && !namesDay(parts);
  return leavesDayOpen && currentMs !== undefined ? startOfDayMs(currentMs, context.zone) : context.nowMs;
}

/**
 * The first instant at which the repeat may ring: now, unless the words say otherwise. Null for a day that does not
 * exist.
 */
export function startMsOf(parts: TimeParts, situation: Situation): number | null {
  const { context } = situation;
  if (parts.lastOn) return startMsAfterLast(parts, parts.lastOn, context);
  const pastMs = startInThePast(parts, context);
  // An interval's hours cannot be told from a day alone.
  if (pastMs !== undefined) return parts.everySeconds ? null : pastMs;
  const confined = confinement(parts, situation);
  if (parts.range && !confined) return null;
  const starting = startingParts(parts);
  if (confined && (!parts.starting || isEmpty(parts.starting))) return Math.max(confined.fromMs, context.nowMs);
  if (!starting) return Math.max(keptDayMs(parts, situation), context.nowMs);
  if (!namesDay(starting) && !namesTimeOfDay(starting)) return context.nowMs;
  const isExact = starting.clocks || (starting.offset && isElapsed(starting.offset));
  if (isExact) return resolveMoment(starting, situation)?.when.atMs ?? null;
  return resolvePeriod(starting, context)?.fromMs ?? null;
}

/** The last instant at which it may ring: Infinity without an end, and null for a day that does not exist. */
export function endMsOf(parts: TimeParts, firstMs: number, situation: Situation): number | null {
  const { context } = situation;
  const { until } = parts;
  const lasting = lengthOfEach(parts) ? undefined : parts.lasting;
  if (until) {
    // "From monday until friday" means the Friday after that Monday.
    const isRelative = until.daysAhead !== undefined || until.period || until.offset || until.which;
    const from = isRelative || !parts.starting ? context : { ...context, nowMs: Math.max(firstMs, context.nowMs) };
    const isExact = namesTimeOfDay(until) || until.offset;
    if (isExact) return resolveMoment(until, { context: from, leaning: null })?.when.atMs ?? null;
    const period = resolvePeriod(until, from);
    return period && period.untilMs - 1;
  }
  const countedFromMs = parts.starting || parts.clocks ? firstMs : context.nowMs;
  if (lasting && isElapsed(lasting)) return countedFromMs + lasting.seconds * 1000;
  if (lasting) {
    // Counted from the first ring, so that "twice a day for 7 days" is 14 doses whenever it is typed.
    const first = wallOf(firstMs, context.zone);
    return momentOf(addDays(first.day, lasting, context), parts.window ? 0 : first.minutes, context.zone) - 1;
  }
  return (confinement(parts, situation)?.untilMs ?? Number.POSITIVE_INFINITY) - 1;
}
