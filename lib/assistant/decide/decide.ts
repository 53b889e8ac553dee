/**
 * From a reading to what will be done. Deciding only reads the database, so the preview can do it as the user types;
 * nothing is stored until the turn calls the decision's `carryOut`.
 */

import { apply } from '@/lib/engine/commands/apply';
import { timersById } from '@/lib/engine/items/queries';
import { Refusal, refusalWords } from '@/lib/engine/refusal';
import type { Decision } from '@/lib/features/decision';
import { replyWith } from '@/lib/features/decision';
import { decideFeatureCandidate, decideFeatureIntent } from '@/lib/features/intents';
import type { Outcome } from '@/lib/features/outcome';
import { chatWordingOf } from '@/lib/language/index';
import type { Command } from '@/lib/store/command';
import { commandsOfCard } from '../card';
import { decideDraft, decideGoal } from '../model/drafting';
import { forTheModel } from '../model/for-the-model';
import { answerCardInChat, stopModel } from '../model/hand-over';
import type { Candidate } from '../read/intent';
import { confirmOffer, declined } from '../reply/confirm';
import { confirmRecord } from '../reply/was-done';
import { decideStepTime, decideTaskOrChange } from './about-items';
import { decideBeforeAJourney } from './before-a-journey';
import { decideCountedFrom } from './counted-from';
import { decideDoneReport } from './done-report';
import { decideDoubt } from './doubts';
import { withFollowers } from './followers';
import type { Heard } from './heard';
import { decideListAndMore } from './list-and-more';
import { decideListTalk } from './lists';
import { decideReasonedSkip } from './occurrence-notes';
import { decideDoneAndAgain, decideOnceMore } from './once-more';
import { decideOneClause } from './one-clause';
import { decideRequest } from './request';
import { decideRestore } from './restore';
import { decideRevision } from './revise';
import { decideSeveral } from './several';
import { storeItems } from './store-items';

/** Decides and carries out, inside the caller's transaction. */
export async function respond(heard: Heard): Promise<Outcome> {
  try {
    const decision = await decide(heard);
    const outcome = await decision.carryOut();
    const offersOne = outcome.choices?.some(({ agrees }) => agrees);
    return offersOne
      ? { ...outcome, reply: chatWordingOf(heard.present).questions.withHowToAgree(outcome.reply) }
      : outcome;
  } catch (error) {
    // A change is refused before any of it is written, so the turn can go on and be recorded.
    if (error instanceof Refusal) return { reply: refusalWords(error, heard.present) };
    throw error;
  }
}

async function decide(heard: Heard): Promise<Decision> {
  return (await firstFittingCandidate(heard)) ?? decideIntent(heard);
}

export async function firstFittingCandidate(heard: Heard): Promise<Decision | undefined> {
  for (const candidate of heard.reading.candidates()) {
    const decision = await decideCandidate(candidate, heard);
    if (decision) return decision;
  }
  return undefined;
}

function decideCandidate(candidate: Candidate, heard: Heard): Promise<Decision | undefined> {
  switch (candidate.type) {
    case 'step-time':
      return decideStepTime(candidate.request, heard);
    case 'several':
      return decideSeveral(candidate.stretches, heard, decide);
    case 'one-clause':
      return decideOneClause(candidate.clauses, heard, firstFittingCandidate);
    case 'revision':
      return decideRevision(candidate, heard);
    case 'done-report':
      return decideDoneReport(candidate, heard);
    case 'reasoned-skip':
      return decideReasonedSkip(candidate, heard);
    case 'once-more':
      return decideOnceMore(candidate, heard);
    case 'done-and-again':
      return decideDoneAndAgain(candidate, heard);
    case 'list-talk':
      return decideListTalk(candidate.talk, heard);
    case 'list-and-more':
      return decideListAndMore(candidate.texts, heard, decide);
    case 'restore':
      return decideRestore(candidate, heard);
    case 'counted-from':
      return decideCountedFrom(candidate, heard);
    case 'before-a-journey':
      return decideBeforeAJourney(candidate.items, heard);
    case 'task-or-change':
      return decideTaskOrChange(candidate, heard);
    case 'question':
    case 'denied-time':
    case 'ring-or-new':
    case 'change-or-new':
    case 'more-reminders':
      return decideDoubt(candidate, heard);
    case 'goal':
      return decideGoal(candidate, heard);
    default:
      return decideFeatureCandidate(candidate, heard);
  }
}

export function decideIntent(heard: Heard): Decision {
  const { message, reading, present } = heard;
  const { intent } = reading;
  switch (intent.type) {
    case 'request':
      return decideRequest(intent, heard);
    case 'commands':
      return { carryOut: () => takeOffer(intent.commands, heard) };
    case 'take-card':
      return { carryOut: () => storeItems(commandsOfCard(intent.turn, intent.edits, present), heard) };
    case 'card-answer':
      return { carryOut: () => answerCardInChat(intent.turn, intent.agrees, present) };
    case 'stop-model':
      return { carryOut: () => stopModel(present) };
    case 'for-model':
      return { carryOut: async () => forTheModel(message, present.nowMs) };
    case 'fixed-reply':
      return replyWith(intent.reply);
    case 'declined':
      return { carryOut: async () => declined(present) };
    case 'about-a-setting':
      return replyWith(chatWordingOf(present).talk.settingsAreElsewhere);
    case 'draft-steps':
    case 'draft-plan':
      return decideDraft(intent, heard);
    default:
      return decideFeatureIntent(intent, heard);
  }
}

async function takeOffer(commands: Command[], { present }: Heard): Promise<Outcome> {
  const moved = await timersById(commands.flatMap((command) => (command.type === 'move' ? command.id : [])));
  const change = await apply(commands, present);
  const records = commands.filter((command) => command.type === 'record');
  if (records.length > 0) return confirmRecord(records, change, present);
  return withFollowers(confirmOffer(change, present), moved, present);
}
