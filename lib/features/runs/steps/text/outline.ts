/** Tells a procedure's steps from its title, headings, ingredients, yields and notes. */

import { findAll } from '@/lib/language/core/search';
import { splitAround } from '@/lib/language/core/text';
import { isCapitalised } from '@/lib/language/core/tokens';
import { isOnly, mentions, opensWith, tokeniseProse } from '@/lib/language/en/words/prose';
import { ingredientLines } from '../../ingredients/ingredient-lines';
import { findLengths, statedLength } from '../lengths/roles';
import { readPlan } from '../repeats/plan';
import { EXERCISE, opensWithVerb, WARM_UP } from '../vocabulary';
import { afterLabel, isFact, isMethod, isNotes, isSupplies } from './headings';
import type { Line } from './lines';
import { sentencesOf } from './sentences';

const QUANTITY = 'DIGITS|½|¼|¾|⅓|⅔|⅛|a? (pinch|handful|dash|splash|knob|bunch) of|(juice|zest) of|salt and';
const NOT_AN_AMOUNT = 'until|rounds|cycles|sets|times';

/** "For the sauce", "Day 2", "To serve" */
function namesPart(text: string): boolean {
  return isOnly(text, 'day DIGITS|to (serve|finish|assemble)') || (opensWith(text, 'for the _') && !text.includes(','));
}

function isShort(line: Line, words: number): boolean {
  return line.text.length < 80 && line.text.split(' ').length <= words && !/[.!?]$/.test(line.text);
}

function isIngredient({ text, marker }: Line, workout: boolean): boolean {
  if (workout || marker === 'number' || !opensWith(text, QUANTITY) || mentions(text, NOT_AN_AMOUNT)) return false;
  return !statedLength(text, workout) && !readPlan(text, workout) && !/°|\d ?[x×] ?\d+\//.test(text);
}

function isHeading(line: Line, next: Line | undefined, isFirst: boolean, workout: boolean): boolean {
  if (!next || line.marker === 'bullet' || line.marker === 'number') return false;
  const isAboveList = line.marker === null && (next.marker === 'number' || next.marker === 'bullet');
  const isLabel = line.marker === 'heading' || (line.text.endsWith(':') && isShort(line, 7));
  const isSetApart = isFirst && (next.isAfterGap || isSupplies(next.text) || isMethod(next.text) || isFact(next.text));
  const plan = readPlan(line.text, workout);
  if (plan && (plan.hasCount || !readPlan(next.text, workout))) return false;
  if (statedLength(line.text, workout)) {
    // "Warm-up (5 min)" sums up the lines below it, if they have lengths of their own.
    const isSum = /\(|^\d/.test(line.text) && (isLabel || isAboveList) && !opensWithVerb(line.text);
    return isSum && (isFirst || statedLength(next.text, workout) !== null);
  }
  if (isLabel) return true;
  if (!isShort(line, 8)) return false;
  if (isAboveList && (isFirst || line.isAfterGap || !opensWithVerb(line.text))) return true;
  if (namesPart(line.text)) return true;
  // "Push day", above exercises that have their figures.
  const isName = isShort(line, 3) && !mentions(line.text, `DIGITS|${EXERCISE}|${WARM_UP}`);
  if (isFirst && workout && isName && /\d/.test(next.text)) return true;
  if (opensWithVerb(line.text) || /^\d+ |\d$/.test(line.text)) return false;
  if (isSetApart) return true;
  const isAboveSteps =
    /[.!:]$/.test(next.text) || (isFirst && opensWith(next.text, WARM_UP)) || opensWith(next.text, QUANTITY);
  return (
    (isFirst || line.isAfterGap) &&
    isAboveSteps &&
    (!mentions(line.text, EXERCISE) || mentions(line.text, 'workout|workouts|circuit|routine|session'))
  );
}

function isStepAfterSupplies(line: Line, workout: boolean): boolean {
  if (line.marker === 'bullet' && !line.isAfterGap) return false;
  if (opensWith(line.text, QUANTITY)) return readPlan(line.text, workout) !== null;
  const isSentence = /[.!]$/.test(line.text) && line.text.split(' ').length > 5;
  return isSentence || opensWithVerb(line.text) || statedLength(line.text, workout) !== null;
}

/** A selection loses its line breaks: "Serves 4. Ingredients: 2 eggs. Method: Beat them." */
export function withLabelsApart(line: Line): Line[] {
  const gaps = findAll(tokeniseProse(line.text), '(ingredients|method|instructions|directions|notes) :')
    .flatMap(([label]) => (label && isCapitalised(label) && line.text[label.start - 1] === ' ' ? label.start : []))
    .map((start) => ({ start: start - 1, end: start }));
  const texts = splitAround(line.text, gaps).flatMap((text) => {
    if (!isFact(text) && !isSupplies(text)) return [text];
    const sentences = sentencesOf(text);
    const at = sentences.findIndex((it) => !isFact(it) && !isSupplies(it));
    return at < 0 ? [text] : [sentences.slice(0, at).join(' '), sentences.slice(at).join(' ')];
  });
  return texts.map((text) => ({ ...line, text }));
}

function isStorageNote({ text, marker }: Line): boolean {
  const roles = findLengths(text, false).map(({ role }) => role);
  return marker !== 'number' && !opensWithVerb(text) && roles.length > 0 && roles.every((role) => role === 'none');
}

/** A recipe's title and its story come before its ingredients, and are no steps. */
function withoutIngredients(lines: Line[]): Line[] {
  const listed = ingredientLines(lines);
  const firstAt = lines.findIndex((line) => listed.has(line));
  const hasBegun = lines.slice(0, firstAt).some((line) => line.marker === 'number' || isMethod(line.text));
  const isPreamble = (line: Line, at: number): boolean =>
    at < firstAt && !hasBegun && listed.size > 2 && !(at > 0 && opensWithVerb(line.text) && line.text.length < 120);
  const lastStepAt = listed.size > 2 ? lines.findLastIndex((line) => !isStorageNote(line)) : lines.length;
  const rest = lines.filter((line, at) => !listed.has(line) && !isPreamble(line, at) && at <= lastStepAt);
  return rest.length > 0 ? rest : lines.filter((line) => !listed.has(line));
}

/** The lines that hold steps, and the headings among them. */
export function outline(written: Line[], workout: boolean): Line[] {
  const lines = workout ? written : withoutIngredients(written);
  const methodAt = lines.findIndex(({ text }) => isMethod(text));
  const hasPreamble = lines.slice(0, Math.max(0, methodAt)).every(({ text }) => !opensWithVerb(text));
  const kept: Line[] = [];
  let part: 'steps' | 'supplies' | 'notes' = 'steps';
  for (const [index, line] of lines.entries()) {
    if (index < methodAt && hasPreamble) continue;
    if (isMethod(line.text)) {
      part = 'steps';
      const text = afterLabel(line.text);
      if (text) kept.push({ ...line, text });
    } else if (line.marker !== 'number' && (isSupplies(line.text) || isNotes(line.text))) {
      if (afterLabel(line.text) === '') part = isSupplies(line.text) ? 'supplies' : 'notes';
    } else if (isFact(line.text) || (part === 'supplies' && index < methodAt)) {
    } else if (isHeading(line, lines[index + 1], index === 0, workout)) {
      if (part === 'notes' && line.marker === 'heading') part = 'steps';
      kept.push({ ...line, marker: 'heading' });
    } else {
      if (part === 'supplies' && isStepAfterSupplies(line, workout)) part = 'steps';
      if (part === 'notes' && line.marker === 'number' && (line.number !== 1 || kept.length < 2)) part = 'steps';
      if (part !== 'steps' || isIngredient(line, workout) || isAmongIngredients(lines, index, workout)) continue;
      kept.push(line.marker === 'heading' ? { ...line, marker: null } : line);
    }
  }
  return kept;
}

/** "Olive oil", in a list that has no heading. */
function isAmongIngredients(lines: Line[], index: number, workout: boolean): boolean {
  const line = lines[index];
  if (!line || !isShort(line, 4) || opensWithVerb(line.text) || /\d/.test(line.text)) return false;
  const above = line.isAfterGap ? [] : lines.slice(Math.max(0, index - 3), index);
  return above.some((other) => other.marker === line.marker && isIngredient(other, workout));
}
