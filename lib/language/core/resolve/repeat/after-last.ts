import { NO_LENGTH, plus } from '@/lib/language/core/length';
import type { TimeParts } from '@/lib/language/core/time-parts';
import type { TimeContext } from '@/lib/time/context';
import type { DayNumber } from '@/lib/time/day-number';
import { SECOND_MS } from '@/lib/time/durations';
import { hoursOf } from '../hours';
import { ringingDays } from '../range';
import { addDays, momentOf, wallOf } from '../wall-day';

/** Far enough back to find a weekday, a day of the month, and a date. */
const DAYS_BACK = [0, 6, 31, 366];

const RECENT_DAYS = 62;

function latestDay(parts: TimeParts, today: DayNumber, context: TimeContext): DayNumber | undefined {
  const isRelative = (parts.daysAhead ?? parts.which ?? parts.period ?? parts.offset) !== undefined;
  const days = (isRelative ? [0] : DAYS_BACK).flatMap((back) => ringingDays(parts, today - back, context));
  return days.sort((a, b) => a - b).findLast((day) => day <= today);
}

/** The day of "started on Saturday", and of "starting Feb 22" when that has just been. */
export function startInThePast({ starting, startedOn }: TimeParts, context: TimeContext): number | undefined {
  const today = wallOf(context.nowMs, context.zone).day;
  const isDate = starting?.month !== undefined && starting.monthDays && starting.year === undefined;
  const said = startedOn ?? (isDate ? starting : undefined);
  const day = said && latestDay(said, today, context);
  return day !== undefined && day < today && today - day <= RECENT_DAYS ? momentOf(day, 0, context.zone) : undefined;
}

/** One turn after "last one was feb 12". Null if that is past: the user has to say when an overdue one is to ring. */
export function startMsAfterLast(
  { every, everySeconds }: TimeParts,
  lastOn: TimeParts,
  context: TimeContext,
): number | null {
  const today = wallOf(context.nowMs, context.zone).day;
  const last = latestDay(lastOn, today, context);
  if (last === undefined) return null;
  if (every) {
    const next = addDays(last, plus(NO_LENGTH, every.amount, every.unit), context);
    return next < today ? null : momentOf(next, 0, context.zone);
  }
  const [clock] = lastOn.clocks ?? [];
  if (!clock || !everySeconds) return null;
  const nextMs =
    momentOf(last, hoursOf(clock, lastOn.dayParts?.[0], null).likeliest, context.zone) + everySeconds * SECOND_MS;
  return nextMs > context.nowMs ? nextMs : null;
}
