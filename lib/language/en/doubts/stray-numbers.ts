/** Numbers that no time phrase took, and that stand where an hour or a date would. */

import { matchLength } from '@/lib/language/core/pattern';
import { contains, findAll } from '@/lib/language/core/search';
import { isCapitalised, isPunctuation, type Token } from '@/lib/language/core/tokens';
import { ANY_UNIT } from '../durations/units';
import { MONTH, WEEKDAY } from '../words/calendar-names';
import type { Leftovers } from './leftovers';
import { goesOnFromTime, isRingPlain, NUMBERED } from './title-times';

const LEADS_A_NUMBER =
  'room|rm|gate|bay|suite|floor|level|number|no|#|chapter|ch|page|unit|bed|lab|table|platform|terminal|$';

const MAY_BE_CLOCK = /^(?:(?:[01]?\d|2[0-4])(?:[:.][0-5]\d)?|(?:[01]?\d|2[0-3])[0-5][05])$/;
const MAY_BE_DATE = /^(?:\d\d?\/\d\d?(?:\/\d+)?|20[2-4]\d)$/;

function standsAlone(next: Token | undefined, { used }: Leftovers): boolean {
  return !next || isPunctuation(next) || used.has(next) || contains([next], 'and|or|with|w|to|for|at|in');
}

/** "tomorrow 11 PT", "like 7.45": a number where the hour is still open, or where a list of times may go on. */
function numbersBesideTime(left: Leftovers): Token[][] {
  const { tokens } = left.sentence;
  const lacksHour = left.items.some(({ when }) => when?.basis === 'vague');
  return tokens.flatMap((token, at) => {
    const mayBeClock = MAY_BE_CLOCK.test(token.word);
    if (!mayBeClock && !MAY_BE_DATE.test(token.word)) return [];
    if (token.glued || matchLength(tokens, LEADS_A_NUMBER, at - 1) > 0) return [];
    const isAlone = standsAlone(tokens[at + 1], left);
    const isLed = mayBeClock && isAlone && matchLength(tokens, 'at|@|by|around|like|say|half', at - 1) > 0;
    if (isLed && (lacksHour || !isRingPlain(left))) return [tokens.slice(at - 1, at + 1)];
    return goesOnFromTime([token], left) && (isAlone || (lacksHour && mayBeClock)) ? [[token]] : [];
  });
}

/** "Meeting 2-3 tomorrow", unlike "read pages 2-3 tomorrow". */
function hoursBeforeDay({ sentence: { tokens }, used, items }: Leftovers): Token[][] {
  if (!items.some(({ when }) => when?.basis === 'vague')) return [];
  return tokens.flatMap((token, at) => {
    const [from, , until, next] = tokens.slice(at + 1, at + 5);
    if (!used.has(next)) return [];
    const areHours =
      matchLength(tokens, 'DIGITS (-|to) DIGITS', at + 1) > 0 &&
      [from, until].every((it) => MAY_BE_CLOCK.test(it?.word ?? ''));
    const isCounted = /[^s]s$/.test(token.word) || contains([token], LEADS_A_NUMBER);
    return areHours && !isCounted ? [tokens.slice(at + 1, at + 4)] : [];
  });
}

/** "(at 24), 48 and 72 hours" */
function lengthsBesideTime(left: Leftovers): Token[][] {
  return findAll(left.sentence.tokens, `DIGITS (,|and) DIGITS (${ANY_UNIT})`).filter((words) =>
    goesOnFromTime(words, left),
  );
}

/** "14, 7 (and 2 days before)", "0900/2100" */
function numbersInARow({ sentence: { tokens }, used }: Leftovers): Token[][] {
  const lists = findAll(tokens, 'DIGITS , DIGITS and? _').filter((words) => used.has(words.at(-1)));
  const hours = tokens.filter(({ word }) => /^[012]\d[03]0\/[012]\d[03]0/.test(word));
  return [...lists.map((words) => words.slice(0, 3)), ...hours.map((token) => [token])];
}

/** "the 12th of March, May and July" */
function datesBesideTime(left: Leftovers): Token[][] {
  const { tokens } = left.sentence;
  return findAll(tokens, `${MONTH}|the? DIGITS (st|nd|rd|th)`).filter((words) => {
    const next = tokens.find(({ start }) => start >= (words.at(-1)?.end ?? 0));
    return goesOnFromTime(words, left) && standsAlone(next, left);
  });
}

/** "On the 20th" is a date, unless it counts something: "on the 20th floor". */
function ordinalDates({ sentence: { tokens } }: Leftovers): Token[][] {
  return findAll(tokens, `(on|by) the DIGITS (st|nd|rd|th) (${NUMBERED})?`).filter((words) => words.length === 4);
}

/** Whoever writes "0815" means an hour by "1400" too. */
function militaryHours({ sentence: { tokens }, used }: Leftovers): Token[][] {
  const hours = tokens.filter(({ word }) => /^([01]\d|2[0-3])(00|15|30|45)$/.test(word));
  const isLeft = (token: Token): boolean => !used.has(token) && !isCapitalised(tokens[tokens.indexOf(token) + 1]);
  return hours.some((token) => used.has(token)) ? hours.filter(isLeft).map((token) => [token]) : [];
}

/** "6 (Monday nights)" counts a repeat. */
function countsOfDays({ sentence: { tokens }, used, items }: Leftovers): Token[][] {
  const isEndless = items.some(({ when }) => when?.repeat?.type === 'calendar' && !when.repeat.until);
  const counts = findAll(tokens, `(is|are|for|runs) DIGITS (${WEEKDAY})`).filter((words) => used.has(words.at(-1)));
  return isEndless ? counts.map((words) => words.slice(1, 2)) : [];
}

export function strayNumbers(left: Leftovers): Token[][] {
  return [
    numbersBesideTime,
    hoursBeforeDay,
    lengthsBesideTime,
    numbersInARow,
    militaryHours,
    countsOfDays,
    datesBesideTime,
    ordinalDates,
  ].flatMap((find) => find(left));
}
