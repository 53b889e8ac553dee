/** "How long on the rice?" and "the rice is done", when its timer is called "Simmer". */

import { apply } from '@/lib/engine/commands/apply';
import { isNamed, searchByName } from '@/lib/engine/items/match';
import type { ChatContext, Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { quoted } from '@/lib/language/core/text';
import { readLength } from '@/lib/language/en/answers';
import { readForm } from '@/lib/language/en/words/form';
import { firstSpan } from '@/lib/language/en/words/prose';
import type { Timer } from '@/lib/store/rows';
import type { Run, RunStep } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import { currentStep, isOver, isUnderWay } from '../position';
import { openRuns, timersOf } from '../queries';
import { withoutWhile } from '../steps/order/openings';
import { clockSentence } from '../wording';
import { about, aboutRun, controlInChat, placeIn } from './control';

export type StepByFoodCandidate = { type: 'run-step-by-food'; name: string } & (
  | { does: 'ask' | 'end' | 'begin' }
  | { does: 'add'; seconds: number }
  | { does: 'reach'; state: string }
);

const HOW_LONG = 'how (long|much longer|much time) (is left|left|to go)? (on|for|until) the <name>';
const IS_DONE =
  'the? <name> (is|are) (done|ready|cooked|out|finished)|(i|ive|i have)? (finished|done) with? the <name>';
const IS_ON =
  'the? <name> (is|are) (in|on|simmering|boiling|baking|roasting) (the (oven|hob|stove))? now?|start the <name> timer';
const MORE = '(another <length>|<count> more <unit>|<length> (more|longer))';
const ADDS = `add <length> (to|on|for) the <name>|(the? <name> (needs|need)|give the <name>) ${MORE}
  |the? <name> (is|are|isnt|arent) <state> , give (it|them) ${MORE}`;
const HAS_REACHED = '(ok|okay|right)? (its|it is|theyre|they are|the? <name> (is|are)) (all|now)? <state> now?';

export function readStepByFood(typed: string): StepByFoodCandidate | undefined {
  const text = typed.replace(/(?<!\b(?:it|that|what))['’]s (?=(?:in|on|done|ready|cooked|out)\b)/i, ' is ');
  const type = 'run-step-by-food';
  const asked = readForm(text, HOW_LONG)?.name;
  if (asked) return { type, does: 'ask', name: asked };
  const ended = text.includes('?') ? undefined : readForm(text, IS_DONE)?.name;
  if (ended) return { type, does: 'end', name: ended };
  const begun = text.includes('?') ? undefined : readForm(text, IS_ON)?.name;
  if (begun) return { type, does: 'begin', name: begun };
  const { name, length, count, unit } = readForm(text, ADDS) ?? {};
  const seconds = name && readLength(length ?? `${count} ${unit}`, 60);
  return name && seconds ? { type, does: 'add', name, seconds } : undefined;
}

/** "It's browned", of a step that goes on until then. */
export function readStateReached(text: string): StepByFoodCandidate | undefined {
  const { name = '', state } = (!text.includes('?') && readForm(text, HAS_REACHED)) || {};
  return state ? { type: 'run-step-by-food', does: 'reach', name, state } : undefined;
}

/** Its own words, and those of the step that led into it. */
function wordsOf({ steps }: Run, step: RunStep): string {
  const before = steps[step.after.length === 1 ? (step.after[0] ?? -1) : -1];
  const leadsIn = before?.kind === 'instruction' && steps.indexOf(before) === steps.indexOf(step) - 1;
  return [leadsIn ? before.text : '', step.text].map(withoutWhile).join(' ');
}

export async function decideStepByFood(
  candidate: StepByFoodCandidate,
  { present }: ChatContext,
): Promise<Decision | undefined> {
  const { name } = candidate;
  const isAboutATimer = ({ kind, partOf }: Timer): boolean =>
    candidate.does === 'add' ? !partOf : kind === 'countdown' || candidate.does !== 'ask';
  const runs = await openRuns();
  const reached = candidate.does === 'reach' ? endOnState(name, candidate.state, runs, present) : undefined;
  if (reached || !name || runs.length === 0 || (await searchByName(name)).some(isAboutATimer)) return reached;
  if (candidate.does === 'reach')
    return candidate.state.endsWith('ed') ? endWithoutTimer(name, runs, present) : undefined;
  if (candidate.does === 'ask') return (await timeLeft(name, runs, present)) ?? withoutTimer(name, runs, present);
  if (candidate.does === 'begin') return beginTimer(name, runs, present) ?? notBegun(name, runs, present);

  const [match, another] = runs.flatMap((run) =>
    run.steps.flatMap((step, index) =>
      step.timerId && isUnderWay(step) && isNamed({ title: wordsOf(run, step) }, name)
        ? { run, index, timerId: step.timerId }
        : [],
    ),
  );
  if (!match) return candidate.does === 'add' ? notBegun(name, runs, present) : endWithoutTimer(name, runs, present);
  if (another) return undefined;
  const { run, index, timerId } = match;
  return aboutRun(run, async () => {
    if (candidate.does !== 'add') return controlInChat(run.id, 'next', present, index);
    const { timers, undoId } = await apply([{ type: 'add-time', id: timerId, seconds: candidate.seconds }], present);
    return { ...clocks(run, timers, present), changed: [timerId], undoId };
  });
}

/** "The toast is done" and "the carrots are chopped", of a step with no timer, and "the soup is finished". */
function endWithoutTimer(name: string, runs: Run[], present: Present): Decision | undefined {
  const isIt = (step: RunStep | undefined): boolean =>
    step !== undefined && step.kind !== 'timed' && isNamed({ title: step.text }, name);
  const running = runs.filter(({ state }) => state === 'running');
  const inHand = running.find((run) => isIt(currentStep(run)));
  if (inHand) return aboutRun(inHand, () => controlInChat(inHand.id, 'next', present));
  // An instruction is over once it has been told, so there is nothing to mark.
  const told = running.find(({ steps }) => steps.filter(isOver).some(isIt));
  const run = told ?? running.find((it) => isNamed(it, name));
  if (!run) return undefined;
  const lead = told ? 'Good.' : `Nothing changed. If all of ${quoted(run.title)} is done, say “finish the recipe”.`;
  return aboutRun(run, async () => about(run, `${lead} ${await placeIn(run, present)}`));
}

function endOnState(name: string, state: string, [run]: Run[], present: Present): Decision | undefined {
  const step = run?.state === 'running' ? currentStep(run) : undefined;
  const until = step?.kind === 'blocking' && firstSpan(step.text, 'until|till');
  if (!run || !until || !isNamed({ title: step.text.slice(until.end) }, state)) return undefined;
  const isItsFood = !name || isNamed({ title: wordsOf(run, step) }, name);
  return isItsFood ? aboutRun(run, () => controlInChat(run.id, 'next', present)) : undefined;
}

/** Words about food whose step has no clock yet must not set a timer of their own. */
function notBegun(name: string, runs: Run[], present: Present): Decision | undefined {
  for (const run of runs.filter(({ state }) => state !== 'draft')) {
    const named = run.steps.filter((step) => !isOver(step) && isNamed({ title: wordsOf(run, step) }, name));
    const step = named.find(({ kind }) => kind === 'timed');
    if (!step || named.some(({ timerId }) => timerId)) continue;
    const lead = `The timer for ${quoted(step.text)} hasn’t started, so nothing changed.`;
    return aboutRun(run, async () => about(run, `${lead} ${await placeIn(run, present)}`));
  }
  return undefined;
}

/** "How long on the chilli?", while none of its timers runs. */
function withoutTimer(name: string, runs: Run[], present: Present): Decision | undefined {
  const run = runs.find((it) =>
    [it.title, ...it.steps.map(({ text }) => text)].some((title) => isNamed({ title }, name)),
  );
  if (!run || run.state === 'draft') return undefined;
  return aboutRun(run, async () => about(run, `No timer is running for that. ${await placeIn(run, present)}`));
}

function beginTimer(name: string, runs: Run[], present: Present): Decision | undefined {
  const [match, another] = runs.flatMap((run) =>
    run.steps.flatMap((step, index) =>
      step.state === 'ready' && isNamed({ title: wordsOf(run, step) }, name) ? { run, index } : [],
    ),
  );
  if (!match || another) return undefined;
  return aboutRun(match.run, () => controlInChat(match.run.id, 'begin', present, match.index));
}

async function timeLeft(name: string, runs: Run[], present: Present): Promise<Decision | undefined> {
  for (const run of runs) {
    const timed = run.steps.filter(({ timerId }) => timerId);
    const named = timed.filter((step) => isNamed({ title: wordsOf(run, step) }, name));
    const meant = named.length === 0 && isNamed(run, name) ? timed : named;
    const timers = (await timersOf(run)).filter(({ id }) => meant.some(({ timerId }) => timerId === id));
    if (timers.length > 0) return aboutRun(run, async () => clocks(run, timers, present));
  }
  return undefined;
}

function clocks({ page }: Run, timers: Timer[], { nowMs }: Present): Outcome {
  return { reply: timers.map((timer) => clockSentence(timer, nowMs)).join(' '), timers, page };
}
