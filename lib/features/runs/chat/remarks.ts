/** "Ok, chopped", "the lentils are in": news that is told in a run's own words is about that run. */

import { timersMentioned } from '@/lib/engine/items/match';
import { toDosNamed } from '@/lib/engine/items/to-dos';
import type { ChatContext, Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { contains, removeAll } from '@/lib/language/core/search';
import { quoted } from '@/lib/language/core/text';
import { isWord } from '@/lib/language/core/tokens';
import { CLOCK_UNIT_WORD } from '@/lib/language/en/durations/units';
import { A_MEDICINE } from '@/lib/language/en/words/doses';
import { mentions, opensWith, textUpTo, tokeniseProse } from '@/lib/language/en/words/prose';
import type { Timer } from '@/lib/store/rows';
import type { Run, RunStep } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import { currentStep, isLastStep, isOver, isUnderWay, stepAfter } from '../position';
import { openRuns } from '../queries';
import { getRun } from '../repository';
import { keyOf } from '../steps/order/things';
import { opensWithVerb } from '../steps/vocabulary';
import { leadInOf, wordsOf } from './by-food';
import { about, aboutRun, beginInChat, controlInChat, hasNotStarted, placeIn } from './control';

export interface RemarkCandidate {
  type: 'run-remark';
  /** Without it, only the step can tell what a word such as "chopped" or "golden" means. */
  says?: 'done' | 'begun' | 'skip';
  /** The words that must be the run's own. */
  words: string[];
  /** "Is", "it's": it has the shape of a statement. */
  isStated: boolean;
}

const LONGEST_REMARK = 70;
const NO_NEWS = `DIGITS|${CLOCK_UNIT_WORD}|${A_MEDICINE}|remind|not|no|dont|isnt|arent|havent|didnt|if|when|once|until|before|after
  |almost|nearly|still|will|should|need|needs|overnight|exercise|step|set (is|done)|(that|this|the) set`;
const ASKS = '(ok|okay|so)? (is|are|has|have|was|were|did (i|we)|what|how)';
const DONE = 'done|did|ready|cooked|finished|(is|are|its|theyre) out|(took|taken) the? _ _? out';
const DONENESS = 'soft|tender|golden|crisp|crispy';
const PLACE = '(in|on|into|out of) the (oven|hob|stove|pan|pot|fridge|heat)';
const BEGUN = `added|started|(start|set) the? timer|(in|on) the (oven|hob|stove|pan|pot|fridge)`;
const STATES = 'is|are|its|theyre|thats|has|have|looks|look';
const FILLER = `${STATES}|${PLACE}|ok|okay|right|so|i|ive|im|we|weve|it|they|them|that|the|my|all|now|just|already|and|with
  |done|did|ready|cooked|finished|took|taken|nice|nicely|gone|went|put|in|on|out|up|please|lets|start|timer|skip`;

export function readRemark(typed: string): RemarkCandidate | undefined {
  const text = typed.replace(/(?<!\b(?:it|that|what|let))['’]s\b/gi, ' is');
  if (text.length > LONGEST_REMARK || text.includes('?') || mentions(text, NO_NEWS) || opensWith(text, ASKS))
    return undefined;
  const tokens = tokeniseProse(text).filter(isWord);
  const isPutOn = /\b(?:in|on)(?: now)?[.!]?$|^start .* timer$/i.test(text) || contains(tokens, BEGUN);
  const isDone = contains(tokens, `${DONE}|out of the (oven|pan|fridge)`);
  const says = opensWith(text, '(ok|lets)? skip') ? 'skip' : isPutOn === isDone ? undefined : isDone ? 'done' : 'begun';
  const words = removeAll(tokens, `${BEGUN}|${FILLER}`).map(({ word }) => word);
  if (words.length === 0 || (isPutOn && isDone)) return undefined;
  return { type: 'run-remark', says, words, isStated: contains(tokens, STATES) };
}

function rootOf(word: string): string {
  return keyOf(word.replace(/(?<=\p{L}{3})(?:ed|ing)$/u, '').replace(/^made$/, 'make'));
}

function isIn(text: string, word: string): boolean {
  return tokeniseProse(text).some((token) => rootOf(token.word) === rootOf(word));
}

/** `aside` is news of a part of the step, such as the chopping before the frying, and asks for nothing. */
type News = NonNullable<RemarkCandidate['says']> | 'aside';

/** What the remark says of this step, if its words are the step's. The dish's name fits any step. */
function newsOf({ says, words, isStated }: RemarkCandidate, run: Run, step: RunStep): News | undefined {
  const own = words.filter((word) => isIn(wordsOf(run, step), word));
  const fits = (word: string): boolean => own.includes(word) || isIn(run.title, word) || mentions(word, DONENESS);
  if (!words.every(fits) || (own.length === 0 && !(says === 'begun' && step.state === 'ready'))) return undefined;
  if (says === 'begun' || says === 'skip') return says;

  const work = textUpTo(step.text, 'until|till');
  const last = words.at(-1) ?? '';
  const deed = words.find((word) => /\p{L}{3}(?:ed|ing)$|^made$/u.test(word));
  const isReached = mentions(last, DONENESS) || (isIn(step.text.slice(work.length), last) && !isIn(work, last));
  if (isReached && (isStated || says || deed)) return 'done';
  if (!deed) return says;
  if (!says && deed.endsWith('ing')) return isStated ? 'begun' : undefined;
  const lastJob = work.split(/[,.;] (?:and |then )?| and | then /).findLast(opensWithVerb) ?? work;
  return isIn(lastJob, deed) && !(deed.endsWith('ed') && mentions(lastJob, deed)) ? 'done' : 'aside';
}

/** Whether the step comes as soon as the one in hand, which waits only for a word, is ended. */
function isNextAfterAWord(run: Run, step: RunStep): boolean {
  const current = currentStep(run);
  const next = current && (current.state === 'rung' || current.kind === 'blocking') && stepAfter(run, current);
  return Boolean(next) && step.state === 'waiting' && (next === step || next === leadInOf(run, step));
}

async function actOn(run: Run, index: number, news: News, present: Present): Promise<Outcome | undefined> {
  const step = run.steps[index];
  if (!step || !isUnderWay(step)) return undefined;
  if (news === 'skip') return controlInChat(run.id, 'skip', present, index);
  if (step.state === 'ready') return news === 'begun' ? beginInChat(run, index, present) : undefined;
  return news === 'done' ? controlInChat(run.id, 'next', present, index) : undefined;
}

/** The cook has gone on without saying so: "the lentils are in", while the onion's timer rings. */
async function catchUp({ id }: Run, index: number, news: News, present: Present): Promise<Outcome> {
  const moved = await controlInChat(id, 'next', present);
  return (await actOn(await getRun(id), index, news, present)) ?? moved;
}

async function changeNothing(run: Run, step: RunStep, news: News, present: Present): Promise<Outcome> {
  const awaitsTimer = step.state === 'ready' || (step.state === 'waiting' && step.kind === 'timed');
  if (awaitsTimer && (news === 'begun' || news === 'done')) return hasNotStarted(run, step, present);
  const lead = news === 'skip' || step.state === 'waiting' || step.state === 'rung' ? 'Nothing changed.' : 'Good.';
  return about(run, `${lead} ${await placeIn(run, present)}`);
}

function kindOf({ recipe, asksBeforeTimers }: Run): string {
  return recipe || asksBeforeTimers ? 'recipe' : 'workout';
}

/** "The soup is finished" ends the step in hand, unless that has yet to ring and there is more to be timed. */
async function endDish(run: Run, present: Present): Promise<Outcome> {
  const step = currentStep(run);
  const isToBeTimed = (it: RunStep): boolean =>
    it.kind === 'timed' && !isOver(it) && (it !== step || it.state === 'ready');
  if (step?.state === 'rung' || !run.steps.some(isToBeTimed)) return controlInChat(run.id, 'next', present);
  const lead = `Nothing changed. If all of ${quoted(run.title)} is done, say “finish the ${kindOf(run)}”.`;
  return about(run, `${lead} ${await placeIn(run, present)}`);
}

export async function decideRemark(remark: RemarkCandidate, { present }: ChatContext): Promise<Decision | undefined> {
  const runs = (await openRuns()).filter(({ state }) => state !== 'draft');
  if (runs.length === 0) return undefined;
  const name = remark.words.join(' ');
  const isOfARun = ({ partOf }: Timer): boolean => runs.some(({ id }) => id === partOf?.id);
  if (!(await timersMentioned(name)).every(isOfARun)) return undefined;

  const told = runs.flatMap((run) =>
    run.steps.flatMap((step, index) => {
      const news = newsOf(remark, run, step);
      return news ? { run, step, index, news } : [];
    }),
  );
  const underWay = told.filter(({ step }) => isUnderWay(step));
  if (underWay.length === 0 && remark.says !== 'begun' && (await toDosNamed(name)).length > 0) return undefined;
  // Of two pans, the one that is not yet on goes on, and the one that is on comes off.
  const [fitting, another] = underWay.filter(({ step, news }) => (step.state === 'ready') === (news === 'begun'));
  if (fitting?.step.timerId && another?.step.timerId) return undefined;

  const isPast = told.some(({ step }) => isOver(step));
  const mayBeAhead = ({ run, step, news }: (typeof told)[number]): boolean =>
    run.asksBeforeTimers &&
    isNextAfterAWord(run, step) &&
    (news === 'begun' || (news === 'done' && !isPast && step.kind !== 'timed'));
  const ahead = underWay.length === 0 ? told.find(mayBeAhead) : undefined;
  if (ahead) return aboutRun(ahead.run, () => catchUp(ahead.run, ahead.index, ahead.news, present));

  // "The rice is done" is about one pan of "Chicken and rice".
  const dish = runs.find(
    (run) => remark.says === 'done' && remark.words.every((word) => isIn(`${run.title} ${kindOf(run)}`, word)),
  );
  const isAtEnd = dish?.steps.every((step) => isOver(step) || (step.kind !== 'timed' && isLastStep(dish, step)));
  if (dish && (told.length === 0 || isAtEnd)) return aboutRun(dish, () => endDish(dish, present));

  const meant = fitting ?? underWay[0] ?? told[0];
  if (!meant) return undefined;
  const { run, step, index, news } = meant;
  return aboutRun(run, async () => (await actOn(run, index, news, present)) ?? changeNothing(run, step, news, present));
}
