/**
 * Words that mean little alone, and much just after something rang or was set: "in 15", "and at 6".
 * Where they could be about two things, they are no follow-up.
 */

import type { Clause } from '@/lib/language/core/clause';
import { timeWords } from '@/lib/language/core/clause';
import type { InMind, KnownItem } from '@/lib/language/core/dialogue';
import type { NewItem, Request } from '@/lib/language/core/reading';
import { BARE_TARGET } from '@/lib/language/core/reading';
import { isExactly, removeAll, startsWith } from '@/lib/language/core/search';
import { textOf } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { readWhen } from '../answers';
import { keyWords } from '../words/key-words';
import { speaksOf } from '../words/naming';
import { tokenise } from '../words/tokens';
import { isTimeOfDay } from './clauses';
import { asksForOneMore, asOneMore, oneMore, oneMoreCountdown } from './one-more';
import { NOT_NOW, readPutOff } from './put-off';

const DAYS_ALONE =
  '(only|just|make it|change it to|add|another)? (DIGITS|two|three|four|five|a) more? (day|days|week|weeks) more?';
const ONLY_SAYS_WHEN =
  'when (i|we) (get|am|are)? (home|back|in|there) home?|when im (home|back|done|free)|after (my|the) _';
const PUTS_OFF = `(${NOT_NOW})? ((try|ask|ping|nudge|get) me again?|try again)?`;

/** "Not now, try me at 2" */
function putsOff({ text, reading: { spans } }: Clause): boolean {
  const others = tokenise(text).filter(
    (token) => !spans.some(({ start, end }) => token.start >= start && token.end <= end),
  );
  return isExactly(others, PUTS_OFF);
}

/** "Remind me to take them in 20 minutes", "lisinopril in half an hour", "remind me when I get home at 6" */
function asksForItsOwnTask({ reading }: Clause, rung: KnownItem): boolean {
  const { title, when } = onlyReminder(reading.request) ?? {};
  if (rung.kind !== 'reminder' || !title || !when || reading.doubts.length > 0) return false;
  const words = tokenise(title);
  if (startsWith(words, 'when (i|im|we)|after (my|the|i|we)')) return isExactly(words, ONLY_SAYS_WHEN);
  const own = keyWords(rung.title);
  const said = keyWords(textOf(removeAll(words, 'it|them|(to|for) (him|her)|do'), title));
  // A dose in six hours is the next one, and this one is still to be answered.
  const isSoon = !rung.repeat || when.atMs < rung.atMs;
  return isSoon && said.every((word) => own.includes(word) || word === 'take');
}

export function snoozeWords(said: Clause, { rung, item }: InMind, context: TimeContext): string | undefined {
  if (rung.length === 0) return undefined;
  // Beside a course, "3 more days" is no snooze.
  if (rung.some(({ repeat }) => repeat) && isExactly(tokenise(said.text), DAYS_ALONE)) return undefined;
  const [own, another] = rung.filter((it) => asksForItsOwnTask(said, it));
  if (own && !another && rung.length > 1) return `snooze "${own.title}" until ${timeWords(said)}`;
  const isBare = isTimeAlone(said, context) || putsOff(said) || (own !== undefined && !another);
  const named = rung.length === 1 ? rung.find(({ title }) => speaksOf(said.text, title)) : undefined;
  const time = isBare
    ? { when: said.reading.when, timeWords: timeWords(said) }
    : readPutOff(said.text, context, named?.title);
  if (!time?.when || time.when.repeat) return undefined;
  if (time.when.basis === 'elapsed') return `snooze ${time.timeWords}`;
  return item || rung.some(({ kind }) => kind === 'countdown') ? undefined : `snooze until ${time.timeWords}`;
}

export function readFollowUp(typed: Clause, { rung, item, setBy }: InMind, context: TimeContext): Request | undefined {
  if (!item || rung.length > 0 || typed.text.includes('?')) return undefined;
  if (item.kind === 'countdown') return setBy ? oneMoreCountdown(typed, setBy, context) : undefined;

  const said = asOneMore(typed, item, context);
  const { text, reading } = said;
  const reminder = onlyReminder(reading.request);
  if (reminder?.title && !reminder.when && !reminder.partlyRead && item.isUntitled)
    return { type: 'rename', target: BARE_TARGET, title: reminder.title };

  // A time of day is added to a repeat, and sets no second item.
  if (item.repeat && isTimeOfDay(timeWords(said))) return undefined;
  // After "skip tomorrow", "and friday" asks for no further dose.
  if (!reminder || reminder.title || reminder.aboutPage || !setBy || !asksForOneMore(text)) return undefined;
  return { type: 'create', items: [oneMore(reminder, said, item, context)] };
}

function onlyReminder(request: Request): NewItem | undefined {
  const [item, another] = request.type === 'create' ? request.items : [];
  return item?.kind === 'reminder' && !another ? item : undefined;
}

function isTimeAlone({ text, reading }: Clause, context: TimeContext): boolean {
  return Boolean(onlyReminder(reading.request) && !text.includes('?') && readWhen(text, context));
}
