/**
 * Words that mean little alone, and much just after something rang or was set: "in 15", "and at 6".
 * Where they could be about two things, they are no follow-up.
 */

import type { Clause } from '@/lib/language/core/clause';
import { timeWords } from '@/lib/language/core/clause';
import type { InMind } from '@/lib/language/core/dialogue';
import type { NewItem, Request } from '@/lib/language/core/reading';
import { BARE_TARGET } from '@/lib/language/core/reading';
import { isExactly } from '@/lib/language/core/search';
import type { TimeContext } from '@/lib/time/context';
import { readWhen } from '../answers';
import { speaksOf } from '../words/naming';
import { tokenise } from '../words/tokens';
import { isTimeOfDay } from './clauses';
import { asksForOneMore, asOneMore, oneMore, oneMoreCountdown } from './one-more';
import { NOT_NOW, readPutOff } from './put-off';

const PUTS_OFF = `(${NOT_NOW})? ((try|ask|ping|nudge|get) me again?|try again)?`;

/** "Not now, try me at 2" */
function putsOff({ text, reading: { spans } }: Clause): boolean {
  const others = tokenise(text).filter(
    (token) => !spans.some(({ start, end }) => token.start >= start && token.end <= end),
  );
  return isExactly(others, PUTS_OFF);
}

export function snoozeWords(said: Clause, { rung, item }: InMind, context: TimeContext): string | undefined {
  if (rung.length === 0) return undefined;
  const isBare = isTimeAlone(said, context) || putsOff(said);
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
