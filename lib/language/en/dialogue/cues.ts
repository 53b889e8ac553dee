import type { Cues } from '@/lib/language/core/dialogue';
import type { Pattern } from '@/lib/language/core/pattern';
import {
  contains,
  endsWith,
  find,
  isExactly,
  removeAll,
  startsWith,
  trimEnd,
  trimStart,
} from '@/lib/language/core/search';
import { type Token, textOf } from '@/lib/language/core/tokens';
import { hasShortIs } from '../clauses/facts';
import { MEAL } from '../moments/landmarks';
import { isMusing, weighsAChange } from '../questions/musing';
import { WEEKDAY } from '../words/calendar-names';
import { TASK_VERB } from '../words/task-verbs';
import { isPossessive, tokenise } from '../words/tokens';

const ASKS_FOR_ONE = `remind|reminds|reminded|reminding|reminder|reminders|remember|forget|forgot|timer|alarm|alert
  |countdown|set|schedule|calendar|wake|(ping|nudge|buzz|tell|warn|notify|let) me|(can|could|would|will) you`;
const IS_A_SENTENCE = `i|im|ive|we|us in|weve|they|theyre|theyve|theyll|he|hes|she|shes|it|itll|is|are|was|were|can
  |could|will|has|moved|changed`;
/** Without their apostrophes these are other words: "ill", "well", "its". */
const CONTRACTED = 'ill|id|well|wed|its|cant';
const TELLS_NEWS = 'from now on|going forward|instead|rather than|anymore|no longer|(thats|is) the last|still DIGITS';
/** Beside a stored item's name, these say that it is not as it was: "late checkout, 1pm". */
const HINTS_AT_CHANGE = `early|earlier|late|later|extra|said|says|wants|didnt|finishes|ends|(this|that) week|only|now
  |confirmed|should|leaves|departs|needs to be|(today|tonight|tomorrow) only|make _ _? _? (repeat|recur)`;
const WANTS_KNOWN = '(set|i want|id like|i would like) (the|my)';
const MUST_BE_DONE = '((needs|need|has|have) to|must|should) be done|(needs|need) doing';
const CORRECTS = 'oops|whoops|sorry|no no|nope|my (bad|mistake)|wrong|too (early|late)';
const OPENS_QUESTION = `(ok|okay|so|and|hey)? ,? (who|whos|what|whats|when|whens|where|wheres|why|which|how|hows|is|are
  |am|was|were|does|did|has|do (i|we|you)|have (i|you)|should|any|anything)`;

/** This "it" is no item. */
const WEATHER = `(it|its|it is) not? (rains|raining|snows|snowing|pours|dry|wet|sunny|windy|icy|freezes|freezing)`;

function hasContraction(tokens: Token[], words: Pattern): boolean {
  return contains(
    tokens.filter(({ raw }) => /['’]/.test(raw)),
    words,
  );
}

function asksWhen(tokens: Token[]): boolean {
  const isChoice = startsWith(tokens, 'is|do i have') && contains(tokens, `${WEEKDAY}|today|tomorrow|next`);
  const opensSo = startsWith(tokens, 'when|whens|(what|which) (time|times|day|days|date)');
  return (opensSo || isChoice) && !contains(tokens, 'did|was|were|last|should|after|before|leave|can|could');
}

export function saysIt(tokens: Token[]): boolean {
  const words = removeAll(tokens, WEATHER);
  return contains(words, 'it|itll') || hasContraction(words, 'its');
}

function givesOnlyAReason(tokens: Token[]): boolean {
  const asking = find(tokens, '(,|.|;|so) remind me');
  return (
    asking !== null &&
    asking.after.length > 0 &&
    !contains(asking.after, 'to|about|that|of|before|again') &&
    !startsWith(asking.before, `${TASK_VERB}|add`)
  );
}

export function cuesIn(text: string): Cues {
  const tokens = tokenise(text);
  // "Set my alarm" names no item, as "set the dentist for 4" does.
  const wantsKnown = startsWith(tokens, WANTS_KNOWN) && !startsWith(tokens, `${WANTS_KNOWN} (alarm|timer|reminder)`);
  const retimes = wantsKnown || contains(tokens, '(remind|reminding) me (of|about) _ _? _? (every|each)');
  const opensWithTask = startsWith(tokens, `${TASK_VERB}|add`);
  const hasAskingWord = contains(tokens, ASKS_FOR_ONE);
  return {
    asksForOne: hasAskingWord || startsWith(tokens, 'also|another'),
    hintsAtChange:
      retimes ||
      ((startsWith(tokens, '(make|replace|swap|switch|end) (the|my|his|her)') ||
        (startsWith(tokens, 'make') && isPossessive(tokens[1]))) &&
        !hasAskingWord) ||
      (startsWith(tokens, 'add') && contains(tokens, 'dose')) ||
      (contains(tokens, HINTS_AT_CHANGE) && (!opensWithTask || startsWith(tokens, 'make|do')) && !hasAskingWord),
    isSentence: contains(tokens, IS_A_SENTENCE) || hasContraction(tokens, CONTRACTED) || hasShortIs(tokens),
    ownsATask:
      contains(tokens, '(i|we) (also|still|really|just)? (have|need|must|should|want|got)') &&
      !contains(tokens, 'should have'),
    opensWithTask,
    saysMore: contains(tokens, 'more|extra|another|longer'),
    endsWithInstead: contains(wordTokens(text).slice(-1), 'instead'),
    saysIt: saysIt(tokens),
    isNews: contains(tokens, TELLS_NEWS),
    corrects: startsWith(tokens, CORRECTS) || contains(tokens, 'the (first|second|last|other) one'),
    givesOnlyAReason: givesOnlyAReason(tokens),
    isForGood: contains(tokens, 'from now on|going forward'),
    isQuestion: isMusing(tokens),
    asksWhen: asksWhen(tokens),
    weighsAChange: weighsAChange(tokens),
  };
}

export function readChangeOrNew(text: string): 'change' | 'new' | undefined {
  const words = trimEnd(trimStart(wordTokens(text), 'yes|no|its|it is|thats|this is|a|the'), 'please');
  if (isExactly(words, 'change (to that|it|that)?|move (it|that)?')) return 'change';
  return isExactly(words, 'something? (new|else|different) (one|reminder)?|separate one?') ? 'new' : undefined;
}

export function asksMoreThanALook(title: string): boolean {
  const tokens = tokenise(title);
  return startsWith(tokens, TASK_VERB) && !startsWith(tokens, 'read|look|open|see|watch|check|join|(come|go|get) back');
}

export function opensQuestion(text: string): boolean {
  return startsWith(wordTokens(text), OPENS_QUESTION);
}

export function namesAMeal(text: string): boolean {
  return contains(tokenise(text), `${MEAL}|bed`);
}

export function opensTitle(text: string): boolean {
  return startsWith(tokenise(text), '(to|about) _');
}

export function knownThingIn(title: string): string | undefined {
  const words = trimStart(tokenise(title), 'do|deal with|see to|take care of');
  const tokens = trimEnd(words, `(is|are)? due|${MUST_BE_DONE}`);
  const isKnown = startsWith(tokens, '(the|that|my) _') || (tokens.length > 0 && endsWith(words, MUST_BE_DONE));
  return isKnown ? textOf(tokens, title) : undefined;
}

/** Without punctuation and emoji. */
export function wordTokens(text: string): Token[] {
  return tokenise(text).filter(({ raw }) => /[\p{L}\p{N}]/u.test(raw));
}
