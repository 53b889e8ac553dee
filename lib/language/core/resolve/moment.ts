import { weekdayOf } from '@/lib/time/day-number';
import type { When } from '@/lib/time/when';
import { isElapsed, NO_LENGTH } from '../length';
import { namesDay, namesTimeOfDay, type TimeParts } from '../time-parts';
import { earliestHour, type Hours, hoursOf, minutesOfDayPart } from './hours';
import { placeOnDay } from './on-day';
import { otherDayReadings } from './other-days';
import { fromNow, type Resolved, resolvedFrom, type Situation } from './resolved';
import { placeTimeAlone } from './time-alone';
import { wallOf } from './wall-day';

const EVENING_BEGINS = 17 * 60;
const CLOSE_MINUTES = 3 * 60;
const NEARBY_MINUTES = 4 * 60;

function nearestFirst(hours: Hours, minutes: number, isOnAnotherDay: boolean): Hours {
  const { likeliest, other } = hours;
  // Only what is early already moves to the small hours: from 09:00, "4" is the afternoon.
  const earliest = minutes < 7 * 60 ? minutes - CLOSE_MINUTES : earliestHour(minutes < 9 * 60 ? 'alarm' : null) * 60;
  const isOtherNearer =
    other !== null && other >= earliest && Math.abs(other - minutes) < Math.abs(likeliest - minutes);
  // From 16:15, "9:30" is a morning, though that night is nearer.
  const leavesTheDay =
    other !== null &&
    other > likeliest &&
    (isOnAnotherDay ? other - minutes > CLOSE_MINUTES : minutes < EVENING_BEGINS && other - minutes > NEARBY_MINUTES);
  return isOtherNearer && !leavesTheDay ? { ...hours, likeliest: other, other: likeliest } : hours;
}

function timeOfDay(parts: TimeParts, { context, leaning, currentMs }: Situation): Hours {
  const [clock] = parts.clocks ?? parts.window ?? [];
  const [dayPart] = parts.dayParts ?? [];
  const currentMinutes = currentMs === undefined ? null : wallOf(currentMs, context.zone).minutes;
  if (clock) {
    const hours = hoursOf(clock, dayPart, leaning);
    return currentMinutes === null
      ? hours
      : nearestFirst(hours, currentMinutes, namesDay(parts) && parts.daysAhead !== 0);
  }
  const isCountedFromNow = parts.offset && !parts.weekdays;
  const unsaid = currentMinutes ?? (isCountedFromNow ? wallOf(context.nowMs, context.zone).minutes : null);
  const likeliest = dayPart ? minutesOfDayPart(dayPart, context) : (unsaid ?? context.dayTimes.dateAlone);
  return { likeliest, other: null, isGuess: false };
}

function place(parts: TimeParts, situation: Situation): number[] {
  const { context, currentMs } = situation;
  const hours = timeOfDay(parts, situation);
  if (namesDay(parts)) {
    const extraMs = namesTimeOfDay(parts) ? 0 : (parts.offset?.seconds ?? 0) * 1000;
    return placeOnDay(hours, parts, situation).map((ms) => ms + extraMs);
  }
  if (currentMs !== undefined) {
    const daysAhead = wallOf(currentMs, context.zone).day - wallOf(context.nowMs, context.zone).day;
    const onSameDay = placeOnDay(hours, { ...parts, daysAhead }, situation);
    if (onSameDay[0] !== undefined && onSameDay[0] > context.nowMs) return onSameDay;
  }
  return placeTimeAlone(hours, parts, situation);
}

function withKeptDial(parts: TimeParts, { context, currentMs }: Situation): TimeParts {
  if (!parts.dayParts?.[0]?.keepsDial || currentMs === undefined) return parts;
  const { minutes } = wallOf(currentMs, context.zone);
  return { ...parts, clocks: [{ hour: Math.floor(minutes / 60) % 12, minutes: minutes % 60, isOpen: true }] };
}

/** Whoever moves a later item to Monday, on a Monday, does not mean today. */
function withoutToday(parts: TimeParts, { context, currentMs }: Situation): TimeParts {
  const { weekdays, which, period, monthDays, daysAhead, range, offset, shift, nearest } = parts;
  const today = wallOf(context.nowMs, context.zone).day;
  const isLater = currentMs !== undefined && wallOf(currentMs, context.zone).day > today;
  const isBare = (which ?? period ?? monthDays ?? daysAhead ?? range ?? offset ?? shift ?? nearest) === undefined;
  return isLater && isBare && weekdays?.join() === String(weekdayOf(today)) ? { ...parts, which: 'next' } : parts;
}

/** One moment. Null if the parts name none, or one that does not exist. */
export function resolveMoment(said: TimeParts, situation: Situation): Resolved | null {
  const parts = withoutToday(withKeptDial(said, situation), situation);
  const { context } = situation;
  if (parts.isUnreadable || !(namesDay(parts) || namesTimeOfDay(parts))) return null;
  if (parts.offset && isElapsed(parts.offset)) {
    const seconds = parts.offset.seconds + (parts.shift ?? NO_LENGTH).seconds;
    return { when: fromNow(seconds, context), alternatives: [] };
  }

  const [atMs, ...otherHalf] = place(parts, situation);
  if (atMs === undefined) return null;
  const otherDays = otherDayReadings(parts, atMs, context).flatMap((other) => place(other, situation).slice(0, 1));
  const whenAt = (ms: number): When => ({
    atMs: ms,
    basis: parts.clocks || parts.window ? 'clock' : 'vague',
    ...(parts.zone && { zone: parts.zone }),
  });
  return resolvedFrom([atMs, ...otherDays, ...otherHalf].map(whenAt), context.nowMs);
}
