import { isOpen, timersById, timersInSection } from '@/lib/engine/items/queries';
import { isStillToDo } from '@/lib/engine/items/to-dos';
import type { Thread, TimersInMind } from '@/lib/features/decision';
import { isFresh, lastTurns } from '@/lib/store/conversation';
import type { Timer } from '@/lib/store/rows';
import type { Turn } from '@/lib/store/turn';
import { MINUTE_MS } from '@/lib/time/durations';

export const RUNG_IN_MIND_MS = 15 * MINUTE_MS;
export const SET_IN_MIND_MS = 5 * MINUTE_MS;
const MOST_IN_MIND = 5;

export async function loadThread(nowMs: number): Promise<Thread> {
  const [last] = await lastTurns(1);
  if (!last || !isFresh(last, nowMs)) return { inMind: await timersInMind(undefined, nowMs) };
  if (!last.question) return { last, inMind: await timersInMind(last, nowMs) };
  const timers = await timersById(last.question.timerIds);
  const [ringing] = await timersInSection('ringing', { limit: 1, latestFirst: true });
  const isRinging = ringing !== undefined;
  // A time may follow a new to-do, but not once something else has rung.
  if (last.created && (ringing?.lastRangAtMs ?? 0) > last.atMs)
    return { last, inMind: await timersInMind(last, nowMs) };
  // If one of them has gone meanwhile, "the second" could mean another than the user was shown.
  const isAsShown = (timer: Timer): boolean => isStillToDo(timer) || (timer.deletedAtMs ?? Infinity) < last.atMs;
  return timers.every(isAsShown) ? { last, question: { ...last.question, timers, isRinging } } : { last };
}

/** Steps of runs and plans, and schedules' results, have words of their own. */
async function timersInMind(last: Turn | undefined, nowMs: number): Promise<TimersInMind> {
  const isOwn = ({ listing, partOf, resultOf }: Timer): boolean => Boolean(listing && !partOf && !resultOf);
  // What rang is in mind until the talk turns to something else.
  const hasJustRung = ({ id, lastRangAtMs = 0 }: Timer): boolean =>
    nowMs - lastRangAtMs < RUNG_IN_MIND_MS && (!last || lastRangAtMs > last.atMs || last.timerIds.includes(id));
  const ringing = await timersInSection('ringing', { limit: MOST_IN_MIND, latestFirst: true });
  const rung = ringing.filter(isOwn).filter(hasJustRung);
  const changed = last?.undoId && last.timerIds.length === 1 ? await timersById(last.timerIds) : [];
  // What has been answered or paused since is in use, and no longer being set up.
  const isNew = ({ createdAtMs, lastRangAtMs, pausedAtMs, spentOccurrencesMs }: Timer): boolean =>
    nowMs - createdAtMs < SET_IN_MIND_MS && !lastRangAtMs && !pausedAtMs && !spentOccurrencesMs?.length;
  return {
    rung,
    timer: changed.filter(isOpen).filter(isOwn).find(isNew),
    setBy: last?.created ? last.text : undefined,
  };
}
