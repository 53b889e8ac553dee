/** Of a countdown: "pizza needs 3 more minutes", "too long, just 20 minutes", "I meant 50, not 5". */

import { Cursor } from '@/lib/language/core/cursor';
import { isElapsed, secondsOf } from '@/lib/language/core/length';
import { contains, find } from '@/lib/language/core/search';
import { type Token, without } from '@/lib/language/core/tokens';
import { scanPhrases } from '../phrases/scan';
import { LIGHT_WORDS } from '../words/light-words';
import { readWholeNumber } from '../words/numbers';
import { type Found, type Told, unusedAmong } from './told';

const MORE = 'more|another|extra|longer';
const LESS = 'less|fewer|shorter';
const ANEW = 'restart|reset|start _? (over|again)';
const TOO_MUCH = 'too (long|short|much)|not (long)? enough|fat fingers?';
const VOCABULARY = `${LIGHT_WORDS}|${MORE}|${TOO_MUCH}|${LESS}|${ANEW}|tack|add|timer`;

function lengthIn(tokens: Token[], { context, isJustSet, naming }: Told): { seconds: number; words: Token[] } | null {
  const [phrase, another] = scanPhrases(tokens, { context, expectsTime: false });
  const length = phrase?.parts.length;
  if (phrase)
    return length && isElapsed(length) && !another ? { seconds: secondsOf(length), words: phrase.tokens } : null;
  const cursor = new Cursor(find(tokens, 'meant|said|another')?.after ?? []);
  const minutes = isJustSet || naming.length > 0 ? readWholeNumber(cursor) : null;
  return minutes ? { seconds: minutes * 60, words: cursor.tokens.slice(0, cursor.at) } : null;
}

export function newLength(told: Told): Found | null {
  const { naming, isJustSet } = told;
  const tokens = find(told.tokens, ',? not DIGITS')?.before ?? told.tokens;
  const length = lengthIn(without(tokens, naming), told);
  if (!length) return null;
  const unused = unusedAmong(without(tokens, length.words), VOCABULARY, told);
  const isOfIt = naming.length > 0 || contains(tokens, 'it|that|needs|longer|less|shorter');
  if (contains(tokens, ANEW))
    return isOfIt ? { revision: { type: 'new-length', seconds: length.seconds }, unused } : null;
  // "Another 5 minute timer" is a new one.
  if (contains(tokens, `${MORE}|${LESS}`) && !contains(tokens, 'timer') && isOfIt)
    return { revision: { type: 'add-time', seconds: length.seconds * (contains(tokens, LESS) ? -1 : 1) }, unused };
  const isCorrected = isJustSet && contains(tokens, `${TOO_MUCH}|meant|said`) && !contains(tokens, MORE);
  return isCorrected ? { revision: { type: 'new-length', seconds: length.seconds }, unused } : null;
}
