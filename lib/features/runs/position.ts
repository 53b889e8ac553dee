/** Where a run stands, read from its row alone. */
import type { Run, RunStep } from '@/lib/store/run';

export function isOver({ state }: RunStep): boolean {
  return state === 'done' || state === 'skipped';
}

export function isUnderWay(step: RunStep): boolean {
  return step.state !== 'waiting' && !isOver(step);
}

export function takesHands(step: RunStep): boolean {
  return step.state === 'ready' || (isUnderWay(step) && !step.handsFree);
}

/** A wait whose clock is running, during which nothing is asked of the user. */
export function isRunningWait({ state, kind, handsFree }: RunStep): boolean {
  return state === 'active' && kind === 'timed' && handsFree;
}

/** The step that "next" is about: the last whose time was up, else the one in hand, else the wait that should end first. */
export function currentStep({ steps }: Run): RunStep | undefined {
  const underWay = steps.filter(isUnderWay);
  const endMs = ({ startedAtMs = 0, seconds }: RunStep): number => startedAtMs + (seconds ?? 0) * 1000;
  const rung = underWay.filter(({ state }) => state === 'rung');
  return (
    rung.sort((a, b) => (b.rungAtMs ?? 0) - (a.rungAtMs ?? 0))[0] ??
    underWay.find(takesHands) ??
    underWay.sort((a, b) => endMs(a) - endMs(b))[0]
  );
}

/** The first step that waits for this one, and for nothing else that is still to end. */
export function stepAfter({ steps }: Run, step: RunStep): RunStep | undefined {
  const index = steps.indexOf(step);
  const isSettled = (earlier: number): boolean => earlier === index || isOver(steps[earlier] ?? step);
  return steps.find(({ after }) => after.includes(index) && after.every(isSettled));
}

export function isLastStep({ steps }: Run, step: RunStep): boolean {
  return steps.every((other) => other === step || isOver(other));
}

/** What comes up once the user has dealt with this step, which for a wait may be something to do meanwhile. */
export function upNext({ steps }: Run, step?: RunStep): RunStep | undefined {
  const isSettled = (other: RunStep | undefined): boolean => !other || other === step || isOver(other);
  return steps.find(({ state, after }) => state === 'waiting' && after.every((index) => isSettled(steps[index])));
}

export function toldSteps({ steps, told }: Run): RunStep[] {
  return told.flatMap((index) => steps[index] ?? []);
}
