import { undoChange } from '@/lib/engine/items/undo';
import type { Decision } from '@/lib/features/decision';
import { replyWith } from '@/lib/features/decision';
import { isClockQuestion } from '@/lib/language/core/reading';
import { chatWordingOf, grammarOf } from '@/lib/language/index';
import { handOver } from '../model/hand-over';
import type { RequestIntent } from '../read/intent';
import { confirmUndo, declined } from '../reply/confirm';
import { courseLeft } from '../reply/course-left';
import { whatIsThen } from '../reply/free';
import { whenFree } from '../reply/gaps';
import { listTimers, timeLeft, whatRang } from '../reply/lookups';
import { notUnderstood } from '../reply/not-understood';
import { wasDone, whatWasDone } from '../reply/was-done';
import { decideChange } from './change-items';
import type { Heard } from './heard';
import { itemsOf, setItems, sureCreations } from './set-items';

/** What is done about a request that concerns reminders and timers. */
export function decideRequest({ request, chosen }: RequestIntent, heard: Heard): Decision {
  const { message, present, thread } = heard;
  if (isClockQuestion(request)) return replyWith(chatWordingOf(present).answerClock(request, present));
  switch (request.type) {
    case 'create': {
      const items = itemsOf(request.items, heard);
      return { sureCommands: async () => sureCreations(items, heard), carryOut: () => setItems(items, heard) };
    }
    case 'list':
      return { carryOut: () => listTimers(request.target, thread.last, present) };
    case 'time-left':
      return { carryOut: () => (request.isOfCourse ? courseLeft : timeLeft)(request.target, thread.last, present) };
    case 'was-done':
      return { carryOut: () => wasDone(request, thread.last, present) };
    case 'what-rang':
      return { carryOut: () => whatRang(request.period, present) };
    case 'what-done':
      return { carryOut: () => whatWasDone(request.period, present) };
    case 'free':
      return { carryOut: () => whatIsThen(request.period, present) };
    case 'gaps':
      return { carryOut: () => whenFree(request, present) };
    case 'undo': {
      const isOfLastTurn = message.pressed === 'undo' || request.isOfLastTurn;
      const undoId = isOfLastTurn ? thread.last?.undoId : undefined;
      if (isOfLastTurn && undoId === undefined) return { carryOut: async () => declined(present) };
      return { carryOut: async () => confirmUndo(await undoChange(present, { undoId }), present) };
    }
    case 'other':
      return {
        async carryOut() {
          const outcome = await notUnderstood({ text: message.text, reading: heard.reading.byItself }, present);
          return grammarOf(present).dialogue.smallTalkIn(message.text) ? outcome : handOver(heard, outcome);
        },
      };
    default:
      return decideChange(request, chosen, heard);
  }
}
