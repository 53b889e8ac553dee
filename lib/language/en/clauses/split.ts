/** Cuts a message wherever one thought may end and another begin. */

import { matchLength } from '@/lib/language/core/pattern';
import { contains } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { type TimePhrase, tokensOf } from '../phrases/scan';
import { isStatement } from './facts';
import { findRelatives } from './relative';

export interface Segment {
  tokens: Token[];
  /** The marks and linking words before it. */
  joint: Token[];
  opensLine: boolean;
}

const MARK = ',|;|:|.|!|-|BRACKET';
const LINK = 'oh? and (then|also)?|then|followed by|so|but|also|plus|because|cause|cuz|bc';
const OF_A_DAY = 'the (morning|afternoon|evening|night) (before|of)';
/** "Dr. Lee" goes on. */
const ABBREVIATION = 'dr|mr|mrs|ms|st|prof|appt|no|vs|approx|apt';

function isMark(tokens: Token[], at: number): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.word === '?' || token?.word === ')') return true;
  if (previous && next && /^\p{Extended_Pictographic}/u.test(token?.raw ?? '')) return true;
  if (!token || matchLength(tokens, MARK, at) === 0) return false;
  if (token.word === '.' && previous && contains([previous], ABBREVIATION)) return false;
  if (token.word === '-') return !token.glued && !next?.glued;
  return token.word === '(' || token.word === ',' || !next?.glued || !/[\p{L}\d]/u.test(next.raw);
}

function jointLength(tokens: Token[], at: number): number {
  if (isMark(tokens, at)) return 1;
  // "Salt & pepper" is one thing.
  return tokens[at]?.raw === '&' ? 0 : matchLength(tokens, LINK, at);
}

/** A time phrase is kept whole, but for a "then" in it, which always parts two things. */
export function segmentsOf(tokens: Token[], phrases: TimePhrase[], text: string): Segment[] {
  const timeWords = new Set([...tokensOf(phrases), ...findRelatives(tokens).flatMap((it) => it.tokens)]);
  const segments: Segment[] = [];
  let current: Segment = { tokens: [], joint: [], opensLine: true };
  function startNext(): void {
    if (current.tokens.length === 0) return;
    segments.push(current);
    current = { tokens: [], joint: [], opensLine: false };
  }

  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at] as Token;
    if (text.slice(tokens[at - 1]?.end ?? token.start, token.start).includes('\n')) {
      startNext();
      current.opensLine = true;
    }
    // Dictation leaves no mark between a fact and the request that follows it.
    const asks = matchLength(tokens, 'remind me', at) > 0 && current.tokens.some((it) => timeWords.has(it));
    if (asks && (isStatement(current.tokens) || matchLength(tokens, `remind me ${OF_A_DAY}`, at) > 0)) startNext();
    const joint = tokens.slice(at, at + jointLength(tokens, at));
    const isThen = contains(tokens.slice(at, at + joint.length + (token.word === ',' ? 1 : 0)), 'then');
    // The "then" of "call her then" is a time.
    const isLast = token.word === 'then' && (at + 1 === tokens.length || isMark(tokens, at + 1));
    if (joint.length === 0 || isLast || tokens[at - 1]?.word === 'from' || (timeWords.has(token) && !isThen)) {
      current.tokens.push(token);
      at++;
    } else {
      startNext();
      current.joint.push(...joint);
      at += joint.length;
    }
  }
  startNext();
  return segments;
}

/** The segments as one, with the joints between them. */
export function joined(first: Segment, ...others: Segment[]): Segment {
  return { ...first, tokens: [...first.tokens, ...others.flatMap(({ joint, tokens }) => [...joint, ...tokens])] };
}
