/**
 * Gives each step the steps that it waits for. A step follows the one before it unless the text gives a reason not
 * to: waiting needlessly costs minutes, and going on too early spoils the work.
 */

import { mentions } from '@/lib/language/en/words/prose';
import type { Step } from '@/lib/store/step';
import type { Draft } from '../kind';
import { isWaitItself, waitBeside } from './beside';
import { HEATS_OVEN, leavesSideJob, tracksJoined, type Work } from './joins';
import { isAction, nameIn, speaksOfAction, subjectOf } from './names';
import { beginsAnew, freesNext, saysMeanwhile, whileClause, withoutWhile } from './openings';
import { thingsIn } from './things';

/** "While the dough rises" names the wait, unless the dough is on another track. */
function nameFromClause(wait: Step, clause: string, work: Work): void {
  const subject = subjectOf(clause);
  const things = thingsIn(clause);
  if (work.waiting.some((track) => things.some((thing) => track.things.has(thing)))) return;
  const isSame = speaksOfAction(clause, wait.text) || things.some((thing) => work.things.has(thing));
  if (subject && isSame && (wait.name === null || isAction(wait.name))) wait.name = subject;
  for (const thing of things) work.things.add(thing);
}

/** @param pantry The keys of the recipe's ingredients, if it lists them. */
export function linkSteps(drafts: Draft[], workout: boolean, pantry: Set<string>): Step[] {
  const steps: Step[] = [];
  const work: Work = { start: 0, things: new Set(), waiting: [], unused: new Set(pantry) };
  const lastItem = drafts.findLastIndex(({ opensItem }) => opensItem);
  for (const [index, draft] of drafts.entries()) {
    const { heading = '', opensItem, cuedBy, isInRound, opensRound, ...fields } = draft;
    const previous = steps.at(-1);
    const action = withoutWhile(draft.text);
    const named = thingsIn(action, pantry);
    const saysSo = (saysMeanwhile(draft.text) && !isWaitItself(draft)) || freesNext(previous?.text ?? '');
    const isMeanwhile = !workout && (saysSo || cuedBy !== undefined);
    const hasOnlyPreheated = opensItem && work.start === index - 1 && mentions(previous?.text ?? '', HEATS_OVEN);
    const goesBack =
      (hasOnlyPreheated && pantry.size > 0 && !beginsAnew(draft)) ||
      leavesSideJob(draft, named, work, pantry.size > 0) ||
      (pantry.size > 0 && index === lastItem && !beginsAnew(draft));
    const joined = tracksJoined(draft, named, isMeanwhile, work, goesBack).filter(
      ({ wait }) => wait !== steps[cuedBy ?? -1],
    );
    work.waiting = work.waiting.filter((track) => !joined.includes(track));

    const wait = waitBeside(draft, steps, named, work, isMeanwhile, joined.length > 0);
    if (wait) {
      // The text has said that it can be left alone.
      wait.handsFree = true;
      nameFromClause(wait, whileClause(draft.text), work);
      work.waiting.push({ last: index - 1, wait, things: work.things });
      Object.assign(work, { start: index, things: new Set() });
    }
    for (const thing of [
      ...named,
      ...(mentions(action, 'knead') ? ['dough'] : []),
      ...thingsIn(heading),
      ...joined.flatMap((track) => [...track.things]),
    ]) {
      work.things.add(thing);
      work.unused.delete(thing);
    }

    const before = wait ? wait.after : previous ? [index - 1] : [];
    const after = [...new Set([...before, ...joined.map(({ last }) => last)])].sort((a, b) => a - b);
    const name =
      draft.kind === 'instruction' ? null : (nameIn(action, workout) ?? (workout ? nameIn(heading, workout) : null));
    steps.push({ ...fields, after, endText: null, name });
  }
  return steps;
}
