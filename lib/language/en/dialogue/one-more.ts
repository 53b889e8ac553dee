/** Words that ask for another like the item that was just set: "and at 6", "same thing next week", "and pasta 10". */

import type { Clause } from '@/lib/language/core/clause';
import { timeWords } from '@/lib/language/core/clause';
import { Cursor } from '@/lib/language/core/cursor';
import type { KnownItem } from '@/lib/language/core/dialogue';
import { matchLength } from '@/lib/language/core/pattern';
import type { NewItem, Request } from '@/lib/language/core/reading';
import { contains, find, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { textOf } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { wallTimeAt } from '@/lib/time/wall-clock';
import { readWhen } from '../answers';
import { read } from '../read';
import { tokenise } from '../words/tokens';
import { isTimeOfDay } from './clauses';
import { cuesIn } from './cues';

const OF_THE_SAME = '(thing|one|time|again)?';
const SAME = `(and|also)? ((do|set)? the? same ${OF_THE_SAME} ${OF_THE_SAME} ${OF_THE_SAME}|ditto|again) ,? for?`;
const UNIT = '(day|week|month|year)';
const ONE_ON = `the ${UNIT} after|(the? next|the following) ${UNIT}`;
const LONGEST_NAME = 3;

export function asksForOneMore(text: string): boolean {
  const tokens = tokenise(text);
  return startsWith(tokens, 'and') || contains(tokens, 'also|another|too|as well');
}

/** The many ways to ask for the same again become one: "and", with the time. */
export function asOneMore(said: Clause, item: KnownItem, context: TimeContext): Clause {
  const tokens = tokenise(said.text);
  const sameLength = matchLength(tokens, SAME);
  if (sameLength === 0 && !asksForOneMore(said.text)) return said;

  const timeTokens = trimEnd(trimStart(tokens.slice(sameLength), 'and|also'), 'too|as well');
  const time = textOf(timeTokens, said.text);
  const when =
    dayOneOn(timeTokens, time, item, context) ?? (sameLength > 0 && readWhen(time, context) ? time : undefined);
  if (!when) return said;
  const text = `and ${when}`;
  return { text, reading: read(text, context) };
}

/** The date one week, or another unit, after the item's own: after Friday's dentist, "next week" is next Friday. */
function dayOneOn(tokens: Token[], time: string, item: KnownItem, context: TimeContext): string | undefined {
  const unit = isExactly(tokens, ONE_ON) ? find(tokens, UNIT)?.match[0]?.word : undefined;
  if (!unit || item.repeat) return undefined;
  const day = wallTimeAt(item.atMs, context.zone).toPlainDate();
  // If the item is itself next week or later, "next week" counts from today as it does anywhere else.
  const begins = startsWith(tokens, 'next') ? readWhen(time, context)?.when : undefined;
  if (begins && day.until(wallTimeAt(begins.atMs, context.zone).toPlainDate()).days <= 0) return undefined;
  return day.add({ [`${unit}s`]: 1 }).toString();
}

/** It takes the day or the hour of the first. A second alarm is near the first, and a second dose comes after it. */
export function oneMore(item: NewItem, said: Clause, { kind, title, atMs }: KnownItem, context: TimeContext): NewItem {
  const beside = readWhen(timeWords(said), context, atMs);
  if (!beside) return { ...item, kind, title };
  const isLater = kind === 'alarm' || beside.when.atMs > atMs || cuesIn(said.text).asksForOne;
  const later = isLater || !isTimeOfDay(timeWords(said)) ? undefined : beside.alternatives[0];
  return { ...item, ...(later ? { when: later, alternatives: [beside.when] } : beside), kind, title };
}

/** After "rice 15 min", the 10 of "and pasta 10" is minutes too. */
export function oneMoreCountdown({ text, reading }: Clause, setBy: string, context: TimeContext): Request | undefined {
  const cursor = new Cursor(tokenise(text));
  if (reading.request.type !== 'other' || !cursor.take('and|also')) return undefined;
  const rest = cursor.tokens.slice(cursor.at);
  const amount = rest.at(-1)?.word ?? '';
  const name = trimEnd(rest.slice(0, -1), 'for');
  const isName = name.length > 0 && name.length <= LONGEST_NAME && name.every(({ raw }) => /^\p{L}+$/u.test(raw));
  const unit = soleUnitOf(setBy, context);
  if (!isName || !/^\d{1,3}$/.test(amount) || !unit) return undefined;

  const { request } = read(`${textOf(name, text)} ${amount} ${unit}`, context);
  return request.type === 'create' && request.items[0].kind === 'countdown' ? request : undefined;
}

/** "min" of "rice 15 min". A length in two units has none. */
function soleUnitOf(text: string, context: TimeContext): string | undefined {
  const [amount, unit, more] = trimStart(tokenise(timeWords({ text, reading: read(text, context) })), 'for');
  return amount && /^\d+$/.test(amount.word) && !more ? unit?.raw : undefined;
}
