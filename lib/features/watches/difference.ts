import { type Cursor, scan } from '@/lib/language/core/cursor';
import { asSentence, quoted, splitAround } from '@/lib/language/core/text';
import { ANY_UNIT } from '@/lib/language/en/durations/units';
import { MONTH, WEEKDAY } from '@/lib/language/en/words/calendar-names';
import { withPlurals } from '@/lib/language/en/words/inflections';
import { tokeniseProse } from '@/lib/language/en/words/prose';

const LINES_SHOWN = 3;

const STAMP = `last? (updated|generated|rendered|refreshed|checked|modified|served|as of|(server|current|local) time) :?
  (at|on|in)?`;
const AGO = `(DIGITS|a|an|a few) (${ANY_UNIT}) ago|just now`;
const TIME_IN_A_STAMP = `,? (${AGO}|DIGITS|am|pm|utc|gmt|at|ms|second|seconds|today|yesterday|${WEEKDAY}|${MONTH})`;
const AUDIENCE = `${withPlurals('view|visitor|like|share')}|visits|hits|followers
  |(people|users|others) are? (viewing|looking|watching|online)`;
const COUNTER = `DIGITS (k|m)? (${AUDIENCE})|(views|visits|visitor|visitors|hits) (number|no .)? :? #? DIGITS`;
const TO_THE_SECOND = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.:+Z-]*|\b\d{1,2}:\d\d:\d\d(?: ?[ap]m)?/gi;

/** With all that is written onto it: the "T10:15Z" of a date. */
function takeStampPart(cursor: Cursor): boolean {
  if (!cursor.take(TIME_IN_A_STAMP)) return false;
  while ((cursor.token?.glued || cursor.token?.hyphenated) && /^[\w:./+-]/.test(cursor.word)) cursor.at++;
  return true;
}

/** "Last updated on Friday at 10:15", "5 minutes ago", "1,200 views" */
function readNoise(cursor: Cursor): true | null {
  if (!cursor.take(STAMP)) return cursor.take(AGO) || cursor.take(COUNTER) || null;
  let parts = 0;
  while (takeStampPart(cursor)) parts++;
  return parts > 0 || null;
}

/** Leaves out what changes on a page by itself. A plain time or date is kept: it may be a departure. */
export function withoutNoise(line: string): string {
  const noise = scan(tokeniseProse(line), readNoise);
  return splitAround(line, noise).join('…').replace(TO_THE_SECOND, '…');
}

/** Undefined if they are the same. @param comparable Leaves out of a line what does not count. */
export function describeChange(
  before: string,
  after: string,
  comparable: (line: string) => string,
): string | undefined {
  if (before === after) return undefined;
  const [old = [], now = []] = [before, after].map((text) =>
    text.split('\n').map((line) => ({ line, key: comparable(line) })),
  );
  if (old.map(({ key }) => key).join(' ') === now.map(({ key }) => key).join(' ')) return undefined;
  const only = (these: typeof old, others: typeof old): string => {
    const known = new Set(others.map(({ key }) => key));
    const lines = these.filter(({ key }) => !known.has(key)).map(({ line }) => line);
    const more = lines.length > LINES_SHOWN ? ` and ${lines.length - LINES_SHOWN} more lines` : '';
    return lines.slice(0, LINES_SHOWN).map(quoted).join(', ') + more;
  };
  const [gone, added] = [only(old, now), only(now, old)];
  if (gone && added) return `Now ${asSentence(added)} It was ${asSentence(gone)}`;
  if (gone || added) return asSentence(added ? `New: ${added}` : `Gone: ${gone}`);
  return 'Its lines have moved or been repeated.';
}
