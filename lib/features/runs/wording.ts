/** What Bellhop says about a run, made from its row and its timers. */

import { secondsLeft } from '@/lib/engine/items/status';
import { asSentence, capitalised, quoted, shorten } from '@/lib/language/core/text';
import { durationLabel } from '@/lib/language/en/wording/lengths';
import type { Timer } from '@/lib/store/rows';
import type { Run, RunStep } from '@/lib/store/run';
import type { Step } from '@/lib/store/step';
import { currentStep, isLastStep, isRunningWait, stepAfter, toldSteps } from './position';
import { isAction } from './steps/order/names';

export const TIMER_STARTED = 'I’ve started the timer.';

const LONGEST_TITLE = 60;
const LONGEST_NEXT = 120;

export function stepTitle({ name, text }: Step): string {
  const title = shorten(name ?? text.replace(/\.$/, ''), LONGEST_TITLE);
  return capitalised(title);
}

export function callToStart({ title }: Run): string {
  return `start ${quoted(title)}`;
}

/** Where dishes share a dinner, "Roast" alone does not say which. */
export function timerTitle(run: Run, step: Step): string {
  const isOneOfMeal = run.recipe && run.finishByMs && step.name && isAction(step.name);
  return isOneOfMeal ? shorten(`${stepTitle(step)}: ${run.title}`, LONGEST_TITLE) : stepTitle(step);
}

function closingWords({ title }: Run): string {
  return `That’s all of ${quoted(title)}.`;
}

/** The text of the ping that ends a step. */
export function endWords(run: Run, step: RunStep): string | undefined {
  const { endText, upToSeconds, name, handsFree, text } = step;
  const next = stepAfter(run, step);
  const hasNamesake = handsFree && run.steps.some((other) => other !== step && other.handsFree && other.name === name);
  const sentences = [
    hasNamesake && name !== null && quoted(shorten(text, LONGEST_TITLE)),
    upToSeconds ? `Check it: it can take up to ${durationLabel(upToSeconds)} in all` : endText,
    next && `Next: ${shorten(next.text, LONGEST_NEXT)}`,
    !upToSeconds && isLastStep(run, step) && closingWords(run),
  ];
  return sentences.flatMap((sentence) => (sentence ? asSentence(sentence) : [])).join(' ') || undefined;
}

/** Tells the steps that have just begun, and what the user is to do about the one in hand. */
export function tell(run: Run, steps = toldSteps(run)): string {
  const ending = run.state === 'finished' && closingWords(run);
  return [...steps.map(stepSentence), ending].filter(Boolean).join(' ');
}

function stepSentence(step: RunStep): string {
  const text = asSentence(step.text);
  if (step.state === 'ready') return `${text} Say “start timer” when you’re ready.`;
  return isRunningWait(step) ? `${text} ${TIMER_STARTED}` : text;
}

export function clockSentence(timer: Timer, nowMs: number): string {
  const left = secondsLeft(timer, nowMs);
  if (left === null) return `Time is up for ${quoted(timer.title)}.`;
  return `${quoted(timer.title)} ${timer.pausedAtMs === undefined ? 'has' : 'is paused with'} ${durationLabel(left)} left.`;
}

/** The answer to "where was I?". */
export function whereabouts(run: Run, timers: Timer[], nowMs: number): string {
  const step = currentStep(run);
  if (!step) return `${quoted(run.title)} is ${run.state === 'draft' ? 'ready to start' : run.state}.`;
  const place = `${quoted(run.title)}${run.state === 'paused' ? ' is paused at' : ','} step ${run.steps.indexOf(step) + 1} of ${run.steps.length}:`;
  const instructions = toldSteps(run).filter(({ kind }) => kind === 'instruction');
  const shown = run.steps.filter((other) => other === step || instructions.includes(other));
  const texts = shown.map((other) => (other.state === 'ready' ? stepSentence(other) : asSentence(other.text)));
  // A workout has moved on by itself from a timer that rang, whereas a pan may still be on.
  const isNews = (timer: Timer): boolean =>
    run.asksBeforeTimers || timer.id === step.timerId || secondsLeft(timer, nowMs) !== null;
  return [place, ...texts, ...timers.filter(isNews).map((timer) => clockSentence(timer, nowMs))].join(' ');
}
