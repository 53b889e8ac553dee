/** Words that mean little alone, and much just after something rang or was set: "in 15", "except sundays". */
import { readWhen } from '@/lib/language/answers';
import { targetOf } from '@/lib/language/commands/target';
import { read } from '@/lib/language/read';
import type { Reading, Request } from '@/lib/language/reading';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { describeRecurrence } from '@/lib/time/describe-recurrence';
import { titleOf } from '@/lib/timers/create';
import { timeWords } from './clauses';
import { ASKS_FOR_ONE } from './cues';

/** The one timer that has just rung or been spoken of. */
export interface InMind {
  timer: Timer;
  hasRung?: true;
  /** The message that set it, if that was the last. */
  setBy?: string;
}

const ADDS = /^(?:and also|and|also) /i;
const ONE_MORE = /^and\b|\b(?:also|too|as well)\b/i;
const LEADS_IN = /^(?:that['’]?s|it['’]?s|but) /i;

export function readFollowUp(
  text: string,
  reading: Reading,
  inMind: InMind,
  context: TimeContext,
): Request | undefined {
  const { request, when, spans } = reading;
  const { timer, hasRung, setBy } = inMind;
  const [item, another] = request.type === 'create' ? request.items : [];
  if (another || (item ? item.kind !== 'reminder' : request.type !== 'other')) return undefined;
  const target = targetOf([], { text, context });
  const isTime = item && readWhen(text, context);
  if (hasRung) return isTime && !when?.repeat ? { type: 'snooze', target, to: text } : undefined;
  if (timer.kind === 'countdown') return undefined;
  if (item?.title && !item.when && !item.partlyRead && timer.title === titleOf({ kind: 'reminder', title: null }))
    return { type: 'rename', target, title: item.title };

  // "In 15" is a whole time, and so a reminder of its own.
  const isPart = /\btime\W*$/i.test(text) || (spans.length > 0 && (when?.basis !== 'elapsed' || when.repeat));
  const earlier = isPart && earlierWords(inMind, ADDS.test(text), context);
  const joined = earlier && `${earlier} ${text.replace(ADDS, 'and ').replace(LEADS_IN, '')}`;
  if (joined && readWhen(joined, context)) return { type: 'move', target, to: joined };
  if (!item || item.title || item.aboutPage) return undefined;
  if (ONE_MORE.test(text)) return { type: 'create', items: [{ ...item, title: timer.title }] };
  return isPart && isTime && setBy && !ASKS_FOR_ONE.test(text) ? { type: 'move', target, to: text } : undefined;
}

/** Before another time of day, the stored rule is the surer: the 7 of "at 7 and 9pm" would turn into the evening. */
function earlierWords({ timer: { repeat }, setBy }: InMind, addsTime: boolean, context: TimeContext): string | false {
  if (setBy && !addsTime) return timeWords({ text: setBy, reading: read(setBy, context) });
  return repeat?.type === 'calendar' && describeRecurrence(repeat, { ...context, locale: 'en-US' });
}
