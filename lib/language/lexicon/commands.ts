/** Changes to what is set: "lösche den Wecker", "añade 5 minutos", "décale le dentiste à jeudi". */

import { Cursor } from '@/lib/language/core/cursor';
import { DAY_SECONDS, ifOnCalendar, type Length, secondsOf } from '@/lib/language/core/length';
import { matchLength } from '@/lib/language/core/pattern';
import type { ChangeRequest } from '@/lib/language/core/reading';
import { contains, endingLength, endsWith, find, removeAll, startsWith } from '@/lib/language/core/search';
import { namesDay } from '@/lib/language/core/time-parts';
import { spanOf, type Token, textOf, without } from '@/lib/language/core/tokens';
import type { Action, Lexicon } from './lexicon';
import { findNoun } from './nouns';
import { leadOf, type Phrase, scanPhrases } from './phrases';
import type { Finding, Sentence } from './sentence';
import { take } from './table';
import { namingWords, targetOf } from './target';
import type { Verb } from './verbs';
import { wholeTimeParts } from './whole-time';

const LONGEST_NAME = 4;

export type Change = Omit<Finding, 'request'> & { request: ChangeRequest };

/** The length to add or take off. One that stands by the word for a timer is that timer's own. */
function amountIn(tokens: Token[], lexicon: Lexicon): { phrase: Phrase; length: Length } | undefined {
  const noun = findNoun(tokens, lexicon);
  const lengths = scanPhrases(tokens, lexicon, 'length').flatMap((phrase) => {
    const length = phrase.groups[0].length ?? phrase.groups[0].offset;
    return length ? { phrase, length } : [];
  });
  const isOwn = (phrase: Phrase): boolean =>
    noun?.kind === 'countdown' &&
    (phrase.tokens.at(-1) === noun.before.at(-1) ||
      (phrase.tokens[0] === noun.after[0] && leadOf(phrase, lexicon) === 'for'));
  return lengths.findLast(({ phrase }) => !isOwn(phrase));
}

/** From the first word for "to" after which all is time. In "demain à 10h" that word only leads the hour. */
function destinationIn(tokens: Token[], lexicon: Lexicon): Token[] | undefined {
  const { destination, of } = lexicon.words;
  const isTime = (at: number): boolean => wholeTimeParts(tokens.slice(at), lexicon) !== undefined;
  const at = tokens.findIndex((_, index) => matchLength(tokens, destination, index) > 0 && isTime(index));
  const last = scanPhrases(tokens, lexicon, null).find(
    (phrase) => at < 0 || phrase.tokens.includes(tokens[at] as Token),
  );
  const start = last ? tokens.indexOf(last.tokens[0] as Token) : -1;
  const leadsHour = at < 0 || take(new Cursor(tokens, at), lexicon.tables.leads) === 'at';
  if (last && leadsHour && !startsWith(last.tokens, of) && isTime(start)) return tokens.slice(start);
  return at < 0 ? undefined : tokens.slice(at);
}

function byAmount(action: Action, rest: Token[], sentence: Sentence): Change | undefined {
  const { lexicon } = sentence;
  const { more, less } = lexicon.words;
  const amount = amountIn(rest, lexicon);
  if (!amount) return undefined;
  const { phrase, length } = amount;
  const seconds = secondsOf(length);
  const others = without(rest, phrase.tokens);
  const isBack = action === 'take-time' || action === 'remove' || contains(rest, less);
  const target = targetOf(removeAll(others, `${more}|${less}`), sentence);
  const found = { seconds, spans: [spanOf(phrase.tokens)] };
  const isNewLength =
    action === 'move' && target.kind === 'countdown' && startsWith(phrase.tokens, lexicon.words.destination);
  const to = textOf(phrase.tokens, sentence.text);
  if (isNewLength) return { ...found, request: { type: 'move', target, to } };
  // "Verschieb es auf in 2 Stunden" counts from now, and says nothing of a repeat's other days.
  const isPutOff = action === 'move' || action === 'snooze';
  if (isPutOff && leadOf(phrase, lexicon) === 'in')
    return { ...found, request: { type: 'move', target: { ...target, scope: 'occurrence' }, to } };
  // Days are counted from the item's own moment.
  if (action === 'snooze' && !isBack && seconds < DAY_SECONDS)
    return { ...found, request: { type: 'snooze', target, to } };
  return {
    ...found,
    request: { type: isBack ? 'take-time' : 'add-time', target, seconds, length: ifOnCalendar(length) },
  };
}

function moveOrShift(action: Action, rest: Token[], sentence: Sentence): Change {
  const to = destinationIn(rest, sentence.lexicon);
  const [parts] = (to && wholeTimeParts(to, sentence.lexicon)) ?? [];
  const shifted = to && !parts?.offset ? undefined : byAmount(action, rest, sentence);
  if (shifted) return shifted;
  const target = targetOf(without(rest, to ?? []), sentence);
  const { following } = sentence.lexicon.words;
  const words = to && !(following && endsWith(to, following)) ? textOf(to, sentence.text) : null;
  const spans = to ? [spanOf(to)] : [];
  // What is put off to another day keeps its hour.
  if (action === 'snooze' && !(parts && namesDay(parts)))
    return { spans, request: { type: 'snooze', target, to: words } };
  if (action === 'snooze')
    return { spans, request: { type: 'move', target: { ...target, scope: 'occurrence' }, to: words } };
  const lacksAmount = !to && (action === 'add-time' || action === 'take-time');
  return {
    spans,
    request: lacksAmount ? { type: action, target, seconds: null } : { type: 'move', target, to: words },
  };
}

/** "Alarga el jarabe 2 días" is about the end of a course, where "2 días más tarde" is about its next dose. */
function lengthening(rest: Token[], sentence: Sentence): Change {
  const change = moveOrShift('add-time', rest, sentence);
  const { request } = change;
  if (request.type !== 'add-time' || !request.seconds || request.seconds % DAY_SECONDS !== 0) return change;
  return { ...change, request: { ...request, daysLonger: request.seconds / DAY_SECONDS } };
}

/** In "ajoute un rappel dans 5 minutes" and "añade un temporizador de 5 minutos" the length is the new item's. */
function isAboutANewItem(rest: Token[], lexicon: Lexicon): boolean {
  const { set, indefinite } = lexicon.words;
  const before = findNoun(rest, lexicon)?.before;
  return before !== undefined && endsWith(before, `(${indefinite}) (${set})?`);
}

/** Without its reason: "supprime les quilles, la saison est finie". A clause with a time or an exception is no reason. */
function withoutReason(tokens: Token[], lexicon: Lexicon): Token[] {
  const { because, remark, is, didIt, except, and } = lexicon.words;
  const { before = tokens, after = [] } = find(tokens, ',') ?? {};
  const isReason =
    contains(after, `${remark}|${is}|${didIt}`) &&
    !contains(after, `${except}|${and}`) &&
    scanPhrases(after, lexicon, null).length === 0;
  // In "lösch das, Kino fällt aus" the reason is what names the item.
  return find(tokens, because)?.before ?? (isReason && namingWords(before, lexicon).length > 0 ? before : tokens);
}

export function readCommand({ action, rest: said }: Verb, sentence: Sentence): Change | undefined {
  const { lexicon } = sentence;
  const { someTime } = lexicon.words;
  const rest = withoutReason(said, lexicon);
  if ((action === 'add' || action === 'move') && isAboutANewItem(rest, lexicon)) return undefined;
  if (action === 'add') {
    const isFirst = findNoun(rest, lexicon)?.before.length === 0;
    const addsTime = !isFirst && (amountIn(rest, lexicon) !== undefined || contains(rest, someTime));
    return addsTime ? lengthening(removeAll(rest, someTime), sentence) : undefined;
  }
  if (action === 'add-time') return lengthening(rest, sentence);
  if (action === 'move' || action === 'snooze' || action === 'take-time') return moveOrShift(action, rest, sentence);
  const shortened = action === 'remove' ? byAmount(action, rest, sentence) : undefined;
  if (shortened) return shortened;
  // The name after "except" is the one item that must be left alone.
  if (contains(rest, lexicon.words.except)) return undefined;
  const target = targetOf(rest, sentence);
  // To stop a countdown is to be rid of it. A reminder or an alarm only falls silent.
  const isStopped = action === 'silence' && target.kind === 'countdown';
  if (action !== 'cancel' && action !== 'remove' && !isStopped) return { request: { type: action, target } };
  const isLoose = !target.name && !target.kind;
  return { request: { type: 'cancel', target, ...(isLoose && { isLoose }) } };
}

/** "5 Minuten länger", "10 minutos más", "encore 2 minutes": a change with no verb. */
export function readMoreOrLess(sentence: Sentence): Change | undefined {
  const { tokens, lexicon } = sentence;
  const { more, less, set } = lexicon.words;
  const amount = contains(tokens, `${more}|${less}`) ? amountIn(tokens, lexicon) : undefined;
  if (!amount) return undefined;
  const [first, last] = [
    tokens.indexOf(amount.phrase.tokens[0] as Token),
    tokens.indexOf(amount.phrase.tokens.at(-1) as Token),
  ];
  const isBeside =
    matchLength(tokens, `${more}|${less}`, last + 1) > 0 ||
    endingLength(tokens, `${more}|${less}`, first) > 0 ||
    contains(amount.phrase.tokens, more);
  const others = removeAll(without(tokens, amount.phrase.tokens), `${more}|${less}|${set}`);
  // "In 2 Stunden nochmal Fieber messen" is a new task, and "cinq heures moins le quart" an hour.
  const longestName = amount.phrase.groups[0].offset && !contains(amount.phrase.tokens, more) ? 0 : LONGEST_NAME;
  const isShort =
    namingWords(others, lexicon).length <= longestName &&
    !scanPhrases(tokens, lexicon, null).some(({ groups }) => groups[0].clocks);
  if (!isBeside || !isShort) return undefined;
  const change = byAmount('add-time', removeAll(tokens, set), sentence);
  // "In 20 Minuten nochmal" counts from now.
  const isAgain = change?.request.type === 'add-time' && others.length === 0 && amount.phrase.groups[0].offset;
  const to = textOf(amount.phrase.tokens, sentence.text);
  return isAgain ? { ...change, request: { type: 'snooze', target: change.request.target, to } } : change;
}
