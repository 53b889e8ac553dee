/** A second alarm, asked for just after the first. It is for the same morning, and repeats if the first does. */

import { type Clause, timeWords } from '@/lib/language/core/clause';
import type { KnownItem } from '@/lib/language/core/dialogue';
import { isElapsed, NO_LENGTH, plus } from '@/lib/language/core/length';
import { BLANK_ITEM, type NewItem, type Request } from '@/lib/language/core/reading';
import { countedFromItem } from '@/lib/language/core/resolve/from-item';
import { contains, trimStart } from '@/lib/language/core/search';
import { without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { HOUR_MS, SECOND_MS } from '@/lib/time/durations';
import { wallTimeAt } from '@/lib/time/wall-clock';
import { readWhen } from '../answers';
import { findRelatives } from '../clauses/relative';
import { isTimeOfDay } from './clauses';
import { wordTokens } from './cues';

const SPARE = 'backup|back up|back-up|spare|second|2nd|third|3rd|extra|safety';
const FURTHER_ALARM = `(and|also|add) (one|an|a)|another|one more|too|as well|just in case|${SPARE}`;
const NO_NAME = `a|an|the|another|one|more|alarm|just in case|as|${SPARE}`;
const ASKS = 'and|also|then|set|add|put|give me|wake me up?|i (need|want)|please|for|too|as well';
const FARTHEST_BACKUP_MS = 2 * HOUR_MS;

export function readBackupAlarm(said: Clause, first: KnownItem, context: TimeContext): Request | undefined {
  if (first.kind !== 'alarm' || said.text.includes('?')) return undefined;
  const item = countedBackup(said, first, context) ?? timedBackup(said, first, context);
  return item && { type: 'create', items: [item] };
}

function shiftedBy(seconds: number, first: KnownItem, context: TimeContext): NewItem['when'] {
  return countedFromItem(first, { name: null, hour: {}, repeats: false }, plus(NO_LENGTH, seconds, 'second'), context);
}

/** "And one 5 minutes earlier" */
function countedBackup({ text }: Clause, first: KnownItem, context: TimeContext): NewItem | undefined {
  const tokens = wordTokens(text);
  const [relative] = findRelatives(tokens);
  const [shift, another] = relative?.shifts ?? [];
  if (!relative || !shift || another || !isElapsed(shift) || shift.seconds === 0) return undefined;
  const words = without(tokens, relative.tokens);
  if (!contains(words, FURTHER_ALARM) || trimStart(words, `${NO_NAME}|${ASKS}`).length > 0) return undefined;
  const when = shiftedBy(shift.seconds, first, context);
  return when ? { ...BLANK_ITEM, kind: 'alarm', title: first.title, when } : undefined;
}

/** After an alarm for 7:30 tomorrow, "a backup at 7:45" is not for this evening. */
function timedBackup(said: Clause, first: KnownItem, context: TimeContext): NewItem | undefined {
  const { request } = said.reading;
  const [item, another] = request.type === 'create' ? request.items : [];
  if (!item?.when || item.when.repeat || another || said.reading.unread.length > 0) return undefined;
  const name = wordTokens(item.title ?? '');
  const isUnnamed = trimStart(name, NO_NAME).length === 0;
  const beside = readWhen(timeWords(said), context, first.atMs);
  const isAlarm = item.kind === 'alarm' || (isUnnamed && contains(name, SPARE));
  if (!isAlarm || !beside || Math.abs(beside.when.atMs - first.atMs) > FARTHEST_BACKUP_MS) return undefined;

  const isFurther = contains(wordTokens(said.text), `and|also|${FURTHER_ALARM}`);
  const hourOf = (atMs: number): number => wallTimeAt(atMs, context.zone).hour;
  // A plain "alarm at 8:30" may well be for today, but hardly for the other half of the day.
  if (!isFurther && hourOf(beside.when.atMs) === hourOf(item.when.atMs)) return undefined;
  const repeatsToo = isFurther && first.repeat && isTimeOfDay(timeWords(said));
  const repeating = repeatsToo ? shiftedBy((beside.when.atMs - first.atMs) / SECOND_MS, first, context) : null;
  const moment = repeating ? { when: repeating, alternatives: [] } : beside;
  return { ...item, ...moment, kind: 'alarm', title: isUnnamed ? first.title : item.title };
}
