/** RFC 5545's recurrence rule, expanded in bare wall time from any point, forwards or backwards. */
import { calendarDateOf, type DayNumber, dayNumberOf, weekdayOf } from './day-number';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from './durations';
import type { RRule, WallTimes } from './recurrence-rule';
import { isNamedDay } from './rrule-days';
import type { Direction, WallMs } from './slot-times';

export const SUB_DAILY_MS: Partial<Record<RRule['freq'], number>> = {
  HOURLY: HOUR_MS,
  MINUTELY: MINUTE_MS,
  SECONDLY: SECOND_MS,
};

const LAST_WALL_MS = Date.parse('9999-12-30T00:00Z');
/** A search gives up after this many days without a hit. Any date meets any weekday within 40 years. */
const PATIENCE_DAYS = 15_000;
const STEPS_WORTH_A_DAY = 20;

/** The rule's periods, numbered from its start. A rule that steps by less than a day is taken a day at a time. */
function periodsOf({ freq, interval, startMs, weekStart }: RRule) {
  const months = { YEARLY: 12, MONTHLY: 1 }[freq as string];
  const days = freq === 'WEEKLY' ? 7 : 1;
  const step = SUB_DAILY_MS[freq] ? 1 : interval;
  const startDay = Math.floor(startMs / DAY_MS);
  const origin = startDay - ((weekdayOf(startDay) - weekStart + 7) % days);
  const unitOf = (day: DayNumber): number => {
    const { year, month } = calendarDateOf(day);
    return Math.floor(months ? (year * 12 + month - 1) / months : (day - origin) / days);
  };
  const firstDayOf = (unit: number): DayNumber =>
    months ? dayNumberOf({ year: 0, month: unit * months + 1, day: 1 }) : origin + unit * days;
  const first = unitOf(startDay);
  return {
    turnAt: (wallMs: WallMs): number => Math.floor((unitOf(Math.floor(wallMs / DAY_MS)) - first) / step),
    daysIn(turn: number): DayNumber[] {
      const from = firstDayOf(first + turn * step);
      return Array.from({ length: firstDayOf(first + turn * step + 1) - from }, (_, index) => from + index);
    },
  };
}

/** Each start with each offset, or those of them that BYSETPOS picks. */
function combine(starts: WallMs[], offsets: number[], positions?: number[]): WallMs[] {
  const all = starts.flatMap((start) => offsets.map((offset) => start + offset));
  return positions ? all.filter((_, i) => positions.includes(i + 1) || positions.includes(i - all.length)) : all;
}

/** From `fromMs` (included), nearest first. */
export function* wallTimesOfRRule(rule: RRule, fromMs: WallMs, direction: Direction): Generator<WallMs> {
  const { startMs, untilMs = LAST_WALL_MS, bySetPos } = rule;
  const lowMs = direction > 0 ? Math.max(fromMs, startMs) : startMs;
  const highMs = direction > 0 ? untilMs : Math.min(fromMs, untilMs);
  const unitMs = SUB_DAILY_MS[rule.freq] ?? DAY_MS;
  const clockParts = [
    [rule.byHour, HOUR_MS, 24],
    [rule.byMinute, MINUTE_MS, 60],
    [rule.bySecond, SECOND_MS, 60],
  ] as const;
  // Parts finer than the frequency add times to a period; the others only pass or drop it.
  const offsets = clockParts.reduce(
    (sums, [values = [0], ms]) =>
      ms < unitMs
        ? combine(
            sums,
            values.map((value) => value * ms),
          )
        : sums,
    [0],
  );
  const stepMs = unitMs * rule.interval;
  const originMs = Math.floor(startMs / unitMs) * unitMs;
  const stepFrom = (wallMs: WallMs): WallMs => originMs + Math.ceil((wallMs - originMs) / stepMs) * stepMs;

  function stepsOn(dayMs: WallMs): WallMs[] {
    const found: WallMs[] = [];
    for (let at = stepFrom(dayMs); at < dayMs + DAY_MS; ) {
      const unnamed = clockParts.find(
        ([values, ms, size]) => ms >= unitMs && values && !values.includes(Math.floor((at - dayMs) / ms) % size),
      );
      if (!unnamed) found.push(...combine([at], offsets, bySetPos));
      // An hour or a minute that is not named is passed over whole.
      const passedMs = unnamed?.[1] ?? unitMs;
      at = stepFrom((Math.floor(at / passedMs) + 1) * passedMs);
      idleDays += 1 / STEPS_WORTH_A_DAY;
    }
    return found;
  }

  const { turnAt, daysIn } = periodsOf(rule);
  const [low, high] = [turnAt(lowMs), turnAt(highMs)];
  let idleDays = 0;
  for (let turn = direction > 0 ? low : high; turn >= low && turn <= high; turn += direction) {
    const days = daysIn(turn);
    const starts = days.filter((day) => isNamedDay(rule, day)).map((day) => day * DAY_MS);
    const times = unitMs < DAY_MS ? starts.flatMap(stepsOn) : combine(starts, offsets, bySetPos);
    idleDays = times.length > 0 ? 0 : idleDays + days.length;
    if (idleDays > PATIENCE_DAYS) return;
    const inRange = times.filter((wallMs) => wallMs >= lowMs && wallMs <= highMs);
    yield* direction > 0 ? inRange : inRange.reverse();
  }
}

/** One ordered run of wall times for each rule, and one for the single dates. */
export function runsOf({ rrules, dates }: WallTimes, fromMs: WallMs, direction: Direction): Iterable<WallMs>[] {
  const reached = dates.filter((wallMs) => (wallMs - fromMs) * direction >= 0);
  const runs = rrules.map((rule) => wallTimesOfRRule(rule, fromMs, direction));
  return [...runs, direction > 0 ? reached : reached.reverse()];
}
