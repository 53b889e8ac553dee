/** The last resort for "my eye is fine now, stop the drops": the clause that can be read is offered by itself. */

import { findTimers } from '@/lib/engine/items/find';
import { isBareTarget, timersMentioned } from '@/lib/engine/items/match';
import type { Decision } from '@/lib/features/decision';
import { chatWordingOf } from '@/lib/language';
import type { Timer } from '@/lib/store/rows';
import { handOver } from '../model/hand-over';
import type { Stretch } from '../read/several';
import { yesOrNo } from '../reply/ask';
import { type Heard, hear } from './heard';

type FirstFitting = (heard: Heard) => Promise<Decision | undefined>;

/** "It" and "done" need something that has just rung or been spoken of. */
async function isUnderstood(heard: Heard, firstFitting: FirstFitting): Promise<boolean> {
  const { reading, thread, present } = heard;
  const { intent } = reading;
  if (intent.type !== 'request') return intent.type !== 'declined' && intent.type !== 'commands';
  const { request } = intent;
  if (request.type === 'create') return false;
  if (await firstFitting(heard)) return true;
  if (!('target' in request)) return false;
  if (isBareTarget(request.target)) return Boolean(thread.inMind?.rung.length || thread.last?.timerIds.length);
  const { timers, isNear } = await findTimers(request.target, present);
  return timers.length > 0 && !isNear;
}

/** Of "not today, push it to sunday", the last says the most. */
async function lastUnderstood(
  texts: string[],
  { thread, currentPage, present }: Heard,
  firstFitting: FirstFitting,
): Promise<string | undefined> {
  for (const text of texts.toReversed()) {
    if (await isUnderstood(hear({ text, isPart: true }, thread, currentPage, present), firstFitting)) return text;
  }
  return undefined;
}

export async function decideOneClause(
  clauses: Stretch[],
  heard: Heard,
  firstFitting: FirstFitting,
): Promise<Decision | undefined> {
  const { thread, present } = heard;
  const texts = clauses.map(({ text }) => text);
  const part = await lastUnderstood(texts, heard, firstFitting);
  if (!part) return undefined;

  const unused = texts.filter((text) => text !== part).join(', ');
  const named = await timersMentioned(part);
  // In "the aspirin upsets me, skip it", the clause alone would reach whatever rings.
  const rung = thread.inMind?.rung ?? [];
  const isAnother = ({ id }: Timer): boolean => rung.length !== 1 || id !== rung[0]?.id;
  if (named.length === 0 && (await timersMentioned(unused)).some(isAnother)) return undefined;

  const reply = chatWordingOf(present).questions.goByAlone(part, unused);
  const choices = yesOrNo(present).map((choice) => (choice.agrees ? { ...choice, part } : choice));
  // What has rung must still be in mind at the answer.
  const timers = [named, rung].find(({ length }) => length > 0);
  return { carryOut: () => handOver(heard, { reply, choices, timers }) };
}
