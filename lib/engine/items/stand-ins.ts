/** When a repeat's times of day change, which occurrence of the new rule is the same dose as one of the old. */

import type { Timer } from '@/lib/store/rows';
import { ascending } from '@/lib/time/ascending';
import type { TimeContext } from '@/lib/time/context';
import { occurrencesAfter } from '@/lib/time/recurrence';
import type { Recurrence } from '@/lib/time/recurrence-rule';
import { startOfDayMs, wallTimeAt } from '@/lib/time/wall-clock';
import type { When } from '@/lib/time/when';

/** A rule may be changed several times between two doses. */
const RULES_REMEMBERED = 3;
const MOST_IN_A_DAY = 24;

function hasStatedTimes(rule: Recurrence | undefined): rule is Extract<Recurrence, { type: 'calendar' }> {
  return rule?.type === 'calendar' && rule.slots.every(({ times }) => Array.isArray(times));
}

function minuteOfDay(atMs: number, zone: string): number {
  const { hour, minute } = wallTimeAt(atMs, zone);
  return hour * 60 + minute;
}

function nearest(minutes: number[], to: number): number | undefined {
  return minutes.toSorted((a, b) => Math.abs(a - to) - Math.abs(b - to))[0];
}

/** The timer's `formerTimes`, now that its rule has taken the place of that one. */
export function formerTimesAfter(
  former: Recurrence | undefined,
  timer: Timer,
  context: TimeContext,
): Timer['formerTimes'] {
  if (!hasStatedTimes(timer.repeat) || !(former?.type === 'imported' || hasStatedTimes(former))) return undefined;
  const zone = timer.repeat.zone ?? context.zone;
  const moments = occurrencesAfter(former, startOfDayMs(context.nowMs, zone, 0) - 1, context, MOST_IN_A_DAY);
  const times = ascending([...new Set(moments.map((atMs) => minuteOfDay(atMs, zone)))]);
  return [times, ...(timer.formerTimes ?? [])].slice(0, RULES_REMEMBERED);
}

/**
 * The occurrences that take the place of these ones of a former rule, each on its own day. With as many times a day as
 * before, they pair off in order. Otherwise two pair off only if each is the other's nearest.
 */
export function standInsFor(momentsMs: number[], { repeat, formerTimes }: Timer, context: TimeContext): number[] {
  if (!formerTimes || !hasStatedTimes(repeat)) return [];
  const zone = repeat.zone ?? context.zone;
  const todayMs = startOfDayMs(context.nowMs, zone, 0);
  return momentsMs
    .filter((atMs) => atMs >= todayMs)
    .flatMap((atMs) => {
      const minute = minuteOfDay(atMs, zone);
      const former = formerTimes.find((times) => times.includes(minute));
      const thatDay = occurrencesAfter(repeat, startOfDayMs(atMs, zone, 0) - 1, context, MOST_IN_A_DAY).filter(
        (ms) => ms < startOfDayMs(atMs, zone, 1),
      );
      if (!former || thatDay.includes(atMs)) return [];
      if (thatDay.length === former.length) return thatDay[former.indexOf(minute)] ?? [];
      const times = thatDay.map((ms) => minuteOfDay(ms, zone));
      const time = nearest(times, minute);
      return time !== undefined && nearest(former, time) === minute ? (thatDay[times.indexOf(time)] ?? []) : [];
    });
}

/** When a new rule would first ring, given that what has rung today or was skipped is not asked for again. */
export function firstRingUnder({ atMs, repeat }: When, timer: Timer, context: TimeContext): number {
  if (!repeat || !timer.repeat) return atMs;
  const sinceMs = Math.max(startOfDayMs(context.nowMs, context.zone), timer.createdAtMs);
  const untilMs = timer.listing && !timer.listing.outOfTurn ? timer.listing.mainAtMs - 1 : context.nowMs;
  const over = occurrencesAfter(timer.repeat, sinceMs - 1, context, MOST_IN_A_DAY).filter((ms) => ms <= untilMs);
  const changed = { ...timer, repeat };
  const formerTimes = formerTimesAfter(timer.repeat, changed, context);
  const passedOver = [...over, ...standInsFor(over, { ...changed, formerTimes }, context)];
  const moments = [atMs, ...occurrencesAfter(repeat, atMs, context, passedOver.length)];
  return moments.find((ms) => !passedOver.includes(ms)) ?? atMs;
}
