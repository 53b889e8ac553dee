/** Words about one task of a plan: "the draft is done". */

import { isNamed, searchByName } from '@/lib/engine/items/match';
import type { Decision } from '@/lib/features/decision';
import { replyWith } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { capitalised } from '@/lib/language/core/text';
import { listed } from '@/lib/language/en/wording/names';
import { keyWords } from '@/lib/language/en/words/key-words';
import type { StoredPlan, Task } from '@/lib/store/plan';
import type { Present } from '@/lib/store/settings';
import { MINUTE_MS } from '@/lib/time/durations';
import { markTask } from '../marks';
import { blockersOf } from '../pings';
import { nameOf, namesOf } from '../planner/names';
import { hasBegun, isLeft } from '../planner/task';
import { changePlan } from '../repository';
import { minutesIn } from '../task-length';
import type { PlanCommand, SaidMark } from './phrases';
import { aboutPlan, replanned } from './replies';

const TASKS_NAMED = 6;

export function isCalled(title: string, name: string | undefined): boolean {
  return !name || isNamed({ title }, name);
}

/** "Pulling the numbers" is "pull the numbers", and "the rehearsal" is "rehearse". */
export function withoutEndings(text: string): string {
  return keyWords(text)
    .map((word) => word.replace(/(?<=...)(?:ing|ed|al|e)$/, '').replace(/(\p{L})\1$/u, '$1'))
    .join(' ');
}

interface Match {
  plan: StoredPlan;
  task: Task;
}

function tasksCalled(name: string, plans: StoredPlan[]): Match[] {
  const all = plans.flatMap((plan) => plan.tasks.map((task) => ({ plan, task })));
  const named = all.filter(({ task }) => isCalled(task.title ?? task.id, name));
  if (named.length > 0) return named;
  return all.filter(({ task }) => isCalled(withoutEndings(task.title ?? task.id), withoutEndings(name)));
}

/** Of the lamb's roasting and its rest, "needs longer" is the one under way, and "started" the one that can be. */
function isInTurn({ plan, task }: Match, mark: SaidMark): boolean {
  if (mark !== 'started') return mark !== 'dropped' && hasBegun(task);
  return !hasBegun(task) && blockersOf(task, new Map(plan.tasks.map((own) => [own.id, own]))).length === 0;
}

export async function decideMark(
  { mark: said, name, words }: PlanCommand & { type: 'mark' },
  plans: StoredPlan[],
  present: Present,
): Promise<Decision | undefined> {
  const mark = said === 'did' ? 'done' : said === 'doing' ? 'started' : said;
  const isProgress = mark === 'started' || mark === 'done' || mark === 'halfway';
  const candidates = plans.filter(({ state }) => state === 'running' || !isProgress);
  // "Baked potatoes" only names a task.
  const named = tasksCalled(name, candidates).filter(({ task }) => said !== 'did' || !opensAlike(task, name));
  if (named.length === 0 && (said === 'done' || said === 'started'))
    return decideSeveral(said, name, candidates, present);
  const exact = named.filter(({ task }) => isCalled(name, task.title ?? task.id));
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
    return replyWith(
      `${nameOf(task)} is still open. If it takes longer, say “${task.title ?? task.id} needs another hour”.`,
    );

  if (mark === 'halfway' && !isLeft(task)) return undefined;

  const needsLength = mark === 'late' || mark === 'longer' || mark === 'takes';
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
      else markTask(edited, own, mark, minutes, present);
    });
    return replanned(changed, `${needsLength ? 'Changed' : capitalised(mark)}: ${nameOf(task)}.`, present);
  });
}

function opensAlike({ id, title = id }: Task, name: string): boolean {
  return title.toLowerCase().split(' ')[0] === name.toLowerCase().split(' ')[0];
}

/** "The numbers and the charts are done", if each name is one task of the same plan. */
async function decideSeveral(
  mark: 'started' | 'done',
  names: string,
  plans: StoredPlan[],
  present: Present,
): Promise<Decision | undefined> {
  const matches: Match[] = [];
  for (const name of names.split(/,? and |, | & /i)) {
    const [match, another] = tasksCalled(name, plans).filter(({ task }) => isLeft(task));
    if (!match || another || (await isAboutATimer(name, false))) return undefined;
    matches.push(match);
  }
  const plan = matches[0]?.plan;
  if (!plan || matches.some((it) => it.plan !== plan)) return undefined;
  const tasks = [...new Set(matches.map(({ task }) => task))];
  return aboutPlan(plan, () => markAll(plan, tasks, mark, present));
}

export function finishAll(plan: StoredPlan, present: Present): Promise<Outcome> {
  return markAll(plan, plan.tasks.filter(isLeft), 'done', present);
}

async function markAll(plan: StoredPlan, tasks: Task[], mark: 'started' | 'done', present: Present): Promise<Outcome> {
  const changed = await changePlan(plan.id, 'changing tasks of', present, (edited) => {
    const meant = edited.tasks.filter((own) => tasks.some(({ id }) => id === own.id));
    for (const own of meant) markTask(edited, own, mark, 0, present);
  });
  return replanned(changed, `${capitalised(mark)}: ${namesOf(tasks)}.`, present);
}

/** "The pasta is done" answers a timer of that name, but the task "send" is not next month's "send Olga a card". */
async function isAboutATimer(name: string, isTasksOwnName: boolean): Promise<boolean> {
  return (await searchByName(name)).some(
    ({ title, partOf, listing }) =>
      partOf?.table !== 'plans' && (!isTasksOwnName || listing.unansweredCount > 0 || isCalled(name, title)),
  );
}
