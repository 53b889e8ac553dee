import type { ChangeRequest } from '@/lib/language/core/reading';
import { contains, find, isExactly, removeAll, startsWith } from '@/lib/language/core/search';
import { type Token, without } from '@/lib/language/core/tokens';
import { isStatement } from '../clauses/facts';
import { type TimePhrase, tokensOf } from '../phrases/scan';
import type { Finding, Sentence } from '../sentence';
import { withoutCourtesy } from '../words/courtesy';
import { act } from './actions';
import { findAmount, isShift } from './amount';
import { findDestination } from './destination';
import { actionOf, findVerb, type Order } from './find-verb';
import { CALENDAR, ENGAGEMENT, FOREIGN_THING, OCCASION, OWN_THING } from './nouns';
import { THAT_TIME } from './spans';
import { EXCEPT, targetOf } from './target';
import type { Action } from './verbs';

const PRONOUN =
  '(it|that|this|them) (all|one)?|everything|all|both|the? (next|last) one?|the _? _? _? one|for|the time _?';
const MANY = `(everything else?|the rest|the lot|(all of?)? (my|the)? (stuff|things)|them all?|all|both of (them|those)) (for|on|from|until|through)? until?`;
const NO_COMMAND = `check (in|out) is? (done|complete|finished)|(switch|turn) on|drop me
  |i? (dont|do not) (want|need) to (miss|forget|be late|oversleep|go|work|do)`;
const LONGEST_NAME = 6;

const CHANGES_TIME: Action[] = ['move', 'add-time', 'take-time'];
const SELDOM_A_TASK: Action[] = ['skip', 'rename', 'done'];

/** "everything except the vet", "the rest", "(tomorrow's) stuff" */
function picksMany(words: Token[]): boolean {
  return (
    startsWith(words, 'except') ||
    isExactly(find(words, EXCEPT)?.before ?? words, MANY) ||
    startsWith(words, ',? (all|everything) but')
  );
}

function namesOwnThing({ object }: Order): boolean {
  const noun = find(object, OWN_THING);
  // "Finish the report friday, set an alert" and "don't want to miss it, alert me" name no timer to act on.
  const asksForNew =
    noun && (contains(noun.before, '(set|create|make) (a|an)|remind me') || startsWith(noun.after, 'me|us'));
  return noun !== null && !asksForNew;
}

function isPlainlyOurs({ verb, object }: Order, action: Action, sentence: Sentence): boolean {
  if (contains(object, CALENDAR)) return action !== 'resume';
  if (contains(object, FOREIGN_THING) && action !== 'snooze') return false;
  if (isShift(object, sentence)) return true;
  const amount =
    action === 'add-time' || action === 'take-time' || action === 'restart' ? findAmount(object, sentence) : null;
  // "Cut the grass for 30 minutes" changes no timer, unlike "cut 5 minutes" or "cut it by 5 minutes".
  const isChore =
    startsWith(sentence.tokens, 'cut|trim|shave|lower|push|bump') && !contains(object, 'by|back|it|off|from|out');
  if (amount && (!isChore || amount.tokens[0] === object[0])) return true;
  if (verb.needsNoun) return false;
  if (
    action === 'snooze' ||
    startsWith(sentence.tokens, '(_ _?|you? (dont|do not) need to) (remind|reminding|nagging|wake) me')
  )
    return true;
  return CHANGES_TIME.includes(action) && findDestination(object, sentence.context) !== null;
}

/** With no timer named, "cancel netflix on friday" is a task to be reminded of, and "skip this song" is not ours. */
function picksByName({ verb, object }: Order, action: Action, sentence: Sentence): boolean {
  if (startsWith(sentence.tokens, 'wipe') && picksMany(without(object, tokensOf(sentence.phrases)))) return true;
  if (verb.needsNoun)
    return startsWith(sentence.tokens, 'drop|kill|ditch|nix|axe|scratch') && isExactly(object, '(that|this) one');
  if (
    startsWith(sentence.tokens, '(call|name) it') &&
    sentence.phrases.length === 0 &&
    !startsWith(object, 'a day|a night|quits|off')
  )
    return true;
  const words = without(object, tokensOf(sentence.phrases));
  if (words.length === 0 || isExactly(words, PRONOUN) || picksMany(words)) return true;
  if (action === 'rename' && startsWith(object, '(it|that|this) one? (to|as)')) return true;
  if (contains(object, FOREIGN_THING)) return false;
  if (SELDOM_A_TASK.includes(action) || startsWith(sentence.tokens, 'i? no longer need to')) return true;

  const times = sentence.phrases.filter((phrase) => !phrase.isDescriptive);
  const isEngagement = contains(object, ENGAGEMENT) || (action === 'cancel' && contains(object, OCCASION));
  if (isEngagement || startsWith(sentence.tokens, 'delete (the|my|all)|cancel all'))
    return times.every(({ parts }) => !parts.offset);
  const isEverydayVerb = CHANGES_TIME.includes(action) && !startsWith(sentence.tokens, 'reschedule|postpone|extend');
  return (
    times.length === 0 && !isEverydayVerb && words.length <= LONGEST_NAME && !startsWith(object, 'by|at|in|a|an|to')
  );
}

/** The "until friday" of "update the log every day until friday" ends a repeat, and is no time to move to. */
function isRepeatingTask(action: Action, { tokens, phrases }: Sentence): boolean {
  const isBounded = ({ parts, before }: TimePhrase): boolean =>
    Boolean(parts.repeats && (parts.until ?? parts.range)) && before?.word !== 'to';
  return action === 'move' && phrases.some(isBounded) && !contains(tokens, `it|that|${OWN_THING}`);
}

/** "Shift wednesday 7pm" is worked, not moved. */
function isWorkShift({ object }: Order, { tokens, phrases }: Sentence): boolean {
  const words = without(object, tokensOf(phrases));
  return (
    startsWith(tokens, 'shift') &&
    phrases.length > 0 &&
    isExactly([...tokens.slice(0, 1), ...words], 'shift (starts|ends)?')
  );
}

/** "(Turn off) that alarm, I'm sleeping in" */
function withoutReason(object: Token[], { phrases }: Sentence): Token[] {
  const split = find(object, ',|because|cause|since');
  const reason = split?.after ?? [];
  const narrows =
    contains(reason, `${EXCEPT}|if|unless|only|keep|instead|not`) ||
    tokensOf(phrases).some((it) => reason.includes(it));
  return split && !narrows && (isStatement(reason) || startsWith(reason, '_ my')) ? split.before : object;
}

/** A command that opens with its verb: "cancel the pasta timer", "push it back an hour". */
export function command(sentence: Sentence): Finding | null {
  const order = findVerb(sentence.tokens);
  if (!order || startsWith(sentence.tokens, NO_COMMAND)) return null;
  const action = actionOf(order, sentence);
  if (isRepeatingTask(action, sentence) || isWorkShift(order, sentence)) return null;
  const isOurs = namesOwnThing(order) || isPlainlyOurs(order, action, sentence) || picksByName(order, action, sentence);
  return isOurs
    ? act(action, action === 'rename' ? order.object : withoutReason(order.object, sentence), sentence)
    : null;
}

/** In tokens. The rest of the message is read again after each mark in it. */
const LONGEST_REASON = 80;
const AFTER_A_REASON = ',|.|;|-|:|!|so';

/** "I'm sick, move everything to tomorrow". The dates in "away 10-14 march, pause all reminders" say when. */
export function commandAfterReason(sentence: Sentence): Finding | null {
  const { tokens, phrases } = sentence;
  const timeWords = tokensOf(phrases);
  const at = tokens
    .slice(0, LONGEST_REASON)
    .findIndex(
      (token, index) =>
        !timeWords.includes(token) &&
        (startsWith([token], AFTER_A_REASON) || /^\p{Extended_Pictographic}/u.test(token.raw)) &&
        findVerb(withoutCourtesy(tokens.slice(index + 1))),
    );
  if (at < 1 || contains(tokens.slice(0, at), `remind|if|${OWN_THING}`)) return null;
  const own = withoutCourtesy(tokens.slice(at + 1));
  const order = findVerb(own);
  const ownSentence = {
    ...sentence,
    tokens: own,
    phrases: phrases.filter((phrase) => own.some((token) => token === phrase.tokens[0])),
  };
  const finding = command(ownSentence);
  if (!order || !finding || !('target' in finding.request) || !(finding.request.target.all || contains(own, THAT_TIME)))
    return null;
  const reasonTime = tokens.slice(0, at).filter((token) => timeWords.includes(token) || token.word === 'until');
  if (finding.request.target.period || reasonTime.length === 0) return finding;
  const object = removeAll(order.object, `(on|from|for)? (${THAT_TIME})`);
  return act(actionOf(order, ownSentence), [...reasonTime, ...object], ownSentence);
}

/** What a task such as "cancel gym tomorrow" or "no gym today" would command, if a timer of that name rang then. */
export function commandInTask(sentence: Sentence): ChangeRequest | null {
  const order = findVerb(sentence.tokens);
  const isCalledOff = startsWith(sentence.tokens, 'no');
  if (!order || (order.verb.needsNoun && !isCalledOff)) return null;
  const target = targetOf(order.object, sentence);
  if (!target.name || (!target.period && target.clockMinutes.length === 0)) return null;
  const type = isCalledOff ? 'cancel' : order.verb.action;
  if (type === 'snooze' || type === 'rename') return null;
  const isMove = type === 'move' || type === 'add-time' || type === 'take-time';
  return isMove ? { type: 'move', target, to: null } : { type, target };
}
