import { clash } from '../moments/gather';
import type { TimeParts } from '../moments/parts';
import { namesDay } from '../moments/parts';
import { type TimePhrase, tokensOf } from '../phrases/scan';
import type { Frame } from '../requests/frame';
import { Cursor } from '../words/cursor';
import { readWholeNumber } from '../words/numbers';
import { contains } from '../words/search';
import { type Token, without } from '../words/tokens';
import { lineEnds, splitClauses } from './clauses';

export interface Task {
  clause: Token[];
  phrase: TimePhrase;
}

const MOST_TASKS = 10;

function isTask({ clause, phrase }: Task, frame: Frame, isFirst: boolean): boolean {
  const endsInTime = phrase.tokens.at(-1) === clause.at(-1) && !phrase.isDescriptive && !phrase.parts.length;
  const hasName = without(clause, frame.tokens, phrase.tokens).length > 0 || frame.kind === 'alarm';
  // In "meeting thursday, remind me wednesday" the second time is the first task's.
  const holdsCommand = without(clause, frame.tokens).length < clause.length;
  return endsInTime && hasName && (isFirst || !holdsCommand);
}

function isOtherTime({ parts: first }: TimePhrase, { parts: second }: TimePhrase): boolean {
  return clash(first, second) || (namesDay(first) && namesDay(second));
}

/** Clauses that each end in a time of their own: "call mum at 5 and pay rent tomorrow". Null if it is all one task. */
export function separateTasks(
  tokens: Token[],
  phrases: TimePhrase[],
  frame: Frame,
  text: string,
): [Task, ...Task[]] | null {
  if (phrases.length < 2 || phrases.length > MOST_TASKS) return null;
  const timeWords = tokensOf(phrases);
  const ends = lineEnds(phrases, text);
  const clauses = splitClauses(tokens, new Set(timeWords), ends);
  const [first, ...others] = phrases.map((phrase, index) => ({ phrase, clause: clauses[index] ?? [] }));
  if (!first || clauses.length !== phrases.length) return null;
  if (!isTask(first, frame, true) || !others.every((task) => isTask(task, frame, false))) return null;
  // After a mere comma, a time that fits the first completes it: "dentist tomorrow, leave at 3".
  const words = without(tokens, timeWords);
  const isList = ends.length >= others.length && !contains(words, '(date|day|time|when|start|end) :');
  const areSeparate = isList || contains(words, 'and') || others.every((it) => isOtherTime(first.phrase, it.phrase));
  return areSeparate ? [first, ...others] : null;
}

/** The "every day" of "take one at 8am and two at 8pm every day", where the last task goes on from the first. */
export function sharedRepeat([first, ...others]: [Task, ...Task[]]): TimeParts {
  const { clause = [], phrase } = others.at(-1) ?? {};
  const goesOn =
    readWholeNumber(new Cursor(clause)) !== null || first.clause.some(({ word }) => word === clause[0]?.word);
  const { clocks, dayParts, ...days } = phrase?.parts ?? {};
  return goesOn && days.repeats && !days.everySeconds ? days : {};
}
