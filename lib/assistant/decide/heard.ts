import type { ChatContext, Thread } from '@/lib/features/decision';
import { grammarOf } from '@/lib/language';
import type { LinkedPage } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Message, MessageReading } from '../read/intent';
import { readMessage } from '../read/read-message';

/** A message with its reading, and all that is known around it. */
export interface Heard extends ChatContext {
  message: Message;
  reading: MessageReading;
}

/** A "yes" to one clause of the message before stands for that clause. */
function meantBy(said: Message, { last, inMind }: Thread, present: Present): Message {
  const part = last?.choices?.find((choice) => choice.part)?.part;
  // Once something else has rung, the clause may no longer mean what it did.
  const hasRungSince = inMind?.rung.some(({ lastRangAtMs = 0 }) => last && lastRangAtMs > last.atMs);
  if (!part || hasRungSince || said.pressed === 'undo') return said;
  const agrees = said.pressed?.agrees ?? grammarOf(present).readYesNo(said.text);
  return agrees ? { ...said, text: part, pressed: undefined } : said;
}

export function hear(said: Message, thread: Thread, currentPage: LinkedPage | undefined, present: Present): Heard {
  const message = meantBy(said, thread, present);
  const reading = readMessage(message, thread, present);
  return {
    message,
    reading,
    thread,
    present,
    attachedPage: message.page,
    currentPage,
    lastRunAtMs: message.lastRunAtMs,
  };
}
