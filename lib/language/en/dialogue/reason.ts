/** The reason or remark that follows a skip or a report: "skip tonight's pill, the doctor said to hold it". */

import type { ReasonedSkip } from '@/lib/language/core/dialogue';
import { matchLength } from '@/lib/language/core/pattern';
import { contains, startsWith, trimStart } from '@/lib/language/core/search';
import type { TimeContext } from '@/lib/time/context';
import { targetOf } from '../changes/target';
import { isStatement } from '../clauses/facts';
import { read } from '../read';
import { opensWithTask } from '../requests/bare-task';
import { tokenise } from '../words/tokens';

const BECAUSE = 'because|cos|cause|(as|since) (i|im|he|hes|she|shes|we|they|its)|due to';
const SAID = 'said|says|told|advised|asked|orders|advice';
/** They make a statement of it, where "skip the aspirin, the statin" names a second thing. */
const STATES = `${SAID}|i|im|ive|he|hes|she|shes|we|they|theyre|its|is|was|were|are|has|had|felt|feels|feeling|seemed
  |wants|(left|right) _|too _|no _|none|out of|ran out|with _|sick|ill|unwell|asleep|away|closed|wouldnt|couldnt|didnt
  |cant|not (feeling|well|hungry)`;
/** The words go on with the request, or take it back. */
const GOES_ON = `and|but|or|then|also|only|just|except|actually|sorry|wait|oops|no (,|wait)|i (mean|meant)
  |(i|we) (need|have) to|thanks`;

export interface Reasoned {
  /** The words before the reason. */
  said: string;
  reason: string;
}

export function splitReason(text: string, context: TimeContext): Reasoned | undefined {
  const tokens = tokenise(text);
  const at = tokens.findIndex(
    (_, index) => index > 1 && matchLength(tokens, `,|;|.|-|:|BRACKET|${BECAUSE}`, index) > 0,
  );
  const words = at < 0 ? [] : trimStart(tokens.slice(at), 'BRACKET|because of?|cos|cause|as|since|due to');
  const [first] = words;
  if (!first || text.includes('?') || startsWith(words, GOES_ON) || opensWithTask(words)) return undefined;
  const isLed = contains(tokens.slice(at, at + 3), BECAUSE);
  if (!(isLed || contains(words, STATES)) || contains(words, 'instead|remind|as well')) return undefined;

  const rest = text.slice(first.start).trim();
  const reason = tokens[at]?.word === '(' ? rest.replace(/\)$/, '') : rest;
  const { request, spans, when } = read(reason, context);
  const isNews = request.type === 'other' || (isStatement(words) && when?.basis === 'vague');
  // A time in it may be a second day to skip, or the day to do it after all.
  const isOnlyTold =
    spans.length === 0
      ? request.type === 'other' || contains(words, SAID)
      : isNews && !contains(words, 'until|till|through|all|rest|for|too|ill|will|back|next|this week');
  return isOnlyTold ? { said: text.slice(0, tokens[at]?.start).trim(), reason } : undefined;
}

/** "She's been sick, skip it" */
function splitLeadingReason(text: string, context: TimeContext): Reasoned | undefined {
  const [, reason, order] = /^([^,]+),\s*(?:so )?(skip\b[^,]*)$/i.exec(text) ?? [];
  // In "I'm away friday, skip the plants" the reason says which day.
  return reason && read(reason, context).spans.length === 0 ? splitReason(`${order}, ${reason}`, context) : undefined;
}

export function readReasonedSkip(text: string, context: TimeContext): ReasonedSkip | undefined {
  const split = splitLeadingReason(text, context) ?? splitReason(text, context);
  if (!split) return undefined;
  const tokens = tokenise(split.said);
  const held = startsWith(tokens, 'hold|withhold') ? targetOf(tokens.slice(1), { text: split.said, context }) : null;
  // With no day, a hold has no end.
  if (held) return held.period ? { request: { type: 'skip', target: held }, note: split.reason } : undefined;
  const { request } = read(split.said, context);
  const change = request.type === 'create' ? request.orChange : request;
  const maySkip = change?.type === 'skip' || change?.type === 'pause' || change?.type === 'cancel';
  return maySkip ? { request: change, note: split.reason } : undefined;
}
