import { matchLength } from '@/lib/language/core/pattern';
import type { ChangeRequest } from '@/lib/language/core/reading';
import { contains, endsWith, find, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { readWholeTime } from '../phrases/whole-time';
import { isQuestion } from '../questions/question';
import type { Finding, Sentence } from '../sentence';
import { isPossessive } from '../words/tokens';
import { act } from './actions';
import { isLength } from './amount';
import { findDestination, findLooseDestination } from './destination';
import { moveTo } from './move';
import { FOREIGN_THING, OWN_THING } from './nouns';

const CORRECTING = `actually|no|nope|sorry|wait|oops|wrong (day|date|time)|rather|i (mean|meant|said)
  |on second (thought|thoughts)|scratch that|(delete|cancel) that (and|,)|better|only`;
const MAKE_IT = 'lets? (make|set|do) (it|that|this)|(it|that)? (should|needs to|has to) be|repeat (it|that)';
const LONGEST_CORRECTION = 20;

/** "actually make it 6", "no, friday", "make that 10 minutes", "6pm instead", "not friday, thursday" */
export function correction(sentence: Sentence): Finding | null {
  const { tokens, context } = sentence;
  const corrected = trimStart(tokens, CORRECTING);
  const meant = (startsWith(corrected, 'not') && find(corrected, ', but?|but')?.after) || corrected;
  const rest = meant.slice(matchLength(meant, MAKE_IT));
  const isCorrecting =
    rest.length < tokens.length ||
    contains(tokens, 'instead|, not|(is|would be|works) better') ||
    endsWith(tokens, 'not (this|that) _');
  if (!isCorrecting || rest.length > LONGEST_CORRECTION) return null;
  const wanted = trimEnd(
    trimStart(find(rest, 'instead of|,? not')?.before ?? rest, '(remind|wake) me up? ((about|of) (it|that))?'),
    'instead',
  );
  const resolved = readWholeTime(wanted, context, { mayBeMinutes: true });
  return resolved && moveTo('move', { subject: [], tokens: wanted, resolved }, sentence);
}

const SETTING_AGAIN = '(set|make|repeat|put) (my|the|that|this|all)|(need|want) (that|this) _ set';

/** "set the egg timer to 5 minutes instead", "repeat my alarm on weekdays", "put monday's reminders to tuesday" */
export function resetting(sentence: Sentence): Finding | null {
  const tokens = trimStart(sentence.tokens, 'i');
  if (!startsWith(tokens, SETTING_AGAIN) || !contains(tokens, `${OWN_THING}|wake up`)) return null;
  const picksExisting = startsWith(tokens, '_ (that|this|all)') && findDestination(tokens, sentence.context) !== null;
  // "Make the pasta timer 12 minutes" changes one, where "make my alarm for 7" sets one.
  const rest = startsWith(tokens, 'make') ? (find(tokens, OWN_THING)?.after ?? []) : [];
  const restates = !startsWith(rest, 'for|at|to|on|in') && readWholeTime(trimStart(rest, 'now'), sentence.context);
  const isChange =
    picksExisting || restates || contains(tokens, 'instead|rather than|, not') || startsWith(tokens, 'repeat');
  return isChange ? act('move', tokens.slice(1), sentence) : null;
}

/** "Set my alarm to 7:15" or "set tomorrow's alarm for 7:15" moves the one that there is, if there is one. */
export function resettingAnAlarm(sentence: Sentence): ChangeRequest | null {
  const { tokens } = sentence;
  const isOfADay = startsWith(tokens, 'set _ alarm (to|for)|make _ alarm') && isPossessive(tokens[1]);
  const isOfTheOne =
    startsWith(tokens, 'set (my|the) alarm to DIGITS') &&
    sentence.phrases.every(({ parts }) => parts.clocks?.[0]?.isOpen);
  const destination =
    isOfADay || isOfTheOne
      ? findLooseDestination(trimEnd(tokens.slice(1), ',? (just|only) for? (today|tomorrow)'), sentence.context)
      : null;
  const request = destination && moveTo('move', destination, sentence).request;
  return request?.type === 'move' && (request.target.period || isOfTheOne) ? request : null;
}

const WAS_MOVED = `(got|was|is|has been?|been)? (moved|pushed|brought) (it|that)? (up|forward|back) (to|until|by)?
  |(got|was|is|has been?|been)? (moved|rescheduled|postponed|delayed|changed|pushed) (it|that)? back?
  (to|until|by)|(got|was|is|has? been) (moved|rescheduled|postponed|changed) for|(is|was|has been)? delayed|is now`;
const LONGEST_NAME = 5;

/** "the dentist got moved to monday", "standup is now at 10", "they moved it up an hour" */
export function moveReport(sentence: Sentence): Finding | null {
  const found = isQuestion(sentence.tokens) ? null : find(sentence.tokens, WAS_MOVED);
  if (!found || found.before.length > LONGEST_NAME || contains(found.before, FOREIGN_THING)) return null;
  if (contains(found.before, 'remind') || isExactly([...found.before, ...found.match], '(it|the time)? is now'))
    return null;
  const subject = contains(found.match, 'it|that') ? [] : found.before;
  if (contains(found.match, 'up|forward|back') && !endsWith(found.match, 'to|until')) {
    const action = contains(found.match, 'back') ? 'add-time' : 'take-time';
    return isLength(found.after) ? act(action, [...subject, ...found.after], sentence) : null;
  }
  const resolved = readWholeTime(found.after, sentence.context);
  if (resolved && endsWith(found.match, 'by|delayed'))
    return contains(found.match, 'postponed|delayed|pushed') && sentence.phrases.some(({ parts }) => parts.length)
      ? act('add-time', [...subject, ...found.after], sentence)
      : null;
  return resolved && moveTo('move', { subject, tokens: found.after, resolved }, sentence);
}
