/** A message that fits no form is still about a plan if it uses the plan's own words, and no other item's. */

import { timersMentioned } from '@/lib/engine/items/match';
import { timersInSection } from '@/lib/engine/items/queries';
import { toDosNamed } from '@/lib/engine/items/to-dos';
import type { Thread } from '@/lib/features/decision';
import { removeAll } from '@/lib/language/core/search';
import { quoted, splitAround } from '@/lib/language/core/text';
import { isWord } from '@/lib/language/core/tokens';
import { A_MEDICINE } from '@/lib/language/en/words/doses';
import { keyWords } from '@/lib/language/en/words/key-words';
import { stemOf } from '@/lib/language/en/words/past-tense';
import { mentions, spansOf, tokeniseProse } from '@/lib/language/en/words/prose';
import type { StoredPlan } from '@/lib/store/plan';

const FILLER = `i|im|ive|we|weve|were|it|its|they|theyre|theyve|he|she|hes|shes|them|is|are|am|was|be|been|has|have|the|a|an
  |my|our|his|her|their|to|for|of|on|in|at|with|from|me|us|up|out|off|down|away|through|all|both|just|already|now|finally|too|also|as well|still
  |ok|okay|right|yes|yep|oh|well|sorry|please|thanks|that|thats|this`;
const ANOTHER_KIND = `remind|reminder|timer|alarm|wake|ping|snooze|list|${A_MEDICINE}`;

/** "Pulling the numbers" is "pull the numbers", "fed" is "feed", and "the rehearsal" is "rehearse". */
export function withoutEndings(text: string): string {
  return keyWords(text)
    .map((word) => (/^(feed|need|weed)$/.test(word) ? word : (stemOf(word) ?? word)))
    .map((word) => word.replace(/(?<=...)(?:ing|al|e)$|(?<=...)y$/, '').replace(/(\p{L})\1$/u, '$1'))
    .join(' ');
}

/** The stems that tell what a text is about. */
export function topicOf(text: string, leftOut = FILLER): string[] {
  return removeAll(tokeniseProse(text), `${leftOut}|${FILLER}`)
    .filter(isWord)
    .map(({ word }) => withoutEndings(word))
    .filter(Boolean);
}

export function sharedWith(title: string, topic: string[]): string[] {
  const own = topicOf(title);
  return topic.filter((word) => own.includes(word));
}

export function clausesOf(text: string): string[] {
  return splitAround(text, spansOf(text, ',|;|!|and|&|but|so|because'))
    .flatMap((part) => part.split(/\. | [-–—] /))
    .filter((clause) => /\p{L}/u.test(clause));
}

export function isOfAnotherKind(text: string): boolean {
  return mentions(text, ANOTHER_KIND);
}

/** Whether one of the user's own items shares so many words with the text. */
export async function hasRival(text: string, shared: number, { inMind }: Thread): Promise<boolean> {
  const topic = topicOf(text);
  const toDos = await Promise.all(keyWords(text).map(toDosNamed));
  return [...(await timersMentioned(text)), ...(inMind?.rung ?? []), ...toDos.flat()].some(
    ({ title, partOf }) => partOf?.table !== 'plans' && sharedWith(title, topic).length >= Math.max(1, shared),
  );
}

/** "It" is the plan if that is what last rang or was spoken of. */
export async function isInMind({ title, timerId }: StoredPlan, { last, inMind }: Thread): Promise<boolean> {
  if (inMind?.rung.length || inMind?.timer) return false;
  const [ringing] = await timersInSection('ringing', { limit: 1, latestFirst: true });
  if (ringing && (ringing.lastRangAtMs ?? 0) > (last?.atMs ?? 0)) return ringing.id === timerId;
  return last !== undefined && last.timerIds.length <= 1 && last.reply.includes(quoted(title));
}
