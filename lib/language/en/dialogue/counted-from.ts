/** Times that count from a stored item's: "leave 3 hours before the flight", "the day before at 4pm". */

import type { Anchored, Counting } from '@/lib/language/core/dialogue';
import { isElapsed } from '@/lib/language/core/length';
import { contains, endsWith, find, removeAll, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { spanOf, type Token, textOf, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { findRelatives, type Relative } from '../clauses/relative';
import { titleOf } from '../items/title';
import { scanPhrases, tokensOf } from '../phrases/scan';
import { read } from '../read';
import { opensWithTask } from '../requests/bare-task';
import { keyWords } from '../words/key-words';
import { tokenise } from '../words/tokens';

const COUNTS = 'before|after|beforehand|afterwards|afterward|prior|ahead|in advance|the _ of';
const POINTS_BACK = 'earlier|the previous|from (then|that)|(that|the same) (morning|afternoon|evening|night|day)';
const GOES_ON = 'later|the (next|following)';
const TIES_ON = 'and|then|also|another|again|afterwards';
const EACH_TIME = '(each|every) time|always';

function relativeIn(tokens: Token[]): Relative | undefined {
  const [relative, another] = findRelatives(tokens);
  return relative && !another && contains(relative.tokens, `${COUNTS}|${POINTS_BACK}|${GOES_ON}`)
    ? relative
    : undefined;
}

/** What follows "before" or "after", if it may be a name. "An hour after, take the iron" names nothing. */
function nameAfter(counting: Token[], words: Token[], opensWithIt: boolean): Token[] {
  const rest = words.filter(({ start }) => start > (counting.at(-1)?.start ?? 0));
  const name = find(rest, ',|.|to|remind|so')?.before ?? rest;
  const isNamed = endsWith(counting, 'before|after|of|to') && (!opensWithIt || startsWith(name, 'the|my|his|her|our'));
  return isNamed ? trimEnd(name, 'too|as well|starts|begins|is due|please') : [];
}

export function readCounting(text: string, context: TimeContext): Counting | undefined {
  const tokens = trimStart(tokenise(text), 'and|then|also');
  const relative = relativeIn(tokens);
  // "Can we do it the day before instead" moves the item itself.
  if (!relative || contains(tokens, 'instead')) return undefined;
  const eachTime = find(tokens, EACH_TIME)?.match ?? [];
  const words = without(tokens, relative.tokens, eachTime);
  const phrases = scanPhrases(words, { context, expectsTime: false }).filter(({ isDescriptive }) => !isDescriptive);
  const said: TimeParts = Object.assign({}, relative.parts, ...phrases.map(({ parts }) => parts));
  const { clocks, dayParts, repeats, every, ...others } = said;

  // In "dentist at 3, leave an hour before" the message has its own moment to count from.
  const isHourOwn = phrases.every(
    ({ parts, tokens: [first] }) => !parts.clocks || (first?.start ?? 0) > (relative.tokens[0]?.start ?? 0),
  );
  const hasTwoHours = namesTimeOfDay(said) && relative.shifts.some((shift) => isElapsed(shift) && shift.seconds !== 0);
  if (namesDay(said) || Object.keys(others).length > 0 || hasTwoHours || !isHourOwn) return undefined;

  const name = nameAfter(relative.tokens, without(words, tokensOf(phrases)), relative.tokens[0] === tokens[0]);
  return {
    name: name.length > 0 ? textOf(name, text) : null,
    words: textOf(relative.tokens, text),
    span: spanOf(relative.tokens),
    ...(contains(relative.tokens, GOES_ON) && {
      mayBeFromNow: contains(tokenise(text), TIES_ON) ? 'unlikely' : 'likely',
    }),
    isOfLast: contains(relative.tokens, `that|${GOES_ON}`),
    shifts: relative.shifts,
    hour: { ...(clocks && { clocks }), ...(dayParts && { dayParts }) },
    repeats: eachTime.length > 0 || repeats === true,
    every,
  };
}

export function countedTitle(title: string, { name, words }: Counting): string | null {
  // The "that" of "remind me that evening" was taken for a link, and is not in the title.
  const opening = startsWith(tokenise(words), 'that') ? `then|${tokenise(words).at(-1)?.word}` : 'then';
  const tokens = removeAll(
    trimStart(tokenise(title), opening),
    `${EACH_TIME}|(each|every) (day|week|month)|daily|weekly`,
  );
  // "An hour before the vet to find his lead" reads better with its task first.
  const task = name !== null && relativeIn(tokens)?.tokens[0] === tokens[0] ? find(tokens, 'to') : null;
  if (task?.after.length && !endsWith(task.before, 'prior'))
    return `${textOf(task.after, title)} ${textOf(task.before, title)}`;
  return titleOf(without(tokens, name === null ? (relativeIn(tokens)?.tokens ?? []) : []), title).title;
}

export function purposeOf(title: string): string | undefined {
  const words = find(tokenise(title), 'for|to|at|about')?.after;
  return words?.length ? textOf(find(words, 'for|to|at|with|and|,')?.before ?? words, title) : undefined;
}

export function isTheThing(title: string, name: string): boolean {
  return keyWords(name).includes(keyWords(title)[0] ?? '') || !opensWithTask(tokenise(title));
}

/** @param context As it was when the item was set. */
export function anchorIn(title: string, atMs: number, context: TimeContext): Anchored | undefined {
  const bracket = title.endsWith(')') ? title.indexOf(' (') : -1;
  if (bracket > 0) {
    const anchor = title.slice(bracket + 2, -1);
    const { when } = read(anchor, context);
    return when && when.atMs !== atMs ? { task: title.slice(0, bracket), anchor } : undefined;
  }
  const anchor = readCounting(title, context)?.name;
  const start = relativeIn(tokenise(title))?.tokens[0]?.start;
  return anchor && start ? { task: title.slice(0, start), anchor } : undefined;
}

export function countsWithin(text: string): boolean {
  return findRelatives(tokenise(text)).some(({ tokens }) => contains(tokens, COUNTS));
}
