import { Cursor } from '@/lib/language/core/cursor';
import { overlay } from '@/lib/language/core/overlay';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import { fromNow, type Resolved, type Situation } from '@/lib/language/core/resolve/resolved';
import { trimEnd, trimStart } from '@/lib/language/core/search';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { isPunctuation, type Token, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { readWholeNumber } from '../words/numbers';
import { besideCurrent } from './beside-current';
import { choosePhrases } from './choose';
import { scanPhrases, tokensOf } from './scan';

const OPENING_FILLER = `actually|no|nope|sorry|wait|rather|maybe|perhaps|say|try|do|lets|(how|what) about|about|until
  |to|it|its|(make|do|set) (it|that)|i (mean|meant|said)|(remind|ping|wake) me up? again?|again|snooze|it is|like|hmm
  |then|i think|idk|dunno|i dont know|probably`;
const CLOSING_FILLER = `instead|then|again|maybe|i (think|guess)|(is|would be|sounds) (fine|good|great|ok|better)
  |works better?
  |will do|or so|rather|longer|more`;

/** What was known before these words. */
interface Earlier extends Partial<Omit<Situation, 'context'>> {
  parts?: TimeParts;
  /** A timer is being answered or changed, so a number alone may count minutes. */
  mayBeMinutes?: boolean;
  /** The item is not picked yet, so the time only has to be one that it could move to. */
  isForAnyItem?: boolean;
}

/** Few people name 8pm as a bare "20", and many snooze for it. */
function minutesIn(tokens: Token[]): number | null {
  const cursor = new Cursor(tokens);
  const minutes = tokens[0]?.word.startsWith('0') ? null : readWholeNumber(cursor);
  return minutes && minutes > 12 && minutes < 100 && cursor.isDone ? minutes : null;
}

/** The moment, if all of the tokens are time words or filler. A bare length counts from now. */
export function readWholeTime(all: Token[], context: TimeContext, earlier: Earlier = {}): Resolved | null {
  const tokens = trimEnd(trimStart(all, OPENING_FILLER), CLOSING_FILLER);
  const minutes = earlier.mayBeMinutes ? minutesIn(tokens) : null;
  if (minutes) return { when: fromNow(minutes * 60, context), alternatives: [] };
  const fromMs = earlier.isForAnyItem ? context.nowMs : earlier.currentMs;
  const beside = fromMs === undefined ? null : besideCurrent(tokens, fromMs, context);
  if (beside) return beside;
  const phrases = scanPhrases(tokens, { context, expectsTime: true }).map((phrase) => {
    const { length, isDoubtful, ...parts } = phrase.parts;
    return { ...phrase, isDescriptive: false, parts: length ? { ...parts, offset: length } : parts };
  });
  const choice = choosePhrases(phrases, [], true);
  if (!choice || !without(tokens, tokensOf(choice.phrases)).every(isPunctuation)) return null;
  const { parts = {}, leaning = null, currentMs } = earlier;
  const groups = choice.groups.map((group) => overlay(parts, group));
  const [only, ...others] = resolvePhrase(groups, { context, leaning, currentMs });
  return only && others.length === 0 ? only : null;
}
