/** Several lines at once, which are an item each. */

import type { Reading } from '@/lib/language/core/reading';
import { isExactly, trimStart } from '@/lib/language/core/search';
import { MOST_LINES } from '@/lib/language/core/text';
import type { Span } from '@/lib/language/core/tokens';
import { opensWithTask } from '../requests/bare-task';
import { COUNT_OF_ROUNDS } from '../words/rounds';
import { opensWithWork } from '../words/task-verbs';
import { tokenise } from '../words/tokens';
import { filingIn, readFiling, readMarked, readThing } from './filed';
import { listNamedBy } from './list-name';
import { blanked } from './marks';
import { joined, movedBy, type Reader, shifted } from './pieces';

/** "Leave at 3pm" tells more of the line before it. */
const GOING_THERE = 'leave|go|arrive|(set|head) (off|out)|(be|get) there|start|starts';
const LINE = /^(?<bullet>[ \t]*(?:(?:[-*•–]|\d{1,3}[.)])[ \t]+)?(?:(?:\[ ?\]|☐)[ \t]*)?)(?<words>\S.*)$/gm;

interface Line {
  text: string;
  start: number;
  hasBullet: boolean;
}

function linesOf(text: string): Line[] {
  return [...text.matchAll(LINE)].map(({ index, groups }) => {
    const { bullet = '', words = '' } = groups ?? {};
    return { text: words.trimEnd(), start: index + bullet.length, hasBullet: bullet.trim() !== '' };
  });
}

/** The list that a first line such as "Shopping list:" names. */
function headingOf({ text }: Line): { list?: string } | null {
  const words = text.replace(/:$/, '');
  if (isExactly(tokenise(words), COUNT_OF_ROUNDS)) return null;
  const named =
    filingIn(`${words}:`, []) ??
    listNamedBy(trimStart(tokenise(words), '(things|tasks|todos|to dos|actions)? for|re'), words);
  return named && (named.isPlain || words !== text) ? { list: named.list || undefined } : null;
}

/**
 * Lines of which at least one is a to-do with no time.
 * @param mayBeTask Whether words that ask for nothing are at least no question or remark.
 */
export function readLines(
  text: string,
  plain: Span[],
  read: Reader,
  mayBeTask: (words: string) => boolean,
): Reading | null {
  const [first, ...others] = linesOf(text);
  if (!first || others.length === 0 || others.length >= MOST_LINES) return null;
  const namesTime = read(first.text, plain).spans.length > 0;
  // Above lines that each name their list, a remark only leads in.
  const leadsIn =
    others.every((line) => line.text.startsWith('#')) &&
    !first.text.includes('#') &&
    read(first.text, plain).request.type === 'other';
  const named = namesTime || /:\s*\S/.test(first.text) ? null : headingOf(first);
  const heading = named ?? (leadsIn ? {} : null);
  if (!heading && first.text.endsWith(':')) return null;

  const lines = (heading ? others : [first, ...others]).map((line) => {
    const own = movedBy(plain, -line.start);
    const filing = filingIn(line.text, own);
    const filed = filing?.isPlain ? readFiling(filing, line.text, own, read) : readMarked(line.text, own, read);
    const natural = filed ?? read(line.text, own);
    const isTask = natural.request.type === 'create';
    const isWhole = filed || (isTask && natural.when);
    return { ...line, natural, isTask, reading: isWhole ? natural : readThing(line.text, own, read) };
  });
  const whole = joined(
    lines.map(({ reading, start }) => shifted(reading, start)),
    heading ?? {},
  );
  const items = whole?.request.type === 'create' ? whole.request.items : [];
  if (!items.every(({ title }) => title) || !(heading || items.some(({ isToDo, list }) => isToDo || list))) return null;

  // Under a line with a time, "Terminal 2" and "Seat 14A" only tell more of it.
  const hasTime = items.some(({ when }) => when);
  const isItem = ({ text, natural, isTask, hasBullet }: (typeof lines)[number]): boolean =>
    isTask || hasBullet || (!hasTime && natural.request.type === 'other' && mayBeTask(text));
  return heading || lines.every(isItem) ? whole : null;
}

/**
 * An item for each line, where `whole`, the reading of them as one sentence, has run separate tasks together.
 * They are not filed, since "cancel the gym" is a command if there is such an item.
 */
export function readLinesApart(text: string, plain: Span[], read: Reader, whole: Reading): Reading | null {
  const all = linesOf(text);
  if (all.length < 2 || all.length > MOST_LINES) return null;
  const [first, ...others] = all.map((line) => {
    const { request, spans } = read(line.text, movedBy(plain, -line.start));
    const isNew = request.type === 'create' && request.items.some(({ title }) => title);
    const tokens = tokenise(line.text);
    const isCommand = 'target' in request && request.target.name !== null;
    const goesOn = isNew && request.items.every(({ title }) => isExactly(tokenise(title ?? ''), GOING_THERE));
    const opensWithOne = opensWithTask(tokens) || opensWithWork(tokens);
    const isTask = line.hasBullet || (!goesOn && (isNew || isCommand || opensWithOne));
    return { ...line, isTask, isCommand, namesTime: spans.length > 0 };
  });
  if (!first) return null;
  const isHeading = first.text.endsWith(':') || (first.namesTime && !first.isTask);
  const lines = isHeading ? others : [first, ...others];
  const tasks = lines.filter(({ isTask }) => isTask);
  const found = whole.request.type === 'create' ? whole.request.items.length : 0;
  if (tasks.length < 2 || found >= tasks.length || (found === 0 && tasks.every(({ isCommand }) => isCommand)))
    return null;
  // A time on a line of its own belongs to the lines around it, and a letter is no list.
  const isProse = lines.some(({ isTask, namesTime }) => namesTime && !isTask) || tasks.length <= lines.length / 2;
  if (isProse && lines.filter(({ hasBullet }) => hasBullet).length < 2) return null;

  const headingEnd = first.start + first.text.length;
  const readings = lines.map(({ text: words, start }) => {
    if (!isHeading || !first.namesTime) return shifted(readThing(words, movedBy(plain, -start), read), start);
    // "Tomorrow:" holds for each line.
    return readThing(blanked(text, { start: headingEnd, end: start }).slice(0, start + words.length), plain, read);
  });
  const apart = joined(readings, {});
  return apart?.request.type === 'create'
    ? { ...apart, request: { type: 'create', items: apart.request.items } }
    : null;
}
