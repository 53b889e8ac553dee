/** Words about a stored plan: "am I on track?", "move the deadline to Monday". */

import { readTime } from '@/lib/engine/commands/times';
import { namesATimer } from '@/lib/engine/items/match';
import { timersInSection } from '@/lib/engine/items/queries';
import { correctedMoment } from '@/lib/features/correction';
import type { ChatContext, Decision } from '@/lib/features/decision';
import { replyWith } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { contains } from '@/lib/language/core/search';
import { quoted } from '@/lib/language/core/text';
import { readTarget } from '@/lib/language/en/answers';
import { putsOff } from '@/lib/language/en/revisions/move-words';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import { WEEKDAY } from '@/lib/language/en/words/calendar-names';
import { keyWords } from '@/lib/language/en/words/key-words';
import { mentions, opensWith } from '@/lib/language/en/words/prose';
import { tokenise } from '@/lib/language/en/words/tokens';
import type { Change, StoredPlan } from '@/lib/store/plan';
import type { Present } from '@/lib/store/settings';
import type { PlanOffer, Turn } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { healthOfStored } from '../options';
import { namesOf, titleOf } from '../planner/names';
import { isLeft } from '../planner/task';
import { openPlans } from '../queries';
import { answerPing, controlPlan, takeOption } from '../repository';
import { isMeal } from '../text/cooking';
import { latestStartWords, nextWords, tasksLeft } from '../wording';
import { decideMark, finishAll, isCalled, markAll } from './mark';
import { decideNews, moveDeadline, putOffBy } from './news';
import { LONGEST_COMMAND, type PlanCommand, readPlanCommands } from './phrases';
import { decideProgress } from './progress';
import { isInMind, isOfAnotherKind, withoutEndings } from './remark';
import { aboutPlan, planStatus, replanned } from './replies';

export type StoredPlanIntent =
  | { type: 'plan-option'; planId: string; change: Change }
  | { type: 'plan-offer'; offer: PlanOffer }
  | { type: 'start-plan'; id: string };

export interface PlanCandidate {
  type: 'plan-phrase';
  command: PlanCommand | { type: 'remark'; words: string };
  /** The message has the word "plan" in it. */
  saysPlan: boolean;
  /** It asks for more time. */
  isPutOff: boolean;
}

/** One of the options that the last reply offered, by its words or its place in the list. */
export function readPlanOption(
  text: string,
  last: Turn | undefined,
  context: TimeContext,
): StoredPlanIntent | undefined {
  const options = last?.choices?.filter(({ option }) => option) ?? [];
  if (options.length === 0) return undefined;
  const position = readTarget(text, context)?.position;
  const atPosition = position ? options.at(position > 0 ? position - 1 : -1) : undefined;
  const option = (options.find(({ label }) => label === text) ?? atPosition)?.option;
  return option && { type: 'plan-option', ...option };
}

/** Words that name the deadline, or say that a task is done, are surely no answer to an open question. */
function isNoAnswer(command: PlanCommand): boolean {
  if (command.type === 'mark') return command.mark === 'done';
  return ['deadline', 'postpone', 'fits'].includes(command.type) && !command.meal;
}

export function readPlanCandidates(text: string, isQuestionOpen: boolean): PlanCandidate[] {
  const commands: PlanCandidate['command'][] = readPlanCommands(text).filter(
    (command) => !isQuestionOpen || isNoAnswer(command),
  );
  if (!isQuestionOpen && text.length <= LONGEST_COMMAND) commands.push({ type: 'remark', words: text });
  return commands.map((command) => ({
    type: 'plan-phrase',
    command,
    saysPlan: contains(tokenise(text), 'plan'),
    isPutOff: putsOff(tokenise(text)),
  }));
}

export function decideStoredPlan(intent: StoredPlanIntent, { present }: ChatContext): Decision {
  if (intent.type === 'start-plan') return { carryOut: () => startOrStop(intent.id, 'start', present) };
  if (intent.type === 'plan-offer') return { carryOut: () => takeOffer(intent.offer, present) };
  return {
    carryOut: async () => replanned(await takeOption(intent.planId, intent.change, present), 'Changed.', present),
  };
}

async function takeOffer(offer: PlanOffer, present: Present): Promise<Outcome> {
  const gone = { reply: 'The plan has changed since, so nothing changed.' };
  const plan = (await openPlans()).find(({ id }) => id === offer.planId);
  if (!plan) return gone;
  if (offer.does === 'stop') return startOrStop(plan.id, 'stop', present);
  const tasks = plan.tasks.filter((task) => isLeft(task) && offer.taskIds.includes(task.id));
  const marks = tasks.map((task) => ({ task, mark: offer.does }));
  return plan.state === 'running' && marks.length > 0 ? markAll(plan, marks, present) : gone;
}

async function decideRemark(text: string, plans: StoredPlan[], chat: ChatContext): Promise<Decision | undefined> {
  if (isOfAnotherKind(text)) return undefined;
  for (const plan of plans) {
    const decision = (await decideNews(text, plan, chat)) ?? (await decideProgress(text, plan, chat));
    if (decision) return decision;
  }
  return undefined;
}

async function startOrStop(id: string, action: 'start' | 'stop', present: Present): Promise<Outcome> {
  return replanned(await controlPlan(id, action, present), 'Started.', present);
}

export async function decidePlanPhrase(
  { command, saysPlan, isPutOff }: PlanCandidate,
  chat: ChatContext,
): Promise<Decision | undefined> {
  const { thread, present } = chat;
  const plans = await openPlans();
  if (command.type === 'remark') return decideRemark(command.words, plans, chat);
  if (command.type === 'mark') return decideMark(command, plans, present);
  if (command.type === 'started' || command.type === 'done')
    return decideAnswer(command.type === 'done', plans, present);

  const named = plans.filter(
    ({ title, tasks }) =>
      isCalled(title, command.name) ||
      (command.meal && isCalled(withoutEndings(title), withoutEndings(command.meal))) ||
      ((command.type === 'latest' || command.type === 'add') &&
        tasks.some((task) => isCalled(withoutEndings(titleOf(task)), withoutEndings(command.name ?? '')))),
  );
  const running = named.filter(({ state }) => state === 'running');
  const plan = command.type === 'start' ? (named.find(({ state }) => state === 'draft') ?? named[0]) : named[0];
  if (!plan) return undefined;
  // "Push dinner back to 8" is about a reminder, if the user has one by that name.
  if (command.meal && ((!plan.backwards && command.type !== 'served') || (await namesATimer(command.meal))))
    return undefined;
  const isInDoubt = !command.name && named.length > 1 && plan.touchedAtMs < (thread.last?.atMs ?? Infinity);
  if (isInDoubt && (command.type === 'deadline' || command.type === 'postpone')) return askWhich(named);
  switch (command.type) {
    case 'fits':
    case 'late':
    case 'health': {
      const others = running
        .filter((other) => other !== plan)
        .map((other) => planStatus(other, present).reply.split('\n')[0] ?? '');
      const isBehind = [plan, ...running].some((own) => healthOfStored(own, present).status === 'behind_schedule');
      const answer = command.type === 'health' ? '' : isBehind === (command.type === 'late') ? 'Yes. ' : 'No. ';
      const next = plan.backwards && plan.state === 'running' ? nextWords(plan, present) : '';
      const status = planStatus(plan, present, next, ...others);
      return aboutPlan(plan, async () => ({ ...status, reply: answer + status.reply }));
    }
    case 'due': {
      if (command.name && (await namesATimer(command.name))) return undefined;
      const due = `${quoted(plan.title)} is due ${momentPhrase(plan.deadlineMs, present)}.`;
      return aboutPlan(plan, async () => ({ reply: `${due} ${tasksLeft(plan)}` }));
    }
    case 'left': {
      // By itself, "what's left?" may as well be about a countdown or a list.
      if (!command.name && !saysPlan && !(await isInMind(plan, thread))) return undefined;
      const next = plan.state === 'running' ? nextWords(plan, present) : '';
      return aboutPlan(plan, async () => planStatus(plan, present, tasksLeft(plan), next));
    }
    case 'next': {
      const lines = running.map((own) => `${quoted(own.title)}: ${nextWords(own, present)}`);
      return lines.length > 0 ? aboutPlan(plan, async () => ({ reply: lines.join('\n') })) : undefined;
    }
    case 'latest':
      if (command.name && (await namesATimer(command.name))) return undefined;
      return aboutPlan(plan, async () => ({ reply: latestStartWords(plan, present) }));
    case 'start':
    case 'stop': {
      // A bare "yes" starts only the plan that was just offered.
      const isMeant = saysPlan || thread.last?.choices?.some(({ startsPlan }) => startsPlan);
      const action = command.type;
      return isMeant ? aboutPlan(plan, () => startOrStop(plan.id, action, present)) : undefined;
    }
    case 'served': {
      // "The lamb is done" does not end a lamb dinner.
      const isWhole = isMeal(keyWords(command.meal ?? '').join(' ')) || isCalled(command.meal ?? '', plan.title);
      return isWhole && plan.state === 'running' ? aboutPlan(plan, () => finishAll(plan, present)) : undefined;
    }
    case 'add':
      return replyWith(`Nothing changed. To add to ${quoted(plan.title)}, press “Add a task” in the side panel.`);
    case 'deadline':
      return aboutPlan(plan, async () =>
        moveDeadline(plan, newDeadline(command.words, plan, isPutOff, present), present),
      );
    case 'ready': {
      const atMs = plan.backwards && correctedMoment(command.words, plan.deadlineMs, present);
      if (!atMs) return undefined;
      return isInDoubt ? askWhich(named) : aboutPlan(plan, () => moveDeadline(plan, atMs, present));
    }
    case 'instead': {
      // Later on, "it" may as well be one of its tasks.
      const atMs = plan.createdAtMs === thread.last?.atMs && correctedMoment(command.words, plan.deadlineMs, present);
      return atMs ? aboutPlan(plan, () => moveDeadline(plan, atMs, present)) : undefined;
    }
    case 'postpone': {
      const atMs = putOffBy(command.words, plan, present);
      return atMs ? aboutPlan(plan, () => moveDeadline(plan, atMs, present)) : undefined;
    }
  }
}

/** A deadline that is "extended to Friday" is the Friday after it, and not one before. */
function newDeadline(words: string, { deadlineMs }: StoredPlan, isPutOff: boolean, present: Present): number {
  const { atMs } = readTime(words, present, deadlineMs);
  const isWeekday = opensWith(words, `on? (${WEEKDAY})`) && !mentions(words, 'week|DIGITS (st|nd|rd|th)');
  return isPutOff && isWeekday && atMs < deadlineMs
    ? readTime(words, { ...present, nowMs: deadlineMs }, deadlineMs).atMs
    : atMs;
}

function askWhich(plans: StoredPlan[]): Decision {
  const titles = plans.map(({ title }) => quoted(title)).join(' or ');
  return replyWith(
    `Nothing changed. Which plan: ${titles}? Say “move the … plan to …”, with its name and the new time.`,
  );
}

/** Just after "must start now", "done" means that it has been started. */
async function decideAnswer(saysDone: boolean, plans: StoredPlan[], present: Present): Promise<Decision | undefined> {
  const [ringing] = await timersInSection('ringing', { limit: 1, latestFirst: true });
  const ping = ringing?.listing.unanswered.findLast(({ planTasks }) => planTasks);
  const plan = plans.find(({ timerId }) => timerId === ringing?.id);
  if (!ping || !plan || (!saysDone && !ping.planTasks?.starts.length)) return undefined;
  return aboutPlan(plan, async () => {
    const { started, ended, ...changed } = await answerPing(ping.id, present);
    const marks = [
      ended.length > 0 && `Done: ${namesOf(ended)}.`,
      started.length > 0 && `Started: ${namesOf(started)}.`,
    ];
    return replanned(changed, marks.filter(Boolean).join(' '), present);
  });
}
