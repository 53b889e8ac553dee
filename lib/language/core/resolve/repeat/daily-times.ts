/** The times of day of a stored repeat, and how an hour with no am or pm stands to them. */

import type { ClockMinutes, TimeContext } from '@/lib/time/context';
import { SECOND_MS } from '@/lib/time/durations';
import { occurrencesAfter } from '@/lib/time/recurrence';
import type { Recurrence, SaidRule } from '@/lib/time/recurrence-rule';
import type { When } from '@/lib/time/when';
import type { Clock } from '../../time-parts';
import { clockAt } from '../counted';
import { readingsOf } from '../hours';
import { withinDay } from '../wall-day';
import { endOfCourse } from './lengthened';
import { endingAt } from './rule';

/** None for a repeat that does not list them. */
export function dailyTimes(repeat: Recurrence | undefined): ClockMinutes[] {
  const slots = repeat?.type === 'calendar' ? repeat.slots : [];
  return [...new Set(slots.flatMap(({ times }) => (Array.isArray(times) ? times : [])))];
}

/** Every ring so much later, or earlier. Null if one would leave its day. */
export function allShifted(old: Recurrence, nextMs: number, seconds: number, context: TimeContext): When | null {
  const shiftMs = seconds * SECOND_MS;
  const times = dailyTimes(old).map((minutes) => minutes + seconds / 60);
  const endMs = endOfCourse(old, context);
  let rule: SaidRule | undefined;
  if (old.type === 'interval') rule = { ...old, firstAtMs: old.firstAtMs + shiftMs };
  if (old.type === 'calendar' && times.length > 0 && times.every((minutes) => minutes === withinDay(minutes))) {
    const slots = old.slots.map((slot) =>
      Array.isArray(slot.times) ? { ...slot, times: slot.times.map((minutes) => minutes + seconds / 60) } : slot,
    );
    rule = { ...old, slots };
  }
  if (!rule) return null;
  const repeat = endMs === undefined ? rule : endingAt(rule, endMs + shiftMs, context.zone);
  // A dose that was just taken does not ring again at its new hour.
  const [atMs] = occurrencesAfter(repeat, Math.max(context.nowMs, nextMs + shiftMs - 1), context, 1);
  return atMs === undefined ? null : { atMs, basis: rule.type === 'calendar' ? 'clock' : 'elapsed', repeat };
}

export function timesNamedBy(clock: Clock, times: ClockMinutes[]): ClockMinutes[] {
  return times.filter((minutes) => readingsOf(clock).map(withinDay).includes(minutes));
}

/** Of a morning pill, "6:45" is in the morning. */
export function nearestTo(times: ClockMinutes[], clock: Clock): Clock {
  const gap = (minutes: ClockMinutes): number => Math.min(...times.map((time) => Math.abs(time - minutes)));
  const [nearest] = readingsOf(clock)
    .map(withinDay)
    .toSorted((a, b) => gap(a) - gap(b));
  return clock.isOpen && times.length > 0 && nearest !== undefined ? clockAt(nearest) : clock;
}
