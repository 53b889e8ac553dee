import { HOUR_MS } from '@/lib/time/durations';
import { db } from './database';
import type { Turn } from './turn';

const TURNS_KEPT = 500;
const TURNS_AFTER_SETTING = 10;

/** After an hour, "it" and an unanswered question no longer colour what is typed next. */
export function isFresh({ atMs }: Pick<Turn, 'atMs'>, nowMs: number): boolean {
  return Math.abs(nowMs - atMs) < HOUR_MS;
}

export function hasOpenCard(turn: Turn, nowMs: number): boolean {
  return turn.model?.card?.state === 'open' && isFresh(turn, nowMs);
}

/** Of the last turn: the rules' best reading can be taken, until the model's takes its place. */
export function hasOpenDoubt(turn: Turn, nowMs: number): turn is Turn & Required<Pick<Turn, 'card'>> {
  return turn.card !== undefined && !turn.model?.card && isFresh(turn, nowMs);
}

/** Oldest first. */
export async function lastTurns(count: number): Promise<Turn[]> {
  return (await db.conversation.reverse().limit(count).toArray()).reverse();
}

export async function wasSaid(text: string, sinceMs: number): Promise<boolean> {
  return (await lastTurns(TURNS_KEPT)).some((turn) => turn.atMs >= sinceMs && turn.text === text);
}

export async function addTurn(turn: Omit<Turn, 'id'>): Promise<number> {
  const id = await db.conversation.add(turn);
  await db.conversation
    .where('id')
    .belowOrEqual(id - TURNS_KEPT)
    .delete();
  return id;
}

/** The turn that set an item, while it is kept, and the few after it. */
export async function turnsFromSetting(timerId: string): Promise<Turn[]> {
  const setting = await db.conversation
    .filter(({ created, timerIds }) => created === true && timerIds.includes(timerId))
    .first();
  return setting ? db.conversation.where('id').aboveOrEqual(setting.id).limit(TURNS_AFTER_SETTING).toArray() : [];
}
