/** From what a message says about one item to the Commands that would do it. */

import { scopeOf } from '@/lib/engine/commands/apply';
import { momentsIn } from '@/lib/engine/items/match';
import { currentMoment, upcomingMoments } from '@/lib/engine/items/status';
import { hoursOf, minutesOfDayPart } from '@/lib/language/core/resolve/hours';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { lengthened } from '@/lib/language/core/resolve/repeat/lengthened';
import { NEAR_MINUTES } from '@/lib/language/core/resolve/repeat/revised-slots';
import { revisedMoment } from '@/lib/language/core/resolve/revised-moment';
import { wallOf, withinDay } from '@/lib/language/core/resolve/wall-day';
import type { NewTime, Revision } from '@/lib/language/core/revision';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import type { ChangeCommand } from '@/lib/store/command';
import type { OpenTimer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { calendarDateOf, weekdayOf } from '@/lib/time/day-number';
import {
  allRingsShifted,
  changeOfRule,
  changeOfRuleFrom,
  countedAfresh,
  hasChangedOccurrences,
  MOMENTS_SEARCHED,
  type Plan,
  withoutHours,
} from './rule-changes';
import { shifted } from './to-commands';

/** The first of the item's moments that the words fit. */
function momentPicked(timer: OpenTimer, which: TimeParts, context: TimeContext): number | undefined {
  const { clocks: [clock] = [], dayParts, weekdays, monthDays: [monthDay] = [], month } = which;
  const hours = clock && hoursOf(clock, dayParts?.[0], null);
  const nearMinutes = !clock && dayParts?.[0] ? minutesOfDayPart(dayParts[0], context) : undefined;
  // "The 30th" and "friday's" are the item's own, in whichever month or week that is.
  const isLoose = !which.which && !which.period && (weekdays || monthDay?.pick === 'day' || month);
  const period = isLoose ? null : resolvePeriod(which, context);
  const moments = period
    ? momentsIn(timer, period, context)
    : [currentMoment(timer), ...upcomingMoments(timer, context, MOMENTS_SEARCHED)];
  return moments.find((atMs) => {
    const { day, minutes } = wallOf(atMs, context.zone);
    const date = calendarDateOf(day);
    const isAtClock = !hours || [hours.likeliest, hours.other ?? hours.likeliest].map(withinDay).includes(minutes);
    const isOnDay =
      (weekdays?.includes(weekdayOf(day)) ?? true) &&
      (month ?? date.month) === date.month &&
      (monthDay?.nth ?? date.day) === date.day;
    const isInDayPart = period !== null || Math.abs((nearMinutes ?? minutes) - minutes) <= NEAR_MINUTES;
    return isAtClock && isInDayPart && (!isLoose || isOnDay);
  });
}

function moveOf(timer: OpenTimer, change: NewTime, context: TimeContext): Plan | null {
  const { id, repeat } = timer;
  const { parts, which } = change;
  const scope = scopeOf({ scope: change.scope ?? undefined }, timer);
  if (change.fromMs !== undefined) return changeOfRuleFrom(change.fromMs, timer, change, context);
  if (repeat && scope === 'series') return changeOfRule(timer, change, context);

  // "Thursday next week" is in place of next week's.
  const picker = which ?? (repeat && parts.period ? { period: parts.period } : undefined);
  const pickedMs = picker && momentPicked(timer, picker, context);
  const fromMs = !picker || change.orWaiting ? (pickedMs ?? currentMoment(timer)) : pickedMs;
  if (fromMs === undefined) return { commands: [] };
  const isInThatWeek = repeat && which?.period && parts.weekdays && !parts.which;
  const inWeek = isInThatWeek ? { ...change, parts: { ...parts, period: which.period } } : change;
  const to = revisedMoment(inWeek, fromMs, context);
  if (!to) return null;
  // An hour that was stated stays a stated one on another day.
  const keepsHour = namesDay(parts) && !namesTimeOfDay(parts) && timer.deferMaxSeconds !== undefined;
  const occurrenceAtMs = repeat && fromMs;
  return { commands: [{ type: 'move', id, to: keepsHour ? { ...to, basis: 'clock' } : to, scope, occurrenceAtMs }] };
}

function movesIn(
  { parts, periods }: Revision & { type: 'for-a-while' },
  timer: OpenTimer,
  context: TimeContext,
): Plan | null {
  const moments = periods.flatMap((period) => momentsIn(timer, period, context)).filter((atMs) => atMs > context.nowMs);
  const days = moments.map((atMs) => wallOf(atMs, context.zone).day);
  // Two doses of one day cannot both be at the new hour.
  if (new Set(days).size < days.length) return null;
  const commands = moments.flatMap((occurrenceAtMs, index): ChangeCommand[] => {
    const to = revisedMoment({ type: 'new-time', parts, scope: null, isCorrection: false }, occurrenceAtMs, context);
    const isThatDay = to && wallOf(to.atMs, context.zone).day === days[index];
    return isThatDay ? [{ type: 'move', id: timer.id, to, scope: 'occurrence', occurrenceAtMs }] : [];
  });
  return { commands };
}

function skipsOf({ id }: OpenTimer, moments: number[]): Plan {
  return {
    commands: [...new Set(moments)]
      .sort((a, b) => a - b)
      .map((occurrenceAtMs) => ({ type: 'skip', id, occurrenceAtMs })),
  };
}

/** Null if the revision cannot be done to this item, or could mean two things. */
export function planFor(revision: Revision, timer: OpenTimer, context: TimeContext): Plan | null {
  const { id, repeat } = timer;
  switch (revision.type) {
    case 'new-time':
      return moveOf(timer, revision, context);
    case 'add-to-repeat':
    case 'vary':
    case 'only-at':
      return changeOfRule(timer, revision, context);
    case 'drop-hours':
      return withoutHours(timer, revision.hours, context);
    case 'lengthen': {
      const to = lengthened(repeat, revision.days, context);
      const isRisky = hasChangedOccurrences(timer, context);
      return to ? { commands: [{ type: 'move', id, to, scope: 'series' }], isRisky } : { commands: [] };
    }
    case 'count-afresh':
      return countedAfresh(timer, revision.isDone, context);
    case 'for-a-while':
      return movesIn(revision, timer, context);
    case 'shift': {
      if (revision.isOfSeries) return allRingsShifted(timer, revision.seconds, context);
      const fromMs = revision.which ? momentPicked(timer, revision.which, context) : currentMoment(timer);
      if (fromMs === undefined) return { commands: [] };
      const to = shifted(fromMs, revision.seconds, context);
      return { commands: [{ type: 'move', id, to, scope: 'occurrence', occurrenceAtMs: repeat && fromMs }] };
    }
    case 'call-off': {
      const [from, until] = revision.hours ?? [0, 24];
      const moments = revision.periods
        .flatMap((period) => momentsIn(timer, period, context))
        .filter((atMs) => {
          const hour = wallOf(atMs, context.zone).minutes / 60;
          return hour >= from && hour < until;
        });
      if (repeat || moments.length === 0) return skipsOf(timer, moments);
      return revision.isHold ? null : { commands: [{ type: 'cancel', id }] };
    }
    case 'skip-next':
      return repeat
        ? skipsOf(timer, upcomingMoments(timer, context, Math.min(revision.count, MOMENTS_SEARCHED)))
        : null;
    case 'end':
      return { commands: [{ type: 'cancel', id }], isRisky: repeat !== undefined && !revision.isForGood };
    case 'done':
      // A repeat's next time may be tomorrow's dose.
      return repeat && timer.listing.unansweredCount === 0 ? null : { commands: [{ type: 'done', id }] };
    case 'add-time':
      return { commands: [{ type: 'add-time', id, seconds: revision.seconds }] };
    case 'new-length':
      return { commands: [{ type: 'restart', id, seconds: revision.seconds }] };
    case 'retitle':
      return { commands: [{ type: 'edit', id, title: revision.title }] };
    case 'unclear':
      return null;
  }
}
