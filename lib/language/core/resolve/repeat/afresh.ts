/** A repeat of every few days or weeks, counted again from today because it was done late. */

import type { TimeContext } from '@/lib/time/context';
import { weekdayOf } from '@/lib/time/day-number';
import { occurrencesAfter } from '@/lib/time/recurrence';
import type { Recurrence } from '@/lib/time/recurrence-rule';
import type { When } from '@/lib/time/when';
import { isoDate, wallOf } from '../wall-day';

/** Undefined for a daily repeat, and for one whose days are not evenly spaced. */
export function daysBetweenRings(repeat: Recurrence | undefined): number | undefined {
  const [slot, another] = repeat?.type === 'calendar' ? repeat.slots : [];
  if (!slot || another || slot.shiftDays) return undefined;
  const { days } = slot;
  if (days.every === 'day') return days.interval > 1 ? days.interval : undefined;
  return days.every === 'week' && days.weekdays.length === 1 ? days.interval * 7 : undefined;
}

export function countedFromToday(repeat: Recurrence | undefined, context: TimeContext): When | null {
  const step = daysBetweenRings(repeat);
  if (!step || repeat?.type !== 'calendar') return null;
  const next = wallOf(context.nowMs, context.zone).day + step;
  const slots = repeat.slots.map((slot) =>
    slot.days.every === 'week' ? { ...slot, days: { ...slot.days, weekdays: [weekdayOf(next)] } } : slot,
  );
  const rule = { ...repeat, slots, startsOn: isoDate(next) };
  const [atMs] = occurrencesAfter(rule, context.nowMs, context, 1);
  return atMs === undefined ? null : { atMs, basis: 'clock', repeat: rule };
}
