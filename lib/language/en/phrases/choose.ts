import { clash } from '@/lib/language/core/clash';
import { startsWith } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { isPunctuation, type Token } from '@/lib/language/core/tokens';
import { OCCASION } from '../changes/nouns';
import type { TimePhrase } from './scan';

/** The phrases that say when to ring, and what they say together. */
export interface Choice {
  phrases: TimePhrase[];
  groups: TimeParts[];
}

/** After these a time belongs to the thing: "book a table for 7pm", "the notes from monday". */
const ABOUT_THE_THING = new Set(['for', 'from', 'of', 'about', 'until', 'through', 'since', 'to', 'is', 'its', 'than']);

export function isAboutTheThing({ tokens, before, parts }: TimePhrase): boolean {
  // With no word before it, "for tomorrow" has no thing to be about.
  if (!before && startsWith(tokens, 'for')) return false;
  const hasOwnLead = parts.range ? startsWith(tokens, 'from') : startsWith(tokens, 'at|on') && before?.word === 'about';
  return !hasOwnLead && [tokens[0], before].some((token) => ABOUT_THE_THING.has(token?.word ?? ''));
}

function isPast({ daysAhead = 0, which, period, offset }: TimeParts): boolean {
  return (
    daysAhead < 0 || which === 'last' || (period?.ahead ?? 0) < 0 || Object.values(offset ?? {}).some((it) => it < 0)
  );
}

function weigh(phrase: TimePhrase, command: Set<Token | undefined>): number {
  const { parts } = phrase;
  const isBesideCommand = command.has(phrase.before) || (command.has(phrase.after) && !isPunctuation(phrase.after));
  const weights: [boolean, number][] = [
    [isBesideCommand, 20],
    [parts.isUnspecific === true, -30],
    [isPast(parts), -10],
    [!isBesideCommand && isAboutTheThing(phrase), -6],
    [parts.repeats === true, 4],
    [parts.offset !== undefined, 3],
    [namesTimeOfDay(parts), 2],
    [namesDay(parts), 1],
  ];
  return weights.reduce((sum, [applies, weight]) => sum + (applies ? weight : 0), 0);
}

/** "friday" and "next week", or "christmas" and "this year". */
function liesWithin(day: TimeParts, { period, range }: TimeParts): boolean {
  if (range) return day.weekdays !== undefined;
  if (period?.unit === 'year') return Boolean(day.holiday ?? day.month);
  return period?.unit === 'month' ? Boolean(day.monthDays && !day.month) : Boolean(period && day.weekdays);
}

/** The "weekly" of "weekly review every friday" belongs to the title, as does the "end of day" of a report due at 4. */
function addsNothing(parts: TimeParts, other: TimeParts): boolean {
  const isOnlyWeekly = other.every?.unit === 'week' && other.every.amount === 1 && !namesTimeOfDay(other);
  if (isOnlyWeekly && parts.repeats && parts.weekdays) return true;
  return parts.clocks !== undefined && other.dayParts?.[0]?.name === 'endOfDay';
}

/** In "from Wednesday take iron every day", the Wednesday does not make it weekly. */
function isFirstDayOf({ every, starting }: TimeParts, { parts, more }: TimePhrase): boolean {
  const isOneWeekday = parts.weekdays?.length === 1 && !parts.repeats && !namesTimeOfDay(parts) && more.length === 0;
  return every?.unit === 'day' && !starting && isOneWeekday;
}

function completes(parts: TimeParts, other: TimeParts): boolean {
  if (clash(parts, other) || isPast(other)) return false;
  if (parts.everySeconds && !other.window && !other.starting) return !namesTimeOfDay(other) && !other.offset;
  if (!namesDay(parts) || !namesDay(other)) return true;
  if (parts.repeats) return other.range !== undefined;
  return liesWithin(parts, other) || liesWithin(other, parts);
}

/**
 * The weightiest phrase wins, and a tie goes to the later one. Others join it if they supply what it lacks, as in
 * "tomorrow call Bo at 5". `command` is the words that ask for the reminder: a time beside them says when to ring.
 */
export function choosePhrases(all: TimePhrase[], command: Token[] = [], joinsAll = false): Choice | null {
  const beside = new Set<Token | undefined>(command);
  // The "quarterly" of "quarterly taxes apr 15, jun 15 and sep 15" only describes the dates.
  const listsDates = all.some(({ parts, more }) => parts.monthDays && parts.month && more.length > 0);
  const ranked = all
    .filter(({ parts, tokens }) => !(listsDates && parts.every && tokens.length === 1))
    .filter((phrase) => !phrase.parts.length && (!phrase.isDescriptive || beside.has(phrase.after)))
    .map((phrase) => ({ phrase, weight: weigh(phrase, beside) }))
    .reverse()
    .sort((a, b) => b.weight - a.weight)
    .map(({ phrase }) => phrase);
  const [best, ...others] = ranked;
  if (!best) return null;

  const phrases = [best];
  let { parts, more } = best;
  for (const other of others) {
    const isBesideCommand = beside.has(other.before) || beside.has(other.after);
    // With no command, "the scan is on friday, arrive at 3" is all about one day.
    const isStated = command.length === 0 && other.before?.word === 'is';
    const mayBeTitle = (!parts.repeats || other.parts.range) && !isStated;
    const isTitle = addsNothing(parts, other.parts) || (isAboutTheThing(other) && mayBeTitle);
    if (isTitle && !isBesideCommand && !joinsAll) continue;
    if (isFirstDayOf(parts, other)) {
      phrases.push(other);
      parts = { ...parts, starting: other.parts };
      continue;
    }
    if (!completes(parts, other.parts) || (more.length > 0 && other.more.length > 0)) continue;
    phrases.push(other);
    parts = { ...parts, ...other.parts };
    more = [...more, ...other.more];
  }
  const chosen = new Set(phrases);
  return { phrases: all.filter((phrase) => chosen.has(phrase)), groups: [parts, ...more] };
}

/** "(dads) march 18 appt" */
export function namesOccasion({ tokens, after }: TimePhrase): boolean {
  return (
    !startsWith(tokens, 'at|on|by|in|every') &&
    startsWith(after ? [after] : [], `${OCCASION}|appt|deadline|surgery|visit`)
  );
}
