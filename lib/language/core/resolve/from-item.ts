/** Places a time that is counted from a stored item's: one moment, or with a repeat one for each of its own. */

import { ascending } from '@/lib/time/ascending';
import type { TimeContext } from '@/lib/time/context';
import { DAY_MINUTES } from '@/lib/time/durations';
import { occurrencesAfter } from '@/lib/time/recurrence';
import type { CalendarRule, Recurrence, Slot } from '@/lib/time/recurrence-rule';
import type { When } from '@/lib/time/when';
import type { Counting, KnownItem } from '../dialogue';
import type { Length } from '../length';
import { namesTimeOfDay, type TimeParts } from '../time-parts';
import { countedFrom } from './counted';
import { listedTimes, shiftedSlot } from './repeat/slot';
import { withinDay } from './wall-day';

function shiftedSlots(
  { days, times, shiftDays = 0 }: Slot,
  shift: Length,
  hour: TimeParts,
  context: TimeContext,
): Slot[] | null {
  if (!Array.isArray(times) || shift.months || shift.workdays) return null;
  const own = namesTimeOfDay(hour) ? listedTimes(hour, { context, leaning: null }) : times;
  const isDaily = days.every === 'day' && days.interval === 1;
  const byDay = Map.groupBy(
    own.map((time) => time + Math.round(shift.seconds / 60)),
    (minutes) => (isDaily ? 0 : Math.floor(minutes / DAY_MINUTES) + shift.days + shiftDays),
  );
  return [...byDay].map(([later, minutes]) => shiftedSlot(days, ascending(minutes.map(withinDay)), later));
}

function shiftedRule(rule: CalendarRule, shift: Length, hour: TimeParts, context: TimeContext): CalendarRule | null {
  // Days that are left out, and the last one, would no longer be the right ones.
  if ((rule.except || rule.until) && (shift.days !== 0 || namesTimeOfDay(hour))) return null;
  const slots = rule.slots.map((slot) => shiftedSlots(slot, shift, hour, context));
  const until =
    rule.until &&
    Temporal.PlainDateTime.from(rule.until).add({ seconds: shift.seconds }).toString({ smallestUnit: 'minute' });
  return slots.includes(null) ? null : { ...rule, slots: slots.flatMap((it) => it ?? []), until };
}

function ringsAsOften(repeat: Recurrence, every: Counting['every']): boolean {
  if (!every) return true;
  return (
    repeat.type === 'calendar' &&
    repeat.slots.every(({ days }) => days.every === every.unit && days.interval === every.amount)
  );
}

/** Null if it cannot be placed, or has passed. */
export function countedFromItem(
  item: Pick<KnownItem, 'atMs' | 'isVague' | 'repeat'>,
  counting: Pick<Counting, 'name' | 'hour' | 'repeats' | 'every'>,
  shift: Length,
  context: TimeContext,
): When | null {
  const { repeat, atMs, isVague } = item;
  const { hour, repeats, every, name } = counting;
  if (!repeat) {
    const when = countedFrom({ atMs, basis: isVague ? 'vague' : 'clock' }, shift, hour, { context, leaning: null });
    return when && when.atMs > context.nowMs && !repeats ? when : null;
  }
  // "Eat 2 hours before the gym" may be about the next time only.
  const isEachTime = (repeats || name === null) && ringsAsOften(repeat, every);
  const rule =
    isEachTime && repeat.type === 'calendar' && !(isVague && shift.seconds)
      ? shiftedRule(repeat, shift, hour, context)
      : null;
  const [firstMs] = rule ? occurrencesAfter(rule, context.nowMs, context, 1) : [];
  return rule && firstMs !== undefined ? { atMs: firstMs, basis: 'clock', repeat: rule } : null;
}
