/** The Commands for a revision that changes a repeat's rule. */

import { upcomingMoments } from '@/lib/engine/items/status';
import { clockAt } from '@/lib/language/core/resolve/counted';
import { countedFromToday } from '@/lib/language/core/resolve/repeat/afresh';
import { allShifted, dailyTimes, nearestTo } from '@/lib/language/core/resolve/repeat/daily-times';
import { inPlaceOf } from '@/lib/language/core/resolve/repeat/lengthened';
import { type RuleChange, revisedRepeat } from '@/lib/language/core/resolve/repeat/revised-rule';
import { revisedMoment } from '@/lib/language/core/resolve/revised-moment';
import { wallOf } from '@/lib/language/core/resolve/wall-day';
import type { NewTime } from '@/lib/language/core/revision';
import type { ChangeCommand } from '@/lib/store/command';
import type { OpenTimer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { occurrencesAfter } from '@/lib/time/recurrence';

export interface Plan {
  /** None, if the item does not ring at the time that the words pick. */
  commands: ChangeCommand[];
  /** It would lose something that the words did not speak of, so the user is asked first. */
  isRisky?: boolean;
}

export const MOMENTS_SEARCHED = 60;

/** A new rule starts afresh, so what was skipped or moved ahead of time would come back. */
export function hasChangedOccurrences(
  { repeat, listing, spentOccurrencesMs = [] }: OpenTimer,
  context: TimeContext,
): boolean {
  const [nextMs] = repeat ? occurrencesAfter(repeat, context.nowMs, context, 1) : [];
  // A snoozed ring comes before the rule's next, and outlives the rule.
  return (nextMs ?? 0) < listing.mainAtMs || spentOccurrencesMs.some((atMs) => atMs > context.nowMs);
}

function inItsOwnHalf(change: NewTime, { repeat }: OpenTimer): NewTime {
  const { clocks: [clock, another] = [], dayParts } = change.parts;
  if (!clock || another || dayParts) return change;
  return { ...change, parts: { ...change.parts, clocks: [nearestTo(dailyTimes(repeat), clock)] } };
}

export function changeOfRule(timer: OpenTimer, change: RuleChange, context: TimeContext): Plan | null {
  const { id, repeat, listing } = timer;
  const isWholeRule =
    change.type === 'new-time' && change.parts.repeats && (change.parts.clocks ?? change.parts.everySeconds);
  // "Every 4 weeks starting 4 Feb" is on that date's weekday, and not on the old one.
  const startsAnew = isWholeRule && change.parts.every && change.parts.starting;
  const whole =
    isWholeRule && !change.which ? revisedMoment(inItsOwnHalf(change, timer), listing.mainAtMs, context) : null;
  const to =
    (startsAnew ? null : repeat && revisedRepeat(repeat, change, listing.mainAtMs, context)) ??
    (whole && inPlaceOf(repeat, whole, context));
  // "Once a day" does not say which of two doses stays, and must not be confirmed as a change.
  if (!to?.repeat || JSON.stringify(to.repeat) === JSON.stringify(repeat)) return null;
  return {
    commands: [{ type: 'move', id, to, scope: 'series' }],
    isRisky: hasChangedOccurrences(timer, context),
  };
}

export function allRingsShifted(timer: OpenTimer, seconds: number, context: TimeContext): Plan | null {
  const { id, repeat, listing } = timer;
  const to = repeat && allShifted(repeat, listing.mainAtMs, seconds, context);
  return to
    ? { commands: [{ type: 'move', id, to, scope: 'series' }], isRisky: hasChangedOccurrences(timer, context) }
    : null;
}

/** The repeat less its rings in some hours of the day. Null unless that takes some and leaves some. */
export function withoutHours(timer: OpenTimer, [from, until]: [number, number], context: TimeContext): Plan | null {
  const [slot, another] = timer.repeat?.type === 'calendar' ? timer.repeat.slots : [];
  if (!Array.isArray(slot?.times) || another) return null;
  const kept = slot.times.filter((minutes) => minutes < from * 60 || minutes >= until * 60);
  if (kept.length === 0) return null;
  return changeOfRule(timer, { type: 'only-at', parts: { clocks: kept.map(clockAt) } }, context);
}

/** The rule changes at once, and what rings before `fromMs` is moved back to its old hour. */
export function changeOfRuleFrom(fromMs: number, timer: OpenTimer, change: NewTime, context: TimeContext): Plan | null {
  const plan = changeOfRule(timer, change, context);
  const to = timer.repeat && revisedRepeat(timer.repeat, change, timer.listing.mainAtMs, context);
  if (!plan || !to?.repeat) return null;
  const { id } = timer;
  const dayOf = (atMs: number): number => wallOf(atMs, context.zone).day;
  const kept = upcomingMoments(timer, context, MOMENTS_SEARCHED).filter((atMs) => atMs < fromMs);
  const next = occurrencesAfter(to.repeat, context.nowMs, context, MOMENTS_SEARCHED);
  // A dose that has been had today does not ring again at the new hour.
  const moments = next.filter((atMs) => atMs >= fromMs || dayOf(atMs) >= dayOf(kept[0] ?? fromMs));
  const early = moments.filter((atMs) => atMs < fromMs);
  const [atMs] = moments;
  if (atMs === undefined || early.map(dayOf).join() !== kept.map(dayOf).join()) return null;
  const movesBack = kept.flatMap((oldMs, index): ChangeCommand[] =>
    oldMs === early[index]
      ? []
      : [{ type: 'move', id, to: { atMs: oldMs, basis: 'clock' }, scope: 'occurrence', occurrenceAtMs: early[index] }],
  );
  return { ...plan, commands: [{ type: 'move', id, to: { ...to, atMs }, scope: 'series' }, ...movesBack] };
}

export function countedAfresh(timer: OpenTimer, isDone: boolean, context: TimeContext): Plan | null {
  const to = countedFromToday(timer.repeat, context);
  const plan: Plan | null = to
    ? { commands: [{ type: 'move', id: timer.id, to, scope: 'series' }] }
    : changeOfRule(timer, { type: 'new-time', parts: { starting: {} }, scope: 'series', isCorrection: false }, context);
  const answers: ChangeCommand[] = isDone && timer.listing.unansweredCount > 0 ? [{ type: 'done', id: timer.id }] : [];
  return plan && { ...plan, commands: [...answers, ...plan.commands] };
}
