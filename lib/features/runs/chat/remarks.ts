/** "Ok, chopped", "the lentils are in": news that is told in a run's own words is about that run. */

import { timersMentioned } from '@/lib/engine/items/match';
import type { ChatContext, Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { contains, removeAll } from '@/lib/language/core/search';
import { quoted } from '@/lib/language/core/text';
import { isWord } from '@/lib/language/core/tokens';
import { A_MEDICINE } from '@/lib/language/en/clauses/days';
import { CLOCK_UNIT_WORD } from '@/lib/language/en/durations/units';
import { firstSpan, mentions, opensWith, tokeniseProse } from '@/lib/language/en/words/prose';
import type { Timer } from '@/lib/store/rows';
import type { Run, RunStep } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import { stemOf } from '../ingredients/needed';
import { currentStep, isOver, isUnderWay, stepAfter } from '../position';
import { openRuns } from '../queries';
import { getRun } from '../repository';
import { speaksOfAction } from '../steps/order/names';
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
  |almost|nearly|still|will|should|need|needs|overnight`;
const ASKS = '(ok|okay|so)? (is|are|has|have|was|were|did (i|we)|what|how)';
const DONE = 'done|did|ready|cooked|finished|(is|are|its|theyre) out';
const DONENESS = 'soft|tender|golden|crisp|crispy';
const PLACE = '(in|on|into|out of) the (oven|hob|stove|pan|pot|fridge|heat)';
const BEGUN = `added|started|(start|set) the? timer|(in|on) the (oven|hob|stove|pan|pot|fridge)`;
const STATES = 'is|are|its|theyre|thats|has|have|looks|look';
const FILLER = `${STATES}|${PLACE}|ok|okay|right|so|i|ive|im|we|weve|it|they|them|that|the|my|all|now|just|already|and|with
  |nice|nicely|gone|went|put|in|on|out|up|please|lets|start|timer|skip`;
const THE_RUN = 'recipe workout';

export function readRemark(typed: string): RemarkCandidate | undefined {
  const text = typed.replace(/(?<!\b(?:it|that|what|let))['’]s\b/gi, ' is');
  if (text.length > LONGEST_REMARK || text.includes('?') || mentions(text, NO_NEWS) || opensWith(text, ASKS))
    return undefined;
  const tokens = tokeniseProse(text).filter(isWord);
  const isPutOn = /\b(?:in|on)(?: now)?[.!]?$|^start .* timer$/i.test(text) || contains(tokens, BEGUN);
  const isDone = contains(tokens, `${DONE}|out of the (oven|pan|fridge)`);
  const says = opensWith(text, '(ok|lets)? skip') ? 'skip' : isPutOn === isDone ? undefined : isDone ? 'done' : 'begun';
  const words = removeAll(tokens, `${DONE}|${BEGUN}|${FILLER}`).map(({ word }) => word);
  if (words.length === 0 || (isPutOn && isDone)) return undefined;
  return { type: 'run-remark', says, words, isStated: contains(tokens, STATES) };
}

function rootOf(word: string): string {
  return stemOf(word.replace(/(?<=\p{L}{3})(?:ed|ing)$/u, '').replace(/^made$/, 'make'));
}

function isIn(text: string, word: string): boolean {
  return tokeniseProse(text).some((token) => rootOf(token.word) === rootOf(word));
}

/** What the remark says of this step, if all its words are the step's. `told` asks for nothing. */
function newsOf({ says, words, isStated }: RemarkCandidate, run: Run, step: RunStep): RemarkCandidate['says'] | 'told' {
  const isDoneness = (word: string): boolean => mentions(word, DONENESS);
  const own = words.filter((word) => isIn(wordsOf(run, step), word));
  if (!words.every((word) => own.includes(word) || (own.length > 0 && isDoneness(word)))) return undefined;
  const isOfLeadIn = (word: string): boolean => !isIn(step.text, word) && isIn(leadInOf(run, step)?.text ?? '', word);
  const deed = words.find((word) => /(?:ed|^made)$/.test(word));
  if (deed && isOfLeadIn(deed)) return 'told';
  if (says === 'done') return words.some((word) => word.endsWith('ing') && isOfLeadIn(word)) ? 'told' : says;
  if (says) return says;

  const until = firstSpan(step.text, 'until|till');
  const last = words.at(-1) ?? '';
  if (isStated && (isDoneness(last) || (until && isIn(step.text.slice(until.end), last)))) return 'done';
  if (deed) return step.kind !== 'timed' || speaksOfAction(deed, step.text) ? 'done' : 'told';
  return isStated && last.endsWith('ing') ? 'begun' : undefined;
}

/** Whether the step comes as soon as the one in hand, which waits only for a word, is ended. */
function isNextAfterAWord(run: Run, step: RunStep): boolean {
  const current = currentStep(run);
  const next = current && (current.state === 'rung' || current.kind === 'blocking') && stepAfter(run, current);
  return Boolean(next) && (next === step || next === leadInOf(run, step));
}

async function carryOut(run: Run, step: RunStep, news: ReturnType<typeof newsOf>, present: Present): Promise<Outcome> {
  const index = run.steps.indexOf(step);
  const awaitsTimer = step.state === 'ready' || (step.state === 'waiting' && step.kind === 'timed');
  if (news === 'skip' && isUnderWay(step)) return controlInChat(run.id, 'skip', present, index);
  if (news === 'done' && isUnderWay(step) && !awaitsTimer) return controlInChat(run.id, 'next', present, index);
  if (news === 'begun' && step.state === 'ready') return beginInChat(run, index, present);
  if (news === 'begun' && awaitsTimer && isNextAfterAWord(run, step)) {
    const moved = await controlInChat(run.id, 'next', present);
    const isReady = (await getRun(run.id)).steps[index]?.state === 'ready';
    return isReady ? beginInChat(run, index, present) : moved;
  }
  if (awaitsTimer && (news === 'begun' || news === 'done')) return hasNotStarted(run, step, present);
  const lead = news === 'skip' || step.state === 'waiting' ? 'Nothing changed.' : 'Good.';
  return about(run, `${lead} ${await placeIn(run, present)}`);
}

/** "The soup is finished" ends the step in hand, unless there is more to be timed. */
async function endDish(run: Run, present: Present): Promise<Outcome> {
  const step = currentStep(run);
  const isToBeTimed = (it: RunStep): boolean =>
    it.kind === 'timed' && !isOver(it) && (it !== step || it.state === 'ready');
  if (!run.steps.some(isToBeTimed)) return controlInChat(run.id, 'next', present);
  const lead = `Nothing changed. If all of ${quoted(run.title)} is done, say “finish the ${run.recipe ? 'recipe' : 'run'}”.`;
  return about(run, `${lead} ${await placeIn(run, present)}`);
}

export async function decideRemark(remark: RemarkCandidate, { present }: ChatContext): Promise<Decision | undefined> {
  const runs = (await openRuns()).filter(({ state }) => state !== 'draft');
  if (runs.length === 0) return undefined;
  const isOfARun = ({ partOf }: Timer): boolean => runs.some(({ id }) => id === partOf?.id);
  if (!(await timersMentioned(remark.words.join(' '))).every(isOfARun)) return undefined;

  const told = runs.flatMap((run) =>
    run.steps.flatMap((step) => {
      const news = newsOf(remark, run, step);
      return news ? { run, step, news } : [];
    }),
  );
  const underWay = told.filter(({ step }) => isUnderWay(step));
  // Of two pans, the one that is not yet on goes on, and the one that is on comes off.
  const fitting = underWay.filter(({ step, news }) => (step.state === 'ready') === (news === 'begun'));
  if (fitting.length > 1 && remark.says !== 'begun' && fitting.every(({ step }) => step.timerId)) return undefined;
  const dish = runs.find(
    ({ title }) => remark.says === 'done' && remark.words.every((word) => isIn(`${title} ${THE_RUN}`, word)),
  );
  if (dish && underWay.length === 0) return aboutRun(dish, () => endDish(dish, present));
  const meant = fitting[0] ?? underWay[0] ?? told.find(({ run, step }) => isNextAfterAWord(run, step)) ?? told[0];
  return meant && aboutRun(meant.run, () => carryOut(meant.run, meant.step, meant.news, present));
}
