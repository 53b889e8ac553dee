/** A new time that counts from the one being moved: "the next day", "the week after at 4", "the following monday". */

import { Cursor } from '@/lib/language/core/cursor';
import { isElapsed, NO_LENGTH } from '@/lib/language/core/length';
import { countedFrom } from '@/lib/language/core/resolve/counted';
import type { Resolved } from '@/lib/language/core/resolve/resolved';
import { trimStart } from '@/lib/language/core/search';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { isPunctuation, type Token, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { wallTimeAt } from '@/lib/time/wall-clock';
import { findRelatives, type Relative } from '../clauses/relative';
import { WEEKDAYS } from '../words/calendar-names';
import { scanPhrases, tokensOf } from './scan';

function weekdayBeside(tokens: Token[], ownWeekday: number): Relative | undefined {
  const cursor = new Cursor(tokens);
  const leading = cursor.take('the') ? cursor.pick({ following: 1, previous: -1 }) : null;
  const weekday = cursor.at > 0 ? cursor.lookUp(WEEKDAYS) : null;
  const direction = leading ?? cursor.pick({ 'after that?': 1, 'before that?': -1 });
  if (!weekday || !direction) return undefined;
  const days = direction * (((weekday - ownWeekday) * direction + 7) % 7 || 7);
  return { shifts: [{ ...NO_LENGTH, days }], parts: {}, tokens: tokens.slice(0, cursor.at) };
}

export function besideCurrent(all: Token[], currentMs: number, context: TimeContext): Resolved | null {
  const tokens = trimStart(all, 'on|for');
  const relative = weekdayBeside(tokens, wallTimeAt(currentMs, context.zone).dayOfWeek) ?? findRelatives(tokens)[0];
  const [shift, another] = relative?.shifts ?? [];
  if (!relative || !shift || another || (isElapsed(shift) && !relative.parts.dayParts)) return null;

  const words = without(tokens, relative.tokens);
  const phrases = scanPhrases(words, { context, expectsTime: true });
  const said: TimeParts = Object.assign({}, relative.parts, ...phrases.map(({ parts }) => parts));
  const { clocks, dayParts, ...others } = said;
  if (Object.keys(others).length > 0 || !without(words, tokensOf(phrases)).every(isPunctuation)) return null;
  const when = countedFrom({ atMs: currentMs, basis: 'clock' }, shift, said, { context, leaning: null });
  return when && { when, alternatives: [] };
}
