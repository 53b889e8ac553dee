import { Cursor } from '@/lib/language/core/cursor';
import { ifOnCalendar, type Length, secondsOf } from '@/lib/language/core/length';
import { find, removeAll, startsWith, trimEnd } from '@/lib/language/core/search';
import { type Token, without } from '@/lib/language/core/tokens';
import { readLength } from '../durations/length';
import { scanPhrases, type TimePhrase } from '../phrases/scan';
import type { Sentence } from '../sentence';
import { readWholeNumber } from '../words/numbers';
import { COUNTDOWN, OWN_THING } from './nouns';

export interface Amount {
  seconds: number;
  /** If it has months or working days. */
  length?: Length;
  tokens: Token[];
}

const NAMES_A_TIMER = `long? _? (${OWN_THING})|one`;

/** The "10 minute" of "the 10 minute timer" picks a timer, and is no amount. */
function picksTimer(phrase: TimePhrase, tokens: Token[]): boolean {
  const following = phrase.after ? tokens.slice(tokens.indexOf(phrase.after)) : [];
  return (
    !startsWith(following, 'to|from|off|on|onto|for|of|in|the|my|this|that|added') &&
    startsWith(following, NAMES_A_TIMER)
  );
}

/** "add 5 (to the timer)", "(extend it) by 10": minutes. */
function bareMinutes(tokens: Token[]): Amount | null {
  const cursor = new Cursor(tokens);
  if (cursor.sees('that one')) return null;
  cursor.take('(it|that)? (up|down|back)? (by|for)? another?');
  const minutes = readWholeNumber(cursor);
  cursor.take('more');
  const standsAlone = cursor.isDone || cursor.sees(`to|off|from|on|(the|my) _? (${COUNTDOWN})`);
  return minutes && minutes <= 600 && standsAlone
    ? { seconds: minutes * 60, tokens: tokens.slice(0, cursor.at) }
    : null;
}

/** How much to add, take off or snooze. */
export function findAmount(tokens: Token[], { context }: Sentence): Amount | null {
  // "30 minutes later" is an amount here, not a moment.
  const words = removeAll(tokens, 'later');
  const lengths = scanPhrases(words, { context, expectsTime: false })
    .slice(0, 8)
    .filter((phrase) => phrase.parts.length && !picksTimer(phrase, words));
  const followsCountdown = ({ before }: TimePhrase): boolean => before !== undefined && startsWith([before], COUNTDOWN);
  const phrase =
    lengths.find((it) => it.tokens[0]?.word === 'by') ?? lengths.find((it) => !followsCountdown(it)) ?? lengths[0];
  const length = phrase?.parts.length;
  if (!length) return bareMinutes(tokens);
  return { seconds: secondsOf(length), length: ifOnCalendar(length), tokens: phrase.tokens };
}

const ROUGHLY = 'about|around|roughly|approximately';

export function isLength(tokens: Token[]): boolean {
  const cursor = new Cursor(trimEnd(tokens, 'or so'));
  cursor.take(ROUGHLY);
  return cursor.read(readLength) !== null && cursor.isDone;
}

/** "Move the dentist up an hour" and "move it an hour" shift a timer, but "move the boxes for an hour" is a task. */
export function isShift(object: Token[], { tokens }: Sentence): boolean {
  if (!startsWith(tokens, 'move|shift')) return false;
  const lead = find(object, '(it|that)? (up|down|out|ahead) by?|(it|that)? by|it|that');
  return lead !== null && isLength(lead.after);
}

const AMOUNT_FILLER = `more|extra|additional|another|off|onto|back|later|earlier|sooner|longer|shorter|less|forward|ahead
  |out|up|down|away|or so`;

export function withoutAmount(tokens: Token[], amount: Amount | null): Token[] {
  return removeAll(without(tokens, amount?.tokens ?? []), AMOUNT_FILLER);
}
