/** What a message says about one stored item. The same words may say nothing about another. */

import type { KnownItem } from '@/lib/language/core/dialogue';
import type { RevisionReading, Standing } from '@/lib/language/core/revision';
import { contains, endsWith, find, removeAll, startsWith } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { textOf, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { EXCEPT } from '../changes/target';
import { CHANGING, isMusing } from '../questions/musing';
import { opensWithTask } from '../requests/bare-task';
import { withoutCourtesy } from '../words/courtesy';
import { keyWords } from '../words/key-words';
import { isAboutAnotherThing } from '../words/naming';
import { tokenise } from '../words/tokens';
import { besideItsOwn } from './beside-its-own';
import { callOff } from './call-off';
import { countAfresh } from './count-afresh';
import { notThen, onlyThen } from './fewer';
import { isOnlyAGuess } from './guess';
import { addition, leftOutDays, limit, newEnd } from './limit';
import { newLength } from './new-length';
import { newTime } from './new-time';
import { retitle } from './retitle';
import { dropped, finished } from './settle';
import { shift, weekAfter } from './shift';
import { CHATTER, clausesIn, type Found, type Told, toldOf, withoutCorrecting } from './told';

const READERS: ((told: Told) => Found | null)[] = [
  retitle,
  countAfresh,
  onlyThen,
  notThen,
  limit,
  newEnd,
  leftOutDays,
  addition,
  besideItsOwn,
  newTime,
  shift,
  weekAfter,
  callOff,
  dropped,
  finished,
];

const ASKS_FOR_NEW =
  '(remind|wake|ping|tell|warn) me|remember|forget|(set|add|create) (a|an|another)|reminder (to|:)|(a|new) reminder|todo';
const CALLS_OFF_ASKING = '(dont|do not|no need to) (remind|wake|ping) me';
const ADDS_A_DOSE = 'add (a|an|another) DIGITS (am|pm)? dose';
const SOUNDS_LIKE_NEWS = `(got|was|is|been|were|are) (moved|pushed|bumped|changed|delayed)|rescheduled|postponed|cancelled
  |canceled|called off|no longer|anymore|from now on`;
const ANOTHER_ORDER = 'cancel|delete|move|push|add|snooze|rename|mark|skip|pause';
const DENIES_A_CHANGE = `(dont|do not|never|didnt|not to) (${CHANGING})|(not|isnt|wasnt) (cancelled|canceled|moved)`;
const EVERYDAY_VERB = 'drop|stop by|remove|turn|give|hold (a|an)';
const BROUGHT_NEWS =
  '(called|rang|phoned|texted|emailed|messaged|wrote) (me|us)? (and|,|.|to say|saying)|said|says|told (me|us)';
const PART_OF_DAY = 'morning|evening|night|bedtime';
const LONGEST_TELLER = 5;

/** "Wake me 20 minutes earlier" moves the alarm, where "remind me a day earlier too" adds a warning. */
function isShiftOfRing(tokens: Token[]): boolean {
  return contains(tokens, 'wake me') && endsWith(tokens, 'earlier|later|sooner');
}

function hasTwoOrders(told: Told): boolean {
  const joined = contains(without(told.tokens, told.naming), `and then? (${ANOTHER_ORDER})`);
  return joined || clausesIn(told).filter((clause) => startsWith(clause, ANOTHER_ORDER)).length > 1;
}

/** The reading that leaves the fewest words over. */
function bestReading(told: Told, isMused: boolean): Found | undefined {
  const words = without(told.tokens, told.naming);
  const unclear: Found | undefined = told.naming.length > 0 ? { revision: { type: 'unclear' }, unused: [] } : undefined;
  // "Don't cancel the dentist tomorrow" asks for no change, and is no new reminder either.
  if (isMused || contains(words, DENIES_A_CHANGE)) return contains(words, CHANGING) ? unclear : undefined;
  const readers = told.item.kind === 'countdown' ? [retitle, newLength, dropped] : READERS;
  const found = readers.flatMap((reader) => reader(told) ?? []).sort((a, b) => a.unused.length - b.unused.length);
  // To extend a course is never to put off its next dose.
  const lengthening = found.find(({ revision }) => revision.type === 'lengthen');
  const best = found[0]?.revision.type === 'shift' ? (lengthening ?? found[0]) : found[0];
  return best ?? (contains(words, SOUNDS_LIKE_NEWS) ? unclear : undefined);
}

/** Words that are left over may make it a task of its own, which only shares a word with this one. */
function isStillAboutIt({ text, tokens, naming, item }: Told, wordsNamed: number): boolean {
  const titleWords = keyWords(item.title);
  if (startsWith(withoutCorrecting(tokens), '(make|move|change|push|hold|skip|pause) (it|that) _')) return true;
  if (wordsNamed === 0 || (opensWithTask(without(tokens, naming.slice(1))) && !startsWith(tokens, 'make')))
    return false;
  if (wordsNamed >= titleWords.length) return true;
  // A title's first word is often a verb, or whose it is: "call", "dad".
  const isOnlyFirstWord = naming.every(({ raw }) => keyWords(raw)[0] === titleWords[0]);
  return !isOnlyFirstWord && !startsWith(tokens, EVERYDAY_VERB) && !isAboutAnotherThing(text, item.title);
}

/** "Dispatch called and the load fell through": who brought the news changes nothing. */
function whoToldIn({ tokens }: Told): Token[] {
  const told = find(tokens.slice(0, LONGEST_TELLER + 2), `_ just? (${BROUGHT_NEWS})`);
  return told ? [...told.before, ...told.match] : [];
}

/** "Evening pills" are not the "morning pills". */
function namesItsTwin({ tokens, naming, item }: Told): boolean {
  const own = find(tokenise(item.title), PART_OF_DAY)?.match[0]?.word;
  const said = tokens.find((token, at) => contains([token], PART_OF_DAY) && naming.includes(tokens[at + 1] as Token));
  return own !== undefined && said !== undefined && (said.word === 'morning') !== (own === 'morning');
}

function isJoinedToAnother({ tokens, naming }: Told): boolean {
  const words = removeAll(tokens, 'the|my|his|her');
  return words.some(
    (token, at) =>
      ['and', 'or'].includes(token.word) && naming.some((it) => it === words[at - 1] || it === words[at + 1]),
  );
}

export function readRevision(
  text: string,
  item: KnownItem,
  standing: Standing,
  context: TimeContext,
): RevisionReading | null {
  const all = tokenise(text);
  const tokens = removeAll(withoutCourtesy(all), CHATTER);
  if (
    contains(removeAll(tokens, `${CALLS_OFF_ASKING}|${ADDS_A_DOSE}`), ASKS_FOR_NEW) &&
    !contains(tokens, 'instead') &&
    !isShiftOfRing(tokens)
  )
    return null;
  const told = toldOf(text, tokens, item, standing, context);
  const wordsNamed = new Set(told.naming.map(({ word }) => word)).size;
  // The item that is left out of a change to all is the one that is not to change.
  const isExcepted = contains(tokens, 'everything|everyone|clear|all') && contains(tokens, `${EXCEPT}|save`);
  if ((wordsNamed === 0 && !standing.isSpokenOf) || isExcepted || hasTwoOrders(told) || namesItsTwin(told)) return null;
  const found = bestReading(told, isMusing(all) && !startsWith(tokens, 'can (it|that) (say|read)'));
  if (!found) return null;

  const { revision } = found;
  const unused = without(found.unused, whoToldIn(told));
  if (unused.length > 0 && !isStillAboutIt(told, wordsNamed)) return null;
  return {
    revision,
    wordsNamed,
    isGuess: found.isGuess === true || isOnlyAGuess(revision, told, wordsNamed),
    isOneOfSeveral: isJoinedToAnother(told),
    isOfAll: contains(tokens, 'all|both'),
    unused: unused.length > 0 ? textOf(unused, text) : undefined,
  };
}
