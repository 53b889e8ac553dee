import type { Pattern } from '@/lib/language/core/pattern';
import type { Resolved } from '@/lib/language/core/resolve/resolved';
import { contains, endsWith, find, startsWith, trimEnd } from '@/lib/language/core/search';
import { type Token, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { scanPhrases } from '../phrases/scan';
import { readWholeTime } from '../phrases/whole-time';
import { COUNTDOWN } from './nouns';
import { EXCEPT, SCOPE } from './target';

export interface Destination {
  /** The words that pick the timer. */
  subject: Token[];
  tokens: Token[];
  resolved: Resolved;
}

const LONGEST_TIME = 16;

/** "(To 4) instead of 3". What is ruled out in "(to friday) but not the vet" is no time, and stays. */
function withoutOldTime(tokens: Token[], context: TimeContext): Token[] {
  const denial = find(tokens, 'instead of|rather than|(and|but|,) not');
  const isOfItem =
    denial && contains(denial.match, 'not') && scanPhrases(denial.after, { context, expectsTime: true }).length === 0;
  return denial && !isOfItem ? denial.before : tokens;
}

/** The longest ending that is all time, after a `marker` word if one is given. */
function splitOffTime(all: Token[], context: TimeContext, marker: Pattern | null): Destination | null {
  const wanted = withoutOldTime(all, context);
  const tokens = trimEnd(wanted, `${SCOPE}|now`);
  const scope = without(wanted, tokens);
  const mayBeMinutes = marker !== null && (contains(tokens, COUNTDOWN) || startsWith(tokens, 'it|that'));
  for (let at = Math.max(0, tokens.length - LONGEST_TIME); at < tokens.length; at++) {
    if (marker && !startsWith(tokens.slice(at), marker)) continue;
    const time = tokens.slice(marker ? at + 1 : at);
    const resolved = readWholeTime(time, context, { mayBeMinutes, isForAnyItem: marker !== null });
    if (resolved) return { subject: [...tokens.slice(0, at), ...scope], tokens: time, resolved };
  }
  return null;
}

/** The new time of "(move) the 3pm call to friday". */
export function findDestination(all: Token[], context: TimeContext): Destination | null {
  // Each item keeps its time of day in any case.
  const tokens = trimEnd(all, '(and? (at|keep) the)? same (time|times)');
  const countsFromIt = endsWith(tokens, 'later|earlier|after|before|the (following|previous) _|the next (day|morning)');
  const marker = countsFromIt ? 'to|until|into|for' : 'to|until|into';
  const whole = splitOffTime(tokens, context, marker);
  const left = whole ? null : find(tokens, EXCEPT);
  // In "move everything to friday except the vet" the exception belongs to the subject.
  const before = left && splitOffTime(left.before, context, 'to|until|into');
  return before ? { ...before, subject: [...before.subject, ...left.match, ...left.after] } : whole;
}

/** The same, also without "to": "(snooze) the dentist tomorrow", "(change) it 6". */
export function findLooseDestination(tokens: Token[], context: TimeContext): Destination | null {
  return findDestination(tokens, context) ?? splitOffTime(tokens, context, null);
}
