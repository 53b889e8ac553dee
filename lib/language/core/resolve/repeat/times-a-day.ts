/** The hours of "three times a day". However few of them are named, no dose may go missing. */

import type { ClockMinutes, TimeContext } from '@/lib/time/context';
import { HALF_DAY } from '../hours';
import { withinDay } from '../wall-day';

const WAKING = { from: 6 * 60, to: 23 * 60 };
const LATEST_FIRST = 11 * 60;
const EARLIEST_LAST = 18 * 60;

export function spread(count: number, first: ClockMinutes, last: ClockMinutes): ClockMinutes[] {
  return Array.from({ length: count }, (_, index) =>
    index === count - 1 ? last : first + Math.round(((last - first) * index) / (count - 1) / 5) * 5,
  );
}

/** None if the hours that are named cannot be made up to the count, so that the user is asked. */
export function madeUpTo(count: number, named: ClockMinutes[], { dayTimes }: TimeContext): ClockMinutes[] {
  const [only, another] = named;
  if (named.length === count) return named;
  if (only === undefined) return spread(count, dayTimes.morning, dayTimes.night);
  if (another !== undefined) return [];
  const opposite = withinDay(only + HALF_DAY);
  if (count === 2 && opposite >= WAKING.from && opposite <= WAKING.to) return [only, opposite];
  if (only <= LATEST_FIRST && only < dayTimes.night) return spread(count, only, dayTimes.night);
  if (only <= dayTimes.morning) return [];
  if (only >= EARLIEST_LAST) return spread(count, dayTimes.morning, only);
  return count === 3 && only < dayTimes.night ? [dayTimes.morning, only, dayTimes.night] : [];
}
