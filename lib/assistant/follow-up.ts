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

/** The timers that have just rung, or the one that was just set or changed. */
export interface InMind {
  timers: Timer[];
  hasRung?: true;
  /** The message that set it, if that was the last. */
  setBy?: string;
}

const ADDS = /^(?:and also|and|also) /i;
const ONE_MORE = /^and\b|\b(?:also|another|too|as well)\b/i;
const LEADS_IN = /^(?:that['’]?s|it['’]?s|but) /i;

export function readFollowUp(
  text: string,
  reading: Reading,
  inMind: InMind,
  context: TimeContext,
): Request | undefined {
  const { request, when, spans } = reading;
  const {
    timers: [timer],
    hasRung,
    setBy,
  } = inMind;
  const [item, another] = request.type === 'create' ? request.items : [];
  if (!timer || another || text.endsWith('?') || (item ? item.kind !== 'reminder' : request.type !== 'other'))
    return undefined;
  const target = targetOf([], { text, context });
  const isTime = item && readWhen(text, context);
  if (hasRung) return isTime && !when?.repeat ? { type: 'snooze', target, to: text } : undefined;
  if (timer.kind === 'countdown') return undefined;
  if (item?.title && !item.when && !item.partlyRead && timer.title === titleOf({ kind: 'reminder', title: null }))
    return { type: 'rename', target, title: item.title };

  // "In 15" is a whole time, and so a reminder of its own.
  const isPart = /\btime\W*$/i.test(text) || (spans.length > 0 && when?.basis !== 'elapsed');
  // Before another time of day, the stored rule is the surer: the 7 of "at 7 and 9pm" would turn into the evening.
  const earlier = isPart && earlierWords(timer, ADDS.test(text) ? undefined : setBy, context);
  const joined = earlier && `${earlier} ${text.replace(ADDS, 'and ').replace(LEADS_IN, '')}`;
  // A second time of day corrects the first, unless it is said to be one more.
  const replaces = earlier && when?.basis === 'clock' && !ADDS.test(text) && readWhen(earlier, context)?.when.basis === 'clock';
  if (joined && !replaces && readWhen(joined, context)) return { type: 'move', target, to: joined };
  if (!item || item.title || item.aboutPage) return undefined;
  if (ONE_MORE.test(text)) {
    // A second alarm is near the first, so its "7:15" is not tonight's.
    const near = timer.kind === 'alarm' && readWhen(timeWords({ text, reading }), context, timer.listing?.mainAtMs);
    return { type: 'create', items: [{ ...item, ...near, kind: near ? 'alarm' : item.kind, title: timer.title }] };
  }
  return isPart && isTime && (setBy || when?.repeat) && !ASKS_FOR_ONE.test(text)
    ? { type: 'move', target, to: text }
    : undefined;
}

function earlierWords({ repeat }: Timer, setBy: string | undefined, context: TimeContext): string | false {
  if (setBy) return timeWords({ text: setBy, reading: read(setBy, context) });
  return repeat?.type === 'calendar' && describeRecurrence(repeat, { ...context, locale: 'en-US' });
}
