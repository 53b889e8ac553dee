/** What Bellhop says about a plan, worked out from its row. */

import { quoted } from '@/lib/language/core/text';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import type { Status, StoredPlan, Task } from '@/lib/store/plan';
import type { TimeContext } from '@/lib/time/context';
import { MINUTE_MS } from '@/lib/time/durations';
import { asFollowed } from './as-followed';
import { lenientHealth } from './options';
import { blockersOf, departurePing } from './pings';
import { slackLabel } from './planner/amounts';
import type { Health } from './planner/health';
import { nameOf, namesOf } from './planner/names';
import type { Option } from './planner/options';
import { schedulePlan } from './planner/schedule';
import { hasBegun, isLeft, tasksById } from './planner/task';
import { lengthWordsOf } from './task-length';

export const STATUS_WORDS: Record<Status, string> = {
  on_track: 'on track',
  at_risk: 'at risk',
  behind_schedule: 'behind schedule',
};

const TASKS_TOLD = 8;

function slackWords(health: Pick<Health, 'slackMs' | 'working'>): string {
  if (health.slackMs < 0) return `${slackLabel(health)} late`;
  const wholeMinutes = (ms: number): number => ms - (ms % MINUTE_MS);
  const { slackMs, working } = health;
  const spare = {
    slackMs: wholeMinutes(slackMs),
    working: working && { ...working, slackMs: wholeMinutes(working.slackMs) },
  };
  return (spare.working ?? spare).slackMs === 0 ? 'no time to spare' : `${slackLabel(spare)} to spare`;
}

/** So that the user sees what was understood, or what is still to do. */
export function tasksLeft(plan: StoredPlan): string {
  const left = plan.tasks.filter(isLeft);
  const told = left.slice(0, TASKS_TOLD).map((task) => `${nameOf(task)} ${lengthWordsOf(task.minutes, task, plan)}`);
  const untold = left.length - told.length;
  return `${plan.state === 'draft' ? 'Tasks' : 'Left'}: ${told.join(', ')}${untold > 0 ? ` and ${untold} more` : ''}.`;
}

export function effectWords(health: Health): string {
  const breaksALimit = health.status === 'behind_schedule' && health.slackMs >= 0;
  return `${STATUS_WORDS[health.status]}, ${breaksALimit ? 'as a task misses its own time' : slackWords(health)}`;
}

export function alertWords(health: Health, options: Option[], unstarted: Task[]): string {
  const option = options.find(({ status }) => status !== 'behind_schedule');
  const unless = unstarted.length > 0 ? `, unless you have started ${namesOf(unstarted)}` : '';
  return `Now ${effectWords(health)}${unless}.${option ? ` One way out: ${option.label}.` : ''}`;
}

/** Whether it fits, by how much, and if not, why. */
export function healthWords(plan: StoredPlan, context: TimeContext): string {
  const title = quoted(plan.title);
  const departure = departurePing(plan, context.nowMs);
  if (departure) return `All of ${title} is done. It still rings ${momentPhrase(departure.dueAtMs, context)}.`;
  if (plan.state === 'finished') return `All of ${title} is done.`;
  const { warnings, criticalPathMs, worstCase } = schedulePlan(plan, context);
  const health = lenientHealth(plan, context);
  if (health.status === 'behind_schedule')
    return `${title} ${plan.state === 'draft' ? 'does not fit' : 'is behind schedule'}. ${warnings.slice(0, 2).join(' ')}`;
  const endsAt = (pathMs: number): string => momentPhrase(context.nowMs + pathMs, context);
  const worst = worstCase ? ` At worst it ends ${endsAt(worstCase.criticalPathMs)}, ${slackWords(worstCase)}.` : '';
  if (plan.backwards)
    return `${title} can be ready ${momentPhrase(plan.deadlineMs, context)}.${worstCase?.feasible === false ? worst : ''}`;
  return `${title} is ${effectWords(health)}: it can end ${endsAt(criticalPathMs)}.${worst}`;
}

/** The answer to "when must I start?". */
export function latestStartWords(plan: StoredPlan, context: TimeContext): string {
  const tasks = tasksById(plan);
  const starts = schedulePlan(plan, context).tasks.flatMap(({ id, latestStartMs }) => {
    const task = tasks.get(id);
    return task && latestStartMs !== null && !hasBegun(task) ? { name: nameOf(task), atMs: latestStartMs } : [];
  });
  return startByLines(starts, context);
}

export function startByLines(starts: { name: string; atMs: number }[], context: TimeContext): string {
  const lines = starts
    .toSorted((a, b) => a.atMs - b.atMs)
    .slice(0, TASKS_TOLD)
    .map(
      ({ name, atMs }) => `${name}: ${momentPhrase(atMs, context)}${atMs < context.nowMs ? ', which has passed' : ''}`,
    );
  const more = starts.length > lines.length ? [`…and ${starts.length - lines.length} more.`] : [];
  return starts.length > 0 ? ['Start at the latest:', ...lines, ...more].join('\n') : 'Every task has been started.';
}

/** The answer to "what's next?": what is under way, and what waits for nothing else. */
export function nextWords(plan: StoredPlan, context: TimeContext): string {
  const tasks = tasksById(plan);
  const scheduled = schedulePlan(asFollowed(plan, context), context).tasks.sort(
    (a, b) => (a.latestStartMs ?? 0) - (b.latestStartMs ?? 0),
  );
  const at = (ms: number): string => momentPhrase(ms, context);
  const sentences = scheduled.flatMap(({ id, startMs, endMs, latestStartMs }) => {
    const task = tasks.get(id);
    if (!task || latestStartMs === null) return [];
    if (hasBegun(task)) return `${nameOf(task)} is under way, and should end ${at(endMs)}.`;
    if (blockersOf(task, tasks).length > 0) return [];
    if (latestStartMs <= startMs || plan.backwards) {
      const atMs = Math.max(startMs, latestStartMs);
      return `Start ${nameOf(task)} ${atMs > context.nowMs ? at(atMs) : 'now'}.`;
    }
    return `${nameOf(task)} can start ${startMs > context.nowMs ? at(startMs) : 'now'}, and at the latest ${at(latestStartMs)}.`;
  });
  return sentences.slice(0, TASKS_TOLD).join(' ');
}
