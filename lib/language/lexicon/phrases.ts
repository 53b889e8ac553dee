/** Finds a sentence's time phrases: runs of parts that follow one another and agree. */

import { clash } from '@/lib/language/core/clash';
import { Cursor } from '@/lib/language/core/cursor';
import { isElapsed, plus } from '@/lib/language/core/length';
import { isEmpty, namesDay, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import type { Lead, Lexicon } from './lexicon';
import { readPart } from './parts';
import type { Expects, Place } from './place';
import { take } from './table';

const MOST_PARTS = 16;
const LISTS = ['clocks', 'dayParts', 'monthDays'] as const;

export interface Phrase {
  tokens: Token[];
  /** More than one in "Montag um 9 und Mittwoch um 15". */
  groups: [TimeParts, ...TimeParts[]];
}

export function tokensOf(phrases: Phrase[]): Token[] {
  return phrases.flatMap(({ tokens }) => tokens);
}

export function leadOf({ tokens }: Pick<Phrase, 'tokens'>, lexicon: Lexicon): Lead | null {
  return take(new Cursor(tokens), lexicon.tables.leads);
}

/** Undefined if they cannot describe one time. */
export function merged(a: TimeParts, b: TimeParts): TimeParts | undefined {
  // "Heute in zwei Wochen"
  if (a.daysAhead !== undefined && b.offset && !isElapsed(b.offset)) {
    const { daysAhead, ...rest } = a;
    return merged(rest, { ...b, offset: plus(b.offset, daysAhead, 'day') });
  }
  // "Jeden Tag, dreimal täglich" and "morgen früh um 7 Uhr morgens" only say it twice.
  const isEcho = (key: 'every' | 'dayParts'): boolean => JSON.stringify(a[key]) === JSON.stringify(b[key]);
  const { every, dayParts, ...rest } = b;
  const news = {
    ...rest,
    ...(every && !isEcho('every') && { every }),
    ...(dayParts && !isEcho('dayParts') && { dayParts }),
  };
  if (clash(a, news)) return undefined;
  const both = { ...a, ...news };
  // Words that say "each week" settle whether a bare weekday repeats.
  if ((a.repeats && !a.isDoubtful) || (b.repeats && !b.isDoubtful)) delete both.isDoubtful;
  return both;
}

/** After "and", the same kind of part makes a list. */
function listed(group: TimeParts, part: TimeParts): TimeParts | undefined {
  const key = LISTS.find((name) => part[name] && group[name]);
  if (!key || Object.keys(part).length > 1 || (key === 'monthDays' && group.month)) return undefined;
  const both = { ...group, [key]: [...(group[key] ?? []), ...(part[key] ?? [])] };
  // "Morgens und abends" is every day.
  return key === 'dayParts' && !namesDay(group) && !group.clocks ? { ...both, repeats: true } : both;
}

/** "Um 8 und abends" is two times, one of them without an hour. Merged, they would be 8 in the evening. */
function mixesKinds(group: TimeParts, part: TimeParts): boolean {
  const isOnly = (parts: TimeParts, kind: 'clocks' | 'dayParts'): boolean =>
    parts[kind] !== undefined && !(parts.clocks && parts.dayParts);
  return (isOnly(group, 'clocks') && isOnly(part, 'dayParts')) || (isOnly(group, 'dayParts') && isOnly(part, 'clocks'));
}

function withPart(groups: Phrase['groups'], part: TimeParts, isAfterAnd: boolean): Phrase['groups'] | undefined {
  const [group, ...earlier] = groups.toReversed();
  if (!group) return undefined;
  const isUneven = (group.clocks?.length ?? 0) !== (group.dayParts?.length ?? 0) && group.clocks && group.dayParts;
  const joined = (isAfterAnd || isUneven ? listed(group, part) : undefined) ?? merged(group, part);
  if (joined) return [joined, ...earlier].reverse() as Phrase['groups'];
  return isAfterAnd && group.clocks && namesDay(part) && !part.offset ? [...groups, part] : undefined;
}

function readPhrase(cursor: Cursor, lexicon: Lexicon, expects: Expects): Phrase['groups'] | null {
  const { and, article, oclock, hourMark } = lexicon.words;
  let groups: Phrase['groups'] = [{}];
  for (let count = 0; count < MOST_PARTS; count++) {
    const soFar = groups.at(-1) ?? {};
    const next: Phrase['groups'] | null = cursor.read(() => {
      const saysAnd = cursor.sees(`,? (${and}|&|+)`);
      const isAfterAnd = count > 0 && cursor.take(`, (${and})?|${and}|&|+|/`);
      // In "um 8, 14 und 20 Uhr" the later hours share the first one's preposition.
      if (
        isAfterAnd &&
        soFar.clocks &&
        cursor.sees(`(${article}) DIGITS`) &&
        /:/.test(cursor.tokens[cursor.at + 1]?.word ?? '')
      )
        cursor.at++;
      const goesOn =
        isAfterAnd &&
        soFar.clocks &&
        cursor.sees('DIGITS') &&
        (cursor.sees(`_ (${oclock}|${hourMark}|,|${and})`) || !cursor.sees('_ _'));
      const place: Place = { lexicon, expects, lead: goesOn ? 'at' : null, soFar };
      const part = readPart(cursor, place);
      if (part && saysAnd && !namesDay(part) && mixesKinds(soFar, part)) return [{ ...soFar, ...part, ...UNREADABLE }];
      return (part && withPart(groups, part, isAfterAnd)) ?? null;
    });
    if (!next) break;
    groups = next;
  }
  return isEmpty(groups[0]) ? null : groups;
}

export function scanPhrases(tokens: Token[], lexicon: Lexicon, expects: Expects): Phrase[] {
  const cursor = new Cursor(tokens);
  const phrases: Phrase[] = [];
  while (!cursor.isDone) {
    const start = cursor.at;
    const groups = cursor.sees(lexicon.words.notTime) ? null : cursor.read(() => readPhrase(cursor, lexicon, expects));
    if (groups) phrases.push({ tokens: tokens.slice(start, cursor.at), groups });
    else if (!cursor.take(lexicon.words.notTime)) cursor.at++;
  }
  return phrases;
}
