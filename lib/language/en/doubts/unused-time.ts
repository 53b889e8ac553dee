/** Every time word is used, or plainly belongs to the title, or is a doubt. */

import { contains, endsWith, findAll, startsWith } from '@/lib/language/core/search';
import { isEmpty, namesDay } from '@/lib/language/core/time-parts';
import { isWord, type Token } from '@/lib/language/core/tokens';
import { DAY_MS } from '@/lib/time/durations';
import type { TimePhrase } from '../phrases/scan';
import { tokensOf } from '../phrases/scan';
import { MONTH, WEEKDAY } from '../words/calendar-names';
import { type Leftovers, overlaps, segmentOf } from './leftovers';
import { strayNumbers } from './stray-numbers';
import { EVERY_SO_OFTEN, LIMITS_A_REPEAT, STRETCH, TIME_WORDS } from './time-words';
import { belongsToTitle, isInAside, isInInnerClause, isRingPlain } from './title-times';

const NEARLY_A_YEAR_MS = 270 * DAY_MS;

/** A date that has only just passed means next year's, which is unlikely of one told as the reason for a reminder. */
function datesJustPast({ frame, items, sentence: { phrases, context }, used, segments }: Leftovers): Token[][] {
  const isAYearOff = items.some(({ when }) => when && !when.repeat && when.atMs - context.nowMs > NEARLY_A_YEAR_MS);
  const asking = segments.find(({ tokens }) => tokens.some((token) => frame?.tokens.includes(token)))?.tokens;
  const hasReason = segments.some(({ tokens }) => tokens !== asking && tokens.some((token) => !used.has(token)));
  if (!isAYearOff || !asking || !hasReason) return [];
  return phrases
    .filter(
      ({ parts, tokens: [first] }) =>
        parts.month && !parts.year && used.has(first) && !asking.some((it) => it === first),
    )
    .map(({ tokens }) => tokens);
}

/** Of "every rainy morning" only the last word was read, as one morning. */
function leadsOfUsedTime({ sentence: { tokens }, items, used, unused }: Leftovers): Token[][] {
  // A tab is put away "until Monday".
  if (items.some(({ kind }) => kind === 'tab')) return [];
  return tokens.flatMap((token, at) => {
    if (!unused.has(token) || !startsWith([token], 'every|each|other|except|until|starting')) return [];
    const following = tokens.slice(at + 1, at + 4);
    const end = following.findIndex((it) => used.has(it));
    const isOneStretch = end >= 0 && contains(following.slice(end, end + 1), `${STRETCH}|${WEEKDAY}`);
    return isOneStretch ? [[token, ...following.slice(0, end)]] : [];
  });
}

/** If the time came from another clause, an hour in the one that asks was more likely meant. */
function hoursOfTheRequest(left: Leftovers): Token[][] {
  const asking = segmentOf(left.frame?.tokens.at(-1), left);
  const hours = left.sentence.phrases.filter(({ parts, isDescriptive }) => parts.clocks && !isDescriptive);
  const isOwn = ({ tokens: [first] }: TimePhrase): boolean => asking.includes(first as Token);
  const isTimedElsewhere = hours.some((phrase) => left.used.has(phrase.tokens[0]) && !isOwn(phrase));
  return isTimedElsewhere
    ? hours.filter((phrase) => isOwn(phrase) && left.unused.has(phrase.tokens[0])).map(({ tokens }) => tokens)
    : [];
}

/** In "it starts at 8. Remind me to look when it finishes", the time that was read is not the one asked for. */
function eventsOfTheRequest(left: Leftovers): Token[][] {
  const asking = segmentOf(left.frame?.tokens.at(-1), left);
  const isTimedElsewhere = !asking.some((token) => left.used.has(token)) && left.segments[0]?.tokens !== asking;
  return isTimedElsewhere ? findAll(asking, '(when|once|after|before) (it|its|they|theyre|that) _?') : [];
}

/** In "no food after midnight before the test on the 9th", the two times may not be of one day. */
function linksBetweenTimes({ segments, used }: Leftovers): Token[][] {
  return segments.flatMap(({ tokens }) => {
    const lastUsed = tokens.findLastIndex((token) => used.has(token));
    const isLink = (token: Token, at: number): boolean =>
      token.word === 'before' && used.has(tokens[at - 1]) && at < lastUsed;
    return tokens.filter(isLink).map((token) => [token]);
  });
}

/** What chrono-node reads as a date or a clock time, and our own phrases do not. It also finds them in names. */
function foundByChrono(left: Leftovers): Token[][] {
  const { tokens, phrases } = left.sentence;
  const ours = new Set(tokensOf(phrases));
  const saysATime = (words: Token[]): boolean =>
    words.some(({ raw }) => /\d/.test(raw)) && contains(words, `${MONTH}|${WEEKDAY}|am|pm|st|nd|rd|th`);
  return left.secondReading
    .filter(({ parts }) => !isEmpty(parts))
    .map((span) => tokens.filter((token) => overlaps(span, token) && !ours.has(token) && isWord(token)))
    .filter((words) => saysATime(words) && !isInAside(words, left) && !isRingPlain(left));
}

/** Words that were read, but not surely. A repeat has one end, so "for 3 days then once a day" cannot be one repeat. */
function halfRead({ sentence: { tokens }, unsure, used, items }: Leftovers): Token[][] {
  const endsSoon = items.some(({ when }) => when?.repeat?.type === 'calendar' && when.repeat.until);
  const hasStages = endsSoon && contains(tokens, 'for _ (days|weeks)|until');
  const stages = hasStages ? findAll(tokens, 'then _ _? _?').filter(([then]) => used.has(then)) : [];
  return [...unsure.map((span) => tokens.filter((token) => overlaps(span, token))), ...stages];
}

export function unusedTimeWords(left: Leftovers): Token[][] {
  const { tokens, phrases } = left.sentence;
  const leftOver = phrases.filter((phrase) => phrase.tokens.every((token) => left.unused.has(token)));
  const { inTitle = [], doubted = [] } = Object.groupBy(leftOver, (phrase) =>
    belongsToTitle(phrase, left) ? 'inTitle' : 'doubted',
  );
  // A number, a length or a part of the day may still be a piece of something longer: "2 hours (before)".
  const settled = new Set(
    tokensOf(inTitle.filter(({ parts }) => !parts.isDoubtful && (namesDay(parts) || parts.clocks || parts.repeats))),
  );
  const isOpen = (words: Token[]): boolean =>
    words.every((token) => left.unused.has(token) && !settled.has(token)) && !isInInnerClause(words, left);

  const repeats = left.items.some(({ when }) => when?.repeat);
  const listed = findAll(tokens, `${TIME_WORDS}|${repeats ? LIMITS_A_REPEAT : 'recurring|repeating'}`);
  const every = findAll(
    tokens.filter((token) => left.unused.has(token)),
    EVERY_SO_OFTEN,
  );
  const terms = isRingPlain(left) ? [] : findAll(tokens, 'net DIGITS');
  const count = repeats && endsWith(tokens, 'x DIGITS') ? [tokens.slice(-2)] : [];
  const others = [foundByChrono, strayNumbers, eventsOfTheRequest, leadsOfUsedTime, linksBetweenTimes].flatMap((find) =>
    find(left),
  );
  return [
    ...halfRead(left),
    ...hoursOfTheRequest(left),
    ...datesJustPast(left),
    ...doubted.map((phrase) => phrase.tokens),
    ...[...listed, ...every, ...terms, ...count, ...others].filter(isOpen),
  ];
}
