import { db } from '@/lib/store/database';
import type { Exchange } from '@/lib/store/rows';
import { HOUR_MS, MINUTE_MS } from '@/lib/time/durations';
import { isOpen, timersById, timersInSection } from '@/lib/timers/queries';
import type { InMind } from './follow-up';
import type { OpenQuestion } from './interpret';

const EXCHANGES_KEPT = 500;
const IN_MIND_MS = 5 * MINUTE_MS;

/** After an hour, "it" and an unanswered question no longer colour what is typed next. */
export function isFresh({ atMs }: Pick<Exchange, 'atMs'>, nowMs: number): boolean {
  return Math.abs(nowMs - atMs) < HOUR_MS;
}

export function hasOpenCard(exchange: Exchange, nowMs: number): boolean {
  return exchange.model?.card?.state === 'open' && isFresh(exchange, nowMs);
}

/** Oldest first. */
export async function lastExchanges(count: number): Promise<Exchange[]> {
  return (await db.conversation.reverse().limit(count).toArray()).reverse();
}

export async function wasSaid(text: string, sinceMs: number): Promise<boolean> {
  return (await lastExchanges(EXCHANGES_KEPT)).some((exchange) => exchange.atMs >= sinceMs && exchange.text === text);
}

export interface Thread {
  last?: Exchange;
  question?: OpenQuestion;
  inMind?: InMind;
}

export async function loadThread(nowMs: number): Promise<Thread> {
  const [last] = await lastExchanges(1);
  if (!last || !isFresh(last, nowMs)) return { inMind: await timerInMind(undefined, nowMs) };
  if (!last.question) return { last, inMind: await timerInMind(last, nowMs) };
  const timers = await timersById(last.question.timerIds);
  const isRinging = (await timersInSection('ringing', { limit: 1 })).length > 0;
  // If one of them has gone meanwhile, "the second" could mean another than the user was shown.
  return timers.every(isOpen) ? { last, question: { ...last.question, timers, isRinging } } : { last };
}

async function timerInMind(last: Exchange | undefined, nowMs: number): Promise<InMind | undefined> {
  const sinceMs = nowMs - IN_MIND_MS;
  const recent = last && last.atMs > sinceMs ? last : undefined;
  const rung = (await timersInSection('ringing', { limit: 2, latestFirst: true })).filter(
    ({ id, lastRangAtMs = 0 }) => lastRangAtMs > (recent?.timerIds.includes(id) ? sinceMs : (recent?.atMs ?? sinceMs)),
  );
  const [timer, another] = rung.length > 0 ? rung : await timersById(recent?.timerIds ?? []);
  if (!timer?.listing || another || timer.partOf || timer.resultOf) return undefined;
  if (rung.length > 0) return { timer, hasRung: true };
  return recent?.undoId ? { timer, setBy: recent.created ? recent.text : undefined } : undefined;
}

export async function addExchange(exchange: Omit<Exchange, 'id'>): Promise<number> {
  const id = await db.conversation.add(exchange);
  await db.conversation
    .where('id')
    .belowOrEqual(id - EXCHANGES_KEPT)
    .delete();
  return id;
}
