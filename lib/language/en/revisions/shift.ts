/** "the dentist is running 30 minutes late", "they extended the deadline by a week", "the flight is an hour earlier now" */

import { DAY_SECONDS, ifOnCalendar, secondsOf } from '@/lib/language/core/length';
import { contains, find, isExactly, removeAll, trimStart } from '@/lib/language/core/search';
import { namesDay } from '@/lib/language/core/time-parts';
import { isDigits, without } from '@/lib/language/core/tokens';
import { SERIES } from '../changes/target';
import { scanPhrases, tokensOf } from '../phrases/scan';
import { WEEKDAY } from '../words/calendar-names';
import { LIGHT_WORDS } from '../words/light-words';
import { clausesIn, type Found, type Told, unusedAmong, withoutCorrecting } from './told';

const LATER = `late|later|behind schedule?|delayed|extended|extension|postponed|slipped|put off
  |(pushed|moved|put|bumped) _? _? _? (back|out)|pushed`;
const EARLIER = 'early|earlier|sooner|(moved|brought|pulled) _? _? _? (up|forward)';
const OF_EVERY_RING = `${SERIES}|(all|both) of?|(every|each) (day|time|dose)`;
const TELLS =
  'is|are|its|theyre|be|running|starts|starting|got|was|been|they|delayed|extension|extended|postponed|slipped';
const VOCABULARY = `${TELLS}|${LIGHT_WORDS}|in|off|planned|expected|begin|(wake|remind) me up?|move|push|shift|bump
  |late|later|behind|schedule|pushed|moved|put|bumped|back|out|early|earlier|sooner|brought|pulled|up|forward|by
  |deadline|about|around|another|going|gonna`;

/** "Not this friday, the one after" */
export function weekAfter(told: Told): Found | null {
  const said = `(not|isnt) (this|that) (${WEEKDAY}|one|week) (,|-|but)? (its|i meant)? the (one|week|${WEEKDAY}) after that?`;
  const isMeant =
    !told.item.repeat && isExactly(trimStart(withoutCorrecting(without(told.tokens, told.naming)), 'its'), said);
  return isMeant ? { revision: { type: 'shift', seconds: 7 * DAY_SECONDS }, unused: [] } : null;
}

export function shift(told: Told): Found | null {
  const { naming, context } = told;
  // "The follicles need longer, so the retrieval is two days later"
  const [last = []] = clausesIn(told).slice(-1);
  const standsAlone =
    last.some((token) => naming.includes(token)) &&
    !told.tokens.some((token) => isDigits(token) && !last.includes(token));
  const tokens = standsAlone && !contains(without(told.tokens, last), 'if|not|dont') ? last : told.tokens;
  const series = told.item.repeat ? find(without(tokens, naming), OF_EVERY_RING)?.match : undefined;
  const words = without(tokens, naming, series ?? []);
  const phrases = scanPhrases(removeAll(words, 'later|earlier|early'), { context, expectsTime: false });
  const phrase = phrases.find(({ parts }) => parts.length);
  const [picker, another] = phrases.filter((it) => it !== phrase);
  const length = phrase?.parts.length;
  const isLater = find(words, LATER) !== null;
  if (
    !phrase ||
    !length ||
    another ||
    (series && picker) ||
    contains(words, SERIES) ||
    (picker && (!namesDay(picker.parts) || picker.parts.clocks || picker.parts.repeats)) ||
    isLater === contains(words, EARLIER) ||
    !contains(words, `${TELLS}|later|earlier|sooner|theyve`)
  )
    return null;
  // "I'm running 10 minutes late for the dentist" moves nothing.
  const isOfSpeaker =
    contains(removeAll(words, 'i thought|(wake|remind) me'), 'i|im|ill|we|me') && !contains(words, 'extension');
  // "The shipper is behind, they pushed the pickup back"
  const doing = find(tokens, '(gave|granted) (me|us|everyone)?|(pushed|moved|bumped|put|extended) (the|my|our|it)');
  const doer = doing ? [...doing.before, ...doing.match] : [];
  return {
    revision: {
      type: 'shift',
      seconds: secondsOf(length) * (isLater ? 1 : -1),
      which: picker?.parts,
      isOfSeries: series !== undefined,
    },
    unused: unusedAmong(without(words, tokensOf(phrases), doer), VOCABULARY, told),
    isGuess:
      isOfSpeaker ||
      (series !== undefined && contains(told.tokens, 'late|today|tonight')) ||
      ifOnCalendar(length) !== undefined,
  };
}
