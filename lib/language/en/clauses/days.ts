/** The day or the repeat that tasks in one message share. */

import { cadence } from '@/lib/language/core/cadence';
import { Cursor } from '@/lib/language/core/cursor';
import { contains, endsWith, removeAll, startsWith } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { A_MEDICINE } from '../words/doses';
import { readWholeNumber } from '../words/numbers';
import { type Entry, leadOf, partsOf } from './entry';
import { hasTime, type Thought, timesOf } from './thoughts';

export const HEADING_WORDS = `things|stuff|to do|todo|todos|do|tasks|list|plan|plans|schedule|agenda|reminders|for|my
  |the|a|few|is|i|have|got|need|to|heres|busy|nuts|crazy|packed|hectic|full|big|day|these|two|three|four|five|DIGITS
  |couple|of|errands|jobs|one`;

export function daysOf({ clocks, dayParts, window, offset, zone, ...days }: TimeParts): TimeParts {
  return days.everySeconds ? {} : days;
}

/** "Tomorrow: standup at 9, dentist at 11". A repeat's hour heads nothing. */
export function headingOf([first, next, ...others]: Thought[]): TimeParts | null {
  const [phrase, another] = first ? timesOf(first) : [];
  if (!first || !next || !phrase || another || phrase.parts.clocks || phrase.parts.offset?.seconds || first.isPast)
    return null;
  const isSetOff =
    removeAll(first.words, HEADING_WORDS).length === 0 ||
    next.opensLine ||
    next.joint.some(({ word }) => word === ':' || word === '-');
  const isList = [next, ...others].filter((thought) => hasTime(thought) || thought.opensLine).length > 1;
  const { clocks, window, zone, ...heading } = phrase.parts;
  return isSetOff && isList && (namesDay(heading) || heading.repeats) ? heading : null;
}

/** A repeat that closes the message is shared if it goes on from the first task: "take one at 8am and two at 8pm daily". */
function closingRepeat(entries: Entry[]): TimeParts {
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last || !partsOf(last).repeats || namesDay(partsOf(first))) return {};
  const { words, tokens } = leadOf(last);
  const closesMessage = endsWith(tokens, 'daily|(every|each) day');
  const goesOn =
    words.length === 1 ||
    readWholeNumber(new Cursor(words)) ||
    leadOf(first).words.some(({ word }) => word === words[0]?.word) ||
    (closesMessage && [first, last].every((entry) => contains(leadOf(entry).words, A_MEDICINE)));
  return goesOn ? daysOf(partsOf(last)) : {};
}

/** "Every month: rent on the 1st, phone on the 8th". Each later date of that kind comes round too. */
function rhythmFor(entry: Entry, first: Entry | undefined, heading: TimeParts | null): TimeParts | undefined {
  const { every } = heading ?? (first ? partsOf(first) : {});
  const { weekdays, monthDays, month, which } = partsOf(entry);
  const { frame, words, joint } = leadOf(entry);
  // "Pay rent every month on the 1st and the car loan on the 12th"
  const goesOnWithAnd = contains(joint, 'and') && startsWith(words, 'the|my') && !partsOf(entry).clocks;
  const fits = { week: weekdays && !which && !monthDays, month: monthDays && !month, year: monthDays && month };
  const isOfItsKind = every && Object.entries(fits).some(([unit, isSo]) => unit === every.unit && isSo);
  const opensMessage =
    heading !== null || (first && startsWith(leadOf(first).tokens, 'every|each|weekly|monthly|yearly'));
  return every && isOfItsKind && !frame && (opensMessage || goesOnWithAnd) ? cadence(every) : undefined;
}

/** "My niece set this up on Sunday" has no verb that shows it to be past. */
function liesAhead({ isPast, words }: Thought): boolean {
  return !isPast && !contains(words.slice(1), 'set|put|cut|let|hit|quit');
}

/** For each entry, the days to use if it names none: those of the task before it, or else of the heading. */
export function sharedDays(entries: Entry[], heading: TimeParts | null): TimeParts[] {
  let current = heading ?? closingRepeat(entries);
  // "Rent on the 1st and the car on the 15th every month"
  const monthly = entries.some(
    (entry) => endsWith(leadOf(entry).tokens, '(every|each) month|monthly') && partsOf(entry).monthDays,
  );
  return entries.map((entry) => {
    const own = partsOf(entry);
    const stated = entry.background && liesAhead(leadOf(entry.background)) ? daysOf(partsOf(entry.background)) : {};
    const isOneDay = namesDay(stated) && !stated.repeats && (!stated.month || stated.monthDays);
    const days = isOneDay ? stated : current;
    const lead = leadOf(entry);
    const closesWithRepeat =
      own.repeats && timesOf(lead).at(-1)?.tokens.at(-1) === lead.tokens.at(-1) && timesOf(lead).length === 1;
    if (namesDay(own) || own.repeats) current = closesWithRepeat ? (heading ?? {}) : daysOf(own);
    else if (days === stated && !lead.frame) current = stated;
    if (own.repeats) return {};
    const rhythm = rhythmFor(entry, entries[0], heading);
    if (rhythm) return rhythm;
    if (own.monthDays && !own.month && monthly) return cadence({ amount: 1, unit: 'month' });
    // "Tonight" makes the 2 of "at 11 and 2" the night's.
    const night = entry.background && partsOf(entry.background).dayParts;
    return namesTimeOfDay(own) ? { ...daysOf(days), ...(night && days === stated && { dayParts: night }) } : days;
  });
}
