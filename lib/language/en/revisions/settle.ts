/** With no time in them: "scratch the ladder thing", "poker's off", "petrol sorted", "cat's fed, tick it off". */

import type { Pattern } from '@/lib/language/core/pattern';
import { endOfCourse } from '@/lib/language/core/resolve/repeat/lengthened';
import { contains, endsWith, find, startsWith } from '@/lib/language/core/search';
import { isDigits, type Token, without } from '@/lib/language/core/tokens';
import { scanPhrases } from '../phrases/scan';
import { LIGHT_WORDS } from '../words/light-words';
import { isPossessive } from '../words/tokens';
import { clausesIn, type Found, type Told, unusedAmong } from './told';

const DELETES = 'delete|remove|erase|get rid of';
const DROPS = `${DELETES}|cancel|drop|scrap|scratch|ditch|nix|axe|kill|bin|(forget|ignore) about?|dont bother with?
  |no need (for|to)?|(dont|do not|wont|shant|no longer) (need|be needing|have to) (to remind me)?|not going to
  |(bailed|flaked) on?|(take|knock) _? _? _? off (of? (my|the) (list|plate|schedule|calendar))?|off my (plate|list)
  |postponed indefinitely`;
const FINISHES = `(tick|check|cross) _? _? off|mark _? _? as? (done|complete)|done|finished|complete|completed|sorted
  |handled|taken care of|all set`;
const CHORE = 'snooze|move|remind|cancel|buy|order|book|call|ring|email|pay|get|(i|we)? need';
const INSIDE_A_VERB = 'off|not|rid|bother|going|care|list|plate|last|already|longer|needing|remind';
const FOR_GOOD = 'anymore|any more|altogether|for good|permanently';
/** After these, cancelling is a call that the user has to make. */
const AN_ERRAND = '(need|needs|have|has|got|remember|want) to|gotta|must|should';
const HOLDS_BACK =
  'not|dont|didnt|isnt|hasnt|havent|never|if|unless|almost|nearly|half|when|once|until|but|except|still';

function ownsOff(clause: Token[], { naming }: Told): boolean {
  const owner = clause.at(-2);
  return endsWith(clause, 'off') && isPossessive(owner) && naming.some((token) => token === owner);
}

/** The clause that has one of `verbs`, and otherwise only names the item. The others may give reasons, but no time. */
function clauseWith(verbs: Pattern, told: Told): Token[] | undefined {
  const { tokens, naming, context } = told;
  const times = scanPhrases(tokens, { context, expectsTime: false }).filter(({ parts }) => !parts.isDoubtful);
  const clauses = clausesIn(told);
  const order = clauses.findLast((clause) => contains(without(clause, naming), verbs));
  const words = without(order ?? [], naming);
  const verb = find(words, verbs);
  if (!order || !verb || endsWith(verb.before, AN_ERRAND) || naming.includes(verb.match[0] as Token)) return undefined;

  const isTimed = times.some(
    ({ parts, tokens: [first] }) => parts.clocks || parts.daysAhead || order.includes(first as Token),
  );
  const reasons = without(clauses.flat(), order);
  if (isTimed || contains(reasons, 'if|unless|except|instead|only|keep') || without(order, naming).some(isDigits))
    return undefined;
  // The words inside "take the ladder off" are checked like any others.
  const rest = [...verb.before, ...verb.match.slice(1, -1), ...verb.after];
  const isPlain = unusedAmong(rest, `${LIGHT_WORDS}|${FOR_GOOD}|${verbs}|${INSIDE_A_VERB}`, told).length === 0;
  return isPlain && !contains(verb.before, HOLDS_BACK) ? order : undefined;
}

export function dropped(told: Told): Found | null {
  const { tokens, item } = told;
  const order = clauseWith(DROPS, told) ?? clausesIn(told).find((clause) => ownsOff(clause, told));
  // "Drop off the ladder" and "take the ladder" are tasks.
  if (!order || startsWith(order, 'drop (off|by|in)') || (item.kind === 'countdown' && contains(order, 'off')))
    return null;
  const isForGood =
    contains(tokens, `${FOR_GOOD}|${DELETES}`) || (contains(order, 'cancel|need|needing') && told.naming.length > 0);
  return { revision: { type: 'end', isForGood }, unused: [] };
}

export function finished(told: Told): Found | null {
  const order = clauseWith(FINISHES, told);
  const isOwnTask = order && startsWith(order, 'get|have|need') && !contains(order, 'off');
  if (!order || isOwnTask || contains(told.tokens, HOLDS_BACK)) return null;
  // The chore in "done the drops, and buy more" is no reason.
  const chores = clausesIn(told).filter(
    (clause) => clause[0] !== order[0] && clause.length > 2 && startsWith(clause, CHORE),
  );
  // Between doses, "I finished the antibiotic" is more likely about the whole course.
  const { repeat, isWaiting } = told.item;
  const mayBeOver =
    !isWaiting && endOfCourse(repeat, told.context) !== undefined && contains(order, 'finished|done with');
  return { revision: { type: mayBeOver ? 'end' : 'done' }, unused: chores.flat() };
}
