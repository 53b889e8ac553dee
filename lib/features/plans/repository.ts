/** Loads and changes plans, inside the caller's transaction. */

import { Held } from '@/lib/engine/items/held-timers';
import { orSetAside } from '@/lib/engine/items/set-aside';
import { closePings, isUnanswered, pendingPings, unansweredPings, withdrawPings } from '@/lib/engine/items/state';
import { Refusal } from '@/lib/engine/refusal';
import { quoted } from '@/lib/language/core/text';
import { db } from '@/lib/store/database';
import { firstEdit } from '@/lib/store/edit-stamp';
import type { Change, Plan, StoredPlan, Task } from '@/lib/store/plan';
import type { Ping } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { latestTouch } from '@/lib/store/touch';
import { markTask } from './marks';
import { blockersOf } from './pings';
import { applyOption } from './planner/change';
import { PlanError } from './planner/plan-error';
import { schedulePlan } from './planner/schedule';
import { hasBegun, isLeft, tasksById } from './planner/task';
import { isSilenced } from './queries';
import { type HeldPlan, resolve } from './resolve';

/** Three pings a task, at most, then fit in one timer. */
const MOST_STORED_TASKS = 300;

export function refusingNonsense<Result>(
  work: () => Result,
  wordsOf = (error: PlanError) => `tasks: ${error.message}`,
): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof PlanError ? new Refusal('invalid_input', wordsOf(error)) : error;
  }
}

function check(plan: Plan, present: Present): void {
  if (plan.tasks.length > MOST_STORED_TASKS) {
    throw new Refusal('invalid_input', `tasks: a stored plan may have ${MOST_STORED_TASKS} at most.`);
  }
  refusingNonsense(
    () => schedulePlan(plan, present),
    ({ byName }) => `tasks: ${byName}`,
  );
}

/** Nothing is armed until it is started. */
export async function addPlan(
  given: Plan & Pick<StoredPlan, 'title' | 'backwards' | 'isDrafted'>,
  present: Present,
): Promise<StoredPlan> {
  check(given, present);
  const { nowMs } = present;
  const stamps = { createdAtMs: nowMs, updatedAtMs: nowMs, touchedAtMs: await latestTouch(nowMs), revision: 0 };
  const plan: StoredPlan = { ...given, ...stamps, id: crypto.randomUUID(), edit: firstEdit(nowMs), state: 'draft' };
  await db.plans.add(plan);
  return plan;
}

function holdPlan(row: StoredPlan): Promise<HeldPlan> {
  return Held.load<StoredPlan>({ table: 'plans', row }, row.timerId ? [row.timerId] : []);
}

export interface Replanned {
  plan: StoredPlan;
  undoId?: number;
}

/** @param verb Completes "Undid …" before the plan's title. Without one, the plan is only brought to the front. */
export async function changePlan(
  id: string,
  verb: string | undefined,
  present: Present,
  change: (plan: StoredPlan) => void,
): Promise<Replanned> {
  const stored = await db.plans.get(id);
  if (!stored) throw new Refusal('not_found', `id: there is no plan with the id ${JSON.stringify(id)}.`);
  if (stored.state === 'stopped' || (await isSilenced(stored))) {
    throw new Refusal('not_possible', `${quoted(stored.title)} was stopped.`);
  }
  const held = await holdPlan(stored);
  const plan = held.row;
  const { nowMs } = present;
  change(plan);
  plan.touchedAtMs = await latestTouch(nowMs);
  if (!verb) {
    await db.plans.put(plan);
    return { plan };
  }
  check(plan, present);
  // Acting on a plan answers what it had rung for, but not the call to start something that is still to be started.
  const isSettled = ({ planTasks }: Ping): boolean =>
    !plan.tasks.some(
      (task) => planTasks?.starts.includes(task.id) && isLeft(task) && !hasBegun(task) && !isPutOff(task, nowMs),
    );
  for (const state of held.timers) closePings(unansweredPings(state).filter(isSettled), 'done', nowMs);
  // A finished plan's last ping is worked out afresh.
  if (stored.state === 'finished') for (const state of held.timers) withdrawPings(pendingPings(state));
  resolve(held, present);
  return { plan, undoId: await held.save(nowMs, `${verb} ${quoted(plan.title)}`) };
}

function isPutOff({ constraints = [] }: Task, nowMs: number): boolean {
  return constraints.some((own) => own.type === 'not_before' && own.atMs > nowMs);
}

/** "Started" or "Done", on a ping that speaks of tasks. */
export async function answerPing(
  pingId: string,
  present: Present,
): Promise<Replanned & { started: Task[]; ended: Task[] }> {
  const ping = await db.pings.get(pingId);
  const partOf = ping && (await db.timers.get(ping.timerId))?.partOf;
  if (!partOf || !ping.planTasks || !isUnanswered(ping))
    throw new Refusal('not_found', 'pingId: that is no ping about a plan’s tasks that waits for an answer.');
  const { starts, ends } = ping.planTasks;
  const marked = { started: [] as Task[], ended: [] as Task[] };
  const changed = await changePlan(partOf.id, 'changing a task of', present, (plan) => {
    const tasks = tasksById(plan);
    marked.started = plan.tasks.filter((task) => starts.includes(task.id) && isLeft(task));
    // "Started" says nothing of other work that is under way, unless the started task had to wait for it.
    const overtaken = marked.started.flatMap((task) => blockersOf(task, tasks)).filter(hasBegun);
    // Once the meal is served, a dish that nobody ticked off earlier is done too.
    const isServed = plan.backwards && starts.length === 0 && ping.dueAtMs >= plan.deadlineMs;
    const isConfirmed = (task: Task): boolean =>
      (ends.includes(task.id) && (starts.length === 0 || plan.backwards)) || Boolean(isServed && hasBegun(task));
    marked.ended = plan.tasks.filter((task) => isLeft(task) && (isConfirmed(task) || overtaken.includes(task)));
    for (const task of marked.started) markTask(plan, task, 'started', 0, present);
    for (const task of marked.ended) markTask(plan, task, 'done', 0, present);
  });
  return { ...changed, ...marked };
}

export function controlPlan(id: string, action: 'start' | 'stop', present: Present): Promise<Replanned> {
  return changePlan(id, action === 'start' ? 'starting' : 'stopping', present, (plan) => {
    if (action === 'start' && plan.state !== 'draft')
      throw new Refusal('not_possible', `${quoted(plan.title)} has already started.`);
    if (action === 'start' && plan.tasks.length === 0) throw new Refusal('not_possible', 'The plan has no task yet.');
    plan.state = action === 'start' ? 'running' : 'stopped';
  });
}

export function takeOption(id: string, change: Change, present: Present): Promise<Replanned> {
  return changePlan(id, 'replanning', present, (plan) => Object.assign(plan, applyOption(plan, change)));
}

/** Checks each plan whose tipping moment has come. It runs before due pings are claimed, so an alert rings with them. */
export async function checkDuePlans(present: Present): Promise<void> {
  for (const plan of await db.plans.where('checkAtMs').belowOrEqual(present.nowMs).toArray()) {
    const recheck = async (): Promise<void> => {
      const held = await holdPlan(plan);
      if (await isSilenced(plan)) held.row.state = 'stopped';
      resolve(held, present);
      await held.save(present.nowMs);
    };
    await orSetAside(recheck, () => stopChecking(plan), present);
  }
}

async function stopChecking({ id, title }: StoredPlan): Promise<string> {
  await db.plans.update(id, { checkAtMs: undefined });
  return `The plan ${quoted(String(title))} still rings, but its health is no longer checked.`;
}
