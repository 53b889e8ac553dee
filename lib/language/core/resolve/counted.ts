/** Places a time that is counted from another moment, which may lie in the past. */

import { calendarDateOf, type DayNumber } from '@/lib/time/day-number';
import { DAY_MS, SECOND_MS } from '@/lib/time/durations';
import type { When } from '@/lib/time/when';
import { isElapsed, type Length, secondsOf } from '../length';
import type { ExtraPing } from '../reading';
import { type Clock, namesTimeOfDay, type TimeParts } from '../time-parts';
import { resolveMoment } from './moment';
import type { Situation } from './resolved';
import { addDays, wallOf } from './wall-day';

export function partsOfDay(day: DayNumber): TimeParts {
  const { year, month, day: nth } = calendarDateOf(day);
  return { year, month, monthDays: [{ pick: 'day', nth }] };
}

export function clockAt(minutes: number): Clock {
  return { hour: Math.floor(minutes / 60), minutes: minutes % 60, isOpen: false };
}

/** @param own A time of day to ring at, in place of the anchor's. */
export function countedFrom(anchor: When, shift: Length, own: TimeParts, situation: Situation): When | null {
  const { context } = situation;
  if (isElapsed(shift) && !namesTimeOfDay(own)) {
    // "Friday" rings at the default hour, which says nothing of when the thing is.
    if (anchor.basis === 'vague' && shift.seconds !== 0 && Math.abs(secondsOf(shift)) * SECOND_MS < DAY_MS) return null;
    return { atMs: anchor.atMs + shift.seconds * SECOND_MS, basis: anchor.basis };
  }
  const { day, minutes } = wallOf(anchor.atMs, context.zone);
  // "Friday at midnight" is Saturday by the clock, but "that afternoon" is Friday's.
  const endsItsDay = minutes === 0 && shift.days === 0 && namesTimeOfDay(own);
  const keepsClock = !namesTimeOfDay(own) && anchor.basis !== 'vague';
  const parts = {
    ...partsOfDay(addDays(endsItsDay ? day - 1 : day, shift, context)),
    ...own,
    ...(keepsClock && { clocks: [clockAt(minutes)] }),
  };
  const when = resolveMoment(parts, situation)?.when;
  return when ? { ...when, atMs: when.atMs + shift.seconds * SECOND_MS } : null;
}

/** Rings with no task of their own are an item's warnings, so that they move with it. Null unless all come before it. */
export function asWarnings(rings: When[], ofMs: number): ExtraPing[] | null {
  if (rings.some(({ atMs, repeat }) => repeat || atMs >= ofMs)) return null;
  return rings.map(({ atMs }) => ({ from: 'end', seconds: Math.round((ofMs - atMs) / SECOND_MS), text: null }));
}

function daysBetweenTwoSuch({ month, monthDays, weekdays }: TimeParts): number {
  if (month !== undefined) return 365;
  if (monthDays) return 28;
  return weekdays ? 7 : 1;
}

/** The latest such moment that has been: "(took it) at 7", "(was filled on) Feb 18". */
export function resolvePast(parts: TimeParts, situation: Situation): When | null {
  const { context } = situation;
  const isFixed = (parts.offset ?? parts.which ?? parts.period ?? parts.year) !== undefined;
  if (isFixed) return resolveMoment(parts, situation)?.when ?? null;

  const [clock] = parts.clocks ?? [];
  const halves = clock?.isOpen && !parts.dayParts ? [0, 12] : [];
  const readings = halves.map((half) => ({
    ...parts,
    clocks: [clockAt((((clock?.hour ?? 0) % 12) + half) * 60 + (clock?.minutes ?? 0))],
  }));
  const backMs = parts.daysAhead === undefined ? daysBetweenTwoSuch(parts) * DAY_MS : 0;
  const earlier = { ...situation, context: { ...context, nowMs: context.nowMs - backMs } };
  const past = (readings.length > 0 ? readings : [parts])
    .flatMap((reading) => resolveMoment(reading, earlier)?.when ?? [])
    .filter(({ atMs }) => atMs <= context.nowMs);
  return past.toSorted((a, b) => a.atMs - b.atMs).at(-1) ?? null;
}
