/** Which column of a table holds what. Where the headings leave that open, the user is asked. */
import { quoted } from '@/lib/language/core/text';
import { listed } from '@/lib/language/en/wording/names';
import { CHOSEN_ROLES, type ChosenRole, type Columns } from './choice';
import { holdsDates, holdsTimes } from './grid';
import { type Kind, kindOf, plainHeading } from './headings';

const AS_HEADED = [
  'end',
  'endTime',
  'allDay',
  'reminderOn',
  'reminderDate',
  'reminderTime',
  'zone',
  'dose',
  'location',
  'tags',
  'status',
] as const;

const AS_TIME: Partial<Record<Kind, Kind>> = { start: 'startTime', end: 'endTime', due: 'dueTime' };

export type Role = ChosenRole | (typeof AS_HEADED)[number] | 'start' | 'startTime';

export interface Placing {
  at: Partial<Record<Role, number>>;
  /** Its rows are over once they are past, unlike tasks. */
  holdsEvents: boolean;
  question?: string;
}

/** Beside "Date", a column such as "Start" or "End" often has only the time of day. */
function kindHeld(headed: Kind | undefined, cells: string[]): Kind | undefined {
  const asTime = headed && AS_TIME[headed];
  return asTime && holdsTimes(cells) ? asTime : headed;
}

export function placeColumns(headings: string[], rows: string[][], chosen: Columns = {}): Placing {
  const cellsOf = (column: number): string[] => rows.map((row) => row[column] ?? '');
  const taken = new Set(Object.values(chosen));
  const free = headings.flatMap((heading, column) =>
    taken.has(column) ? [] : { column, kind: kindHeld(kindOf(heading), cellsOf(column)) },
  );
  const used = free.filter(({ column }) => rows.length === 0 || cellsOf(column).some(Boolean));
  const ofKind = (kind: Kind | undefined): number[] => used.filter((it) => it.kind === kind).map((it) => it.column);
  const firstOf = (...kinds: Kind[]): number[] => kinds.map(ofKind).find(({ length }) => length > 0) ?? [];
  const names = (columns: number[]): string => listed(columns.map((column) => quoted(headings[column] ?? '')));

  const unknown = ofKind(undefined);
  const named = firstOf('title', 'name');
  const isDescribed = unknown.length === 0 && !free.some(({ kind }) => kind === 'title' || kind === 'name');
  const titles = isDescribed
    ? ofKind('notes').filter((it) => plainHeading(headings[it] ?? '') === 'description')
    : named;
  const dates = firstOf('due', 'day', 'start', 'otherDate');
  const [date] = typeof chosen.date === 'number' ? [chosen.date] : dates;
  const dateKind = kindOf(headings[date ?? -1] ?? '');
  const ownTime = { due: ['dueTime', 'time'], start: ['startTime', 'time'] }[dateKind as string] as Kind[] | undefined;
  const differs = (column: number): boolean => rows.some((row) => row[column] !== row[date ?? -1]);

  const at: Placing['at'] = {
    ...Object.fromEntries(AS_HEADED.map((kind) => [kind, ofKind(kind)[0]])),
    title: titles.length === 1 ? titles[0] : undefined,
    date: dates.some(differs) ? undefined : date,
    time: firstOf(...(ownTime ?? ['time', 'startTime', 'dueTime']))[0],
    repeat: ofKind('repeat')[0],
    list: ofKind('list')[0],
    notes: ofKind('notes').find((column) => chosen.title !== undefined || !titles.includes(column)),
    url: ofKind('url')[0],
    minutes: ofKind('minutes')[0],
    done: ofKind('done')[0],
  };
  for (const role of CHOSEN_ROLES) if (chosen[role] !== undefined) at[role] = chosen[role] ?? undefined;
  // As in a calendar, a task that is not due rings at its start.
  if (dateKind === 'due' && at.date !== undefined) {
    [at.start] = firstOf('start', 'day');
    [at.startTime] = ofKind('startTime');
  }

  function question(): string | undefined {
    if (at.title === undefined) {
      return `Choose the column that has the titles${titles.length > 1 ? `, among ${names(titles)}` : ''}`;
    }
    if (chosen.date !== undefined || at.date !== undefined) return undefined;
    const likely =
      dates.length > 0
        ? dates
        : [...unknown, ...ofKind('end'), ...ofKind('time')].filter((it) => holdsDates(cellsOf(it)));
    return likely.length > 0
      ? `Choose the column that says when to ring. There are dates in ${names(likely)}`
      : undefined;
  }

  const speaksOfTasks = headings.some(
    (heading) =>
      ['due', 'done', 'status'].includes(kindOf(heading) ?? '') || /\b(tasks?|to ?do)\b/.test(plainHeading(heading)),
  );
  return { at, holdsEvents: !speaksOfTasks, question: question() };
}
