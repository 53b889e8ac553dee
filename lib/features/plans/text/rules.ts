/** What a plan's text says of how the work is done. */

import { Cursor } from '@/lib/language/core/cursor';
import { windowMinutes, withSharedHalf } from '@/lib/language/core/resolve/hours';
import { type Span, spanOf, type Token } from '@/lib/language/core/tokens';
import { readUnit } from '@/lib/language/en/durations/units';
import { isPossible, readClockFace } from '@/lib/language/en/moments/clock-face';
import type { DailyWindow } from '@/lib/store/plan';

export interface Rules {
  window?: DailyWindow;
  /** "Working hours", whether or not it says which. */
  officeHours?: true;
  businessDaysOnly?: true;
  oneAtATime?: true;
}

const OFFICE_HOURS = '(keep to|only)? (during|in|within)? my? (work|working|business|office) hours only?';
const WORKDAYS = '(weekdays|workdays|(business|working) days|(mon|monday) (-|to) (fri|friday))';
const PHRASES: Record<string, Rules> = {
  [`only? on? ${WORKDAYS} only?|(no|not|skip|i (dont|do not|cant|never) work) (on|at)? the? (weekends|weekend)`]: {
    businessDaysOnly: true,
  },
  'one (thing|task|job)? at a time|no (overlap|overlaps|overlapping|multitasking)': { oneAtATime: true },
};

/** "between 9 and 5", "from 9am to 5pm". Without either word, a bare "9-5" counts only where one is `isExpected`. */
export function readHours(cursor: Cursor, isExpected = false): DailyWindow | null {
  const isLed = cursor.take('(i work|working|only) only?') || isExpected;
  const opener = cursor.pick({ between: 'and|to|-', from: 'to|-|until' });
  const from = readClockFace(cursor);
  const to = from && cursor.take(opener ?? 'to|-|until') ? readClockFace(cursor) : null;
  if (!from || !to || !isPossible(from) || !isPossible(to) || cursor.peek(readUnit)) return null;
  const isMarked = cursor.take('only|daily|(each|every) day');
  const isShaped = from.certainty !== 'bare' || to.certainty !== 'bare';
  if (!isLed && !isMarked && !isShaped && !opener?.startsWith('and')) return null;
  const [start = from] = withSharedHalf([from, to]);
  return windowMinutes([start, to]);
}

export function readRule(cursor: Cursor): Rules | null {
  const isOffice = cursor.take(OFFICE_HOURS);
  const rules: Rules | null = isOffice ? { officeHours: true, businessDaysOnly: true } : cursor.pick(PHRASES);
  const window = cursor.read(() => {
    if (isOffice) cursor.take(':|are');
    return readHours(cursor, rules?.businessDaysOnly);
  });
  return window ? { ...rules, window } : rules;
}

export function readRules(tokens: Token[]): { rules: Rules; spans: Span[] } {
  const found = { rules: {}, spans: [] as Span[] };
  for (const cursor = new Cursor(tokens); !cursor.isDone; ) {
    const start = cursor.at;
    const rules = cursor.read(readRule);
    Object.assign(found.rules, rules);
    if (rules) found.spans.push(spanOf(tokens.slice(start, cursor.at)));
    else cursor.at++;
  }
  return found;
}
