/** How long to work and how long to rest: "40/20", "40s on, 20s off". */

import { type Cursor, scan } from '@/lib/language/core/cursor';
import type { Pattern } from '@/lib/language/core/pattern';
import { splitAround } from '@/lib/language/core/text';
import { MINUTE_WORD, SECONDS } from '@/lib/language/en/durations/units';
import { tokeniseProse } from '@/lib/language/en/words/prose';

export interface Pace {
  work: number;
  rest: number;
}

const BARE_PACE = new RegExp(
  String.raw`(?<![\d./])([1-9]\d{0,2}) ?(?:${SECONDS})? ?/ ?([1-9]\d{0,2})(?: ?(?:${SECONDS}|(${MINUTE_WORD})))?(?![\w/])`,
  'i',
);
/** Anything less is a fraction: "1/2". */
const SHORTEST_WORK_SECONDS = 10;

function readPart(cursor: Cursor, name: Pattern): number | null {
  const digits = cursor.takeShaped(/^\d{1,3}$/);
  return digits && cursor.take(`(${SECONDS}) of? (${name})`) ? Number(digits[0]) : null;
}

function readNamedPace(cursor: Cursor): Pace | null {
  const work = readPart(cursor, 'on|work|each');
  if (work === null) return null;
  cursor.take(',|/|and|with');
  const rest = readPart(cursor, 'off|rest');
  return rest === null || cursor.sees('between rounds') ? null : { work, rest };
}

/** "30 seconds each: neck rolls, side bend", of exercises that have no figures of their own. */
export function takeSharedLength(text: string): { pace: Pace; rest: string } | undefined {
  const [each] = scan(tokeniseProse(text), (cursor) => {
    cursor.take('for');
    const work = readPart(cursor, 'each');
    return cursor.take(':|.') || cursor.isDone || cursor.take('of') ? work : null;
  });
  const rest = each ? splitAround(text, [each]).join('') : '';
  const isList = rest.trim() === '' || (/\p{L}, \p{L}/u.test(rest) && !/\d/.test(rest));
  return each && isList ? { pace: { work: each.value, rest: 0 }, rest } : undefined;
}

/** The pace, and the text without it. */
export function takePace(text: string, unitSeconds: number): { pace: Pace | null; rest: string } {
  const [named] = scan(tokeniseProse(text), readNamedPace);
  const bare = named ? null : BARE_PACE.exec(text);
  const written = named?.value ?? (bare && { work: Number(bare[1]), rest: Number(bare[2]) });
  const unit = bare?.[3] ? 60 : unitSeconds;
  if (!written || written.work * unit < SHORTEST_WORK_SECONDS) return { pace: null, rest: text };
  return {
    pace: { work: written.work * unit, rest: written.rest * unit },
    rest: named ? splitAround(text, [named]).join('') : text.replace(BARE_PACE, ''),
  };
}
