import { matchLength } from '@/lib/language/core/pattern';
import { contains, find, isExactly, startsWith, trimEnd } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { CALENDAR, COUNTDOWN, ENGAGEMENT, OWN_THING_OR_CALENDAR } from '../changes/nouns';
import type { Finding, Sentence } from '../sentence';
import { asking, SHOWING } from './asking';
import { isPoliteRequest, isQuestion } from './question';

const TIME_LEFT =
  'left|remaining|remains|remain|status|how (long|much)|longer|almost|nearly|elapsed|(time|timer) up|time check';
const SHOWING_ENGAGEMENTS = 'show|list|tell me|check (my|if|for)|give me|read|display|find (my|all)|see my|know';
const MAKING = 'a|an|another|new|set|setup|create|make|add|put|start|schedule|have|(turn|switch) on|enable|activate';

/** "How many reminders are left" counts them; "how many minutes are left" times one. */
function typeOf(tokens: Token[]): 'list' | 'time-left' {
  if (contains(tokens, 'reminders|alarms|events|appointments|meetings')) return 'list';
  const timesCountdown =
    contains(tokens, COUNTDOWN) && startsWith(tokens, 'when|whens|is|has|how many (minutes|seconds|hours)');
  return timesCountdown || contains(tokens, TIME_LEFT) ? 'time-left' : 'list';
}

function asksAboutEngagements(tokens: Token[]): boolean {
  if (!contains(tokens, ENGAGEMENT) || contains(tokens, 'near (me|here|by)|nearby|in town|local')) return false;
  if (
    isExactly(tokens, `(my|all|any|upcoming|next|todays|tomorrows) _? (${ENGAGEMENT}) for? (today|tomorrow|this week)?`)
  ) {
    return contains(tokens, 'events|appointments|meetings|tasks|next');
  }
  const isMine = contains(
    tokens,
    'i|my|we|our|any|me|next|upcoming|there|scheduled|planned|the (meeting|appointment|event)',
  );
  return isMine && (isQuestion(tokens) || startsWith(tokens, SHOWING_ENGAGEMENTS));
}

/** A question about a timer, alarm, reminder or the calendar, or an order to show them. */
export function statusQuestion(sentence: Sentence): Finding | null {
  const { tokens } = sentence;
  const noun = find(tokens, OWN_THING_OR_CALENDAR);
  if (isPoliteRequest(tokens)) return null;
  const task = tokens.slice(matchLength(tokens, 'when do i ((have|need) to)?'));
  if (!noun && task.length < tokens.length && startsWith(task, 'leave for'))
    return asking('list', { ...sentence, tokens: task });
  if (!noun) return asksAboutEngagements(tokens) ? asking('list', sentence) : null;
  const wantsNew =
    contains(noun.before, 'a|an|another|new|get (me|us)? up') && !contains(noun.before, 'list|if|whether|all|of');
  const isOrder = startsWith(tokens, SHOWING) && !wantsNew;
  // "I did set an alarm, right?"
  const checks = startsWith(tokens, '(i (did|have|already)|ive) already? set') && sentence.text.includes('?');
  if (checks)
    return asking('list', { ...sentence, tokens: trimEnd([...noun.match, ...noun.after], 'right|didnt i|havent i') });
  return isOrder || isQuestion(tokens) ? asking(typeOf(tokens), sentence) : null;
}

/** The same without a question's form: "timer status", "my reminders for today", "that alarm, what's it set to?" */
export function statusRemark(sentence: Sentence): Finding | null {
  const { tokens, phrases } = sentence;
  const noun = find(tokens, OWN_THING_OR_CALENDAR);
  if (!noun) return null;
  if (contains(noun.after, ', (whats|when is|what (time|is|day))|set for (what|when)')) return asking('list', sentence);
  if (contains(noun.before, MAKING)) return null;
  if (contains([...noun.before, ...noun.after.slice(0, 3)], TIME_LEFT)) return asking(typeOf(tokens), sentence);

  const isPlural = contains(noun.match, `timers|alarms|reminders|alerts|notifications|${CALENDAR}`);
  const givesNewTime = phrases.some(({ parts }) => parts.clocks || parts.length || parts.offset);
  const isListed = isPlural && (contains(noun.before, 'all|any|my|upcoming|current|active') || !givesNewTime);
  return isListed || contains(noun.before, 'next|any|what|which|when|how') ? asking('list', sentence) : null;
}
