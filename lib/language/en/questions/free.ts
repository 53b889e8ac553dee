import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import { isExactly, removeAll } from '@/lib/language/core/search';
import { namesDay, type TimeParts } from '@/lib/language/core/time-parts';
import { without } from '@/lib/language/core/tokens';
import { MINUTE_MS } from '@/lib/time/durations';
import { minutesSpanned } from '../items/duration';
import { tokensOf } from '../phrases/scan';
import type { Finding, Sentence } from '../sentence';

const AM_I_FREE = `(am i|are we|will i be|would i be) (free|busy|available|booked|clear)|free|busy
  |is (free|clear|open|taken)|do i have (time|anything|something) (on|planned|scheduled|booked)?
  |(have i got|is there)? anything (on|planned|scheduled|booked)?|what (do i have|have i got|am i doing) on?`;

/** "am I free at 1?", "do I have anything friday from 2 to 4?" A whole day is a question for the agenda. */
export function freeQuestion({ tokens, phrases, context, text }: Sentence): Finding | null {
  const words = without(tokens, tokensOf(phrases));
  if (!isExactly(removeAll(words, 'for|right? now'), AM_I_FREE)) return null;
  // "Busy friday 2 to 4" blocks that time.
  if (isExactly(words, 'free|busy') && !text.includes('?')) return null;
  const parts = Object.assign({}, ...phrases.map((phrase) => phrase.parts));
  const isNow = phrases.length === 0 && words.some(({ word }) => word === 'now');
  const [moment, another] = parts.clocks || parts.window ? resolvePhrase([parts], { context, leaning: null }) : [];
  const fromMs = isNow ? context.nowMs : moment?.when.atMs;
  if (fromMs === undefined || another || moment?.when.repeat) return null;
  const minutes = minutesSpanned(parts, phrases, tokens) ?? 1;
  return { request: { type: 'free', period: { fromMs, untilMs: fromMs + minutes * MINUTE_MS } } };
}

const WHEN_FREE = `(when|what (time|times)) (am i|are we|will i be) (free|available)
  |when (do i have|have i got) (a gap|free? time)
  |(what|how much|any|do i have any?|have i got any?|show me? my?|find me? a?) (free (time|slot|slots)|gap|gaps) (do i have|have i got)?`;

/** "when am I free on wednesday?" */
export function gapsQuestion({ tokens, phrases, context }: Sentence): Finding | null {
  if (!isExactly(without(tokens, tokensOf(phrases)), WHEN_FREE)) return null;
  const parts: TimeParts = Object.assign({}, ...phrases.map((phrase) => phrase.parts));
  const period = resolvePeriod(namesDay(parts) ? parts : { ...parts, daysAhead: 0 }, context);
  const isAfterWork = parts.dayParts?.some(({ name }) => name === 'evening' || name === 'night') ?? false;
  return period && { request: { type: 'gaps', period, isAfterWork } };
}
