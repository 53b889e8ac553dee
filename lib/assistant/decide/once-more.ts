/** "Remind me again in 20 minutes", while nothing waits. An item that is done or still ahead stays so, and gets a reminder beside it. */

import { apply } from '@/lib/engine/commands/apply';
import { isNamed, searchByName } from '@/lib/engine/items/match';
import { recentTimers, timersById, timersInSection } from '@/lib/engine/items/queries';
import type { Decision } from '@/lib/features/decision';
import { BLANK_ITEM } from '@/lib/language/core/reading';
import type { Command } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { latestOccurrence } from '@/lib/time/recurrence';
import type { Candidate } from '../read/intent';
import { confirmCommands, confirmOffer } from '../reply/confirm';
import { RUNG_IN_MIND_MS } from '../thread';
import type { Heard } from './heard';
import { setItems } from './set-items';

const TIMERS_SEARCHED = 20;

/** It has rung, and is to ring again for the same occurrence. */
function isPutOff({ listing, lastRangAtMs, repeat }: Timer, context: TimeContext): boolean {
  if (!listing || !lastRangAtMs) return false;
  return !repeat || latestOccurrence(repeat, listing.mainAtMs, context) !== listing.mainAtMs;
}

async function timersMeant({ thread: { last }, present }: Heard): Promise<Timer[]> {
  const sinceMs = Math.max(present.nowMs - RUNG_IN_MIND_MS, last?.atMs ?? 0);
  const rung = (await recentTimers(TIMERS_SEARCHED)).filter(({ lastRangAtMs = 0 }) => lastRangAtMs > sinceMs);
  return rung.length > 0 ? rung : timersById(last?.timerIds ?? []);
}

export async function decideOnceMore(
  { when }: Candidate & { type: 'once-more' },
  heard: Heard,
): Promise<Decision | undefined> {
  const [timer, another] = await timersMeant(heard);
  if (timer?.kind !== 'reminder' || another || timer.isUndated || timer.partOf || timer.resultOf) return undefined;
  const { present } = heard;
  if (timer.listing?.unansweredCount) return undefined;
  if (isPutOff(timer, present)) {
    // A length would count from the snoozed ring, and not from now.
    const commands: Command[] = [{ type: 'snooze', id: timer.id, until: { ...when, basis: 'clock' } }];
    return { carryOut: async () => confirmCommands(commands, await apply(commands, present), present) };
  }
  const [ringing] = await timersInSection('ringing', { limit: 1 });
  // "No answer, try again at 2" is not about what was only set.
  if (!timer.lastRangAtMs && (ringing || heard.message.text.includes(','))) return undefined;
  const items = [{ ...BLANK_ITEM, title: timer.title, when }];
  const settled = { ...heard, reading: { ...heard.reading, unread: [], doubts: [] } };
  return { newItems: items, carryOut: () => setItems(items, settled) };
}

export async function decideDoneAndAgain(
  { name, when }: Candidate & { type: 'done-and-again' },
  { thread, present }: Heard,
): Promise<Decision | undefined> {
  const [timer, another] = name
    ? (await searchByName(name)).filter((it) => isNamed(it, name))
    : (thread.inMind?.rung ?? []);
  if (timer?.kind !== 'reminder' || another || timer.repeat || timer.partOf) return undefined;
  const { id, title, list, notes, page } = timer;
  const commands: Command[] = [
    { type: 'done', id },
    { type: 'create', kind: 'reminder', title, when, list, notes, page },
  ];
  return { carryOut: async () => confirmOffer(await apply(commands, present), present) };
}
