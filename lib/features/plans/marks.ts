/** What the user can say of one task. */

import { Refusal } from '@/lib/engine/refusal';
import type { StoredPlan, Task } from '@/lib/store/plan';
import type { TimeContext } from '@/lib/time/context';
import { MINUTE_MS } from '@/lib/time/durations';
import { LENIENCY_MS } from './options';
import { blockersOf } from './pings';
import { nameOf } from './planner/names';
import { schedulePlan } from './planner/schedule';
import { hasBegun, isLeft, tasksById } from './planner/task';

export const MARKS = ['started', 'done', 'late', 'longer', 'dropped', 'reopened'] as const;
export type Mark = (typeof MARKS)[number];

export const DELIVERS = 'submit|send|upload|post|hand|deliver|publish|file|mail';

/** @param minutes By how much it is `late` or `longer`. */
export function markTask(plan: StoredPlan, task: Task, mark: Mark, minutes: number, context: TimeContext): void {
  const { nowMs } = context;
  if (mark === 'reopened') {
    Object.assign(task, { startedAtMs: undefined, completedAtMs: undefined, dropped: undefined });
    rewindWaits(plan, task);
    if (plan.state === 'finished') plan.state = 'running';
    return;
  }
  const { startMs, endMs, latestStartMs } = schedulePlan(plan, context).tasks.find(({ id }) => id === task.id) ?? {};
  if (startMs === undefined || endMs === undefined || typeof latestStartMs !== 'number') {
    throw new Refusal('not_possible', `${nameOf(task)} is ${task.dropped ? 'dropped' : 'done'} already.`);
  }
  if (mark === 'done' || mark === 'started') keepOrder(plan, task);
  if (mark === 'dropped') task.dropped = true;
  else if (mark === 'done') {
    task.completedAtMs = nowMs;
    task.startedAtMs &&= Math.min(task.startedAtMs, nowMs);
  }
  // Answering "must start now" takes a moment, which should not put the plan behind.
  else if (mark === 'started') {
    const atMs = nowMs - latestStartMs <= LENIENCY_MS ? Math.min(nowMs, latestStartMs) : nowMs;
    // "Working on the draft", hours in, does not start its time again.
    task.startedAtMs = Math.min(atMs, task.startedAtMs ?? Infinity);
  } else if (mark === 'late' && !hasBegun(task)) {
    const atMs = (plan.backwards ? Math.max(startMs, latestStartMs) : startMs) + minutes * MINUTE_MS;
    task.constraints = [
      ...(task.constraints ?? []).filter(({ type }) => type !== 'not_before'),
      { type: 'not_before', atMs },
    ];
  } else lengthen(task, minutes, endMs <= nowMs ? nowMs : undefined);
}

function followersOf(task: Task, { tasks }: StoredPlan): Task[] {
  return tasks.filter(({ constraints }) => constraints?.some((own) => 'task' in own && own.task === task.id));
}

/** When a task is taken out of turn, the work after it still comes after the work before it. */
function keepOrder(plan: StoredPlan, task: Task): void {
  const tasks = tasksById(plan);
  const skipped = blockersOf(task, tasks);
  const later = new Set(skipped.length > 0 ? followersOf(task, plan) : []);
  for (const follower of later) {
    if (follower.wait || hasBegun(follower)) for (const next of followersOf(follower, plan)) later.add(next);
    else {
      const missing = skipped.filter((own) => !blockersOf(follower, tasks).includes(own));
      follower.constraints?.push(...missing.map(({ id }) => ({ type: 'after_task' as const, task: id })));
    }
  }
}

/** Those that are left of all that it follows, however far back. */
export function leftBefore(task: Task, plan: StoredPlan): Task[] {
  const tasks = tasksById(plan);
  const earlier = new Set([task]);
  for (const { constraints = [] } of earlier) {
    for (const own of constraints.flatMap((it) => ('task' in it && tasks.get(it.task)) || [])) earlier.add(own);
  }
  return plan.tasks.filter((own) => own !== task && earlier.has(own) && isLeft(own));
}

/** A wait that began because the task was done waits for it again. */
function rewindWaits(plan: StoredPlan, reopened: Task): void {
  const tasks = tasksById(plan);
  for (const task of plan.tasks) {
    if (task.wait && isLeft(task) && blockersOf(task, tasks).includes(reopened)) task.startedAtMs = undefined;
  }
}

/** Of a task that has overrun, "another hour" counts from now. */
function lengthen(task: Task, minutes: number, overrunAtMs: number | undefined): void {
  if (overrunAtMs !== undefined && hasBegun(task)) {
    Object.assign(task, { startedAtMs: overrunAtMs, minutes, upToMinutes: undefined });
    return;
  }
  task.minutes += minutes;
  task.upToMinutes &&= task.upToMinutes + minutes;
}
