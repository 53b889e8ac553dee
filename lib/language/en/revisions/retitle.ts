/** "add bananas to that", "remove eggs from groceries", "not Soren, Sorrel", "doctor changed it to 40mg" */

import { distance } from 'fastest-levenshtein';
import { type Form, matchForm } from '@/lib/language/core/form';
import { unquote } from '@/lib/language/core/quotes';
import { contains, find, findAll, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { isDigits, isWord, type Span, spanOf, type Token, textOf, without } from '@/lib/language/core/tokens';
import { CALENDAR } from '../changes/nouns';
import { scanPhrases, tokensOf } from '../phrases/scan';
import { DOSE_UNIT } from '../words/doses';
import { keyWords } from '../words/key-words';
import { isPossessive, tokenise } from '../words/tokens';
import { firstDayIn } from './from-a-day';
import { type Found, isCorrecting, type Told, unusedAmong, withoutCorrecting } from './told';

const DOSE = `DIGITS (${DOSE_UNIT})`;
const DOSE_CHANGED = `changed|change|increased|increase|upped|up|raised|raise|bumped|lowered|lower|reduced|reduce|down
  |decreased|decrease|dropped|cut|doubled|halved|switched|update|now|make|should be|instead|new dose|not`;
const LONGEST_SWAP = 3;

function retitled(title: string, unused: Token[] = []): Found {
  return { revision: { type: 'retitle', title }, unused };
}

function replaced(title: string, { start, end }: Span, words: string): string {
  return title.slice(0, start) + words + title.slice(end);
}

/** Where the title has these words, in a row. */
function placeIn(title: string, words: Token[]): Span | null {
  const tokens = tokenise(title);
  const isSame = (a: Token, b: Token | undefined): boolean => keyWords(a.raw).join() === keyWords(b?.raw ?? '').join();
  const at = tokens.findIndex((_, start) => words.every((word, step) => isSame(word, tokens[start + step])));
  return at < 0 || words.length === 0 ? null : spanOf(tokens.slice(at, at + words.length));
}

function hasTime(tokens: Token[], { context }: Told): boolean {
  return scanPhrases(tokens, { context, expectsTime: tokens.length === 1 }).length > 0;
}

/** Whether the words stand for the item and say no more. */
function isTheItem(words: Token[], told: Told): boolean {
  const isNamed = words.some((token) => told.naming.includes(token));
  const isPointedAt = told.isSpokenOf && isExactly(words, 'it|(that|this) (one|list|reminder)?|the (list|reminder)');
  return (isNamed && unusedAmong(words, 'list', told).length === 0 && !contains(words, CALENDAR)) || isPointedAt;
}

function added(told: Told): Found | null {
  const { tokens, item, text } = told;
  const split = startsWith(tokens, 'add|put|append|include') ? find(tokens.slice(1), 'to|on|onto|in') : null;
  if (!split || split.before.length === 0 || !isTheItem(trimEnd(split.after, 'too|as well'), told)) return null;
  // "The shopping list" is not "Grandad's shopping".
  if (
    contains(split.after, 'list') &&
    told.naming.length > 0 &&
    isPossessive(tokenise(item.title)[0]) &&
    !told.naming.some(isPossessive)
  )
    return null;
  if (hasTime(split.before, told) || contains(split.before, 'note|notes|warning|time|link|reminder|alarm')) return null;
  const isHeading = !/[:,]/.test(item.title) && keyWords(item.title).length === 1;
  return retitled(`${item.title}${isHeading ? ':' : ','} ${textOf(split.before, text)}`);
}

function removed(told: Told): Found | null {
  const { tokens, item } = told;
  const split = startsWith(tokens, 'remove|delete|take|drop|cross|scratch')
    ? find(tokens.slice(1), 'from|off of?|out of')
    : null;
  if (!split || !isTheItem(split.after, told) || placeIn(item.title, [...split.match, ...split.after])) return null;
  let { title } = item;
  const things = textOf(split.before, told.text).split(/,| and /);
  for (const thing of things.map((words) => trimStart(tokenise(words), 'the|and'))) {
    const place = placeIn(title, thing);
    if (!place) return null;
    const [before, after] = [title.slice(0, place.start), title.slice(place.end)];
    const joint = /^\s*(,|and\b)\s*/;
    title = joint.test(after) ? before + after.replace(joint, '') : before.replace(/\s*(,|:|\band)?\s*$/, '') + after;
  }
  return title.trim() ? retitled(title.trim()) : null;
}

export function hasDose(title: string): boolean {
  return contains(tokenise(title), DOSE);
}

function newDose(told: Told): Found | null {
  const { tokens, item, text, naming, context } = told;
  const [old, anotherOld] = findAll(tokenise(item.title), DOSE);
  const doses = findAll(tokens, DOSE);
  const [dose, another] = doses.filter((it) => !placeIn(item.title, it));
  const cue = find(tokens, DOSE_CHANGED);
  const isBare = told.isJustSet && old && without(tokens, ...doses).filter(isWord).length === 0;
  if (!dose || !(cue || isCorrecting(told) || isBare)) return null;
  if (another || anotherOld) return { revision: { type: 'unclear' }, unused: [] };

  const oldAmount = findAll(tokens, '(from|not) DIGITS').flat();
  // "Starting tomorrow" changes nothing, if it next rings tomorrow.
  const first = firstDayIn(tokens, context);
  const words = without(tokens, ...doses, oldAmount, first && first.fromMs <= item.atMs ? first.words : []);
  const timeWords = tokensOf(scanPhrases(words, { context, expectsTime: false }));
  const isDoneTo = cue?.after.some((token) => naming.includes(token) || token.word === 'it');
  const unused = unusedAmong(
    without(words, isDoneTo ? without(cue?.before ?? [], timeWords) : []),
    `${DOSE_CHANGED}|from|on|went|takes|dosage`,
    told,
  );
  const title = old ? replaced(item.title, spanOf(old), textOf(dose, text)) : `${item.title} ${textOf(dose, text)}`;
  return retitled(title, unused);
}

/** "Change sertraline from 50 to 100". No hour is that high, or has a decimal point. */
function newAmount(told: Told): Found | null {
  const { tokens, naming, item } = told;
  const [old, another] = findAll(tokenise(item.title), DOSE);
  const { amount: [figure, more] = [] } =
    matchForm(without(tokens, naming), `(${DOSE_CHANGED}) (the|my|it)? (from DIGITS)? to <amount>`) ?? {};
  const isAmount =
    figure && !more && (/^\d+\.\d$/.test(figure.word) || (/^[1-9]\d+$/.test(figure.word) && Number(figure.word) > 12));
  if (!old?.[0] || another || !isAmount) return null;
  return { ...retitled(replaced(item.title, old[0], figure.raw)), isGuess: true };
}

/** The words to take out and those to put in their place. */
function swapIn(tokens: Token[]): [Token[], Token[]] | null {
  const ordered = startsWith(tokens, 'change|replace|swap') ? find(tokens.slice(1), 'to|with|for') : null;
  if (ordered) return [ordered.before, ordered.after];
  const denial = find(tokens, 'not|instead of');
  if (denial && denial.before.length > 0) return [denial.after, denial.before];
  const split = find(denial?.after ?? tokens, denial ? ',|-|but|its|i meant' : 'should (be|say)');
  return split && [split.before, split.after];
}

function swapped(told: Told): Found | null {
  const { item, text } = told;
  const trimmed = (words: Token[]): Token[] => trimEnd(trimStart(words, 'its|it is|thats|i meant|but|the|with'), '!');
  const [old = [], wanted = []] =
    swapIn(trimStart(withoutCorrecting(told.tokens), 'its|it is|thats'))?.map(trimmed) ?? [];
  const place = told.isSpokenOf ? placeIn(item.title, old) : null;
  const fresh = wanted.filter((token) => !placeIn(item.title, [token]));
  if (!place || fresh.length === 0 || fresh.length > LONGEST_SWAP) return null;
  const namesTime = scanPhrases(wanted, { context: told.context, expectsTime: true }).length > 0;
  if (namesTime && !isDigits(old[0])) return null;
  const found = retitled(replaced(item.title, place, textOf(fresh, text)));
  // "Change the meeting to zoom" may only say where it is.
  const isOfWhole = keyWords(item.title).length <= old.length && startsWith(told.tokens, 'change');
  return {
    ...found,
    isGuess: isOfWhole || fresh.length > old.length + 1 || contains(fresh, 'i|im|is|was|no|yet|now|ok|cancel|delete'),
  };
}

/** Those of the title that it may be another spelling of. */
function wordsNear({ word }: Token, title: string): Token[] {
  return tokenise(title).filter((old) => old.word !== word && distance(old.word, word) <= word.length / 2);
}

/** "*Sorrel", "typo, Sorrel" */
function respelt(told: Told): Found | null {
  const [word, another] = withoutCorrecting(told.tokens);
  if (!word || another || !told.isJustSet || !contains(told.tokens, 'typo|*|meant') || hasTime([word], told))
    return null;
  const [old, alsoNear] = wordsNear(word, told.item.title);
  return old && !alsoNear ? retitled(replaced(told.item.title, old, word.raw)) : null;
}

const TITLE = 'the? (title|name|label|text|wording)';
const NEW_TITLE: Form = `(label|title) (it|that) <title>|(can|have|make)? (it|that) (say|read) <title>
  |(edit|change|new) ${TITLE} : <title>|<name> (should|(was|is) (supposed|meant) to) (say|read|be called) <title>
  |(edit|change|update|fix|set) (${TITLE} (of <name>)?|<name> ${TITLE}) (to (say|read)?|so (it|that it) (says|reads)) <title>`;

/** "Label it rice", "that should say flowers", "rename errands costco run" */
function titledAnew(told: Told): Found | null {
  const { tokens, text, item, isSpokenOf } = told;
  const { name, title } = matchForm(tokens, NEW_TITLE) ?? {};
  if (title) {
    const words = without(name ?? [], tokensOf(scanPhrases(name ?? [], { context: told.context, expectsTime: false })));
    if (!(name ? isTheItem(words, told) : isSpokenOf)) return null;
    const [word, another] = title;
    const [old, alsoNear] = word && !another && name ? wordsNear(word, item.title) : [];
    return retitled(old && word && !alsoNear ? replaced(item.title, old, word.raw) : unquote(textOf(title, text)));
  }
  const oldLength = tokenise(item.title).length;
  const rest = tokens.slice(oldLength + 1);
  const isNamedWhole = startsWith(tokens, 'rename') && placeIn(item.title, tokens.slice(1, oldLength + 1)) !== null;
  return isNamedWhole && rest.length > 0 && !contains(rest, 'to|as') ? retitled(unquote(textOf(rest, text))) : null;
}

export function retitle(told: Told): Found | null {
  const listed = told.item.kind === 'countdown' ? null : (added(told) ?? removed(told));
  return listed ?? titledAnew(told) ?? newDose(told) ?? newAmount(told) ?? swapped(told) ?? respelt(told);
}
