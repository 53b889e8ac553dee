/** The words around a new time: which are only talk, which are left over, and whether the rest asks for a move. */

import type { Target } from '@/lib/language/core/reading';
import { contains, endsWith, find, removeAll, startsWith } from '@/lib/language/core/search';
import { type Token, without } from '@/lib/language/core/tokens';
import { scanPhrases } from '../phrases/scan';
import { opensWithTask } from '../requests/bare-task';
import { LIGHT_WORDS } from '../words/light-words';
import { TASK_VERB } from '../words/task-verbs';
import { isPossessive, tokenise } from '../words/tokens';
import { fragmentIn, type SaidTimes } from './said-times';
import { clausesIn, isCorrecting, SLEEPS_IN, type Told, unusedAmong } from './told';

export const WAS_MOVED = `moved|pushed|bumped|shifted|rescheduled|changed|switched|postponed|delayed|brought|rebooked
  |moving|(been|was|got) put (back|forward)|continued (it|the)
  |(moves|changes|switches|shifts|continued|adjourned|slid|slipped|put off|reset) (to|until)|→|- >`;
export const MOVE = `kick|roll|update|put (it|that)|put _? _? off until|gimme until|give me until|move|push|bump|shift
  |reschedule|change|switch|swap (it|that|the)|postpone`;
const ALSO_A_NOUN = 'shift|move|change|switch|update|roll|kick|push|bump';
const RESTATES = `(make|making) (it|that|the)|(should|needs to|has to|supposed to|meant to) (be|go to)|instead
  |(is|its|are) (now|actually)|actually|new (time|date)|one is|(it will|itll|will now) be`;
const IS_NOW = '(is|its|are) now|(it will|itll|will now) be';
const NOT_BEFORE = '(cant|cannot|wont|not|isnt) _? _? _? until|gave (me|us) until|got an extension';
const AGREED = '(settled|agreed) on?|(im|were|we are) doing|booked (me|us) in';
const QUALIFIES = `not|except|only|until|unless|rename|add|also|instead|make|should|every|rest|cancel|cancelled
  |canceled|delete|off|${WAS_MOVED}`;
const PUTS_OFF = 'postpone|postponed|delay|delayed|extend|extended|push|pushed|slipped|put (it|that|the _)? (off|back)';
export const STATES = 'is|its|thats|are|be|starts|begins';
const VOCABULARY = `${WAS_MOVED}|${AGREED}|${NOT_BEFORE}|anymore|any more|${MOVE}|${RESTATES}|${STATES}|except|back|up
  |forward|over|out|until|do|lets|going|gonna|repeat|repeats|earlier|later|early|late|time|day|date|start
  |${LIGHT_WORDS}|coming|arriving|leaves|leaving|departs|begins|due|renews|(remind|wake) me up?|had|me in|same day
  |the? (letter|card|email|text|invite|sheet) says|(can|could) only|still`;

export function putsOff(tokens: Token[]): boolean {
  return contains(tokens, PUTS_OFF) && !contains(tokens, 'up|forward|earlier');
}

function saysMoved({ tokens, naming }: Told): boolean {
  const moved = `${WAS_MOVED}|${MOVE}|(make|making) (it|that)|${AGREED}|${IS_NOW}|${NOT_BEFORE}`;
  // With nothing to move, "shift at 6" and "leave for my shift" have a noun.
  const hasObject =
    naming.length > 0 || contains(tokens, 'it|that|this|them|one|to|until|for (today|tomorrow)|instead');
  return contains(
    removeAll(without(tokens, naming), hasObject ? `(my|your|our) (${ALSO_A_NOUN})` : ALSO_A_NOUN),
    moved,
  );
}

/** Clauses such as "the dentist called", that neither narrow the change nor ask for another. */
function asidesOf(told: Told, isMoved: boolean): Token[][] {
  const hasTime = (clause: Token[]): boolean =>
    fragmentIn(clause) !== null || scanPhrases(clause, { context: told.context, expectsTime: true }).length > 0;
  // Without a verb of moving, "sorry, parents' evening, thursday at 6" is about another thing.
  const isTalk = (clause: Token[]): boolean =>
    isMoved
      ? !opensWithTask(clause) || clause.length === 1
      : contains(
          clause,
          'oh|i|im|we|it|its|thats|is|was|got|who|likes|says|said|rang|called|phoned|telephoned|texted|emailed',
        );
  const clauses = clausesIn(told);
  // "The lab is shut until thursday so my slot is now friday"
  const isReason = (clause: Token[], at: number): boolean => {
    const next = clauses[at + 1] ?? [];
    const leadsToNext = told.tokens[told.tokens.indexOf(next[0] as Token) - 1]?.word === 'so';
    const names = (words: Token[]): boolean => words.some((token) => told.naming.includes(token));
    const isOrder = startsWith(next, `${MOVE}|make (it|that)`);
    return isMoved && (isOrder || (leadsToNext && names(next))) && !names(clause) && hasTime(next);
  };
  return clauses.filter(
    (clause, at) => isReason(clause, at) || (!hasTime(clause) && !contains(clause, QUALIFIES) && isTalk(clause)),
  );
}

/** The message less its asides. Only one that sounds like a change may have any. */
export function withoutAsides(told: Told, saidScope: Target['scope']): Token[] {
  const { tokens } = told;
  const isMoved = saysMoved(told);
  const soundsLikeChange =
    isMoved || isCorrecting(told) || saidScope !== null || contains(tokens, ', not|instead') || endsWith(tokens, 'now');
  return soundsLikeChange ? without(tokens, ...asidesOf(told, isMoved)) : tokens;
}

/** Who moved it plays no part: "(the clinic) moved the scan". */
export function leftOver(words: Token[], told: Told): Token[] {
  const moved = find(without(words, told.naming), WAS_MOVED);
  const isObject = (token: Token): boolean =>
    token.start > (moved?.match[0]?.start ?? Infinity) && (told.naming.includes(token) || token.word === 'it');
  return without(unusedAmong(words, VOCABULARY, told), moved && words.some(isObject) ? moved.before : []);
}

/** A message with its new time taken out. */
export interface AroundTime {
  /** Less those that name the item. */
  words: Token[];
  unused: Token[];
  times: SaidTimes;
  saidScope: Target['scope'];
  /** The time picks some of a repeat's occurrences. */
  picksSome: boolean;
}

/** These make it a change even where the item is named with no verb of moving. */
function isPlainlyOfIt({ words, unused, times, saidScope }: AroundTime, { text, naming, item }: Told): boolean {
  const all = tokenise(text);
  // The "'s" of "the vet's now at 2" is a verb.
  const isSaidOfIt = naming.some(isPossessive) || contains(words, `${AGREED}|leaves|departs|starts|coming|do`);
  const isNow = naming.length > 0 && isSaidOfIt && (contains(words, 'now|actually') || saidScope === 'series');
  const isForOneDay = item.repeat !== undefined && contains(all, '(just|only) for? (today|tonight|tomorrow|this _)');
  // "Let's go with the 19th for that", "nails 2pm now": no word is left that could name a new task.
  const saysOnlyThat =
    unused.length === 0 &&
    !contains(all, 'again|also|too|and|another') &&
    contains(words, naming.length > 0 ? 'now|same day' : 'it|its|that');
  const isForGood = saidScope === 'series' && item.repeat !== undefined && naming.length > 0 && unused.length === 0;
  return (
    isNow ||
    (isForGood && !contains(all, `also|too|and|another|${MOVE}`)) ||
    isForOneDay ||
    saysOnlyThat ||
    times.isDenied
  );
}

export function asksForMove(around: AroundTime, told: Told): boolean {
  const { words, times, saidScope, picksSome } = around;
  const { naming, tokens } = told;
  if (isPlainlyOfIt(around, told) || (told.item.kind === 'alarm' && contains(tokens, SLEEPS_IN))) return true;
  // "Make gym 7", unlike "make dinner at 7".
  const isMadeSo =
    startsWith(tokens, 'make') &&
    !naming.includes(tokens[0] as Token) &&
    startsWith(times.used, 'DIGITS|once|twice|three|daily|weekly|fortnightly|monthly|yearly');
  const isPromised =
    startsWith(tokens, `(ill|i will|im going to|im gonna) (${TASK_VERB}|do|have)`) &&
    !contains(tokens, 'again|too|also|another');
  if ((isMadeSo || isPromised) && naming.length > 0 && around.unused.length === 0) return true;
  const isStated = contains(words, STATES) && (saidScope !== null || picksSome || naming.length === 0);
  const isCued =
    saysMoved(told) ||
    isStated ||
    isCorrecting(told) ||
    contains(words, `${RESTATES}|except`) ||
    contains(tokens, 'one is');
  // "No, dentist friday" may be another dentist, and "move the car at 5" is a task.
  const hasVerb =
    contains(words, `${STATES}|${RESTATES}|${WAS_MOVED}|to|until|meant|reschedule|postpone|update`) ||
    contains(times.used, 'on');
  return isCued && (naming.length === 0 || hasVerb);
}
