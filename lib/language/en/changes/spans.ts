/** The stretches of time that a change covers: "for 3 days", "until the 15th", "tomorrow and friday", "10-14 march". */

import { isElapsed, type Length } from '@/lib/language/core/length';
import { resolveMoment } from '@/lib/language/core/resolve/moment';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { addDays, momentOf, wallOf } from '@/lib/language/core/resolve/wall-day';
import { contains, endsWith, find, startsWith } from '@/lib/language/core/search';
import { namesDay, type TimeParts } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { MINUTE_MS, SECOND_MS } from '@/lib/time/durations';
import type { Period } from '@/lib/time/when';
import { scanPhrases, type TimePhrase, tokensOf } from '../phrases/scan';
import { MONTHS } from '../words/calendar-names';

/** What comes before the first day on which it rings again. */
export const UNTIL = `until after?
  |(restart|restarts|resume|resumes|resuming|restarting|back|return|returning|continue) (it|them)? (on|from)?
  |back on (it|them) (on|from)?|(pick|picks|picking) it? (back up|up again) (on|from)?
  |(start|starts|starting) (it|them)? (up? again|back up?) (on|from)?`;
/** Points back at dates that the message gave. */
export const THAT_TIME = 'that (day|night|week|weekend)|those (days|nights|dates|weeks)|then';
/** What comes before the last day of the span. */
export const THROUGH = 'through|until after|until and including|up to and including';

function after(fromMs: number, length: Length, context: TimeContext): number {
  if (isElapsed(length)) return fromMs + length.seconds * SECOND_MS;
  const { day, minutes } = wallOf(fromMs, context.zone);
  return momentOf(addDays(day, length, context), minutes, context.zone);
}

/** "Monday and wednesday" leaves Tuesday out. */
function eachDay(parts: TimeParts): TimeParts[] {
  const { weekdays, monthDays } = parts;
  if (monthDays) return monthDays.map((day) => ({ ...parts, monthDays: [day] }));
  return weekdays?.map((weekday) => ({ ...parts, weekdays: [weekday] })) ?? [parts];
}

function periodOf(parts: TimeParts, context: TimeContext): Period | null {
  if (!parts.clocks) return resolvePeriod(namesDay(parts) ? parts : { ...parts, daysAhead: 0 }, context);
  const atMs = resolveMoment(parts, { context, leaning: null })?.when.atMs;
  return atMs === undefined ? null : { fromMs: atMs, untilMs: atMs + MINUTE_MS };
}

/** The time phrases, and a month by itself after "until". */
export function spanPhrases(tokens: Token[], context: TimeContext): TimePhrase[] {
  const phrases = scanPhrases(tokens, { context, expectsTime: false });
  const found = find(tokens, 'until|through');
  const [token, next] = found?.after ?? [];
  const month = MONTHS.get(token?.word ?? '');
  if (!token || !month || tokensOf(phrases).includes(token)) return phrases;
  return [
    ...phrases,
    { tokens: [token], parts: { month }, more: [], before: found?.match[0], after: next, isDescriptive: false },
  ];
}

/** "The 10pm pill today" is one moment. */
function withHourOnItsDay(phrases: TimePhrase[]): TimePhrase[] {
  const hour = phrases.find(({ parts }) => parts.clocks && !namesDay(parts));
  const day = phrases.find(({ parts, more }) => namesDay(parts) && !parts.clocks && !parts.range && more.length === 0);
  return hour && day && phrases.length === 2 ? [{ ...day, parts: { ...day.parts, ...hour.parts } }] : phrases;
}

/** In a change, "for 2 days from wednesday" is Wednesday and Thursday, and not Friday. */
export function asStretch(phrase: TimePhrase): TimePhrase {
  const { shift, ...starting } = phrase.parts;
  const isStretch = shift && startsWith(phrase.tokens, 'for') && contains(phrase.tokens, 'from');
  return isStretch ? { ...phrase, parts: { lasting: shift, starting } } : phrase;
}

/** Null if any of the phrases cannot be placed, or if they give two ends. `tokens` are those around them. */
export function spansOf(said: TimePhrase[], tokens: Token[], context: TimeContext): Period[] | null {
  const phrases = contains(tokens, `${UNTIL}|${THROUGH}`) ? said : withHourOnItsDay(said);
  const days: Period[] = [];
  const ends: ((fromMs: number) => number)[] = [];
  let isOpenEnded = false;
  for (const { parts, more, tokens: words } of phrases.map(asStretch)) {
    const before = tokens.filter(({ start }) => start < (words[0]?.start ?? 0));
    const length = parts.length ?? parts.lasting;
    if (length) ends.push((fromMs) => after(fromMs, length, context));
    if (length && !parts.starting) continue;
    // In "the 9pm one for 3 days" the hour is no day of the span.
    if (phrases.length > 1 && !namesDay(parts) && !parts.starting && !endsWith(before, UNTIL)) return null;
    const groups = [parts.starting ?? parts, ...more].flatMap(eachDay);
    const periods = groups.flatMap((group) => periodOf(group, context) ?? []);
    const [first] = periods;
    if (!first || periods.length < groups.length || parts.isUnreadable || parts.every || parts.except) return null;
    if (endsWith(before, THROUGH)) ends.push(() => first.untilMs);
    else if (endsWith(before, UNTIL)) ends.push(() => first.fromMs);
    else days.push(...periods);
    isOpenEnded ||=
      !parts.range && (parts.starting !== undefined || endsWith([...before, ...words.slice(0, 1)], 'from|after'));
  }
  if (ends.length === 0) return isOpenEnded ? null : days;

  const fromMs = days.length > 0 ? Math.min(...days.map((day) => day.fromMs)) : context.nowMs;
  const [untilMs = fromMs, ...otherEnds] = ends.map((end) => end(fromMs));
  const agree = otherEnds.every((it) => wallOf(it, context.zone).day === wallOf(untilMs, context.zone).day);
  return agree && untilMs > fromMs && days.every((day) => day.fromMs < untilMs) ? [{ fromMs, untilMs }] : null;
}
