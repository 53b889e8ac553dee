/** Several parts of one day, as on a prescription: "matin, midi et soir", "mañana y noche", "morgens mittags abends". */

import type { Cursor } from '@/lib/language/core/cursor';
import { type DayPart, namesDay } from '@/lib/language/core/time-parts';
import type { Lexicon } from './lexicon';
import { NOON } from './meanings';
import type { PartReader } from './place';
import { anyOf, patternFor, take } from './table';

const IN_ORDER: DayPart['name'][] = ['morning', 'noon', 'afternoon', 'evening', 'night'];

function readPartOfDay(cursor: Cursor, { tables }: Lexicon): DayPart | null {
  const parts =
    take(cursor, tables.dayParts) ??
    cursor.read(() => {
      const named = take(cursor, tables.times);
      return named?.dayParts && Object.keys(named).length === 1 ? named : null;
    }) ??
    // "Midi" is a part of the day, and "midi et demi" an hour.
    (cursor.take(patternFor(tables.namedHours, 12)) && !cursor.sees(anyOf(tables.afterHour)) ? NOON : null);
  return parts?.dayParts?.[0] ?? null;
}

export const readDayParts: PartReader = (cursor, { lexicon, soFar }) => {
  // In "à 8h du matin, midi et 20h" the morning belongs to the hour before it.
  if (soFar.clocks) return null;
  const joiner = `, (${lexicon.words.and})?|${lexicon.words.and}|&|+|/|-`;
  const mayBeTomorrow = cursor.peek((ahead) => take(ahead, lexicon.tables.times))?.daysAhead !== undefined;
  // A lone comma makes no list of "morgen, mittags".
  const fewest = mayBeTomorrow && cursor.sees('_ ,') ? 3 : 2;
  const dayParts: DayPart[] = [];
  const readNext = (): DayPart | null => {
    const last = dayParts.at(-1);
    const isJoined = last !== undefined && cursor.take(joiner);
    const start = cursor.at;
    const part = readPartOfDay(cursor, lexicon);
    if (!part || !last) return part;
    // "Mañana tarde" and "mañana, por la tarde" are tomorrow afternoon.
    if (mayBeTomorrow && dayParts.length === 1 && (!isJoined || cursor.at > start + 1)) return null;
    return IN_ORDER.indexOf(part.name) > IN_ORDER.indexOf(last.name) ? part : null;
  };
  for (let part = cursor.read(readNext); part; part = cursor.read(readNext)) dayParts.push(part);
  return dayParts.length >= fewest ? { dayParts, ...(!namesDay(soFar) && { repeats: true }) } : null;
};
