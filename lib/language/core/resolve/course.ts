/** Places the stages of a course of doses: one after another, or side by side on their own days and hours. */

import { DAY_MS } from '@/lib/time/durations';
import { latestOccurrence, occurrencesAfter } from '@/lib/time/recurrence';
import type { When } from '@/lib/time/when';
import { namesDay, namesTimeOfDay, type TimeParts } from '../time-parts';
import { clockAt, partsOfDay } from './counted';
import { resolvePhrase } from './phrase';
import type { Situation } from './resolved';
import { wallOf } from './wall-day';

export interface Stage {
  parts: TimeParts;
  /** Further days: "(today) and tomorrow". */
  more: TimeParts[];
  /** "The other days": whichever no other stage names. */
  takesOtherDays: boolean;
}

const DAILY = { amount: 1, unit: 'day' } as const;
const ALL_WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];
const FAR_AHEAD_MS = 3650 * DAY_MS;

function saysHours(parts: TimeParts): boolean {
  return namesTimeOfDay(parts) || parts.timesADay !== undefined || parts.everySeconds !== undefined;
}

function hoursOf({ clocks, dayParts, timesADay, everySeconds, zone }: TimeParts = {}): TimeParts {
  return withoutGaps({ clocks, dayParts, timesADay, everySeconds, zone });
}

function withoutGaps(parts: TimeParts): TimeParts {
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined));
}

export function hasEnd({ lasting, until, count }: TimeParts): boolean {
  return (lasting ?? until ?? count) !== undefined;
}

function only(parts: TimeParts, situation: Situation): When | null {
  const [resolved, another] = resolvePhrase([parts], situation);
  return resolved && !another ? resolved.when : null;
}

function lastRingMs({ atMs, repeat }: When, { context }: Situation): number | null {
  return repeat ? latestOccurrence(repeat, atMs + FAR_AHEAD_MS, context) : atMs;
}

/** Where the next stage starts: the next day of its rhythm, or later that day if a dose of the day is still to come. */
function startAfter(stage: When, next: TimeParts, situation: Situation): TimeParts | null {
  const { repeat } = stage;
  const { context } = situation;
  const lastMs = lastRingMs(stage, situation);
  if (lastMs === null) return null;
  const last = wallOf(lastMs, context.zone);
  const [wouldFollowMs] =
    repeat?.type === 'calendar' ? occurrencesAfter({ ...repeat, until: undefined }, lastMs, context, 1) : [];
  if (next.everySeconds) {
    const { day, minutes } = wallOf(lastMs + next.everySeconds * 1000, context.zone);
    return { ...partsOfDay(day), clocks: [clockAt(minutes)] };
  }
  const endsMidDay = wouldFollowMs !== undefined && wallOf(wouldFollowMs, context.zone).day === last.day;
  if (endsMidDay) return { ...partsOfDay(last.day), clocks: [clockAt(last.minutes + 1)] };
  return partsOfDay(last.day + (next.every?.unit === 'day' ? next.every.amount : 1));
}

/** After "at 9pm", "every night" is still at 9. */
function clockKept({ clocks }: TimeParts, { dayParts = [] }: TimeParts): TimeParts {
  const [part, another] = dayParts;
  const clock = part?.name === 'morning' ? clocks?.[0] : clocks?.at(-1);
  const fits = clock && (clock.isOpen || clock.hour < 12 === (part?.name === 'morning'));
  return part && !another && fits ? { clocks: [clock] } : {};
}

/** Null unless every stage can be placed, since half a taper is worse than none. */
export function resolveInTurn(shared: TimeParts, stages: Stage[], situation: Situation): When[] | null {
  const placed: When[] = [];
  let hours = hoursOf([shared, ...stages.map(({ parts }) => parts)].find(saysHours));
  let every = shared.every ?? DAILY;
  for (const [index, { parts }] of stages.entries()) {
    const previous = placed.at(-1);
    const isOneDay = !hasEnd(parts) && !parts.repeats && namesDay(parts);
    if (!hasEnd(parts) && !isOneDay && index < stages.length - 1) return null;
    // "Then once a day" does not say which of the two doses stays.
    const dropsADose = parts.every && !saysHours(parts) && (hours.clocks?.length ?? hours.timesADay ?? 1) > 1;
    if (dropsADose && hours.clocks) return null;
    if (dropsADose) hours = {};
    if (saysHours(parts)) hours = { ...clockKept(hours, parts), ...hoursOf(parts) };
    every = parts.every ?? (parts.weekdays || hours.everySeconds ? every : (stages[0]?.parts.every ?? every));

    const rhythm = parts.weekdays || hours.everySeconds ? {} : { every };
    const opening = index === 0 ? { ...shared, ...(!saysHours(parts) ? {} : { clocks: undefined }) } : {};
    const stage: TimeParts = withoutGaps({
      ...opening,
      ...hours,
      ...(!isOneDay && { ...rhythm, repeats: true }),
      ...parts,
    });
    if (previous && !isOneDay && !parts.starting) {
      const starting = startAfter(previous, stage, situation);
      if (!starting) return null;
      stage.starting = starting;
    }
    const when = only(stage, situation);
    if (!when || (previous && when.atMs <= (lastRingMs(previous, situation) ?? previous.atMs))) return null;
    placed.push(when);
  }
  return placed;
}

/** What one stage leaves out, another may say for all: "5mg mon wed fri and 2mg the other days at 6pm". */
export function resolveSideBySide(shared: TimeParts, stages: Stage[], situation: Situation): When[] | null {
  const all = [shared, ...stages.map(({ parts }) => parts)];
  const named = stages.flatMap(({ parts }) => parts.weekdays ?? []);
  const goesByWeekday = stages.every(({ parts, takesOtherDays }) => parts.weekdays || takesOtherDays);
  const { clocks, dayParts, timesADay, ...days } = Object.assign({}, ...all.toReversed()) as TimeParts;

  const placed = stages.map(({ parts, takesOtherDays }) => {
    const hours = saysHours(parts) ? {} : hoursOf(all.find(saysHours));
    if (!goesByWeekday)
      return takesOtherDays ? null : only({ ...(!namesDay(parts) && days), ...hours, ...parts }, situation);
    const weekdays = parts.weekdays ?? ALL_WEEKDAYS.filter((weekday) => !named.includes(weekday));
    const { starting, until, lasting } = days;
    const { every, ...own } = parts;
    return only(withoutGaps({ starting, until, lasting, ...hours, ...own, weekdays, repeats: true }), situation);
  });
  const moments = new Set(placed.map((when) => when?.atMs));
  return placed.every((when) => when !== null) && moments.size === placed.length ? placed : null;
}

/** Each stage rings once on each of its days. */
export function resolveByDate(shared: TimeParts, stages: Stage[], situation: Situation): When[][] | null {
  const hours = hoursOf([shared, ...stages.flatMap(({ parts, more }) => [parts, ...more])].find(saysHours));
  const placed = stages.map(({ parts, more }) => {
    const groups = [parts, ...more];
    const timed = groups.some(saysHours) ? groups : groups.map((group) => ({ ...hours, ...group }));
    return resolvePhrase(timed, situation).map(({ when }) => when);
  });
  return placed.every((whens) => whens.length > 0) ? placed : null;
}
