/** One reminder or to-do a line. */

import { timerFromItem, titleOf } from '@/lib/engine/items/create';
import { LIMITS } from '@/lib/engine/items/limits';
import { Refusal } from '@/lib/engine/refusal';
import { grammarOf } from '@/lib/language';
import { withoutEmphasis, withoutWrapping } from '@/lib/language/core/pasted-text';
import type { NewItem } from '@/lib/language/core/reading';
import { counted } from '@/lib/language/en/wording/names';
import type { ItemDetails } from '@/lib/store/command';
import { DEFAULT_SETTINGS } from '@/lib/store/settings';
import type { TimeContext } from '@/lib/time/context';
import type { Contents, Found, Reader } from './contents';
import { IMPORT_LIMITS } from './limits';

const MAX_LINE_LENGTH = 500;
/** Even once its accents are joined to their letters, which takes long for a long run of them. */
const SURELY_TOO_LONG = MAX_LINE_LENGTH * 5;
/** A number is a marker only before a space, so "7.30 run" keeps its time. */
const MARKER = /^(?:> ?)*(?:[-*+–—] |[•◦▪▫‣⁃●○■·] ?|\(?\d{1,4}[.)] |\(?[a-z]\) )?/;
/** Names the list of the lines below it. */
const HEADING = new RegExp(`^#{1,6} (.{1,${LIMITS.listNameLength}}?):?$|^(.{1,${LIMITS.listNameLength}}):$`);
const CHECKBOX = /^(?:\[ ?\]|[☐□⬜]|(\[[x✓✔]\]|[☑☒✅✓✔]))\uFE0F? ?/iu;

function tidy(raw: string): string {
  return withoutEmphasis(raw).replace(/\s+/g, ' ').trim().slice(0, SURELY_TOO_LONG).normalize();
}

/** Notes apps copy a heading as a plain line above its bullets. If any plain line has none, such lines are items. */
function plainHeadings(lines: string[]): Set<number> {
  const tidied = lines.map(tidy);
  const plain = new Set(
    tidied.flatMap((line, index) => (line.replace(MARKER, '').replace(CHECKBOX, '') === line ? index : [])),
  );
  const isAboveBullet = (index: number): boolean => index + 1 < lines.length && !plain.has(index + 1);
  if (![...plain].every(isAboveBullet)) return new Set();
  // An item that is still to do may stand above one that is ticked off.
  return new Set([...plain].filter((index) => !CHECKBOX.exec(tidied[index + 1] ?? '')?.[1]));
}

/** A line is a reminder even if, said to the assistant, it would be a command: "cancel the gym on friday". Empty if it has no time. */
function itemsOn(line: string, context: TimeContext): NewItem[] | string {
  if (line.length > MAX_LINE_LENGTH) return `Left out, being over ${MAX_LINE_LENGTH} characters`;
  const { read } = grammarOf(context);
  const asTyped = read(line, context);
  const { request, unread } = asTyped.request.type === 'create' ? asTyped : read(`remind me to ${line}`, context);
  if (unread.length > 0) return 'Left out, as the time could not be read';
  return request.type === 'create' && request.items.every(({ when }) => when) ? request.items : [];
}

/** Why the engine would refuse it, which would fail the whole import. */
function objectionTo({ item }: Found, context: TimeContext): string | undefined {
  try {
    if (item) timerFromItem(item, undefined, { ...context, settings: DEFAULT_SETTINGS });
  } catch (error) {
    if (error instanceof Refusal) return `Left out (${error.message})`;
    throw error;
  }
}

function toDoOn(line: string, list: string | undefined): Found {
  const source = { uid: `line:${list ?? ''}:${line}`.toLowerCase(), part: '', fingerprint: '' };
  return { source, title: line, toDo: { title: line, list } };
}

function foundIn(line: string, { when, ...item }: NewItem & ItemDetails, index: number, context: TimeContext): Found[] {
  if (!when) return [];
  // "Tomorrow at 3" on another day is another reminder; "in 10 minutes" a moment later is not.
  const moment = when.repeat || when.basis === 'elapsed' ? '' : when.atMs;
  const source = { uid: `line:${moment}:${index}:${line.toLowerCase()}`, part: '', fingerprint: '' };
  const timed = { ...item, kind: item.kind === 'tab' ? 'reminder' : item.kind, when } as const;
  const times = when.repeat ?? when.atMs;
  return [
    { source, title: titleOf(timed, undefined, context), times, item: when.atMs > context.nowMs ? timed : undefined },
  ];
}

export function readList(text: string, { context, warnings, onProgress }: Reader): Contents {
  const lines = withoutWrapping(text)
    .split(/[\r\n\v\f\u0085\u2028\u2029]+/)
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  if (lines.length > IMPORT_LIMITS.listLines) {
    throw new Refusal('invalid_input', `text: a list can have ${counted(IMPORT_LIMITS.listLines, 'line')} at most.`);
  }
  const found = new Map<string, Found>();
  const headings = plainHeadings(lines);
  let unread = 0;
  let list: string | undefined;

  function problemWith(line: string, isHeading: boolean): string | undefined {
    const items = itemsOn(line, context);
    if (typeof items === 'string') return items;
    if (items.length === 0 && !/\p{L}/u.test(line)) return 'Left out, having no words';
    const [, heading = '', lead = ''] = HEADING.exec(line) ?? [];
    const name = heading || lead || (isHeading && line.length <= LIMITS.listNameLength ? line : '');
    if (items.length === 0 && name) {
      list = name;
      return undefined;
    }
    const timed = items.flatMap((item, index) => foundIn(line, { ...item, list }, index, context));
    const entries = timed.length > 0 ? timed : [toDoOn(line, list)];
    // It may have been meant to ring, by words that are not known.
    if (timed.length === 0) warnings.add('Kept as a to-do, having no time', line);
    if (entries.some(({ source }) => found.has(source.uid))) return 'Listed twice, and taken once';
    const objection = entries.map((entry) => objectionTo(entry, context)).find(Boolean);
    if (!objection) for (const entry of entries) found.set(entry.source.uid, entry);
    return objection;
  }

  for (const [index, raw] of lines.entries()) {
    onProgress(index / lines.length);
    const unmarked = tidy(raw).replace(MARKER, '');
    const line = unmarked.replace(CHECKBOX, '');
    const problem = CHECKBOX.exec(unmarked)?.[1]
      ? 'Left out, being ticked off'
      : problemWith(line, headings.has(index));
    if (!problem) continue;
    warnings.add(problem, line);
    unread++;
  }
  return { format: 'a list', found: [...found.values()], unread };
}
