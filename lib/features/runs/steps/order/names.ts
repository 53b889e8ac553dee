/** What a step's timer is called: the food, if the step itself says which is cooking, and otherwise the action. */

import { find, findAll } from '@/lib/language/core/search';
import { isWord, type Span, spanOf, type Token } from '@/lib/language/core/tokens';
import { CLOCK_UNIT_WORD } from '@/lib/language/en/durations/units';
import { withVerbForms } from '@/lib/language/en/words/inflections';
import { firstSpan, isOnly, spansOf, textAfter, tokeniseProse } from '@/lib/language/en/words/prose';
import { findLengths, PER_SIDE } from '../lengths/roles';
import { restsBetween } from '../repeats/rests';
import { COOL_DOWN, EXERCISE, REST, WARM_UP } from '../vocabulary';
import { KNOWN } from './things';

const ACTIONS =
  `rest|bake|roast|simmer|boil|parboil|fry|cook|chill|cool|soak|steam|grill|broil|rise|prove|proof|knead|whisk|beat|marinate
  |freeze|toast|brown|sear|sauté|saute|braise|poach|steep|infuse|stand|preheat|blend|reduce|soften|blanch|microwave|sweat|smoke|thaw
  |ferment|incubate|centrifuge|spin|wash|stain|digest|build|deploy|dry|bubble|settle`.split(/\s*\|/);
/** These tell less, so they name a timer only if nothing else does. */
const LESSER_ACTIONS = ['stir', 'mix', 'heat', 'warm', 'melt', 'drain', 'press', 'wait'];
const SAID_OTHERWISE = { 'refrigerate|fridge': 'chill', freezer: 'freeze', 'leave|let|allow|sit|set aside': 'wait' };
/** What these are added to is seldom named after them. */
const ADDITION =
  'stock|broth|tomato|tomatoes|herb|herbs|parsley|sauce|syrup|coffee|chocolate|marinade|glaze|dressing|egg|eggs|jam|pesto|starter|plate|plates|test';
const PUTTING = 'add|put|place|return|transfer|drop|lower|tip|spread|lay|arrange|let|leave|allow|run';
/** What stands around an exercise's name, and is no part of it. */
const AROUND_AN_EXERCISE = `${PER_SIDE}|DIGITS|${CLOCK_UNIT_WORD}|s|x|reps|a|an|the|your|do|hold|take|for|of|on|at|in|to|with|and|or
  |then|each|between|while|until|as`;
const LONGEST_EXERCISE = 4;
const AFTER_A_NAME =
  'and|in|into|on|onto|to|for|with|at|over|until|under|a|an|according|gently|overnight|,|.|;|BRACKET|DIGITS|about';

function isVerb(tokens: Token[], at: number): boolean {
  return !/^(?:the|a|an|golden|is|are|of|until|they)$/.test(tokens[at - 1]?.word ?? '');
}

/** The last before the length, or else the first after it. */
function actionIn(text: string, verbs: string[]): { verb: string; at: number } | undefined {
  const tokens = tokeniseProse(text);
  const lengthStart =
    findLengths(text, false).find(({ role }) => role === 'length' || role === 'after')?.start ?? text.length;
  const found = tokens.flatMap(({ word, start }, at) =>
    verbs.includes(word) && isVerb(tokens, at) ? { verb: word, at, start } : [],
  );
  return found.findLast(({ start }) => start < lengthStart) ?? found[0];
}

/** The food right after the verb at `at`: "fry the sliced onions in", but not "boil the pasta water". */
function objectOf(tokens: Token[], at: number): string | undefined {
  const phrase = tokens.slice(at + 1, at + 6);
  const words = find(phrase, AFTER_A_NAME)?.before ?? phrase;
  const last = words.at(-1);
  const isWhole = words.length < phrase.length || tokens.length <= at + 6;
  if (last && isWhole && isOnly(last.raw, KNOWN)) return last.word;
  // "Let the dough rise", "cook the rice covered"
  const before = words.at(-2);
  const isFollowed = last && (ACTIONS.includes(last.word) || /^(?:sit|(?:un)?covered)$/.test(last.word));
  return isFollowed && before && isOnly(before.raw, KNOWN) ? before.word : undefined;
}

function foodIn(text: string): string | undefined {
  const tokens = tokeniseProse(text);
  const action = actionIn(text, ACTIONS);
  const cooked = action && objectOf(tokens, action.at);
  if (cooked) return cooked;
  const [verb, another] = findAll(tokens.slice(0, action?.at), PUTTING).filter(
    ([token]) => token?.word !== 'leave' || token.place === 0,
  );
  const put = verb?.[0] && !another ? objectOf(tokens, tokens.indexOf(verb[0])) : undefined;
  const foods = new Set(findAll(tokens, KNOWN).map(([token]) => token?.word));
  return put && foods.size === 1 && !isOnly(put, ADDITION) ? put : undefined;
}

function activityIn(text: string): string | undefined {
  const rest = textAfter(text, 'focus|work|study|long? break');
  return rest === null ? undefined : text.slice(0, text.length - rest.length).trim();
}

/** All the words of its name: "side plank", "toe touch". */
function exerciseIn(text: string): string | undefined {
  if (restsBetween(text)) return 'rest';
  const known = firstSpan(text, EXERCISE) ?? firstSpan(text, `${REST}|${WARM_UP}|${COOL_DOWN}`);
  const isOutside = ({ start, end }: Span): boolean => !known || end <= known.start || start >= known.end;
  const tokens = tokeniseProse(text);
  const marks = tokens.filter((token) => !isWord(token) && !token.hyphenated);
  const gaps = [...findLengths(text, true), ...spansOf(text, AROUND_AN_EXERCISE), ...marks].filter(isOutside);
  const words = tokens.filter((token) => !gaps.some((gap) => token.start < gap.end && token.end > gap.start));
  const groups = Map.groupBy(words, ({ start }) => gaps.filter(({ end }) => end <= start).length);
  const name = [...groups.values()].find((group) => !known || !isOutside(spanOf(group)));
  if (!name) return undefined;
  const { start, end } = known && name.length > LONGEST_EXERCISE ? known : spanOf(name.slice(0, LONGEST_EXERCISE));
  return text.slice(start, end);
}

function actionOf(text: string): string | undefined {
  const paraphrase = Object.entries(SAID_OTHERWISE).find(([words]) => firstSpan(text, words))?.[1];
  return actionIn(text, ACTIONS)?.verb ?? paraphrase ?? actionIn(text, LESSER_ACTIONS)?.verb;
}

/** Whether the words tell of the same action, as "while it bakes" does of "bake for an hour". */
export function speaksOfAction(words: string, text: string): boolean {
  const action = actionIn(text, ACTIONS)?.verb;
  return action !== undefined && action !== 'cook' && firstSpan(words, withVerbForms(action)) !== null;
}

/** The "dough" of "the dough rises". */
export function subjectOf(clause: string): string | undefined {
  const [food, verb] = find(tokeniseProse(clause), `(${KNOWN}) _`)?.match ?? [];
  return verb && isOnly(verb.raw, `is|are|${withVerbForms(ACTIONS.join('|'))}`) ? food?.word : undefined;
}

export function isAction(name: string): boolean {
  return ACTIONS.includes(name) || LESSER_ACTIONS.includes(name);
}

/** Null leaves the timer to be called by the step's own words. */
export function nameIn(text: string, workout: boolean): string | null {
  const name = activityIn(text) ?? (workout ? exerciseIn(text) : (foodIn(text) ?? actionOf(text)));
  return name?.toLowerCase() ?? null;
}
