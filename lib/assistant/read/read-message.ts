/**
 * The one reading of a message, which the preview, `understand` and the turn all use. It is pure: it is given the
 * conversation so far, and looks nothing up. Where the meaning depends on what is stored, it lists candidates.
 */

import type { Thread } from '@/lib/features/decision';
import { readFeatureIntent, readStoredCandidates } from '@/lib/features/intents';
import { readPlanAnswer } from '@/lib/features/plans/chat/written';
import type { DoubtedWords, Reading } from '@/lib/language/core/reading';
import { chatWordingOf, grammarOf } from '@/lib/language/index';
import { hasOpenCard } from '@/lib/store/conversation';
import type { Choice } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { readDraftIntent } from '../model/read-draft';
import { changeOrNewMeant, readChoice } from './answer';
import { readCandidates, stepTime } from './candidates';
import { readInThread } from './in-thread';
import type { Candidate, InThread, Intent, Message, MessageReading } from './intent';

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
    ...readCandidates(message, inThread, byItself, context),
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

function intentOf({ commands, startsRun, startsPlan, option, planOffer }: Choice): Intent | undefined {
  if (commands) return { type: 'commands', commands };
  if (startsRun) return { type: 'start-run', id: startsRun };
  if (startsPlan) return { type: 'start-plan', id: startsPlan };
  if (option) return { type: 'plan-option', ...option };
  return planOffer && { type: 'plan-offer', offer: planOffer };
}

/** Buttons, and answers that only the turn before gives a meaning. Nothing stored can change what these ask. */
function readDirectAnswer(message: Message, { last, question }: Thread, context: TimeContext): Intent | undefined {
  const { text, route, pressed } = message;
  if (route) return route === 'model' ? { type: 'for-model' } : { type: 'fixed-reply', reply: route.reply };
  if (pressed === 'undo') return { type: 'request', request: { type: 'undo' } };
  const chosenByPress = pressed && intentOf(pressed);
  if (chosenByPress) return chosenByPress;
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
  const offered = last.choices?.find((choice) => choice.agrees);
  const taken = offered && intentOf(offered);
  if (taken && agrees) return taken;
  if ((taken || offered?.part) && agrees === false) return { type: 'declined' };
  if (offered?.part && agrees) return { type: 'fixed-reply', reply: chatWordingOf(context).changes.noLongerOpen };
  if (agrees !== null && hasOpenCard(last, context.nowMs)) return { type: 'card-answer', turn: last, agrees };
  if (agrees === false && last.model?.state === 'thinking' && !last.card) return { type: 'stop-model' };
  if (agrees !== null && last.card) return agrees ? { type: 'take-card', turn: last, edits: [] } : { type: 'declined' };
  return readPlanAnswer(text, last, context);
}

function readSetting(text: string, context: TimeContext): Intent | undefined {
  return grammarOf(context).dialogue.isAboutASetting(text) ? { type: 'about-a-setting' } : undefined;
}
