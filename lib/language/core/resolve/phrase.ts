import { namesDay, namesTimeOfDay, type TimeParts } from '../time-parts';
import { HALF_DAY } from './hours';
import { listedHours } from './listed-hours';
import { resolveMoment } from './moment';
import { resolveRepeat } from './repeat/rule';
import type { Resolved, Situation } from './resolved';
import { wallOf } from './wall-day';

const MOST_MOMENTS = 24;

/** In "friday and the 20th at 9" the first borrows the time, and in "friday at 9 and at noon" the second the day. */
function completed(groups: TimeParts[]): TimeParts[] {
  const timed = groups.findLast(namesTimeOfDay);
  const zone = groups.find((group) => group.zone)?.zone;
  return groups.map((group) => {
    // "At 9 tonight and tomorrow night" is at 9 on both.
    const alike = groups.find(
      ({ clocks, dayParts }) => clocks && dayParts && dayParts[0]?.name === group.dayParts?.[0]?.name,
    );
    const lender = namesTimeOfDay(group) ? !group.clocks && namesDay(group) && alike : timed;
    const borrowedTime = lender ? { clocks: lender.clocks, dayParts: lender.dayParts } : {};
    const { clocks, dayParts, ...day } = groups.find(namesDay) ?? {};
    return { ...(namesDay(group) || group.every?.unit === 'day' ? {} : day), ...group, ...borrowedTime, zone };
  });
}

/** One set of parts for each moment of "saturday and sunday at 8 and 9". */
function oneByOne(parts: TimeParts): TimeParts[] {
  const { weekdays, monthDays, dayParts } = parts;
  const clocks = parts.clocks && listedHours(parts.clocks, dayParts);
  const days = monthDays?.map((day) => ({ monthDays: [day] })) ?? weekdays?.map((day) => ({ weekdays: [day] })) ?? [{}];
  const times = clocks?.map((clock, at) => ({
    clocks: [clock],
    ...(dayParts?.length === clocks.length && { dayParts: dayParts.slice(at, at + 1) }),
  })) ??
    dayParts?.map((it) => ({ dayParts: [it] })) ?? [{}];
  return days.flatMap((day) => times.map((time) => ({ ...parts, ...day, ...time })));
}

function placeGroups(groups: TimeParts[], situation: Situation): Resolved[] {
  if (groups.some((group) => group.isUnreadable)) return [];
  if (groups.some((group) => group.repeats)) return [resolveRepeat(completed(groups), situation) ?? []].flat();
  const moments = completed(groups.map((group) => ({ ...group.starting, ...group }))).flatMap(oneByOne);
  if (moments.length > MOST_MOMENTS) return [];
  const resolved: Resolved[] = [];
  for (const parts of moments) {
    const nowMs = (parts.isLater && resolved.at(-1)?.when.atMs) || situation.context.nowMs;
    const moment = resolveMoment(parts, { ...situation, context: { ...situation.context, nowMs } });
    if (moment) resolved.push(moment);
  }
  return resolved.length === moments.length ? resolved.sort((a, b) => a.when.atMs - b.when.atMs) : [];
}

/** "10am ET / 3pm UK" is two moments in the weeks when only one of the two has changed its clocks. */
function agreesElsewhere({ elsewhere = [] }: TimeParts, atMs: number): boolean {
  return elsewhere.every(({ clock, zone }) => {
    const apart = wallOf(atMs, zone).minutes - (clock.hour * 60 + clock.minutes);
    return apart % (clock.isOpen ? HALF_DAY : 2 * HALF_DAY) === 0;
  });
}

/** "At 7 morning and night" is twice. */
function withHourOfEachPart(parts: TimeParts): TimeParts {
  const { clocks: [clock, another] = [], dayParts = [] } = parts;
  return clock?.isOpen && !another && dayParts.length > 1 ? { ...parts, clocks: dayParts.map(() => clock) } : parts;
}

/** "Twice a year, April 10 and December 10" keeps to its dates, and not to every six months. */
function withStatedMonths(parts: TimeParts, all: TimeParts[]): TimeParts {
  const months = new Set(all.flatMap((group) => group.listed ?? group).flatMap(({ month }) => month ?? []));
  return parts.every?.unit === 'month' && months.size > 1 && months.size * parts.every.amount >= 12
    ? { ...parts, every: { amount: 1, unit: 'year' } }
    : parts;
}

/** A phrase's one repeat, or each of its moments, soonest first. Empty if any of it cannot be placed. */
export function resolvePhrase(groups: TimeParts[], situation: Situation): Resolved[] {
  const placed = placeGroups(
    groups.map(withHourOfEachPart).map((parts) => withStatedMonths(parts, groups)),
    situation,
  );
  return groups.every((parts) => placed.some(({ when }) => agreesElsewhere(parts, when.atMs))) ? placed : [];
}
