/** Words that mean little alone, and much just after something rang or was set: "in 15", "except sundays". */
import { readWhen } from '@/lib/language/answers';
import { targetOf } from '@/lib/language/commands/target';
import { read } from '@/lib/language/read';
import type { NewItem, Request } from '@/lib/language/reading';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { describeRecurrence } from '@/lib/time/describe-recurrence';
import { titleOf } from '@/lib/timers/create';
import { type Clause, timeWords } from './clauses';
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
const NAMES_A_ZONE = /\btime\W*$/i;
const LEADS_IN = /^(?:that['’]?s|it['’]?s|but) /i;

export function readFollowUp(
  said: Clause,
  { timers, hasRung, setBy }: InMind,
  context: TimeContext,
): Request | undefined {
  const { text, reading } = said;
  const { request, when } = reading;
  const [timer] = timers;
  const [item, another] = request.type === 'create' ? request.items : [];
  const mayFollow = item ? item.kind === 'reminder' && !another : request.type === 'other';
  if (!timer || !mayFollow || text.includes('?')) return undefined;

  const target = targetOf([], { text, context });
  const isTimeAlone = item && readWhen(text, context);
  if (hasRung) return isTimeAlone && !when?.repeat ? { type: 'snooze', target, to: text } : undefined;
  if (timer.kind === 'countdown') return undefined;
  if (item?.title && !item.when && !item.partlyRead && timer.title === titleOf({ kind: 'reminder', title: null }))
    return { type: 'rename', target, title: item.title };

  // "In 15" needs nothing before it, and so is a reminder of its own.
  const isWhole = when?.basis === 'elapsed';
  const joined = !isWhole && joinedTime(said, timer, setBy, context);
  if (joined) return { type: 'move', target, to: joined };
  if (!item || item.title || item.aboutPage) return undefined;
  if (ONE_MORE.test(text)) return { type: 'create', items: [oneMore(item, said, timer, context)] };
  const corrects = isTimeAlone && !isWhole && (setBy || when?.repeat) && !ASKS_FOR_ONE.test(text);
  return corrects ? { type: 'move', target, to: text } : undefined;
}

/** The timer's time words with these after them, if together they are one time: "at 8pm" and "every day". */
function joinedTime(
  { text, reading }: Clause,
  { repeat }: Timer,
  setBy: string | undefined,
  context: TimeContext,
): string | undefined {
  if (reading.spans.length === 0 && !NAMES_A_ZONE.test(text)) return undefined;
  const adds = ADDS.test(text);
  // Before another time of day the stored rule is the surer, since the 7 of "at 7 and 9pm" would be the evening's.
  const earlier =
    setBy && !adds
      ? timeWords({ text: setBy, reading: read(setBy, context) })
      : repeat?.type === 'calendar' && describeRecurrence(repeat, { ...context, locale: 'en-US' });
  if (!earlier) return undefined;
  const replaces = !adds && reading.when?.basis === 'clock' && readWhen(earlier, context)?.when.basis === 'clock';
  const joined = `${earlier} ${text.replace(ADDS, 'and ').replace(LEADS_IN, '')}`;
  return !replaces && readWhen(joined, context) ? joined : undefined;
}

/** A second alarm is near the first, so its "7:15" is not tonight's. */
function oneMore(item: NewItem, said: Clause, { kind, title, listing }: Timer, context: TimeContext): NewItem {
  if (kind !== 'alarm') return { ...item, title };
  return { ...item, ...readWhen(timeWords(said), context, listing?.mainAtMs), kind, title };
}
