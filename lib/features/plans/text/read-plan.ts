import { withoutEmphasis, withoutWrapping } from '@/lib/language/core/pasted-text';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import { withPlurals } from '@/lib/language/en/words/inflections';
import { mentions, opensWith } from '@/lib/language/en/words/prose';
import type { Plan, Task } from '@/lib/store/plan';
import type { TimeContext } from '@/lib/time/context';
import { orderTasks } from '../planner/graph';
import { namesOf } from '../planner/names';
import { PlanError } from '../planner/plan-error';
import { checkWindows } from './check-windows';
import { isMeal } from './cooking';
import { idsOf, taskOf, workingHoursOf } from './draft-task';
import { fragmentsOf } from './fragments';
import { type Body, gather } from './gather';
import { type Heading, readHeading } from './heading';
import { linkTasks } from './link';
import { wordsOf } from './named-tasks';

export type PlanReading =
  /** `backwards`: the user wants to finish at the deadline, so the latest starts are the ones to show. */
  | { type: 'plan'; title: string; plan: Plan; backwards: boolean }
  /** `draft` is the plan so far, with 0 minutes for each of `taskIds`, and a null deadline if that is missing. */
  | {
      type: 'question';
      message: string;
      whenDue: string;
      taskIds: string[];
      title: string;
      draft: Draft;
      backwards: boolean;
    }
  | { type: 'error'; message: string; taskIds: string[] };

type Draft = Omit<Plan, 'deadlineMs'> & { deadlineMs: number | null };

const LONGEST_TEXT = 10_000;
const MOST_TASKS = 200;
/** Two lengths after a time may be timers of their own. */
const FEWEST_LOOSE_TASKS = 3;
const PARTING_MARK = /[\n,;→>]|[.:] /;
const CLOCK_TIME = /\d:\d\d/;
const GOAL = 'plan|due|deadline|by|before|later than|at|for|DIGITS (am|pm)';
const PING = withPlurals('timer|alarm|reminder');
const OTHER_KIND = `${PING}|countdown|countdowns|workout|hiit|tabata|reps|recipe|pomodoro`;
/** A recipe's heading, unlike the task "buy ingredients". */
const INGREDIENTS = /^[^\p{L}\n]{0,9}ingredients\b|ingredients:/imu;

/** Nearly all other text is turned away by this, before any of it is read. */
function mayBePlan(text: string): boolean {
  const hasParts = PARTING_MARK.test(text) || mentions(text, 'then');
  return hasParts && (CLOCK_TIME.test(text) || mentions(text, GOAL)) && !asksForPing(text);
}

function asksForPing(text: string): boolean {
  const [firstLine = ''] = text.split('\n', 1);
  const setsOne = opensWith(firstLine, 'set|start|add') && mentions(firstLine, PING);
  return setsOne || mentions(text, '(remind|ping|wake|nag|alert|notify) (me|us)');
}

function cleaned(text: string): string {
  const lines = withoutEmphasis(withoutWrapping(text)).split(/[\r\n\u2028]+/);
  return lines
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

function isPlan(heading: Heading, { clauses, deadlineMs }: Body): boolean {
  if (clauses.length < 2) return false;
  if (heading.isRequest) return true;
  const measured = clauses.filter(({ estimate }) => estimate).length;
  const endMs = heading.deadlineMs ?? deadlineMs;
  if (endMs === undefined) return heading.isDue && measured >= 2;
  const isOrdered = clauses.some(({ order, needs }) => order || needs.length > 0);
  if (heading.isDue) return measured >= (isOrdered || clauses.length > 2 ? 1 : 2);
  // A recipe is mostly ingredients, and a day's agenda goes on past its first entry.
  const isAgenda = clauses.some(({ limits }) => limits.some((it) => it.type === 'not_before' && it.atMs >= endMs));
  const isOneThing = isOrdered || !heading.isLoose || measured >= FEWEST_LOOSE_TASKS;
  return measured >= Math.max(2, clauses.length / 2) && !isAgenda && isOneThing;
}

function readTasks(heading: Heading, body: Body, context: TimeContext, finishMs?: number): PlanReading {
  if (body.clauses.length > MOST_TASKS) throw new PlanError([], `A written plan may have ${MOST_TASKS} tasks at most`);
  const rules = { ...heading.rules, ...body.rules };
  const workingHours = workingHoursOf(rules, context.workingHours);
  const ids = idsOf(body.clauses);
  const entries = body.clauses.map((clause, index) => ({
    clause,
    task: taskOf(clause, ids[index] ?? '', workingHours),
    words: wordsOf(clause.title),
  }));
  const tasksWhere = (test: (entry: (typeof entries)[number]) => unknown): Task[] =>
    entries.filter(test).map(({ task }) => task);
  const unread = tasksWhere(({ clause }) => clause.hasUnreadTime);
  if (unread.length > 0) throw new PlanError(unread, `${unread.length > 1 ? 'have' : 'has'} a time that I can’t read`);
  const doubled = tasksWhere(({ clause }) => clause.hasSecondLength);
  if (doubled.length > 0)
    throw new PlanError(doubled, 'may be more than one task. Give each task one length, with commas between them');
  const tasks = linkTasks(entries, { context, finishMs }, heading.backwards && isMeal(heading.title));
  checkWindows(orderTasks(tasks));

  const statedMs = heading.deadlineMs ?? body.deadlineMs ?? null;
  const hasPassed = statedMs !== null && statedMs <= context.nowMs;
  const deadlineMs = hasPassed ? null : statedMs;
  const draft = {
    tasks,
    deadlineMs,
    ...(workingHours && { workingHours }),
    ...(rules.oneAtATime && { oneAtATime: true }),
  };
  const about = { title: heading.title || 'Plan', backwards: heading.backwards };
  const unmeasured = tasksWhere(({ clause }) => !clause.estimate);
  if (deadlineMs !== null && unmeasured.length === 0) return { type: 'plan', ...about, plan: { ...draft, deadlineMs } };
  const whenDue = `${hasPassed ? `That deadline, ${momentPhrase(statedMs, context)}, has passed. ` : ''}When must it be done?`;
  const message = unmeasured.length > 0 ? `How long will ${namesOf(unmeasured)} take?` : whenDue;
  return { type: 'question', ...about, message, whenDue, taskIds: unmeasured.map(({ id }) => id), draft };
}

/** Null unless the text is a plan: two tasks or more, and a deadline or a request for a plan. */
export function readPlan(given: string, context: TimeContext): PlanReading | null {
  if (given.length > LONGEST_TEXT) return null;
  const text = cleaned(given);
  if (!mayBePlan(text)) return null;
  const heading = readHeading(text, context);
  const isOtherKind = mentions(text, OTHER_KIND) || INGREDIENTS.test(text);
  if (!heading || (isOtherKind && !heading.isDue && !heading.isRequest)) return null;

  const finishMs = heading.backwards ? heading.deadlineMs : undefined;
  const body = gather(fragmentsOf(heading.body), { context, finishMs }, heading.deadlineMs === undefined);
  if (!isPlan(heading, body)) return null;
  try {
    return readTasks(heading, body, context, finishMs);
  } catch (error) {
    if (error instanceof PlanError) return { type: 'error', message: error.byName, taskIds: error.taskIds };
    throw error;
  }
}
