import type { TimeParts } from '@/lib/language/core/time-parts';
import { occurrencesAfter } from '@/lib/time/recurrence';
import type { CalendarRule, Slot } from '@/lib/time/recurrence-rule';
import { daysOfPeriod } from '../period-days';
import type { Situation } from '../resolved';
import { isoDate, wallOf } from '../wall-day';
import { exceptOf } from './exceptions';
import { slotsOf } from './slot';

function everyTurn(slot: Slot): Slot {
  return slot.days.every === 'holiday' ? slot : { ...slot, days: { ...slot.days, interval: 1 } };
}

/** `shared` holds what is said once for all the groups: the interval, the zone, the exceptions. */
export function calendarRule(
  groups: TimeParts[],
  shared: TimeParts,
  startMs: number,
  situation: Situation,
): CalendarRule | null {
  const { context } = situation;
  const zone = shared.zone ?? context.zone;
  const start = wallOf(startMs, startMs === context.nowMs ? zone : context.zone).day;
  // "Twice a day, at 8 in the morning and 6 at night" counts the hours of all the groups.
  const count = groups.length > 1 && { timesADay: undefined };
  const slots = groups.map((group) =>
    slotsOf({ every: shared.every, everySeconds: shared.everySeconds, ...group, ...count }, start, situation),
  );
  if (slots.includes(null)) return null;

  const rule: CalendarRule = { type: 'calendar', slots: slots.flatMap((it) => it ?? []), startsOn: isoDate(start) };
  if (shared.zone) rule.zone = shared.zone;
  const except = shared.except && exceptOf(shared.except, start, context);
  if (except === null) return null;
  if (except) rule.except = except;
  if (shared.followsQuarters && shared.monthDays) {
    const [first, last] = daysOfPeriod({ unit: 'quarter', ahead: 0 }, start);
    const lastMonth = daysOfPeriod({ unit: 'month', ahead: 0 }, last)[0];
    return { ...rule, startsOn: isoDate(shared.monthDays.every((day) => day.nth < 0) ? lastMonth : first) };
  }
  if (!shared.every || shared.every.amount === 1 || !(shared.weekdays || shared.monthDays)) return rule;

  // "Every other Thursday" starts with the coming one, whichever week that is in.
  const [firstMs] = occurrencesAfter(
    { ...rule, slots: rule.slots.map(everyTurn) },
    Math.max(startMs - 1, context.nowMs),
    context,
    1,
  );
  if (firstMs === undefined) return null;
  const lateDays = Math.max(0, ...rule.slots.map((slot) => slot.shiftDays ?? 0));
  return { ...rule, startsOn: isoDate(Math.max(start, wallOf(firstMs, zone).day - lateDays)) };
}
