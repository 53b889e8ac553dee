/** What the worker asks of the thread that reads and writes files, and what it gets back. All of it is JSON. */

import type { TimedItem } from '@/lib/engine/items/create';
import type { TimerState } from '@/lib/engine/items/state';
import type { Outcome } from '@/lib/store/backlog';
import type { ItemDetails } from '@/lib/store/command';
import type { LinkedPage, Source } from '@/lib/store/rows';
import type { CalendarJob, UnderWay } from '@/lib/store/schedule';
import type { UndoEntry } from '@/lib/store/undo';
import type { TimeContext } from '@/lib/time/context';
import type { Period } from '@/lib/time/when';
import type { ClosedTimer } from './backup/closed-here';
import type { Backup } from './backup/contents';
import type { TableChoice, TableView } from './tables/choice';

export interface TextFile {
  name: string;
  text: string;
}

export type ImportedFile = TextFile & TableChoice;

export interface ToDo extends ItemDetails {
  title: string;
  /** To-dos are listed by this. */
  createdAtMs?: number;
}

/** One thing in a file. It has neither an `item` nor a `toDo` if it is cancelled, done or past. */
export interface Entry {
  source: Source;
  item?: TimedItem;
  toDo?: ToDo;
  page?: LinkedPage;
  isFree?: true;
  busyDays?: number;
  isCancelled?: boolean;
  /** The occurrence that it stands in for, if its series is not in the same file. */
  replacesMs?: number;
}

/** What one transaction stores. A part of a backup is a smaller backup. */
export type Part = { entries: Entry[] } | { backup: Backup };

export interface Stored {
  outcomes: Outcome[];
  /** What it changed, in words and as it was before, if that can be undone. */
  name?: string;
  reversals?: UndoEntry['timers'];
}

/** How an item of a file compares with what an earlier copy set. */
export const CHANGES = ['new', 'moved', 'changed', 'unchanged'] as const;
export type Change = (typeof CHANGES)[number];

export interface Preview {
  /** Completes "Read as …". */
  format: string;
  occurrences: { title: string; at: string }[];
  warnings: string[];
  /** How many things would ring, and the first few of them. */
  total: number;
  soonest: { title: string; at: string; repeat: string | null; list: string | null; change?: Change }[];
  /** How many would be kept with no time, and the first few of them. */
  undated: { total: number; first: { title: string; list: string | null }[] };
  /** Past, cancelled, done or unreadable. */
  skipped: number;
  /** Of a backup: when it was made, and what else is in it, such as "2 plans". */
  backup?: { madeAt: string; holds: string[] };
  table?: TableView;
  /** What an earlier copy of the same calendar set and this one lacks, and the first few of them. */
  missing?: { total: number; first: { title: string; list: string | null; at?: string }[] };
  /** The same, of what this copy cancels. */
  cancelled?: Preview['missing'];
}

/** The calendars that a file holds whole, and the UIDs in it. */
export interface Holdings {
  calendars: string[];
  uids: string[];
}

/** What a subscribed calendar's address answered. */
export interface FeedInput extends Pick<CalendarJob, 'url' | 'email' | 'warningMinutes' | 'list'> {
  base64: string;
  /** Of the copy that is stored. */
  fingerprint?: string;
}

export interface FeedEntry extends Entry {
  /** The occurrence of its series that it changes. */
  occurrenceMs?: number;
}

export interface Feed {
  fingerprint: string;
  /** Absent if it is the copy that is stored. */
  read?: { name?: string; parts: FeedEntry[][]; warnings: string[]; underWay: UnderWay[] };
}

export interface Jobs {
  preview(
    input: ImportedFile & Period & { closed?: ClosedTimer[] },
    context: TimeContext,
  ): Preview & { holdings?: Holdings; sources?: Source[]; cancellations?: Source[] };
  read(
    input: ImportedFile,
    context: TimeContext,
  ): { parts: Part[]; unread: number; warnings: string[]; holdings?: Holdings };
  readFeed(input: FeedInput, context: TimeContext): Feed;
  writeCalendar(input: TimerState[], context: TimeContext): string;
}

export interface Job<Name extends keyof Jobs = keyof Jobs> {
  name: Name;
  input: Parameters<Jobs[Name]>[0];
  context: TimeContext;
}

/** The thread tells any open page how far it has read, from 0 to 1. */
export const PROGRESS_CHANNEL = 'import-progress';

/** Ends the UID of what Bellhop exports, which begins with the timer's id. */
export const OWN_UID_SUFFIX = '@bellhop';
export const OWN_CALENDAR_NAME = 'Bellhop';
