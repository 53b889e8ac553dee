/** "How much flour?" and "make it for 6", of a recipe that is open. */

import { isNamed } from '@/lib/engine/items/match';
import type { ChatContext, Decision } from '@/lib/features/decision';
import { Cursor } from '@/lib/language/core/cursor';
import { quoted } from '@/lib/language/core/text';
import { readForm } from '@/lib/language/en/words/form';
import { readWholeNumber } from '@/lib/language/en/words/numbers';
import { isOnly } from '@/lib/language/en/words/prose';
import { tokenise } from '@/lib/language/en/words/tokens';
import type { Ingredient, Recipe, Run } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import { ingredientsIn, nameOf } from '../ingredients/needed';
import { SCALES, scaled } from '../ingredients/quantity';
import { scaleWords } from '../ingredients/scale-words';
import { openRuns } from '../queries';
import { holdRun } from '../repository';
import { about, aboutRun } from './control';

export type AmountCandidate =
  /** Without a name, all of them. */
  { type: 'run-amount'; name?: string } | { type: 'run-scale'; times?: number; serves?: number; things?: string };

const IT = '(it|this|that|everything|(the|this) (recipe|amounts|quantities|ingredients|batch))';
const HOW_MUCH = `(and|so|ok|sorry)? how (much|many) of? the? <name> ((do|did|should|will) (i|we) (need|use|add|want)|(is|was) (it|that)|goes in|go in
  |does it (need|take|call for)|is there|is needed|in (it|this))? again?`;
const ALL =
  '(what are|show|show me|list|read|read me)? the? ingredients list?|what (ingredients)? do i need|what goes in (it|this)';
const FOR_SO_MANY = `(scale|make|adjust|resize|change) ${IT}? (up|down)? (to serve|to feed|to make|to|for) <count> (people|servings|portions)?
  |(im|i am|were|we are)? cooking for <count> people?|(theres|there (is|are|will be)|its) (only|just)? <count> of us (tonight|today)?`;
const MAKES = '(make|bake|(im|i am) (making|baking)) <count> <things>';
/** A recipe makes one of these, unless it says how many. */
const WHOLES = 'batches|loaves|cakes|pies|trays';
const TIMES = {
  [`double ${IT}`]: 2,
  [`triple ${IT}`]: 3,
  [`(halve|half) ${IT}`]: 0.5,
  'back to? the? original (amounts|recipe)': 1,
};

export function readAmountCandidate(text: string): AmountCandidate | undefined {
  const [, times] = Object.entries(TIMES).find(([form]) => readForm(text, form)) ?? [];
  if (times) return { type: 'run-scale', times };
  const { count, things } = readForm(text, FOR_SO_MANY) ?? readForm(text, MAKES) ?? {};
  const cursor = new Cursor(tokenise(count ?? ''));
  const serves = readWholeNumber(cursor);
  // "Make it 6" and "change it to 6" move a reminder.
  if (serves && things) return things.includes(' ') ? undefined : { type: 'run-scale', serves, things };
  if (serves && cursor.isDone && /scale|for|serv|feed|people|portions|of us/i.test(text))
    return { type: 'run-scale', serves };
  if (readForm(text, ALL)) return { type: 'run-amount' };
  const name = readForm(text, HOW_MUCH)?.name;
  return name && !/\b(?:time|longer|left|minutes|hours|days|steps|timers|reminders)\b/i.test(name)
    ? { type: 'run-amount', name }
    : undefined;
}

function linesOf(ingredients: Ingredient[], { scale }: Recipe, withGroups: boolean): string {
  return ingredients
    .map(({ text, group }) => `${scaled(text, scale)}${withGroups && group ? ` (${group})` : ''}`)
    .join('\n');
}

function called(name: string, ingredients: Ingredient[]): Ingredient[] {
  const words = nameOf({ text: name });
  const isExact = (own: string[]): boolean => words.every((word) => own.includes(word)) || own.includes(words.join(''));
  const exact = words.length > 0 ? ingredients.filter((ingredient) => isExact(nameOf(ingredient))) : [];
  return exact.length > 0 ? exact : ingredientsIn(name, ingredients);
}

type Cooked = Run & { recipe: Recipe };

/** Those that "for the sauce" or "in the pie" picks out, or all if it picks none. */
function narrowed<Item>(items: Item[], part: string | undefined, wordsOf: (item: Item) => string): Item[] {
  const meant = part ? items.filter((item) => isNamed({ title: wordsOf(item) }, part)) : [];
  return meant.length > 0 ? meant : items;
}

function amountWords(asked: string | undefined, runs: [Cooked, ...Cooked[]]): string {
  const [first] = runs;
  if (!asked)
    return `${quoted(first.title)}: ${scaleWords(first.recipe)}\n${linesOf(first.recipe.ingredients, first.recipe, false)}`;
  const [name = asked, part] = asked.split(/ (?:for|in|into) the /i);
  const answers = narrowed(runs, part, ({ title }) => title).flatMap(({ title, recipe }) => {
    const all = called(name, recipe.ingredients);
    const lines = linesOf(
      narrowed(all, part, ({ group = '' }) => group),
      recipe,
      all.length > 1,
    );
    return lines ? `${runs.length > 1 ? `In ${quoted(title)}: ` : ''}${lines}` : [];
  });
  return (
    answers.join('\n') ||
    `I can’t find ${quoted(name)} among the ingredients of ${quoted(first.title)}. Say “ingredients” for all of them.`
  );
}

async function rescale(
  run: Cooked,
  { times, serves }: AmountCandidate & { type: 'run-scale' },
  { nowMs }: Present,
): ReturnType<Decision['carryOut']> {
  const written = run.recipe.yield?.count;
  const scale = times ?? (serves && written ? serves / written : undefined);
  if (!scale) return { reply: `${quoted(run.title)} doesn’t say how many it is for. Say “double it” or “halve it”.` };
  if (scale < SCALES.least || scale > SCALES.most)
    return { reply: `I can scale a recipe ${SCALES.most} times at most.` };
  const held = await holdRun(run);
  const recipe = { ...run.recipe, scale };
  held.row.recipe = recipe;
  const undoId = await held.save(nowMs, `scaling ${quoted(run.title)}`);
  return {
    ...(await about(run, `${scaleWords(recipe)}\n${linesOf(recipe.ingredients, recipe, false)}`)),
    changed: [run.id],
    undoId,
  };
}

export async function decideAmount(
  candidate: AmountCandidate,
  { present }: ChatContext,
): Promise<Decision | undefined> {
  const [run, ...others] = (await openRuns()).filter((it): it is Cooked => it.recipe !== undefined);
  if (!run) return undefined;
  if (candidate.type === 'run-amount')
    return aboutRun(run, () => about(run, amountWords(candidate.name, [run, ...others])));
  const { things, serves } = candidate;
  if (!things || run.recipe.yield?.text.toLowerCase().includes(things.toLowerCase()))
    return aboutRun(run, () => rescale(run, candidate, present));
  if (!isOnly(things, WHOLES)) return undefined;
  return aboutRun(run, () => rescale(run, { ...candidate, times: serves }, present));
}
