/** Narrows a change to many items down to those that it can have meant. */

import { chooseAmong, isBareTarget, momentsIn, momentsMeant } from '@/lib/engine/items/match';
import type { Outcome } from '@/lib/features/outcome';
import type { ChangeRequest } from '@/lib/language/core/reading';
import { chatWordingOf } from '@/lib/language/index';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Turn } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { startOfDayMs } from '@/lib/time/wall-clock';
import { commandsFor } from './to-commands';

export interface Narrowed {
  request: ChangeRequest;
  timers: Timer[];
  /** Those that the words took in, and that stay as they are all the same. */
  leftAlone: Timer[];
}

const MOVES: ChangeRequest['type'][] = ['move', 'add-time', 'take-time'];

/** "Push everything back an hour" and "mark the rest done" are about today, and not about next month's rent. */
function withItsDay(request: ChangeRequest, { nowMs, zone }: TimeContext): ChangeRequest {
  const { type, target } = request;
  const isOfToday = MOVES.includes(type) || type === 'done' || target.isRest;
  const isOpenEnded = !target.pointsBack && isBareTarget({ ...target, all: false });
  if (!isOfToday || !isOpenEnded) return request;
  // What is overdue from earlier days is on today's list too.
  return { ...request, target: { ...target, period: { fromMs: 0, untilMs: startOfDayMs(nowMs, zone, 1) } } };
}

/** A missed dose is not taken later, and a countdown is no appointment. Nor may a repeat land on a day that it has already. */
function canBeMoved(timer: Timer, request: ChangeRequest, present: Present): boolean {
  const { kind, repeat, listing } = timer;
  if (kind === 'countdown')
    return Boolean(listing?.pendingCount) && (request.target.kind === 'countdown' || request.target.pointsBack);
  if (!repeat) return true;
  const ringsIn = (fromMs: number, untilMs: number): boolean =>
    momentsIn(timer, { fromMs, untilMs }, present).length > 0;
  return commandsFor(request, timer, undefined, present).some((command) => {
    if (command.type !== 'move' || !('atMs' in command.to) || command.occurrenceAtMs === undefined) return true;
    const { atMs } = command.to;
    const dayMs = startOfDayMs(atMs, present.zone);
    const isToAnotherDay = request.type === 'move' && dayMs !== startOfDayMs(command.occurrenceAtMs, present.zone);
    return isToAnotherDay ? !ringsIn(dayMs, startOfDayMs(atMs, present.zone, 1)) : !ringsIn(atMs, atMs + 1);
  });
}

export function narrowed(
  asked: ChangeRequest,
  found: Timer[],
  last: Turn | undefined,
  present: Present,
): Narrowed | Outcome {
  const { lookups } = chatWordingOf(present);
  const request = withItsDay(asked, present);
  const { type, target } = request;
  const excepted: Timer[] = [];
  for (const exception of target.except ?? []) {
    const fitting = isBareTarget(exception) ? [] : chooseAmong(found, exception, present);
    if (fitting.length === 0) return { reply: lookups.nothingFoundToChange(exception) };
    excepted.push(...fitting);
  }
  // After a list, "the rest" are among those listed.
  const spokenOfId = target.isRest && last?.timerIds.length === 1 ? last.timerIds[0] : undefined;
  const meant = found.filter(
    (timer) =>
      !excepted.includes(timer) && timer.id !== spokenOfId && momentsMeant(timer, target, present)?.length !== 0,
  );

  const isHold = (type === 'pause' || type === 'silence' || type === 'skip') && target.period !== null;
  const isChanged = (timer: Timer): boolean =>
    MOVES.includes(type) ? canBeMoved(timer, request, present) : !isHold || timer.repeat !== undefined;
  const { timers = [], leftAlone = [] } = Object.groupBy(meant, (timer) => (isChanged(timer) ? 'timers' : 'leftAlone'));
  if (timers.length > 0) return { request, timers, leftAlone };
  const { changes } = chatWordingOf(present);
  const reply =
    leftAlone.length > 0 ? changes.leftAlone(leftAlone.map(({ title }) => title)) : lookups.nothingFound(target);
  return { reply: `${changes.nothingChanged} ${reply}`, timers: leftAlone };
}
