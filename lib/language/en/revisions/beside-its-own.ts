/** "They bumped the meeting to the following thursday", "the dentist is now the next day" */

import { clockAt, partsOfDay } from '@/lib/language/core/resolve/counted';
import { wallOf } from '@/lib/language/core/resolve/wall-day';
import { contains, startsWith, trimEnd } from '@/lib/language/core/search';
import { besideCurrent } from '../phrases/beside-current';
import { leftOver, MOVE, WAS_MOVED } from './move-words';
import type { Found, Told } from './told';

export function besideItsOwn(told: Told): Found | null {
  const { item, context } = told;
  const isInstead = contains(told.tokens, 'instead');
  const tokens = trimEnd(told.tokens, 'instead');
  const afterLink = tokens.findLastIndex((token) => startsWith([token], 'to|for|until|now')) + 1;
  // "Can we do the dentist the day before instead"
  const at = isInstead ? tokens.findLastIndex(({ word }) => word === 'the') : afterLink;
  const words = tokens.slice(0, at);
  const isMoved = !item.repeat && (isInstead || contains(words, `${WAS_MOVED}|${MOVE}|(is|its) now`));
  const beside =
    isMoved && startsWith(tokens.slice(at), 'the') ? besideCurrent(tokens.slice(at), item.atMs, context) : null;
  if (!beside) return null;
  const { day, minutes } = wallOf(beside.when.atMs, context.zone);
  const parts = { ...partsOfDay(day), clocks: [clockAt(minutes)] };
  return { revision: { type: 'new-time', parts, scope: null, isCorrection: false }, unused: leftOver(words, told) };
}
