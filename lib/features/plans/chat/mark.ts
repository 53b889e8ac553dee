/** Words about one task of a plan: "the draft is done". */

import { isNamed, searchByName } from '@/lib/engine/items/match';
import type { Decision } from '@/lib/features/decision';
import { replyWith } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { capitalised } from '@/lib/language/core/text';
import { listed } from '@/lib/language/en/wording/names';
import { opensWith } from '@/lib/language/en/words/prose';
import type { StoredPlan, Task } from '@/lib/store/plan';
import type { Present } from '@/lib/store/settings';
import { MINUTE_MS } from '@/lib/time/durations';
import { DELIVERS, leftBefore, markTask } from '../marks';
import { healthOfStored, LENIENCY_MS } from '../options';
import { blockersOf } from '../pings';
import { nameOf, namesOf, titleOf } from '../planner/names';
import { schedulePlan } from '../planner/schedule';
import { hasBegun, isLeft, tasksById } from '../planner/task';
import { changePlan } from '../repository';
import { minutesIn } from '../task-length';
import type { PlanCommand, SaidMark } from './phrases';
import { sharedWith, topicOf, withoutEndings } from './remark';
import { aboutPlan, offer, replanned } from './replies';

const TASKS_NAMED = 6;

export function isCalled(title: string, name: string | undefined): boolean {
  return !name || isNamed({ title }, name);
}

export type Progress = 'started' | 'done';

interface Match {
  plan: StoredPlan;
  task: Task;
}

function tasksCalled(name: string, plans: StoredPlan[]): Match[] {
  const all = plans.flatMap((plan) => plan.tasks.map((task) => ({ plan, task })));
  const named = all.filter(({ task }) => isCalled(titleOf(task), name));
  if (named.length > 0) return named;
  return all.filter(({ task }) => isCalled(withoutEndings(titleOf(task)), withoutEndings(name)));
}

/** Of the lamb's roasting and its rest, "needs longer" is the one under way, and "started" the one that can be. */
export function isInTurn({ plan, task }: Match, mark: SaidMark): boolean {
  if (mark !== 'started') return mark !== 'dropped' && hasBegun(task);
  return !hasBegun(task) && blockersOf(task, tasksById(plan)).length === 0;
}

export async function decideMark(
  { mark, name, words }: PlanCommand & { type: 'mark' },
  plans: StoredPlan[],
  present: Present,
): Promise<Decision | undefined> {
  const isProgress = mark === 'started' || mark === 'done' || mark === 'halfway';
  const candidates = plans.filter(({ state }) => state === 'running' || !isProgress);
  const named = tasksCalled(name, candidates);
  const exact = named.filter(({ task }) => isCalled(name, titleOf(task)));
  const closest = exact.length > 0 ? exact : named;
  const markable = closest.filter(({ task }) => isLeft(task) === (mark !== 'reopened'));
  const inTurn = markable.filter((it) => it.plan === markable[0]?.plan && isInTurn(it, mark));
  const [match, ...others] = [inTurn, markable].find(({ length }) => length > 0) ?? closest;
  if (!match || (await isAboutATimer(name, exact.length > 0))) return undefined;
  const { plan, task } = match;
  if (others.some((other) => other.plan === plan)) {
    const names = [match, ...others].slice(0, TASKS_NAMED).map((it) => nameOf(it.task));
    return aboutPlan(plan, async () => ({
      reply: `That could be ${listed(names)}, so nothing changed.`,
      keepsText: true,
    }));
  }

  // The answer to "should be done. Is it?" must not wipe out the time spent.
  if (mark === 'reopened' && isLeft(task))
    return replyWith(`${nameOf(task)} is still open. If it takes longer, say “${titleOf(task)} needs another hour”.`);

  if (mark === 'halfway' && !isLeft(task)) return undefined;

  if (mark === 'done' || mark === 'started') return aboutPlan(plan, () => markAll(plan, [{ task, mark }], present));

  const needsLength = mark !== 'halfway' && mark !== 'dropped' && mark !== 'reopened';
  // A start that is a day late is a whole day late.
  const kind = mark === 'late' && !hasBegun(task) ? ({ wait: 'elapsed' } as const) : task;
  const minutes = minutesIn(words ?? '', kind, plan) ?? minutesIn(`an ${words}`, kind, plan) ?? 0;
  if (needsLength && !minutes)
    return words ? undefined : replyWith('By how much? Say it with the task, such as “the draft is an hour late”.');

  return aboutPlan(plan, async () => {
    const changed = await changePlan(plan.id, 'changing a task of', present, (edited) => {
      const own = edited.tasks.find(({ id }) => id === task.id) as Task;
      if (mark === 'takes') Object.assign(own, { minutes, upToMinutes: undefined });
      else if (mark === 'halfway') own.startedAtMs = present.nowMs - (own.minutes * MINUTE_MS) / 2;
      else if (mark === 'more' && isWellUnderWay(own, edited, present))
        Object.assign(own, { startedAtMs: present.nowMs, minutes, upToMinutes: undefined });
      else markTask(edited, own, mark === 'more' ? 'longer' : mark, minutes, present);
    });
    return replanned(changed, `${needsLength ? 'Changed' : capitalised(mark)}: ${nameOf(task)}.`, present);
  });
}

/** Then "another 25 minutes" counts from now. Just after the start, it is on top of what was planned. */
function isWellUnderWay(task: Task, plan: StoredPlan, present: Present): boolean {
  // Whoever works backwards, and speaks so of a task that was called for, has begun it without saying so.
  const { latestStartMs } = schedulePlan(plan, present).tasks.find(({ id }) => id === task.id) ?? {};
  const calledAtMs = plan.backwards && isInTurn({ plan, task }, 'started') ? latestStartMs : undefined;
  return isLeft(task) && present.nowMs - (task.startedAtMs ?? calledAtMs ?? Infinity) >= (task.minutes * MINUTE_MS) / 5;
}

/** What is over once the task is taken up: all that led up to handing in, or working backwards, what has run its time. */
function doneWith(task: Task, plan: StoredPlan, present: Present): Task[] {
  const earlier = leftBefore(task, plan);
  const things = topicOf(titleOf(task), `${DELIVERS}|everything`);
  const handsIn = opensWith(titleOf(task), DELIVERS) && sharedWith(plan.title, things).length === things.length;
  const isLast = plan.tasks.every((own) => !isLeft(own) || earlier.includes(own));
  if (isLast && (handsIn || earlier.every(({ wait }) => wait))) return earlier;
  if (!plan.backwards) return [];
  const over = schedulePlan(plan, present).tasks.filter(({ endMs }) => endMs <= present.nowMs + LENIENCY_MS);
  return earlier.filter((own) => hasBegun(own) && over.some(({ id }) => id === own.id));
}

export function offerToMark({ id }: StoredPlan, tasks: Task[], mark: Progress, lead = ''): Outcome {
  const question = `${tasks.length > 1 ? 'Are' : 'Is'} ${namesOf(tasks)} ${mark === 'done' ? mark : 'under way'}`;
  return offer(lead ? `${lead} ${question} too?` : `${question}?`, {
    label: `Mark ${namesOf(tasks)} as ${mark}`,
    planOffer: { planId: id, does: mark, taskIds: tasks.map((task) => task.id) },
  });
}

export async function markAll(
  plan: StoredPlan,
  marks: { task: Task; mark: Progress }[],
  present: Present,
): Promise<Outcome> {
  const said = new Map(marks.map(({ task, mark }) => [task.id, mark]));
  const changed = await changePlan(plan.id, `changing ${said.size > 1 ? 'tasks' : 'a task'} of`, present, (edited) => {
    for (const own of edited.tasks.filter(({ id }) => said.has(id))) {
      markTask(edited, own, said.get(own.id) ?? 'done', 0, present);
    }
    const last = edited.tasks.findLast(({ id }) => said.has(id));
    for (const earlier of (last ? doneWith(last, edited, present) : []).filter(({ id }) => !said.has(id))) {
      markTask(edited, earlier, 'done', 0, present);
      said.set(earlier.id, 'done');
    }
  });
  const marked = changed.plan.tasks.filter(({ id }) => said.has(id));
  const lead = [...Map.groupBy(marked, ({ id }) => said.get(id) ?? 'done')]
    .map(([mark, tasks]) => `${capitalised(mark)}: ${namesOf(tasks)}.`)
    .join(' ');
  const outcome = replanned(changed, lead, present);
  // A list is often done in another order. It is asked about before the plan is called late on its account.
  const passed = [...new Set(marked.flatMap((task) => leftBefore(task, changed.plan)))].filter(
    ({ id }) => !said.has(id),
  );
  const isBehind = passed.length > 0 && healthOfStored(changed.plan, present).status === 'behind_schedule';
  if (isBehind)
    return { ...outcome, ...offerToMark(plan, passed, 'done', `${lead} The plan is late if earlier tasks are left.`) };
  return passed.some((task) => !task.wait || !hasBegun(task)) && !plan.backwards && !outcome.choices?.length
    ? { ...outcome, ...offerToMark(plan, passed, 'done', outcome.reply) }
    : outcome;
}

export function finishAll(plan: StoredPlan, present: Present): Promise<Outcome> {
  return markAll(
    plan,
    plan.tasks.filter(isLeft).map((task) => ({ task, mark: 'done' })),
    present,
  );
}

/** "The pasta is done" answers a timer of that name, but the task "send" is not next month's "send Olga a card". */
async function isAboutATimer(name: string, isTasksOwnName: boolean): Promise<boolean> {
  return (await searchByName(name)).some(
    ({ title, partOf, listing }) =>
      partOf?.table !== 'plans' && (!isTasksOwnName || listing.unansweredCount > 0 || isCalled(name, title)),
  );
}
