/** From a request in words to Commands for one timer. The rules, their offers and the model all come through here. */

import { readTime } from '@/lib/engine/commands/times';
import { momentsMeant } from '@/lib/engine/items/match';
import { isOpen } from '@/lib/engine/items/queries';
import { retimed } from '@/lib/engine/items/retime';
import { currentMoment } from '@/lib/engine/items/status';
import { Refusal } from '@/lib/engine/refusal';
import { DAY_SECONDS, negated, unitAfter } from '@/lib/language/core/length';
import type { ChangeRequest, Target } from '@/lib/language/core/reading';
import { BARE_TARGET } from '@/lib/language/core/reading';
import { allShifted } from '@/lib/language/core/resolve/repeat/daily-times';
import { inPlaceOf, lengthened } from '@/lib/language/core/resolve/repeat/lengthened';
import { addDays, wallOf } from '@/lib/language/core/resolve/wall-day';
import { chatWordingOf, grammarOf, wordingOf } from '@/lib/language/index';
import type { Command } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Turn } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { SECOND_MS } from '@/lib/time/durations';
import { occurrencesAfter } from '@/lib/time/recurrence';
import { placeInZone, wallTimeAt } from '@/lib/time/wall-clock';
import type { When } from '@/lib/time/when';
import { snoozeTime } from './snooze-time';
import { warningsToDrop } from './warnings-meant';

export function missingDetail(request: ChangeRequest): 'amount' | 'title' | 'time' | undefined {
  if ((request.type === 'add-time' || request.type === 'take-time') && !request.seconds) return 'amount';
  if (request.type === 'rename' && !request.title) return 'title';
  if (request.type === 'move' && !request.to) return 'time';
  return undefined;
}

/** @param last The turn before, which a move may be correcting. */
export function commandsFor(request: ChangeRequest, timer: Timer, last: Turn | undefined, present: Present): Command[] {
  const { id } = timer;
  const { target } = request;
  switch (request.type) {
    case 'pause':
    case 'silence':
      return meansOneOccurrence(timer, target) ? skipsFor(timer, target, present) : [{ type: 'pause', id }];
    case 'cancel':
      return meansOneOccurrence(timer, target) ? skipsFor(timer, target, present) : [{ type: 'cancel', id }];
    case 'skip':
      return skipsFor(timer, target, present);
    case 'resume':
    case 'restart':
      return [{ type: request.type, id }];
    case 'done':
      return [{ type: 'done', id, occurrenceAtMs: occurrencesMeant(timer, target, present)?.[0] }];
    case 'snooze':
      return [{ type: 'snooze', id, until: snoozeTime(request.to, timer, present) }];
    case 'add-time': {
      const { daysLonger } = request;
      if (!daysLonger || !timer.repeat)
        return shiftsFor(timer, secondsShifted(request, timer, present), target, present);
      const to = lengthened(timer.repeat, daysLonger, present);
      if (!to) throw new Refusal('not_possible', chatWordingOf(present).changes.hasNoEnd(timer.title));
      return [{ type: 'move', id, to, scope: 'series' }];
    }
    case 'take-time':
      return shiftsFor(timer, secondsShifted(request, timer, present), target, present);
    case 'rename':
      return [{ type: 'edit', id, title: request.title ?? undefined }];
    case 'amend': {
      const { urgent, nagMinutes, warnings } = request;
      const level = urgent ? 'critical' : 'normal';
      const priority = urgent === undefined ? undefined : level;
      const droppedWarnings = warningsToDrop(request, timer, present);
      return [{ type: 'edit', id, priority, nagMinutes, warnings, droppedWarnings }];
    }
    case 'move':
      if (!target.all || !target.period || !timer.repeat)
        return [moveFor(timer, request.to ?? '', target, last, present)];
      return momentsToMove(timer, target, present).map((occurrenceAtMs) => {
        const to = readTime(request.to ?? '', present, occurrenceAtMs);
        return { type: 'move', id, to, scope: 'occurrence', occurrenceAtMs };
      });
  }
}

/** "Cancel tomorrow's standup" and "turn off my alarm on friday" must leave the other days alone. */
function meansOneOccurrence(timer: Timer, { scope, period, clockMinutes }: Target): boolean {
  // Nor may "delete the 11pm dose" take the day's other doses with it.
  if (clockMinutes.length > 0 && ringsSeveralTimesADay(timer)) return true;
  return timer.repeat !== undefined && (scope === 'occurrence' || (period !== null && scope !== 'series'));
}

/** Null unless the timer repeats and the words name a period or a time of day. */
function occurrencesMeant(timer: Timer, target: Target, context: TimeContext): number[] | null {
  return timer.repeat ? momentsMeant(timer, target, context) : null;
}

/** All the occurrences in a period, or the first at a time of day. */
function skipsFor(timer: Timer, target: Target, context: TimeContext): Command[] {
  const { id, title } = timer;
  const moments = occurrencesMeant(timer, target, context);
  if (!moments) return [{ type: 'skip', id }];
  if (moments.length === 0) throw new Refusal('not_possible', chatWordingOf(context).changes.doesNotRingThen(title));
  return (target.period ? moments : moments.slice(0, 1)).map((occurrenceAtMs) => ({
    type: 'skip',
    id,
    occurrenceAtMs,
  }));
}

/** A change to many items passes over a repeat's missed occurrences. */
function momentsToMove(timer: Timer, target: Target, context: TimeContext): number[] {
  const moments = occurrencesMeant(timer, target, context) ?? [];
  return target.all || moments.length > 1 ? moments.filter((atMs) => atMs > context.nowMs) : moments;
}

/** Whole days are counted on the calendar, so that a change of the clocks leaves the hour alone. */
export function shifted(atMs: number, seconds: number, { zone }: TimeContext): When {
  if (seconds % DAY_SECONDS !== 0) return { atMs: atMs + seconds * SECOND_MS, basis: 'clock' };
  return { atMs: placeInZone(wallTimeAt(atMs, zone).add({ days: seconds / DAY_SECONDS }), zone), basis: 'clock' };
}

/** A month is as long as the one that the item is in. */
function secondsShifted(
  request: ChangeRequest & { type: 'add-time' | 'take-time' },
  timer: Timer,
  context: TimeContext,
): number {
  const { type, seconds, length } = request;
  if (!length || !isOpen(timer)) return (seconds ?? 0) * (type === 'add-time' ? 1 : -1);
  const shift = type === 'add-time' ? length : negated(length);
  const { day } = wallOf(currentMoment(timer), context.zone);
  return (addDays(day, shift, context) - day) * DAY_SECONDS + shift.seconds;
}

function shiftsFor(timer: Timer, seconds: number, target: Target, context: TimeContext): Command[] {
  const { id, repeat, listing, wallZone } = timer;
  const scope = target.scope ?? 'occurrence';
  const moveFrom = (atMs: number): Command => ({
    type: 'move',
    id,
    to: shifted(atMs, seconds, context),
    scope,
    occurrenceAtMs: repeat && atMs,
  });
  // The last goes first, so that none lands on one that is still to be moved.
  if (repeat && target.period)
    return momentsToMove(timer, target, context)
      .toSorted((a, b) => (b - a) * seconds)
      .map(moveFrom);
  const [meantMs] = occurrencesMeant(timer, target, context) ?? [];
  if (meantMs !== undefined) return [moveFrom(meantMs)];
  const shiftedRule = repeat && listing && scope === 'series' && allShifted(repeat, listing.mainAtMs, seconds, context);
  if (shiftedRule) return [{ type: 'move', id, to: shiftedRule, scope: 'series' }];
  const isOnTheClock = wallZone && listing && !listing.unansweredCount && seconds % DAY_SECONDS === 0;
  const isOfSeries = repeat && listing && (scope === 'series' || (target.all && listing.unansweredCount > 0));
  return isOnTheClock || isOfSeries ? [moveFrom(listing.mainAtMs)] : [{ type: 'add-time', id, seconds }];
}

function moveFor(timer: Timer, words: string, target: Target, last: Turn | undefined, present: Present): Command {
  const { id, lengthSeconds } = timer;
  const grammar = grammarOf(present);
  const seconds = lengthSeconds ? grammar.readLength(words, unitAfter(lengthSeconds)) : null;
  if (timer.kind === 'countdown' && seconds) return { type: 'restart', id, seconds };

  // Straight after setting a repeat, "make it 7" corrects all of it. "Move tomorrow's alarm" is about that day alone.
  const isCorrection = last?.created === true && last.timerIds.includes(id);
  let scope = target.scope ?? undefined;
  if (target.period || (target.soonest && !target.kind)) scope ??= 'occurrence';

  const occurrenceAtMs = occurrencesMeant(timer, target, present)?.[0];
  const fromMs = occurrenceAtMs ?? (isOpen(timer) ? currentMoment(timer) : undefined);
  const to = inPlaceOf(timer.repeat, readTime(words, present, fromMs), present);
  if (to.repeat && target.clockMinutes.length > 0 && ringsSeveralTimesADay(timer))
    return oneHourMoved(timer, occurrenceAtMs, to, present);
  // "In 30 minutes" is about this ring, and says nothing of the other days.
  if (to.basis === 'elapsed' && !to.repeat && timer.repeat?.type === 'calendar') scope ??= 'occurrence';
  if (isCorrection) scope ??= 'series';
  const isAsIfNew = isCorrection && scope === 'series' && !timer.lastRangAtMs && grammar.dialogue.isTimeOfDay(words);
  const anew = isAsIfNew && fromMs !== undefined ? fromItsNextTime(timer, fromMs, to, present) : undefined;
  return { type: 'move', id, to: anew ?? to, scope, occurrenceAtMs };
}

function ringsSeveralTimesADay({ repeat }: Timer): boolean {
  return repeat?.type === 'calendar' && repeat.slots.some(({ times }) => Array.isArray(times) && times.length > 1);
}

/** "The 1pm dose to 2pm every day" leaves the day's other doses. Any other new rule would drop them, so it is refused. */
function oneHourMoved({ id, repeat }: Timer, meantMs: number | undefined, to: When, present: Present): Command {
  const [slot, another] = to.repeat?.type === 'calendar' ? to.repeat.slots : [];
  const isDaily = slot?.days.every === 'day' && slot.days.interval === 1 && !another;
  const hasOneHour = Array.isArray(slot?.times) && slot.times.length === 1;
  if (!repeat || meantMs === undefined || !isDaily || !hasOneHour)
    throw new Refusal('not_possible', wordingOf(present).refusals.unclearNewRepeat);
  const { zone } = present;
  const atMs = placeInZone(wallTimeAt(meantMs, zone).withPlainTime(wallTimeAt(to.atMs, zone).toPlainTime()), zone);
  return { type: 'move', id, to: retimed(repeat, meantMs, { atMs, basis: 'clock' }, present), scope: 'series' };
}

/** Nothing has been taken yet, so "I meant 8pm" begins tonight, though 8am began tomorrow. A course keeps its length. */
function fromItsNextTime(timer: Timer, meantMs: number, to: When, present: Present): When | undefined {
  if (timer.repeat?.type !== 'calendar' || timer.repeat.until || to.repeat) return undefined;
  const when = retimed(timer.repeat, meantMs, to, present);
  const [atMs = when.atMs] = when.repeat ? occurrencesAfter(when.repeat, present.nowMs, present, 1) : [];
  return { ...when, atMs };
}

/** A move to a time that was read elsewhere in a message. Its words are read again beside the timer's own moment. */
export function moveCommand(
  timer: Timer,
  time: { when: When; timeWords: string },
  present: Present,
  target = BARE_TARGET,
): Command {
  const isReadableAlone = grammarOf(present).readWhen(time.timeWords, present) !== null;
  if (isReadableAlone) return moveFor(timer, time.timeWords, target, undefined, present);
  return { type: 'move', id: timer.id, to: time.when, scope: target.scope ?? undefined };
}
