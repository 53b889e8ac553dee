import { matchLength } from '@/lib/language/core/pattern';
import { BARE_TARGET } from '@/lib/language/core/reading';
import { contains, find, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { readWholeTime } from '../phrases/whole-time';
import type { Finding, Sentence } from '../sentence';
import { act } from './actions';

const UNDO = `(oops|whoops|no|wait|sorry|actually)? (no|wait)? ((undo|revert) (that|it|this|the? last (one|change|thing|action)?)?
  |(take|put|bring) (that|it) back)`;
const TAKES_BACK = `(oops|whoops|oh|no|wait|sorry|actually|ok|ah)? no? (oops|whoops|never mind that?|nevermind that?|nvm|nm
  |(scratch|scrap|strike|forget|ignore|disregard) that|forget it|(change|move|switch) (it|that) back|i take (it|that) back
  |dont bother|i? didnt mean (to|that|it)|that was (a mistake|an accident)|(wrong|not that) one)`;
const DENIES_DONE = `(oops|whoops|oh|no|wait|sorry|actually) no? (i|he|she|we) (didnt|havent|hasnt|did not) (actually|really)?
  (take|taken|give|given|do|done|finish|finished)? (it|them|that)? yet?`;
const HEARD = `i (hear|heard) (you|it)|got it|stop it already|make it stop|shh|shhh|off
  |be (silent|still)|no more (noise|ringing|beeping)|(cut|knock) it (out|off)`;
const AWAKE = '(i am|im) (up|awake) now?';
const HAD_IT = '(i|ive|i have)? (just|already)? had (it|them) already?';
const THEY_HAD_IT = '((he|she) has?|hes|shes) (just|already)? (had|taken|took) (it|them) (now|already)?';
const NOT_NOW = 'not now|not yet|later|(remind|ask) me later|let me sleep|sleep';

const IS_BACK_ON = '(oops|oh|no|wait|sorry|actually)? (no|nvm|never mind)? (put (it|that) back|its back on)';

/** "No I didn't, that was my vitamin", "the rain's stopped, put it back" */
function takesBackWithReason({ tokens, phrases }: Sentence): boolean {
  const comma = find(tokens, ',');
  if (phrases.length > 0) return false;
  return isExactly(comma?.before ?? [], DENIES_DONE) || isExactly(comma?.after ?? tokens, IS_BACK_ON);
}

/** What people say back to something that has just rung or been set. */
export function shortReply(sentence: Sentence): Finding | null {
  const { tokens } = sentence;
  if (isExactly(tokens, UNDO)) return { request: { type: 'undo' } };
  if (isExactly(tokens, `${TAKES_BACK}|${DENIES_DONE}`)) return { request: { type: 'undo', isOfLastTurn: true } };
  if (takesBackWithReason(sentence)) return { request: { type: 'undo', isOfLastTurn: true } };
  if (isExactly(tokens, AWAKE)) return { request: { type: 'silence', target: BARE_TARGET, isAwake: true } };
  if (isExactly(tokens, HEARD)) return act('silence', [], sentence);
  if (
    isExactly(tokens, '(do|run) (it|that) again|((took|had|gave him|gave her) (_ more|another _?) ,? and?)? same again')
  )
    return act('restart', [], sentence);
  if (isExactly(tokens, 'not (today|tonight|this time)')) return act('skip', tokens.slice(1), sentence);
  if (isExactly(tokens, `${HAD_IT}|${THEY_HAD_IT}`)) return act('done', [], sentence);
  if (isExactly(tokens, NOT_NOW)) return act('snooze', [], sentence);
  const putOff = tokens.slice(matchLength(tokens, 'not (right? now|yet) ,? (give me|gimme|i need)?'));
  if (putOff.length < tokens.length && readWholeTime(putOff, sentence.context)) return act('snooze', putOff, sentence);
  return isExactly(tokens, 'scratch it|(drop|kill|end) (that|it)') ? act('cancel', [], sentence) : null;
}

const DONE_BEFORE = `(i am|im|all|its|thats|it is)? (done|finished) with?
  |(i|ive|i have)? just? already? (finished|completed|did|done|took|taken)`;
const DONE_AFTER = '(is|are)? all? (done|finished|completed|complete|taken)';
const ASKS = 'did (i|you|we|he|she|they|the|my|a)|(is|are|has|have|what|when|how) _';
const LONGEST_REPORT = 7;

/** "done", "done with the laundry", "I took my pill", "laundry is done" */
export function doneReport(sentence: Sentence): Finding | null {
  const { phrases } = sentence;
  const said = trimStart(sentence.tokens, 'k|kk|yep|yup|yea');
  // What it was taken with names no item.
  const tokens = startsWith(said, '(took|taken) (it|them) with') ? said.slice(0, 2) : said;
  const namesAnotherTime = phrases.some(({ parts }) => parts.daysAhead !== 0 || parts.clocks);
  if (tokens.length > LONGEST_REPORT || namesAnotherTime || startsWith(tokens, ASKS)) return null;
  const opening = matchLength(tokens, DONE_BEFORE);
  const subject = opening > 0 ? tokens.slice(opening) : trimEnd(tokens, DONE_AFTER);
  const isReport = subject.length < tokens.length && !contains(subject, 'a|an|get|be|have|when|well|not|you');
  return isReport ? act('done', subject, sentence) : null;
}
