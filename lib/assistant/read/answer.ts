/** A message as the answer to the question before it: "when?", "which one?", "by how much?". */

import { chooseAmong, isBareTarget } from '@/lib/engine/items/match';
import type { OpenQuestion } from '@/lib/features/decision';
import type { NewItem, Request } from '@/lib/language/core/reading';
import { fromNow } from '@/lib/language/core/resolve/resolved';
import type { Span } from '@/lib/language/core/tokens';
import { grammarOf } from '@/lib/language/index';
import type { Command } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Turn } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import type { InThread, Message } from './intent';

export function wholeOf({ text }: Message): Span {
  return { start: text.length - text.trimStart().length, end: text.trimEnd().length };
}

export function readAnswer(message: Message, question: OpenQuestion, context: TimeContext): InThread | undefined {
  const grammar = grammarOf(context);
  const answer = { source: question, spans: [], unread: [] };
  const pressed = message.pressed === 'undo' ? undefined : message.pressed;
  const agrees = pressed?.agrees ?? grammar.readYesNo(message.text);
  if (agrees === false) return { ...answer, intent: { type: 'declined' } };

  // Words that could not be read were named in the question, and the answer stands in for them.
  const { request: asked } = grammar.read(question.text, context, question.plain);
  const request = (asked.type === 'create' && question.asks !== 'when' && asked.orChange) || asked;
  if (question.asks === 'which') {
    const chosen = readChoice(message, question, agrees, context);
    return chosen.length > 0 ? { ...answer, intent: { type: 'request', request, chosen } } : undefined;
  }

  if (asksForAlarm(message, request, context)) return undefined;
  const filled = agrees ? request : fillIn(request, question.text, message.text, context);
  const spans = agrees || request.type === 'rename' ? [] : [wholeOf(message)];
  return filled && { ...answer, intent: { type: 'request', request: filled, chosen: question.timers }, spans };
}

/** "Wake me at 6" names a time, but is a request of its own unless an alarm was being set. */
function asksForAlarm({ text }: Message, asked: Request, context: TimeContext): boolean {
  const isAlarm = (request: Request): boolean => request.type === 'create' && request.items[0].kind === 'alarm';
  return asked.type === 'create' && !isAlarm(asked) && isAlarm(grammarOf(context).read(text, context).request);
}

export function readChoice(
  message: Message,
  { timers }: OpenQuestion,
  agrees: true | null,
  context: TimeContext,
): Timer[] {
  if (message.timerId) return timers.filter(({ id }) => id === message.timerId);
  if (agrees) return timers.length === 1 ? timers : [];
  const target = grammarOf(context).readTarget(message.text, context);
  // A name with a length, as in "eggs 1 min", starts a countdown, though one just like it is running.
  if (target?.name && target.lengthSeconds) return [];
  const chosen = target && !isBareTarget(target) ? chooseAmong(timers, target, context) : [];
  return chosen.length === 1 || target?.all ? chosen : [];
}

/** The Commands of the one button that "a change" or "something new" picks. */
export function changeOrNewMeant(text: string, { choices = [] }: Turn, context: TimeContext): Command[] | undefined {
  const offers = choices.flatMap(({ commands }) => (commands ? [commands] : []));
  const answer = offers.length > 1 ? grammarOf(context).dialogue.readChangeOrNew(text) : undefined;
  const isNew = (commands: Command[]): boolean => commands.every(({ type }) => type.startsWith('create'));
  const [only, another] = answer ? offers.filter((commands) => isNew(commands) === (answer === 'new')) : [];
  return another ? undefined : only;
}

/** "Friday lunch" may be a title, but "book a taxi at 3" and "what is next?" leave the question unanswered. */
function isOwnRequest(text: string, context: TimeContext): boolean {
  const { dialogue, read } = grammarOf(context);
  const { request, spans } = read(text, context);
  const { asksForOne, opensWithTask, isQuestion } = dialogue.cuesIn(text);
  if (request.type === 'other') return false;
  if (request.type !== 'create') return isQuestion || spans.length > 0;
  return spans.length > 0 && (asksForOne || opensWithTask || request.items[0].when?.basis !== 'vague');
}

function fillIn(request: Request, asked: string, text: string, context: TimeContext): Request | undefined {
  const { readWhen, readLength } = grammarOf(context);
  switch (request.type) {
    case 'create': {
      const [first, ...others] = request.items;
      const lacksTime = ({ when }: NewItem): boolean => !when || when.atMs < context.nowMs;
      const isAskedFor = (item: NewItem): boolean => lacksTime(item) && !item.isToDo;
      const needsIt = (item: NewItem): boolean =>
        others.length === 0 || (request.items.some(isAskedFor) ? isAskedFor(item) : lacksTime(item));
      if (![first, ...others].some(needsIt)) return undefined;
      const [timedFirst, ...timedOthers] = [first, ...others].map((item) =>
        needsIt(item) ? timed(item, asked, text, context) : item,
      );
      if (!timedFirst || !timedOthers.every((item) => item !== undefined)) return undefined;
      return { ...request, items: [timedFirst, ...timedOthers] };
    }
    case 'snooze':
    case 'move':
      return readWhen(text, context) || readLength(text, 60) ? { ...request, to: text } : undefined;
    case 'add-time':
    case 'take-time': {
      const seconds = readLength(text, 60);
      return seconds ? { ...request, seconds } : undefined;
    }
    case 'rename':
      return isOwnRequest(text, context) ? undefined : { ...request, title: text.trim() };
    default:
      return undefined;
  }
}

function timed(item: NewItem, asked: string, text: string, context: TimeContext): NewItem | undefined {
  const { readLength, withAnswer, dialogue } = grammarOf(context);
  if (item.kind === 'reminder' && item.title && dialogue.wantsNoTime(text))
    return { ...item, when: null, isToDo: true };
  const seconds = item.kind === 'countdown' ? readLength(text, 60) : null;
  if (seconds) return { ...item, when: fromNow(seconds, context), seconds, alternatives: [] };
  return withAnswer(item, asked, text, context) ?? undefined;
}
