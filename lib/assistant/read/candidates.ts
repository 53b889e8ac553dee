/** What a message could ask of the user's items and lists. Only what is stored can tell whether it does. */

import { isBareTarget } from '@/lib/engine/items/match';
import { readEndOfFocus } from '@/lib/features/focus/chat';
import type { Reading, Request } from '@/lib/language/core/reading';
import { grammarOf } from '@/lib/language/index';
import type { TimeContext } from '@/lib/time/context';
import { readDraftCandidates } from '../model/read-draft';
import { readDoubts } from './doubts';
import type { Candidate, InThread, Message } from './intent';
import { isOneClause, LONGEST_MESSAGE_CUT, stretchesOf } from './several';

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

export function readCandidates(
  message: Message,
  inThread: InThread,
  byItself: Reading,
  context: TimeContext,
): Candidate[] {
  const { text } = message;
  return [
    ...fromTheBin(inThread, context),
    ...doneAndAgain(message, context),
    ...mixedWithAList(message, context),
    ...aboutLists(message, inThread, context),
    ...readEndOfFocus(text),
    ...readDraftCandidates(text, context),
    ...aboutItems(message, inThread, byItself, context),
    ...withOpenHours(message, inThread),
  ];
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

export function stepTime(intent: InThread['intent']): Candidate[] {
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
  if (request.type === 'other' && stretches.length > 0)
    candidates.push({ type: 'one-clause', clauses: stretches.filter(isOneClause) });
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
