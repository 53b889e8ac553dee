/** Schedules, their runs, and skills. As in rows.ts, a change may need a migration. */

import type { ClockMinutes } from '@/lib/time/context';
import type { CompletionRule, Recurrence } from '@/lib/time/recurrence-rule';
import type { EditStamp } from './edit-stamp';
import type { LinkedPage } from './rows';
import type { Proposal, Turn } from './turn';

export type Trigger =
  { type: 'once'; atMs: number } | { type: 'cron'; pattern: string } | Exclude<Recurrence, CompletionRule>;

export interface MessageJob {
  type: 'message';
  text: string;
  /** The page and the turns that it was made in. */
  page?: LinkedPage;
  turns: Pick<Turn, 'atMs' | 'text' | 'reply' | 'quotesPage'>[];
}

export interface WatchJob {
  type: 'watch';
  url: string;
  selector?: string;
  /** In the user's words. Without one, any change rings. */
  condition?: string;
  /** Read it in a background tab, although it has text without its scripts. */
  needsScripts?: boolean;
  /** The user's own, which wins over the product's. */
  name?: string;
  /** As the page last gave it. Where it has no product, the title that it had when the watch was asked for. */
  productName?: string;
  /** The price at the first look and at each change, oldest first. */
  prices?: { atMs: number; value: number; text: string }[];
  /** The last good check. */
  seen?: { text: string; holds: boolean };
}

export interface HeartbeatJob {
  type: 'heartbeat';
  hours: { from: ClockMinutes; to: ClockMinutes };
  checklist: string;
  /** A key for each thing that it has said. */
  said: string[];
}

/** A meeting that had begun when its calendar was read. It does not ring, so it has no item. */
export interface UnderWay {
  uid: string;
  title: string;
  atMs: number;
  durationMinutes: number;
  busyDays?: number;
}

export interface CalendarJob {
  type: 'calendar';
  /** A secret: whoever has it can read the calendar. */
  url: string;
  /** As the calendar last gave it. */
  name?: string;
  /** For meetings with no alarm of their own. */
  warningMinutes?: number;
  /** The user's, by which a declined meeting is known. */
  email?: string;
  list?: string;
  refreshedAtMs?: number;
  /** What could not be read at the last reading. */
  warnings?: string[];
  underWay?: UnderWay[];
  /** The copy that the stored meetings agree with. Without it, the next refresh compares them all. */
  seen?: { fingerprint: string; etag?: string; lastModified?: string };
}

export type Job = MessageJob | WatchJob | HeartbeatJob | CalendarJob;

export interface Schedule<Kind extends Job = Job> {
  id: string;
  job: Kind;
  /** The words that the trigger was read from. */
  when: string;
  trigger: Trigger;
  maxRetries: number;
  budgetSeconds: number;
  isPaused: boolean;
  /** Absent once the trigger has no time left. */
  nextAtMs?: number;
  /** The user's zone when `nextAtMs` was placed, if the trigger follows the local clock. */
  wallZone?: string;
  retry?: { atMs: number; failures: number };
  /** Puts off whatever is due: the computer is offline, or a site should be left in peace. */
  notBeforeMs?: number;
  /** Until a run works again, the user is not told of another failure. */
  hasToldFailure?: boolean;
  /** The run that is under way. */
  runId?: string;
  runCount: number;
  /** The timer that rang with its last result, which the next one replaces. */
  resultTimerId?: string;
  createdAtMs: number;
  edit: EditStamp;
  updatedAtMs: number;
  deletedAtMs?: number;
  /** Counts the user's changes, not runs, and goes back with an undo. */
  revision: number;
  /** Derived: when it next needs the worker. Zero while it runs. */
  wakeAtMs?: number;
}

export type RunStatus = 'ok' | 'partial' | 'quiet' | 'failed';

/** One turn of a message or a skill. */
export interface JobStep {
  text: string;
  /** A `nudge` is only shown. */
  by: 'rules' | 'model' | 'nudge';
}

/** What an unattended run wanted to do, and may not. */
export interface HeldChange {
  line: string;
  state: 'open' | 'accepted' | 'declined';
  /** Words to take as the user's own, or the model's proposal with the revision of its timer. */
  change: { text: string } | { proposal: Proposal; revisions: Record<string, number> };
}

/** Written in the transaction of each step's changes, so that no step is taken twice. */
export interface Progress {
  todo: JobStep[];
  replies: string[];
  held: HeldChange[];
  /** Addresses to open once the steps are done. */
  opens: string[];
  /** The replies may hold a page's words, so a model that can propose changes is not shown them. */
  quotesPage: boolean;
}

export interface ScheduleRun {
  id: string;
  scheduleId: string;
  /** Its place among its schedule's runs, whatever the clock did. */
  number: number;
  cause: 'due' | 'retry' | 'asked';
  startedAtMs: number;
  /** More than one means that something cut it off. */
  starts: number;
  status: RunStatus | 'running';
  result: string;
  progress?: Progress;
  /** The address that it failed to read for want of the user's permission. */
  blockedUrl?: string;
  /** When its result was given to the user. The chat shows those that have one. */
  toldAtMs?: number;
}

export interface Skill {
  id: string;
  /** Lower case with dashes, as it is typed after a slash. */
  name: string;
  text: string;
  updatedAtMs: number;
  deletedAtMs?: number;
  revision: number;
}
