/** Joins a sentence's time phrases, and hands them to the resolver. */

import { DAY_SECONDS, isElapsed, secondsOf } from '@/lib/language/core/length';
import { hoursOf } from '@/lib/language/core/resolve/hours';
import type { Leaning } from '@/lib/language/core/resolve/leaning';
import { contains } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { isDigits, type Token } from '@/lib/language/core/tokens';
import type { Lexicon } from './lexicon';
import { merged, type Phrase } from './phrases';

export function leaningOf(tokens: Token[], { words }: Lexicon): Leaning {
  const [isMorning, isEvening] = [contains(tokens, words.morningThings), contains(tokens, words.eveningThings)];
  if (isMorning === isEvening) return null;
  return isMorning ? 'am' : 'pm';
}

/** Undefined if they clash. Beside a repeat, a length is how long that goes on. */
export function joinPhrases([first, ...others]: Phrase[]): TimeParts[] | undefined {
  let groups: (TimeParts | undefined)[] = first?.groups ?? [];
  for (const phrase of others) {
    const [one, many] =
      phrase.groups.length === 1
        ? [phrase.groups[0], groups]
        : [groups.length === 1 ? groups[0] : undefined, phrase.groups];
    groups = many.map((group) => group && one && merged(group, one));
  }
  return groups.every((group) => group !== undefined) ? groups : undefined;
}

/** The resolver gives one part of the day to all of a moment's hours, so each hour takes its own first. */
function withOwnDayParts(parts: TimeParts): TimeParts {
  const { clocks: said, dayParts = [] } = parts;
  if (!said || dayParts.length < 2) return parts;
  // "Morgens und abends um 8" is 8 and 20. Any other part of the day that has no hour would be lost.
  const isTwice = /^morning,(evening|night)$/.test(dayParts.map(({ name }) => name).join());
  const clocks = isTwice && said.length === 1 && said[0]?.isOpen ? [...said, ...said] : said;
  if (clocks.length < dayParts.length) return { ...parts, isUnreadable: true };
  if (clocks.length > dayParts.length) return parts;
  const times = clocks.map((clock, index) => hoursOf(clock, dayParts[index], null).likeliest);
  const closed = times.map((minutes) => ({ hour: Math.floor(minutes / 60), minutes: minutes % 60, isOpen: false }));
  return { ...parts, clocks: closed, dayParts: undefined };
}

/** As the resolver wants them. */
export function tidied(groups: TimeParts[]): TimeParts[] {
  const { repeats, every } = groups.find((group) => group.repeats) ?? {};
  return groups.map((said) => {
    const { isDoubtful, until, ...parts } = withOwnDayParts(said);
    if (!repeats) {
      // A stay rings on its first day, and a deadline when it ends.
      if (until && parts.starting && !namesTimeOfDay(parts))
        return { ...parts, ...parts.starting, starting: undefined };
      return (until && merged(parts, until)) ?? (until ? { ...parts, isUnreadable: true } : parts);
    }
    // "Tous les 15 jours le lundi" is a fortnight.
    const isFortnight = parts.weekdays && every?.unit === 'day' && every.amount === 15;
    // "Cada 8 horas desde las 6" starts then, and "täglich ab 8 Uhr" rings then.
    const isEachWeekend = parts.period?.unit === 'weekend' && !parts.every && !parts.everySeconds && !parts.weekdays;
    const hour =
      !parts.everySeconds && !parts.clocks && parts.starting?.clocks && !namesDay(parts.starting) && parts.starting;
    return {
      ...parts,
      ...(hour && { ...hour, starting: undefined }),
      ...(isEachWeekend && { period: undefined, weekdays: [6, 7] }),
      repeats,
      ...(until && { until }),
      ...(every && { every: isFortnight ? { amount: 2, unit: 'week' } : (parts.every ?? every) }),
    };
  });
}

export function isLengthOfCourse({ length }: TimeParts): boolean {
  return length !== undefined && (!isElapsed(length) || secondsOf(length) >= DAY_SECONDS);
}

/**
 * Where people write the evening as 17 or 18, a "5" or a "6" in figures on a named day is more likely the morning. With
 * minutes in figures, as in "7:45", any hour from 5 to 11 surely is.
 */
export function earlyHourIn(groups: TimeParts[], timeWords: Token[], lexicon: Lexicon): 'sure' | 'likely' | undefined {
  const [parts] = groups;
  const [clock, another] = parts?.clocks ?? [];
  if (!lexicon.writes24Hours || !parts || !clock?.isOpen || another || parts.dayParts) return undefined;
  const { oclock, hourMark } = lexicon.words;
  const figures = timeWords.findLast((token) => isDigits(token) && Number.parseInt(token.word, 10) === clock.hour);
  const isWritten = figures && (/\d\D\d/.test(figures.word) || contains(timeWords, `DIGITS (${oclock}|${hourMark})`));
  if (!isWritten || clock.hour < 5 || clock.hour > 11) return undefined;
  if (/\d\D\d/.test(figures.word)) return 'sure';
  return clock.hour <= 6 && clock.minutes >= 0 && (namesDay(parts) || parts.repeats) ? 'likely' : undefined;
}
