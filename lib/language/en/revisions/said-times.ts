/** The times in a change, sorted into the one that is wanted and the one that it replaces. */

import { clash } from '@/lib/language/core/clash';
import { Cursor } from '@/lib/language/core/cursor';
import {
  contains,
  endsWith,
  find,
  isExactly,
  removeAll,
  startsWith,
  trimEnd,
  trimStart,
} from '@/lib/language/core/search';
import { namesDay, type TimeParts } from '@/lib/language/core/time-parts';
import { type Token, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { PLAIN_ZONE, readPlace } from '../moments/zone';
import { scanPhrases, type TimePhrase } from '../phrases/scan';
import { MONTHS } from '../words/calendar-names';
import { CORRECTING } from './told';

export interface SaidTimes {
  parts: TimeParts;
  which?: TimeParts;
  /** What follows the words for `which`. */
  afterWhich?: Token;
  /** The old time was named only to deny it. */
  isDenied: boolean;
  used: Token[];
}

type Said = Pick<TimePhrase, 'parts' | 'tokens' | 'after'>;

const DENIAL = 'not|isnt|instead of|rather than|no longer|(cant|cannot) (do|make) it?';
/** What may be denied besides a time. */
const HALF_OR_ZONE = 'am|pm|(this|that) one|here|local time?|mine|ours|(my|our) time';
const ENDS_DENIAL = ',|;|.|-|but|its|it is|i meant|make it';
const BESIDE_ITS_OWN = `the (following|previous)|the next (day|morning|afternoon|evening|night)|the day after`;
const PARTS_TWO_TIMES = 'is|its|are|be|to|one|moved|make|do|should';

/** A month or a zone is no time by itself, but it can correct one. */
export function fragmentIn(tokens: Token[]): Said | null {
  const words = trimEnd(
    trimStart(tokens, `${CORRECTING}|thats|that|its|it|is|was|in|make|should be`),
    'time|timezone|zone',
  );
  const cursor = new Cursor(words);
  const half = words.length === 1 ? cursor.pick({ am: 'morning', pm: 'afternoon' } as const) : null;
  if (half)
    return { parts: { dayParts: [{ name: half, shiftMinutes: 0, keepsDial: true }] }, tokens, after: undefined };
  const month = cursor.lookUp(MONTHS);
  // "It's in Paris" says where, and not by whose clock.
  const isZone = contains(tokens, `time|timezone|mountain|${PLAIN_ZONE}`);
  const zone = month === null && isZone ? readPlace(cursor) : null;
  if (!cursor.isDone || (month === null && zone === null)) return null;
  return { parts: zone ? { zone } : { month: month ?? undefined }, tokens, after: undefined };
}

/** "That's 3pm in Lisbon" */
function zoneIn(tokens: Token[]): Said[] | null {
  const found = startsWith(tokens, 'thats|that is|i meant') ? find(tokens, '(DIGITS|am|pm) in') : null;
  const cursor = new Cursor(found?.after ?? []);
  const zone = readPlace(cursor);
  return zone ? [{ parts: { zone }, tokens: cursor.tokens.slice(0, cursor.at), after: cursor.token }] : null;
}

/** "The april one" */
function monthPicking(tokens: Token[], times: Said[]): Said[] {
  const [, token] = find(tokens, 'the _ one')?.match ?? [];
  const month = MONTHS.get(token?.word ?? '');
  return token && month && !times.some((time) => time.tokens.includes(token))
    ? [{ parts: { month }, tokens: [token], after: undefined }]
    : [];
}

function timesIn(tokens: Token[], context: TimeContext): Said[] | null {
  const fragment = fragmentIn(tokens);
  if (fragment) return [fragment];
  // "The next day" counts from the item's own, so it is no time by itself.
  if (contains(removeAll(tokens, 'the day after tomorrow'), BESIDE_ITS_OWN)) return null;
  const phrases = scanPhrases(tokens, { context, expectsTime: true });
  const isPlain = ({ parts, more }: TimePhrase): boolean =>
    more.length === 0 && !parts.isUnreadable && !parts.isUnspecific && !parts.length && !parts.offset;
  return phrases.every(isPlain) ? phrases : null;
}

function joined(said: Said[]): TimeParts | null {
  let all: TimeParts | null = said.length > 0 ? {} : null;
  for (const { parts } of said) {
    const { isDoubtful, ...sure } = parts;
    const isTwoDays: boolean = all !== null && namesDay(all) && namesDay(sure) && !all.period && !sure.period;
    all = all && !clash(all, sure) && !isTwoDays ? { ...all, ...sure } : null;
  }
  return all;
}

/** "(thursday,) not tuesday", "from 3 (to 4)" */
function deniedIn(tokens: Token[]): { lead: Token[]; words: Token[] } | null {
  const denial = find(tokens, DENIAL);
  if (denial && !startsWith(denial.after, '_? _? until'))
    return { lead: denial.match, words: find(denial.after, ENDS_DENIAL)?.before ?? denial.after };
  const from = find(tokens, 'from');
  const to = from && find(from.after, 'to');
  return from && to && contains(from.before, 'move|moved|change|changed|pushed|switched|rescheduled|bumped|shifted')
    ? { lead: from.match, words: to.before }
    : null;
}

/** In "this week it's thursday" and "tomorrow's standup is at 10", the first time picks the occurrence. */
function pickerAmong(said: Said[], tokens: Token[]): Said | undefined {
  const [first, second] = said;
  if (!first || !second) return undefined;
  const between = tokens.filter(
    ({ start }) => start > (first.tokens.at(-1)?.start ?? 0) && start < (second.tokens[0]?.start ?? 0),
  );
  if (contains(between, PARTS_TWO_TIMES) || startsWith(tokens, 'except|but')) return first;
  return said.find(({ parts }) => parts.period?.unit === 'week' && !parts.weekdays);
}

export function saidTimes(all: Token[], context: TimeContext): SaidTimes | null {
  const denied = deniedIn(all);
  const deniedTokens = denied ? [...denied.lead, ...denied.words] : [];
  // "The Ives one" is not at one o'clock.
  const tokens = without(all, deniedTokens).filter(
    (token, at, words) => token.word !== 'one' || endsWith(words.slice(0, at), 'at|to|meant|make it|st|nd|rd|th'),
  );
  if (contains(tokens, '(those|these|the) two')) return null;
  const times = timesIn(trimEnd(tokens, '!'), context);
  const said = times && [...monthPicking(all, times), ...times, ...(zoneIn(tokens) ?? [])];
  const deniesTime = denied !== null && !isExactly(denied.words, HALF_OR_ZONE);
  const old = deniesTime ? timesIn(denied.words, context) : [];
  if (!said || !old || (deniesTime && old.length === 0)) return null;

  const picker = pickerAmong(said, without(all, deniedTokens));
  const parts = joined(said.filter((it) => it !== picker));
  const which = joined(picker ? [picker, ...old] : old) ?? undefined;
  if (!parts || (picker && !which)) return null;
  const used = [...(deniesTime ? denied.lead : deniedTokens), ...[...said, ...old].flatMap((it) => it.tokens)];
  return { parts, which, afterWhich: picker?.after, isDenied: denied !== null, used };
}
