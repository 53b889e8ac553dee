/**
 * The one reading of a message, which the preview, `understand` and the turn all use. It is pure: it is given the
 * conversation so far, and looks nothing up. Where the meaning depends on what is stored, it lists candidates.
 */

import { isBareTarget } from '@/lib/engine/items/match';
import type { Thread } from '@/lib/features/decision';
import { readEndOfFocus } from '@/lib/features/focus/chat';
import { readFeatureIntent, readStoredCandidates } from '@/lib/features/intents';
import { readPlanAnswer } from '@/lib/features/plans/chat/written';
import type { DoubtedWords, Reading, Request } from '@/lib/language/core/reading';
import { chatWordingOf, grammarOf } from '@/lib/language/index';
import { hasOpenCard } from '@/lib/store/conversation';
import type { TimeContext } from '@/lib/time/context';
import { readDraftCandidates, readDraftIntent } from '../model/read-draft';
import { changeOrNewMeant, readChoice } from './answer';
import { readDoubts } from './doubts';
import { readInThread } from './in-thread';
import type { Candidate, InThread, Intent, Message, MessageReading } from './intent';
import { LONGEST_MESSAGE_CUT, stretchesOf } from './several';

const REVISING: Request['type'][] = [
  'move',
  'cancel',
  'skip',
  'pause',
  'silence',
  'rename',
  'add-time',
  'take-time',
  'resume',
  'restart',
  'snooze',
  'done',
];

export function readMessage(message: Message, thread: Thread, context: TimeContext): MessageReading {
  const { text } = message;
  const byItself = grammarOf(context).read(text, context, message.plain);
  const wholeMessage = { byItself, source: message, spans: [], unread: [], doubts: [] };

  const answer = readDirectAnswer(message, thread, context);
  if (answer) return { ...wholeMessage, intent: answer, candidates: () => [] };

  const inThread = readInThread(message, byItself, thread, context);
  const aboutRunsAndPlans = (): Candidate[] => [
    ...readStoredCandidates(text, byItself.request, thread, context),
    ...stepTime(inThread.intent),
  ];

  // A list of things to do or to buy is no recipe or plan, whatever its lines say.
  const isListed = byItself.request.type === 'create' && byItself.request.items.some(({ list }) => list);
  // The features read only English, though a pasted recipe's figures are the same in any language.
  const isForeign = byItself.language !== undefined && !text.trim().includes('\n');
  const feature =
    isListed || isForeign || isAppointmentWithWarning(text, byItself)
      ? undefined
      : (readFeatureIntent(text, thread, context) ?? readSetting(text, context) ?? readDraftIntent(text, context));
  if (feature) return { ...wholeMessage, intent: feature, candidates: aboutRunsAndPlans };

  const candidates = (): Candidate[] => [
    ...aboutRunsAndPlans(),
    ...fromTheBin(inThread, context),
    ...doneAndAgain(message, context),
    ...mixedWithAList(message, context),
    ...aboutLists(message, inThread, context),
    ...readEndOfFocus(text),
    ...readDraftCandidates(text, context),
    ...aboutItems(message, inThread, byItself, context),
    ...withOpenHours(message, inThread),
  ];
  return { ...inThread, byItself, candidates, doubts: doubtsOf(message, inThread, byItself, thread, context) };
}

/** Its sentences are no steps, and "an hour before" is no step's length. */
function isAppointmentWithWarning(text: string, { request }: Reading): boolean {
  if (request.type !== 'create' || text.trim().includes('\n')) return false;
  const [{ kind, when, extraPings }] = request.items;
  return kind === 'reminder' && when?.basis === 'clock' && extraPings.some(({ from }) => from === 'end');
}

/** An answer to "when?" leaves the request's doubts as they were. An answer to its card settles them. */
function doubtsOf(
  message: Message,
  { intent, source }: InThread,
  byItself: Reading,
  { last }: Thread,
  context: TimeContext,
): DoubtedWords[] {
  if (source === message)
    return intent.type === 'request' && intent.request === byItself.request ? byItself.doubts : [];
  return last?.card || message.pressed ? [] : grammarOf(context).read(source.text, context, source.plain).doubts;
}

/** Buttons, and answers that only the turn before gives a meaning. Nothing stored can change what these ask. */
function readDirectAnswer(message: Message, { last, question }: Thread, context: TimeContext): Intent | undefined {
  const { text, route, pressed } = message;
  if (route) return route === 'model' ? { type: 'for-model' } : { type: 'fixed-reply', reply: route.reply };
  if (pressed === 'undo') return { type: 'request', request: { type: 'undo' } };
  if (pressed?.commands) return { type: 'commands', commands: pressed.commands };
  if (pressed?.startsRun) return { type: 'start-run', id: pressed.startsRun };
  if (pressed?.startsPlan) return { type: 'start-plan', id: pressed.startsPlan };
  if (pressed?.option) return { type: 'plan-option', ...pressed.option };
  // A second press finds the card gone.
  if (message.cardEdits && !last?.card)
    return { type: 'fixed-reply', reply: chatWordingOf(context).changes.noLongerOpen };
  if (!last) return undefined;
  if (message.cardEdits) return { type: 'take-card', turn: last, edits: message.cardEdits };

  const agrees = pressed?.agrees ?? grammarOf(context).readYesNo(text);
  const picked = question?.asks === 'which' && agrees === null ? readChoice(message, question, null, context) : [];
  const chosen = last.choices?.filter(({ timerId }) => picked.some(({ id }) => id === timerId)) ?? [];
  if (chosen.some(({ commands }) => commands))
    return { type: 'commands', commands: chosen.flatMap(({ commands = [] }) => commands) };
  const meant = changeOrNewMeant(text, last, context);
  if (meant) return { type: 'commands', commands: meant };
  const offered = last.choices?.find((choice) => choice.agrees)?.commands;
  if (offered && agrees !== null) return agrees ? { type: 'commands', commands: offered } : { type: 'declined' };
  if (agrees !== null && hasOpenCard(last, context.nowMs)) return { type: 'card-answer', turn: last, agrees };
  if (agrees === false && last.model?.state === 'thinking' && !last.card) return { type: 'stop-model' };
  if (agrees !== null && last.card) return agrees ? { type: 'take-card', turn: last, edits: [] } : { type: 'declined' };
  return readPlanAnswer(text, last, context);
}

function readSetting(text: string, context: TimeContext): Intent | undefined {
  return grammarOf(context).dialogue.isAboutASetting(text) ? { type: 'about-a-setting' } : undefined;
}

/** "Bring it back" is an undo, which also takes back a move or a Done. */
function fromTheBin({ intent, source }: InThread, context: TimeContext): Candidate[] {
  if (intent.type !== 'request' || intent.request.type === 'undo') return [];
  const words = grammarOf(context).dialogue.readRestore(source.text);
  return words ? [{ type: 'restore', ...words, chosen: intent.chosen }] : [];
}

function doneAndAgain({ text, isPart }: Message, context: TimeContext): Candidate[] {
  const said = isPart ? undefined : grammarOf(context).dialogue.readDoneAndAgain(text, context);
  return said ? [{ type: 'done-and-again', ...said }] : [];
}

/** Read whole, "cross off milk and add bread" would be about two things to cross off. */
function mixedWithAList({ text, isPart, page }: Message, context: TimeContext): Candidate[] {
  const { dialogue } = grammarOf(context);
  const texts =
    isPart || page || text.length > LONGEST_MESSAGE_CUT ? undefined : dialogue.ordersAboutAList(text, context);
  return texts ? [{ type: 'list-and-more', texts }] : [];
}

function aboutLists(message: Message, { intent, source }: InThread, context: TimeContext): Candidate[] {
  if (source !== message || intent.type !== 'request' || message.page) return [];
  return grammarOf(context)
    .dialogue.readListTalk(message.text, context)
    .map((talk) => ({ type: 'list-talk', talk }));
}

function withOpenHours({ alternative }: Message, { intent }: InThread): Candidate[] {
  const items = intent.type === 'request' && intent.request.type === 'create' ? intent.request.items : undefined;
  const isOpen = alternative === undefined && items?.some(({ alternatives }) => alternatives.length > 0);
  return items && isOpen ? [{ type: 'before-a-journey', items }] : [];
}

function stepTime(intent: InThread['intent']): Candidate[] {
  if (intent.type !== 'request') return [];
  const { request } = intent;
  const isAboutTime = request.type === 'add-time' || request.type === 'take-time' || request.type === 'restart';
  return isAboutTime && isBareTarget(request.target) ? [{ type: 'step-time', request }] : [];
}

/** The other things that a request could be, given the user's items. */
function aboutItems(
  message: Message,
  { intent, source }: InThread,
  byItself: Reading,
  context: TimeContext,
): Candidate[] {
  if (intent.type !== 'request') return [];
  const { request, chosen } = intent;
  if (request.type === 'create' && request.isFiled) {
    const [{ list }] = request.items;
    return list && source === message ? [{ type: 'revision', request, onlyIfSure: true, inPlaceOfList: list }] : [];
  }
  const { dialogue } = grammarOf(context);
  const candidates: Candidate[] = [];

  const report = dialogue.readDoneReport({ text: source.text, reading: { ...byItself, request } }, context);
  if (report && chosen?.length !== 0) candidates.push({ type: 'done-report', report, chosen });

  // Once the user has answered a question or corrected the reading, it is no longer in doubt.
  const isSettled = source !== message || chosen || message.alternative !== undefined || message.plain?.length;
  const again = isSettled || message.page || message.isPart ? undefined : dialogue.readAgain(message.text, context);
  if (again) candidates.push({ type: 'once-more', when: again });
  const skip = isSettled || message.isPart ? undefined : dialogue.readReasonedSkip(message.text, context);
  if (skip) candidates.push({ type: 'reasoned-skip', ...skip });
  const mayBeCut = !message.page && !message.isPart && message.text.length <= LONGEST_MESSAGE_CUT;
  const needsClauses = !isSettled && (mayBeCut || request.type === 'create');
  const clauses = needsClauses ? dialogue.clausesOf({ text: message.text, reading: byItself }, context) : [];
  const stretches = mayBeCut ? stretchesOf(message.text, clauses, context) : [];
  const isRevision = !isSettled && !message.page && mayRevise(request, message.text, context);
  const counted = isSettled ? [] : countedFromItem(message.text, request, context);
  if (stretches.length > 0) {
    // "Standup is at 10, just this week" is one change, which its clauses would tear apart.
    if (isRevision) candidates.push({ type: 'revision', request, onlyIfSure: true });
    candidates.push(...counted, { type: 'several', stretches });
  }
  if (isRevision) candidates.push({ type: 'revision', request });
  if (!isSettled && request.type !== 'other') {
    candidates.push(...counted, ...readDoubts(message.text, request, clauses, context));
  }

  if (request.type === 'create' && request.orChange && !chosen)
    candidates.push({ type: 'task-or-change', request: request.orChange });
  if (request.type === 'amend' && request.orCancel && !chosen)
    candidates.push({
      type: 'task-or-change',
      request: { type: 'cancel', target: request.orCancel },
      onlyIfSure: true,
    });
  return candidates;
}

/** Questions, and orders about many items, are read well enough by themselves. "It's London time" is no question. */
function mayRevise(request: Request, text: string, context: TimeContext): boolean {
  if (request.type === 'create' || request.type === 'other') return true;
  if (request.type === 'time-now') return grammarOf(context).dialogue.cuesIn(text).saysIt;
  if (!REVISING.includes(request.type) || !('target' in request)) return false;
  const { all, pointsBack, name, except } = request.target;
  return !all || pointsBack || (name !== null && !except);
}

function countedFromItem(text: string, request: Request, context: TimeContext): Candidate[] {
  if (request.type !== 'create' || request.orChange || request.items.length > 1) return [];
  const counting = grammarOf(context).dialogue.readCounting(text, context);
  return counting ? [{ type: 'counted-from', item: request.items[0], counting }] : [];
}
