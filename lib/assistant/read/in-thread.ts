/** A request, read in the light of the question before it and of what was just set or has just rung. */

import { isBareTarget } from '@/lib/engine/items/match';
import type { OpenQuestion, Thread } from '@/lib/features/decision';
import type { InMind } from '@/lib/language/core/dialogue';
import type { Reading, Request } from '@/lib/language/core/reading';
import { BLANK_ITEM } from '@/lib/language/core/reading';
import { summariseReading } from '@/lib/language/core/summarise';
import { grammarOf } from '@/lib/language/index';
import type { TimeContext } from '@/lib/time/context';
import { readAnswer, wholeOf } from './answer';
import type { InThread, Message } from './intent';
import { knownItem } from './known-item';

export function readInThread(message: Message, byItself: Reading, thread: Thread, context: TimeContext): InThread {
  const { request, spans, unread } = byItself;
  const { question, inMind } = thread;
  const grammar = grammarOf(context);
  const asRead: InThread = { intent: { type: 'request', request }, source: message, spans, unread };

  const reminder = message.pressed !== 'undo' && message.pressed?.reminderFor;
  if (reminder) return reread({ text: grammar.asReminder(reminder, context) ?? reminder, page: message.page }, context);

  if (question?.isRinging && request.type === 'silence') return asRead;
  const answer =
    question && thread.last?.created
      ? readLaterTime(message, request, question, context)
      : question && (readAnswer(message, question, context) ?? readAside(message, request, question, context));
  if (answer) return answer;
  if (message.plain?.length) return asRead;

  if (message.page) {
    if (request.type === 'snooze' && isBareTarget(request.target)) {
      const until = request.to ? grammar.readWhen(request.to, context) : null;
      return {
        ...asRead,
        intent: { type: 'request', request: { type: 'create', items: [{ ...BLANK_ITEM, kind: 'tab', ...until }] } },
      };
    }
    // With a page attached, a time alone is enough, and "10 minutes" is no countdown.
    const onlyTime = grammar.readWhen(message.text, context);
    if (!onlyTime) return asRead;
    const create: Request = { type: 'create', items: [{ ...BLANK_ITEM, ...onlyTime }] };
    return { intent: { type: 'request', request: create }, source: message, spans: [wholeOf(message)], unread: [] };
  }
  if (!inMind) return asRead;

  const said = { text: message.text, reading: byItself };
  const known: InMind = {
    rung: inMind.rung.map((timer) => knownItem(timer)),
    item: inMind.timer && knownItem(inMind.timer),
    setBy: inMind.setBy,
  };
  const snooze = grammar.dialogue.snoozeWords(said, known, context);
  if (snooze) return { ...reread({ text: snooze }, context), spans, unread };
  const first = known.rung.length === 0 ? known.item : undefined;
  const backup = first && grammar.dialogue.readBackupAlarm(said, first, context);
  if (backup && inMind.timer)
    return { ...asRead, unread: [], intent: { type: 'request', request: backup, chosen: [inMind.timer] } };
  const followUp = grammar.dialogue.readFollowUp(said, known, context);
  if (!followUp || !inMind.timer) return asRead;
  return { ...asRead, intent: { type: 'request', request: followUp, chosen: [inMind.timer] } };
}

/** A new to-do is stored already, so only a time answers it, and "cancel that" is about the stored one. */
function readLaterTime(
  message: Message,
  request: Request,
  question: OpenQuestion,
  context: TimeContext,
): InThread | undefined {
  const { readYesNo, dialogue } = grammarOf(context);
  const agrees = readYesNo(message.text);
  if (dialogue.wantsNoTime(message.text) || (agrees === false && request.type === 'other'))
    return { intent: { type: 'declined' }, source: message, spans: [], unread: [] };
  // After things for a list, "10 min" starts a countdown.
  const isCountdown = request.type === 'create' && request.items[0].kind === 'countdown';
  if (agrees !== null || (isCountdown && question.timers.some(({ list }) => list))) return undefined;
  return readAnswer(message, question, context);
}

function reread(source: InThread['source'], context: TimeContext): InThread {
  const { request } = grammarOf(context).read(source.text, context, source.plain);
  return { intent: { type: 'request', request }, source, spans: [], unread: [] };
}

/** Words that do not answer the open question, but add to its request or call it off. */
function readAside(
  message: Message,
  request: Request,
  question: OpenQuestion,
  context: TimeContext,
): InThread | undefined {
  if (question.asks === 'when' && addsTo(question, message, request, context)) {
    // "It" is not stored yet, so the words join the request that waits for its time.
    return reread({ ...question, text: `${question.text}, ${message.text}` }, context);
  }
  const endsIt = (request.type === 'cancel' || request.type === 'silence') && isBareTarget(request.target);
  if (!endsIt && request.type !== 'undo') return undefined;
  return { intent: { type: 'declined' }, source: message, spans: [], unread: [] };
}

/** "Make it urgent", or the "to call the vet" that a bare "remind me" left out. */
function addsTo(question: OpenQuestion, { text }: Message, request: Request, context: TimeContext): boolean {
  if (request.type === 'amend') return isBareTarget(request.target);
  const { dialogue, read } = grammarOf(context);
  return dialogue.opensTitle(text) && !summariseReading(read(question.text, context), context).title;
}
