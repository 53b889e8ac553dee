/** "They bumped the meeting to the following thursday", "the dentist is now the next day" */

import { clockAt, partsOfDay } from '@/lib/language/core/resolve/counted';
import { wallOf } from '@/lib/language/core/resolve/wall-day';
import { contains, startsWith } from '@/lib/language/core/search';
import { besideCurrent } from '../phrases/beside-current';
import { leftOver, MOVE, WAS_MOVED } from './move-words';
import type { Found, Told } from './told';

export function besideItsOwn(told: Told): Found | null {
  const { tokens, item, context } = told;
  const at = tokens.findLastIndex((token) => startsWith([token], 'to|for|until|now')) + 1;
  const words = tokens.slice(0, at);
  const isMoved = !item.repeat && contains(words, `${WAS_MOVED}|${MOVE}|(is|its) now`);
  const beside =
    isMoved && startsWith(tokens.slice(at), 'the') ? besideCurrent(tokens.slice(at), item.atMs, context) : null;
  if (!beside) return null;
  const { day, minutes } = wallOf(beside.when.atMs, context.zone);
  const parts = { ...partsOfDay(day), clocks: [clockAt(minutes)] };
  return { revision: { type: 'new-time', parts, scope: null, isCorrection: false }, unused: leftOver(words, told) };
}
