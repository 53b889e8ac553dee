import { Cursor } from '@/lib/language/core/cursor';
import { contains, endsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { isWord, type Token, textOf } from '@/lib/language/core/tokens';
import { tokenise } from '@/lib/language/en/words/tokens';
import { type Estimate, type Measured, readMeasured, takeBareEstimate } from './length';
import { type Limit, readLimits, type Source, SURE_LEAD } from './limits';
import { type Rules, readRule } from './rules';

/** What a stretch of text says of one task. */
export interface Clause {
  title: string;
  estimate?: Estimate;
  /** From the end of what it follows: "2 days after the draft", "an hour later". */
  delay?: Estimate;
  /** `then` follows all that came before, and `straight_after` only the last of it. */
  order?: 'then' | 'straight_after' | 'meanwhile' | 'anytime';
  /** What follows "while". */
  beside?: string;
  optional?: true;
  handsOff?: true;
  /** Words that name earlier tasks, or else a time. */
  needs: string[];
  limits: Limit[];
  rules: Rules;
  /** It plainly sets a time, which could not be read. */
  hasUnreadTime?: true;
  /** Besides its own, which may be another task's. */
  hasSecondLength?: true;
  /** Its number in a numbered list. */
  number?: string;
}

const MARKS: Record<string, Partial<Clause>> = {
  'optional|optionally|if (theres|there is|i have|we have)? time (allows|permits)?|if possible|nice to have': {
    optional: true,
  },
  'meanwhile|(in the)? meantime|in parallel|at the same time|alongside|while (waiting|(i|you|we) wait|(that|it) _)': {
    order: 'meanwhile',
  },
  'then|after (that|which)|afterwards|finally|lastly|followed by': { order: 'then' },
  'anytime|at? any time|whenever|independently': { order: 'anytime' },
  'hands off|unattended': { handsOff: true },
};
const BESIDE = 'in parallel (with|to)|at the same time as';
const NEEDS = 'only? after|needs|requires|depends on|once|blocked by';
const OPENING =
  'and|but|also|plus|to|for|(i|we|ill|well) (still|also|will)? need to?|(i|we) (still|also)? have to|(i|we) must|ill|i will';

/** Everything but lengths and names. */
function readDetail(cursor: Cursor, source: Source): Partial<Clause> | null {
  const mark = cursor.pick(MARKS);
  const limits = mark ? null : readLimits(cursor, source);
  const rules = mark || limits ? null : cursor.read(readRule);
  return mark ?? (limits && { limits }) ?? (rules && { rules });
}

function wordsOf(tokens: Token[], text: string): string {
  const words = textOf(trimEnd(trimStart(tokens, OPENING), 'and|but|for|is|at least|=|~'), text);
  const closed = words.replace(/[([][\s,;]*([)\]]|$)/g, '').trim();
  return /[([][^([]*[)\]]/.test(closed) ? closed : closed.replace(/[()[\]]/g, '').replace(/(?<![\s,:-])[\s,:-]+$/, '');
}

export function merged(clause: Clause, more: Partial<Clause>): Clause {
  return {
    ...clause,
    ...more,
    title: [clause.title, more.title].filter(Boolean).join(', '),
    // In "then, meanwhile", the second word says more.
    order: (more.order === 'then' ? clause.order : undefined) ?? more.order ?? clause.order,
    needs: [...clause.needs, ...(more.needs ?? [])],
    limits: [...clause.limits, ...(more.limits ?? [])],
    rules: { ...clause.rules, ...more.rules },
  };
}

/** The "10 minute" of a talk, but not "8 days", nor one with no noun after it. */
function mayBeInName(length: Token[], all: Token[]): boolean {
  const next = all.find(({ place }) => place > (length.at(-1)?.place ?? 0));
  if (!next || !isWord(next) || contains([next], 'and|plus|or|then')) return false;
  // "Walk the dog 25 min shower 15 min" only lacks its comma.
  const before = all.findLast(({ place }) => place < (length[0]?.place ?? 0));
  if (before && !contains([before], 'a|an|the|my|our') && !endsWith(length, 'minute|hour|day|week')) return false;
  return !endsWith(length, 'minutes|mins|hours|hrs|days|weeks|months') && !contains(length, 'of|for');
}

export function readClause(source: Source): Clause {
  const cursor = new Cursor(tokenise(source.text));
  let clause: Clause = { title: '', needs: [], limits: [], rules: {} };
  const title: Token[] = [];
  const needs: Token[][] = [];
  const beside: Token[] = [];
  const lengths: Measured[] = [];
  let words = title;
  while (cursor.token) {
    const { token } = cursor;
    const length = cursor.read(readMeasured);
    const detail = length || cursor.sees(BESIDE) ? null : readDetail(cursor, source);
    if (length) lengths.push(length);
    if (detail) clause = merged(clause, detail);
    if (length || detail) words = title;
    else if (!cursor.follows('look|looking') && cursor.take(NEEDS)) {
      words = [];
      needs.push(words);
    } else if (cursor.take(`while|${BESIDE}`)) words = beside;
    else if (cursor.take(SURE_LEAD)) clause.hasUnreadTime = true;
    else {
      if (token.word === ')' || token.word === ':') words = title;
      words.push(token);
      cursor.at++;
    }
  }

  const isAlone = lengths.length === 1 && cursor.tokens.every(({ word }) => word !== 'later');
  const delay = isAlone ? undefined : lengths.findLast(({ isDelay }) => isDelay);
  const others = lengths.filter((it) => it !== delay);
  // Of "10 minute talk 2h", the last is how long it takes, and the first is part of its name.
  const estimate = others.pop()?.estimate ?? (source.finishMs === undefined ? null : takeBareEstimate(title));
  const named = [...title, ...others.flatMap(({ tokens }) => tokens)].sort((a, b) => a.place - b.place);
  const isAwaited = estimate && estimate.most.days > 0 && cursor.tokens.some(({ word }) => word === 'takes');
  return merged(clause, {
    // Nothing marks where the task begins in "while the oven heats peel potatoes".
    title: wordsOf(named, source.text) || (estimate ? wordsOf(beside, source.text) : ''),
    ...(beside.length > 0 && { order: 'meanwhile', beside: wordsOf(beside, source.text) }),
    needs: needs.map((tokens) => wordsOf(tokens, source.text)).filter(Boolean),
    ...(estimate && { estimate }),
    ...(delay && { delay: delay.estimate }),
    ...(others.some(({ tokens }) => !mayBeInName(tokens, cursor.tokens)) && { hasSecondLength: true }),
    ...(isAwaited && { handsOff: true }),
  });
}
