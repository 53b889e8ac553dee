/** After any change: works the plan out again, moves its pings, and checks its health. */

import { STATED_TIME_DEFER_SECONDS, timerWithPings } from '@/lib/engine/items/create';
import type { Held } from '@/lib/engine/items/held-timers';
import {
  addPing,
  closePings,
  openPings,
  pendingPings,
  type TimerState,
  unansweredPings,
  withdrawPings,
} from '@/lib/engine/items/state';
import { opensWith } from '@/lib/language/en/words/prose';
import type { StoredPlan, Task } from '@/lib/store/plan';
import type { Present } from '@/lib/store/settings';
import { MINUTE_MS } from '@/lib/time/durations';
import { asTold, lenient, lenientHealth, optionsFor } from './options';
import { blockersOf, departurePing, type PlannedPing, plannedPings } from './pings';
import { isWorse, tippingMoment } from './planner/health';
import { titleOf } from './planner/names';
import { schedulePlan } from './planner/schedule';
import { hasBegun, isLeft, tasksById } from './planner/task';
import { alertWords } from './wording';

export type HeldPlan = Held<StoredPlan>;

export function resolve(held: HeldPlan, present: Present): void {
  const plan = held.row;
  const { nowMs } = present;
  if (plan.state === 'running' && !plan.tasks.some(isLeft)) plan.state = 'finished';
  if (plan.state !== 'running') {
    plan.checkAtMs = undefined;
    closePings(held.timers.flatMap(openPings), plan.state === 'finished' ? 'done' : 'cancelled', nowMs);
    const departure = departurePing(plan, nowMs);
    if (departure) addPing(timerOf(held, present), departure);
    return;
  }
  pullBackMarks(plan, nowMs);
  beginWaits(plan, present);
  const state = timerOf(held, present);
  state.timer.title = plan.title;
  movePings(state, plannedPings(plan, present), nowMs);

  const health = lenientHealth(plan, present);
  const { status } = health;
  // Dinner is served, and nobody goes back to tick the dishes off.
  const isServed = plan.backwards && nowMs >= plan.deadlineMs && plan.tasks.filter(isLeft).every(hasBegun);
  const isNews = !isServed && isWorse(asTold(health, plan).status, plan.status ?? status);
  if (isNews)
    addPing(state, { dueAtMs: nowMs, text: alertWords(health, optionsFor(plan, present), unstarted(state, plan)) });
  plan.status = status;
  const tipsAtMs = tippingMoment(status === 'at_risk' ? lenient(plan) : plan, present) ?? undefined;
  plan.checkAtMs = tipsAtMs && status === 'at_risk' ? tipsAtMs + patienceMs(plan.deadlineMs - tipsAtMs) : tipsAtMs;
}

/** After the clock is set back, what is done would otherwise hold up the next task until its hour came round again. */
function pullBackMarks({ tasks }: StoredPlan, nowMs: number): void {
  for (const task of tasks.filter(({ completedAtMs = nowMs }) => completedAtMs > nowMs)) {
    task.completedAtMs = nowMs;
    task.startedAtMs &&= Math.min(task.startedAtMs, nowMs);
  }
}

/** People get going first and say so afterwards. The further off the deadline, the longer an alert can wait for that. */
function patienceMs(leftMs: number): number {
  return Math.min(Math.round(Math.max(0, leftMs) / 10), 30 * MINUTE_MS);
}

/** Those that were called for with no answer, and may well be under way. */
function unstarted(state: TimerState, { tasks }: StoredPlan): Task[] {
  const [called] = unansweredPings(state).flatMap(({ planTasks }) => (planTasks?.starts.length ? planTasks : []));
  return tasks.filter((task) => called?.starts.includes(task.id) && isLeft(task) && !hasBegun(task));
}

function timerOf(held: HeldPlan, present: Present): TimerState {
  const existing = held.timer(held.row.timerId);
  if (existing) return existing;
  const state = timerWithPings(
    { kind: 'reminder', title: held.row.title, deferMaxSeconds: STATED_TIME_DEFER_SECONDS },
    [],
    present,
  );
  held.row.timerId = held.add(state);
  return state;
}

/** Nobody starts a wait, except one that something must be put in place for: a first “marinate”, a party’s “chill”. */
function beginsByItself(task: Task, { backwards }: StoredPlan): boolean {
  if (!task.wait) return false;
  const title = titleOf(task);
  if (opensWith(title, 'wait|waiting|await')) return true;
  const follows = task.constraints?.some((own) => 'task' in own) ?? false;
  return follows && (!backwards || opensWith(title, 'let|rest'));
}

function beginWaits(plan: StoredPlan, present: Present): void {
  const tasks = tasksById(plan);
  const canBegin = (task: Task): boolean =>
    !task.dropped && !hasBegun(task) && beginsByItself(task, plan) && blockersOf(task, tasks).length === 0;
  if (!plan.tasks.some(canBegin)) return;
  for (const { id, startMs } of schedulePlan(plan, present).tasks) {
    const task = tasks.get(id);
    if (task && canBegin(task)) task.startedAtMs = startMs;
  }
}

/** Pings that are due already stay, and so do those that the user snoozed. */
function movePings(state: TimerState, wanted: PlannedPing[], nowMs: number): void {
  const movable = pendingPings(state).filter(({ isPlanned, dueAtMs }) => isPlanned && dueAtMs > nowMs);
  for (const [index, fields] of wanted.entries()) {
    const ping = movable[index];
    if (ping) Object.assign(ping, fields);
    else addPing(state, { ...fields, isPlanned: true });
  }
  withdrawPings(movable.slice(wanted.length));
}
