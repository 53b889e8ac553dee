import { isElapsed, secondsOf } from '@/lib/language/core/length';
import { matchLength } from '@/lib/language/core/pattern';
import { windowMinutes } from '@/lib/language/core/resolve/hours';
import { withinDay } from '@/lib/language/core/resolve/wall-day';
import { contains, endingLength } from '@/lib/language/core/search';
import { lengthOfEach, type TimeParts } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import { OCCASION } from '../changes/nouns';
import type { TimePhrase } from '../phrases/scan';

const SITTING = `${OCCASION}|call|session|workshop|slot|block|walk|run|workout|drive|shift|sync|review|seminar|lecture|massage`;
const TAKES = '(it|that|which)? (takes|lasts)|lasting|(itll|thatll|(it|that|which)? (will|should)) (take|last)';
const LEADS_IN = `(,|;|-)? and? (${TAKES}|for)? (about|around|roughly)?`;
/** The hours of "bill Acme for 6 hours" are the task's own words. */
const COUNTS_HOURS = 'bill|invoice|charge|pay|log|claim';
const MOST_MINUTES = 24 * 60;

/** "for 2 hours", "a 90 minute workshop", "(45 min)" */
function statesHowLong({ parts, tokens, before, after }: TimePhrase, all: Token[]): boolean {
  if (
    !parts.length ||
    !isElapsed(parts.length) ||
    ['before', 'after', 'early', 'late', 'to'].includes(after?.word ?? '')
  )
    return false;
  const lead = all.slice(0, before ? all.indexOf(before) + 1 : 0);
  const isLed = tokens[0]?.word === 'for' || endingLength(lead, `(${TAKES}|for|BRACKET) (about|around|roughly)?`) > 0;
  return isLed || (after ? matchLength([after], SITTING) > 0 : before?.word === ',');
}

function lengthPhrase(phrases: TimePhrase[], all: Token[]): TimePhrase | undefined {
  const [stated, another] = phrases.filter((phrase) => statesHowLong(phrase, all));
  return another ? undefined : stated;
}

/** How long the thing itself takes: from one end of "12:30-1:30" to the other, or as one of the other phrases says. */
export function minutesSpanned(parts: TimeParts, phrases: TimePhrase[], all: Token[]): number | undefined {
  if (parts.everySeconds) return undefined;
  const ends = parts.window && windowMinutes(parts.window);
  const length = lengthOfEach(parts) ?? lengthPhrase(phrases, all)?.parts.length;
  const minutes = ends ? withinDay(ends.to - ends.from) : length && Math.round(secondsOf(length) / 60);
  return minutes && minutes <= MOST_MINUTES ? minutes : undefined;
}

/** The words that only say how long: ", takes 2 hours". Those of "an 8 hour shift" also name the thing. */
export function lengthWords(phrases: TimePhrase[], all: Token[]): Token[] {
  const phrase = lengthPhrase(phrases, all);
  if (!phrase || contains(all, COUNTS_HOURS)) return [];
  const { tokens, before, after } = phrase;
  if (before?.word === '(') return after?.word === ')' ? [before, ...tokens, after] : [];
  if (after && matchLength([after], `${SITTING}|of`) > 0) return [];
  const start = before ? all.indexOf(before) + 1 : 0;
  return [...all.slice(start - endingLength(all, LEADS_IN, start), start), ...tokens];
}
