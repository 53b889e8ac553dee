/** The features' part in reading and deciding a message. Each feature has its own `chat` code; this lists them. */

import type { EndFocusCandidate } from '@/lib/features/focus/chat';
import { decideEndFocus, decideFocus } from '@/lib/features/focus/chat';
import { decideNextVisit } from '@/lib/features/follow-ups/next-visit/decide';
import { type NextVisitIntent, readNextVisit } from '@/lib/features/follow-ups/next-visit/read';
import { decideSnoozedTab, readSnoozedTab, type SnoozedTabCandidate } from '@/lib/features/follow-ups/snoozed-tab';
import type { PlanCandidate, StoredPlanIntent } from '@/lib/features/plans/chat/stored-plan';
import {
  decidePlanPhrase,
  decideStoredPlan,
  readPlanCandidates,
  readPlanOption,
} from '@/lib/features/plans/chat/stored-plan';
import { decideWrittenPlan } from '@/lib/features/plans/chat/written';
import { decideAmount } from '@/lib/features/runs/chat/amounts';
import { decideStepByFood } from '@/lib/features/runs/chat/by-food';
import { decideRunByName, decideSaveRun, decideScheduledRun } from '@/lib/features/runs/chat/by-name';
import { controlInChat } from '@/lib/features/runs/chat/control';
import { decideFinishBy, decideFinishInstead } from '@/lib/features/runs/chat/finish-by';
import { decidePasted } from '@/lib/features/runs/chat/pasted';
import type { RunCandidate, StartRunIntent } from '@/lib/features/runs/chat/read';
import { readRunCandidates } from '@/lib/features/runs/chat/read';
import { decideRemark } from '@/lib/features/runs/chat/remarks';
import { decideRunPhrase } from '@/lib/features/runs/chat/under-way';
import { decideSkill } from '@/lib/features/schedules/chat/briefs';
import { decideOpenTabs } from '@/lib/features/schedules/chat/open-tabs';
import { readStoredSchedule, type StoredScheduleCandidate } from '@/lib/features/schedules/chat/read-stored';
import { decideStoredSchedule } from '@/lib/features/schedules/chat/stored-schedule';
import type { ScheduleIntent } from '@/lib/features/schedules/chat/written-schedule';
import { decideSchedule, readSchedule } from '@/lib/features/schedules/chat/written-schedule';
import { decideWatch } from '@/lib/features/watches/chat';
import { inEnglish } from '@/lib/language';
import type { Request } from '@/lib/language/core/reading';
import type { TimeContext } from '@/lib/time/context';
import type { ChatContext, Decision, Thread } from './decision';
import type { DirectIntent } from './direct-intents';
import { readDirectIntent } from './direct-intents';

export type FeatureIntent = DirectIntent | NextVisitIntent | ScheduleIntent | StartRunIntent | StoredPlanIntent;

export type FeatureCandidate =
  RunCandidate | PlanCandidate | StoredScheduleCandidate | SnoozedTabCandidate | EndFocusCandidate;

export function readFeatureIntent(text: string, { last }: Thread, context: TimeContext): FeatureIntent | undefined {
  return (
    readPlanOption(text, last, context) ??
    readNextVisit(text, context) ??
    readDirectIntent(text, context) ??
    readSchedule(text, context)
  );
}

/** What the words would ask of a run, a plan or a schedule, should one be stored that they fit. */
export function readStoredCandidates(
  text: string,
  request: Request,
  thread: Thread,
  context: TimeContext,
): FeatureCandidate[] {
  return [
    ...readRunCandidates(text, context),
    ...readPlanCandidates(text, Boolean(thread.question)),
    ...readStoredSchedule(text, request, thread.last, context),
    ...readSnoozedTab(text, context),
  ];
}

function markedEnglish(decision: Decision): Decision {
  return { ...decision, carryOut: async () => ({ ...(await decision.carryOut()), isEnglish: true }) };
}

export function decideFeatureIntent(intent: FeatureIntent, chat: ChatContext): Decision {
  return markedEnglish(decideIntent(intent, { ...chat, present: inEnglish(chat.present) }));
}

export async function decideFeatureCandidate(
  candidate: FeatureCandidate,
  chat: ChatContext,
): Promise<Decision | undefined> {
  const decision = await decideCandidate(candidate, { ...chat, present: inEnglish(chat.present) });
  return decision && markedEnglish(decision);
}

function decideIntent(intent: FeatureIntent, chat: ChatContext): Decision {
  switch (intent.type) {
    case 'start-focus':
    case 'ask-focus':
      return decideFocus(intent, chat);
    case 'brief':
    case 'own-skill':
      return decideSkill(intent, chat);
    case 'next-visit':
      return decideNextVisit(intent, chat);
    case 'open-tabs':
      return decideOpenTabs(intent);
    case 'schedule':
      return decideSchedule(intent, chat);
    case 'watch':
      return decideWatch(intent, chat);
    case 'written-plan':
      return decideWrittenPlan(intent, chat);
    case 'plan-option':
    case 'plan-offer':
    case 'start-plan':
      return decideStoredPlan(intent, chat);
    case 'pasted-run':
    case 'refused-run':
      return decidePasted(intent, chat);
    case 'start-run':
      return { carryOut: () => controlInChat(intent.id, 'start', chat.present) };
  }
}

function decideCandidate(candidate: FeatureCandidate, chat: ChatContext): Promise<Decision | undefined> {
  switch (candidate.type) {
    case 'run-phrase':
      return decideRunPhrase(candidate, chat);
    case 'run-finish-by':
      return decideFinishBy(candidate, chat);
    case 'run-finish-instead':
      return decideFinishInstead(candidate, chat);
    case 'run-by-name':
      return decideRunByName(candidate, chat);
    case 'run-scheduled':
      return decideScheduledRun(candidate, chat);
    case 'run-amount':
    case 'run-scale':
      return decideAmount(candidate, chat);
    case 'stored-schedule':
      return decideStoredSchedule(candidate, chat);
    case 'snoozed-tab':
      return decideSnoozedTab(candidate, chat);
    case 'run-step-by-food':
      return decideStepByFood(candidate, chat);
    case 'run-remark':
      return decideRemark(candidate, chat);
    case 'run-save':
      return decideSaveRun(candidate, chat);
    case 'plan-phrase':
      return decidePlanPhrase(candidate, chat);
    case 'end-focus':
      return decideEndFocus(candidate, chat);
  }
}
