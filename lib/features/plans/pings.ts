/** The pings that a plan should have, were nothing to change. */

import { GRACE_MS, LIMITS } from '@/lib/engine/items/limits';
import { mentions } from '@/lib/language/en/words/prose';
import type { StoredPlan, Task } from '@/lib/store/plan';
import type { Ping } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { asFollowed } from './as-followed';
import { nameOf, namesOf } from './planner/names';
import { schedulePlan } from './planner/schedule';
import { hasBegun, isLeft, tasksById } from './planner/task';

const ITS_TIME = 'It’s time.';

/** Those that it still waits for. */
export function blockersOf(task: Task, tasks: Map<string, Task>): Task[] {
  const earlier = (task.constraints ?? []).flatMap(
    (constraint) => ('task' in constraint && tasks.get(constraint.task)) || [],
  );
  return earlier.flatMap((own) => (own.dropped ? blockersOf(own, tasks) : isLeft(own) ? own : []));
}

export interface PlannedPing {
  dueAtMs: number;
  text: string;
  planTasks: Ping['planTasks'];
}

interface Line {
  atMs: number;
  text: string;
  starts?: string;
  ends?: string;
}

/** Soonest first, and one for each moment. */
export function plannedPings(stored: StoredPlan, context: TimeContext): PlannedPing[] {
  const plan = asFollowed(stored, context);
  const tasks = tasksById(plan);
  const lines: Line[] = [{ atMs: plan.deadlineMs, text: plan.backwards ? ITS_TIME : 'The deadline is now.' }];
  const scheduled = schedulePlan(plan, context).tasks;
  const endsMs = new Map(scheduled.map(({ id, endMs }) => [id, endMs]));
  for (const { id, startMs, endMs, latestStartMs } of scheduled) {
    const task = tasks.get(id);
    if (!task || latestStartMs === null) continue;
    const name = nameOf(task);
    if (task.deadlineMs) lines.push({ atMs: task.deadlineMs, text: `${name} is due now.` });
    if (hasBegun(task)) {
      lines.push({ atMs: endMs, text: `${name} should be done. Is it?`, ends: id });
      continue;
    }
    const blockers = blockersOf(task, tasks);
    const condition =
      blockers.length > 0 ? `, once ${namesOf(blockers)} ${blockers.length > 1 ? 'are' : 'is'} done` : '';
    // In a plan that has slipped, the latest start is before the earliest, and the task must ring all the same.
    lines.push({ atMs: Math.max(startMs, latestStartMs), text: `${name} must start now${condition}.`, starts: id });
    // The same ping then asks whether that one is done, and its button must answer the question.
    const isAskedFirst = blockers.some((blocker) => hasBegun(blocker) && endsMs.get(blocker.id) === startMs);
    if (!plan.backwards && latestStartMs - startMs > GRACE_MS)
      lines.push({ atMs: startMs, text: `${name} can start${condition}.`, starts: isAskedFirst ? undefined : id });
  }
  const ahead = lines.filter(({ atMs }) => atMs > context.nowMs).sort((a, b) => a.atMs - b.atMs);
  return [...Map.groupBy(ahead, ({ atMs }) => atMs)].slice(0, LIMITS.pingsPerTimer).map(([dueAtMs, own]) => {
    const starts = own.flatMap((line) => line.starts ?? []);
    const ends = own.flatMap((line) => line.ends ?? []);
    return {
      dueAtMs,
      text: own.map(({ text }) => text).join(' '),
      planTasks: starts.length + ends.length > 0 ? { starts, ends } : undefined,
    };
  });
}

/** Whoever is packed early still has to leave on time. */
export function departurePing(
  { state, backwards, title, deadlineMs }: StoredPlan,
  nowMs: number,
): PlannedPing | undefined {
  const isAhead =
    state === 'finished' && backwards && deadlineMs > nowMs && mentions(title, 'leave|go|set off|be (at|there|out)');
  return isAhead ? { dueAtMs: deadlineMs, text: ITS_TIME, planTasks: undefined } : undefined;
}
