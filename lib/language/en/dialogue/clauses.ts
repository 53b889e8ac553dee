import type { Clause } from '@/lib/language/core/clause';
import { Cursor } from '@/lib/language/core/cursor';
import { matchLength } from '@/lib/language/core/pattern';
import { quotedSpans } from '@/lib/language/core/quotes';
import { contains, endsWith, find, isExactly, trimStart } from '@/lib/language/core/search';
import type { Span, Token } from '@/lib/language/core/tokens';
import { spanOf } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { readWhen } from '../answers';
import { isStatement } from '../clauses/facts';
import { read } from '../read';
import { tokenise } from '../words/tokens';
import { wordTokens } from './cues';

const MAX_CLAUSES = 12;
const JOINING = 'and (then|also)?|but|then|also|plus';
const LEADS_TO_TASK = 'call|ring|phone|email|text|write|go|try|(log|sign) (in|on)|go online';
const MOVING = 'move|push|bump|shift|reschedule|change|switch';
const CHATTER = `ok|okay|oh|ugh|hey|hi|so|well|actually|sorry|oops|wait|nvm|yay|omg|lol|(thanks|thank you|thx) _?
  |(good|bad|great) news|i? already (did|done|handled|took care of) (it|that)|change of (plan|plans)|new plan
  |(a? few|two|three|a? couple of?) (things|changes)`;
const NARROWS = `if|unless|only|except|keep|leave|stays|stay|same|instead|maybe|might|it|too|also|every|all|still|rest|DIGITS
  |moved|cancelled|canceled|off|didnt (pick up|answer)`;
const DENIAL = 'not|no longer|instead of|rather than|isnt|cant (do|make) it?|(moved|changed|pushed) from';
const ENDS_DENIAL = 'but|to|anymore|any more';

/** What stands between two clauses, if the token at `at` follows the end of one. */
function jointAt(tokens: Token[], at: number, text: string): Span | undefined {
  const [previous, token] = [tokens[at - 1], tokens[at]];
  if (!previous || !token || previous.end === token.start) return undefined;
  const isNewLine = text.slice(previous.end, token.start).includes('\n');
  if (isNewLine || /[.;?!]$/.test(previous.raw)) return { start: previous.end, end: token.start };

  // "To call and cancel the haircut" is one task.
  if (token.word === 'and' && endsWith(tokens.slice(0, at), `to (${LEADS_TO_TASK})`)) return undefined;

  const followsComma = previous.raw === ',';
  const start = followsComma ? previous.start : previous.end;
  // "Salt & pepper" is one thing.
  const length = token.raw === '&' ? 0 : matchLength(tokens, JOINING, at);
  const next = tokens[at + length];
  if (length > 0 && next && /\s/.test(text.charAt(next.start - 1))) return { start, end: next.start };
  return followsComma ? { start, end: token.start } : undefined;
}

export function clausesOf({ text, reading }: Clause, context: TimeContext): (Clause & Span)[] {
  const uncut = [...quotedSpans(text), ...reading.spans];
  const tokens = tokenise(text);
  const parts: Span[] = [];
  let from = 0;
  for (let at = 1; at < tokens.length && parts.length < MAX_CLAUSES - 1; at++) {
    const joint = jointAt(tokens, at, text);
    if (!joint || joint.start < from) continue;
    if (uncut.some(({ start, end }) => joint.start > start && joint.start < end)) continue;
    parts.push({ start: from, end: joint.start });
    from = joint.end;
  }
  parts.push({ start: from, end: text.length });

  let verb: string | undefined;
  return parts.flatMap((part) => {
    const own = text.slice(part.start, part.end);
    if (own.trim() === '') return [];
    // "Move the gym to 6 and the vet to friday" says its verb once.
    const words = verb && lacksVerb(own, context) ? `${verb} ${own}` : own;
    verb = find(tokenise(words), MOVING)?.match[0]?.raw;
    return { ...part, text: words, reading: words === text ? reading : read(words, context) };
  });
}

function lacksVerb(text: string, context: TimeContext): boolean {
  const tokens = tokenise(text);
  const to = tokens.findLast(({ word }) => word === 'to');
  const isNewTime =
    to !== undefined && (readWhen(text.slice(to.end), context) !== null || isTimeOfDay(text.slice(to.end)));
  return isNewTime && !contains(tokens, `${MOVING}|remind|reminder|set|add|bring|put|make`);
}

export function isAside({ text, reading }: Clause): boolean {
  const tokens = wordTokens(text);
  if (isExactly(tokens, CHATTER)) return true;
  return isStatement(trimStart(tokens, CHATTER)) && reading.spans.length === 0 && !contains(tokens, NARROWS);
}

export function withoutDeniedTimes(text: string, context: TimeContext): string {
  const cursor = new Cursor(tokenise(text));
  let kept = '';
  let from = 0;
  while (!cursor.isDone) {
    if (!cursor.take(DENIAL)) {
      cursor.at++;
      continue;
    }
    if (cursor.isDone || cursor.sees('until|before')) continue;
    const first = cursor.at;
    do cursor.at++;
    while (!cursor.isDone && !endsDenial(cursor));
    const { start, end } = spanOf(cursor.tokens.slice(first, cursor.at));
    if (!readWhen(text.slice(start, end), context)) continue;
    kept += text.slice(from, start).trimEnd();
    from = end;
  }
  return kept + text.slice(from);
}

function endsDenial(cursor: Cursor): boolean {
  return /^[,;!?.]$/.test(cursor.word) || cursor.sees(ENDS_DENIAL);
}

export function isTimeOfDay(text: string): boolean {
  const cursor = new Cursor(wordTokens(text));
  cursor.take('at|for|until');
  if (cursor.takeShaped(/^\d\d?(?:[:.]\d\d)?$/)) cursor.take('am|pm');
  else if (!cursor.take('noon|midnight')) return false;
  return cursor.isDone;
}
