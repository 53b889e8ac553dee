/** "How long on the rice?" and "give the rice 5 more minutes", when its timer is called "Simmer". */

import { apply } from '@/lib/engine/commands/apply';
import { isNamed, searchByName } from '@/lib/engine/items/match';
import type { ChatContext, Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { readLength } from '@/lib/language/en/answers';
import { readForm } from '@/lib/language/en/words/form';
import type { Timer } from '@/lib/store/rows';
import type { Run, RunStep } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import { isOver, isUnderWay } from '../position';
import { openRuns, timersOf } from '../queries';
import { withoutWhile } from '../steps/order/openings';
import { clockSentence } from '../wording';
import { about, aboutRun, hasNotStarted, placeIn } from './control';

export type StepByFoodCandidate = { type: 'run-step-by-food'; name: string } & (
  | { does: 'ask' }
  | { does: 'add'; seconds: number }
);

const HOW_LONG = 'how (long|much longer|much time) (is left|left|to go)? (on|for|until) the <name>';
const MORE = '(another <length>|<count> more <unit>|<length> (more|longer))';
const ADDS = `add <length> (to|on|for) the <name>|(the? <name> (needs|need)|give the <name>) ${MORE}
  |the? <name> (is|are|isnt|arent) <state> , give (it|them) ${MORE}`;

export function readStepByFood(text: string): StepByFoodCandidate | undefined {
  const type = 'run-step-by-food';
  const asked = readForm(text, HOW_LONG)?.name;
  if (asked) return { type, does: 'ask', name: asked };
  const { name, length, count, unit } = readForm(text, ADDS) ?? {};
  const seconds = name && readLength(length ?? `${count} ${unit}`, 60);
  return name && seconds ? { type, does: 'add', name, seconds } : undefined;
}

/** The instruction that is told along with it. */
export function leadInOf({ steps }: Run, step: RunStep): RunStep | undefined {
  const before = steps[step.after.length === 1 ? (step.after[0] ?? -1) : -1];
  return before?.kind === 'instruction' && steps.indexOf(before) === steps.indexOf(step) - 1 ? before : undefined;
}

/** Its own words, and those of the step that led into it. */
export function wordsOf(run: Run, step: RunStep): string {
  return [leadInOf(run, step)?.text ?? '', step.text].map(withoutWhile).join(' ');
}

export async function decideStepByFood(
  candidate: StepByFoodCandidate,
  { present }: ChatContext,
): Promise<Decision | undefined> {
  const { name } = candidate;
  const isAboutATimer = ({ kind, partOf }: Timer): boolean =>
    candidate.does === 'add' ? !partOf : kind === 'countdown';
  const runs = await openRuns();
  if (runs.length === 0 || (await searchByName(name)).some(isAboutATimer)) return undefined;
  if (candidate.does === 'ask') return (await timeLeft(name, runs, present)) ?? withoutTimer(name, runs, present);

  const [match, another] = runs.flatMap((run) =>
    run.steps.flatMap((step) =>
      step.timerId && isUnderWay(step) && isNamed({ title: wordsOf(run, step) }, name) ? { run, id: step.timerId } : [],
    ),
  );
  if (!match) return notBegun(name, runs, present);
  if (another) return undefined;
  const { run, id } = match;
  return aboutRun(run, async () => {
    const { timers, undoId } = await apply([{ type: 'add-time', id, seconds: candidate.seconds }], present);
    return { ...clocks(run, timers, present), changed: [id], undoId };
  });
}

/** Words about food whose step has no clock yet must not set a timer of their own. */
function notBegun(name: string, runs: Run[], present: Present): Decision | undefined {
  for (const run of runs.filter(({ state }) => state !== 'draft')) {
    const named = run.steps.filter((step) => !isOver(step) && isNamed({ title: wordsOf(run, step) }, name));
    const step = named.find(({ kind }) => kind === 'timed');
    if (!step || named.some(({ timerId }) => timerId)) continue;
    return aboutRun(run, () => hasNotStarted(run, step, present));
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
