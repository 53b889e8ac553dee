import { isElapsed } from '@/lib/language/core/length';
import { matchLength } from '@/lib/language/core/pattern';
import { contains, startsWith } from '@/lib/language/core/search';
import { without } from '@/lib/language/core/tokens';
import { commandInTask } from '../changes/command';
import { resettingAnAlarm } from '../changes/corrections';
import { isRunOnList } from '../items/clauses';
import { create, orChange } from '../items/create';
import { findUnknownTime } from '../items/unknown-time';
import { type TimePhrase, tokensOf } from '../phrases/scan';
import { isPoliteRequest, isQuestion } from '../questions/question';
import type { Finding, Sentence } from '../sentence';
import { entryFrame, listFrame } from './calendar-frame';
import { nounFrame, timingFrame } from './noun-frame';
import { isRemark } from './remarks';
import { verbFrame } from './verb-frame';

const TAB = '(this|the)? current? (tab|page)';

/** "snooze this tab until monday" */
export function snoozeTab(sentence: Sentence): Finding | null {
  const length = matchLength(
    sentence.tokens,
    `(snooze|reopen|hide|park|bring back) ${TAB} until?
      |put ${TAB} away until|(hide|close|park|put) ${TAB} away? ,? and? (bring it back|reopen it|(open|show) it again)`,
  );
  return length > 0 ? create({ kind: 'tab', tokens: sentence.tokens.slice(0, length) }, sentence) : null;
}

/** "remind me to…", "wake me at…" */
export function requestByVerb(sentence: Sentence): Finding | null {
  const isAsking = isQuestion(sentence.tokens) && !startsWith(sentence.tokens, 'when (i|its|it|the|my|we)');
  const frame = isAsking ? null : verbFrame(sentence);
  return frame && create(frame, sentence);
}

/** "set a timer for…", "alarm 7am", "add lunch to my calendar" */
export function requestByNoun(sentence: Sentence): Finding | null {
  if (isQuestion(sentence.tokens) && !isPoliteRequest(sentence.tokens)) return null;
  const frame = listFrame(sentence) ?? nounFrame(sentence) ?? entryFrame(sentence) ?? timingFrame(sentence);
  return frame && orChange(create(frame, sentence), resettingAnAlarm(sentence));
}

/** The "at 10" of "rice 20 min, stir at 10" counts minutes. */
function mayCountMinutes({ parts }: TimePhrase): boolean {
  return Boolean(parts.length ?? parts.offset ?? parts.clocks?.[0]?.isOpen);
}

/** A task with a time and no command: "dentist friday 3pm", "tea 4 min". */
export function taskWithTime(sentence: Sentence): Finding | null {
  const { tokens, phrases } = sentence;
  const timed = phrases.filter((phrase) => !phrase.isDescriptive && !phrase.parts.isUnspecific);
  const [first, ...others] = timed;
  const unknown = first ? null : findUnknownTime(tokens);
  // "I just put the cake in, 35 minutes"
  const endsInLength =
    first?.parts.length && first.before?.word === ',' && !first.after && startsWith(tokens, '(i|ive) just? put');
  if (!(first || unknown) || (!endsInLength && isRemark(without(tokens, tokensOf(timed), unknown ?? []), sentence)))
    return null;
  if (!first) return create({ kind: 'reminder', tokens: [] }, sentence);
  const { length } = first.parts;
  if (length && others.length === 0 && ['before', 'after', 'ahead', 'prior'].includes(first.after?.word ?? ''))
    return create({ kind: 'reminder', tokens: [] }, sentence);
  const isAllMinutes =
    others.length === 0 || (contains(tokens, ',|and') && others.every(mayCountMinutes)) || isRunOnList(tokens, timed);
  if (length && isElapsed(length) && isAllMinutes) return create({ kind: 'countdown', tokens: [] }, sentence);
  if (timed.every(({ parts }) => parts.length)) return null;
  return orChange(create({ kind: 'reminder', tokens: [] }, sentence), commandInTask(sentence));
}
