/** "Rest 1 minute between rounds" is no step where it stands, but one in every gap that it speaks of. */

import { CLOCK_UNIT_WORD } from '@/lib/language/en/durations/units';
import { withPlurals } from '@/lib/language/en/words/inflections';
import { mentions } from '@/lib/language/en/words/prose';
import { ROUNDS } from '@/lib/language/en/words/rounds';
import { DraftList } from '../draft-list';
import type { Draft } from '../kind';
import { REST } from '../vocabulary';

const EXERCISES = withPlurals('exercise|move|movement|station|stretch|pose');
const BARE_LENGTH = `(${CLOCK_UNIT_WORD}|s) in? between (each|${ROUNDS}|${EXERCISES})`;

/** The gaps that the words give a rest for, if they do. */
export function restsBetween(text: string): 'rounds' | 'exercises' | undefined {
  if (!mentions(text, `${REST}|pause|${BARE_LENGTH}`)) return undefined;
  if (mentions(text, `(between|after (each|every)) (each|every|the)? (${ROUNDS})`)) return 'rounds';
  if (mentions(text, `between (each|the? (${EXERCISES}))|after each (${EXERCISES})`)) return 'exercises';
  if (mentions(text, 'between')) return 'rounds';
  return mentions(text, `(${CLOCK_UNIT_WORD}|s) (breaks|rests)`) ? 'exercises' : undefined;
}

function isUnplaced({ text, isInRound }: Draft): boolean {
  return !isInRound && restsBetween(text) !== undefined;
}

/** The indexes of the steps that the rest at `at` comes before: in its own line, else above it, else below. */
function gapsFor(drafts: Draft[], at: number, isGap: (draft: Draft, index: number) => boolean): number[] {
  const kind = restsBetween(drafts[at]?.text ?? '');
  const isEdge = (draft: Draft): boolean =>
    draft.heading !== undefined || (isUnplaced(draft) && restsBetween(draft.text) === kind);
  const endOf = (ends: (draft: Draft) => boolean | undefined): number => {
    const end = drafts.findIndex((draft, index) => index > at && ends(draft));
    return end < 0 ? drafts.length : end;
  };
  const above = drafts.slice(0, at).findLastIndex(isEdge);
  const lineStart = drafts.slice(0, at + 1).findLastIndex(({ opensItem }) => opensItem);
  const gapsBetween = (from: number, to: number): number[] =>
    drafts.slice(from + 1, to).flatMap((draft, offset) => (isGap(draft, from + 1 + offset) ? from + 1 + offset : []));
  const reaches = [
    gapsBetween(
      Math.max(above, lineStart),
      endOf((it) => it.opensItem || isEdge(it)),
    ),
    gapsBetween(above, at),
    gapsBetween(at + 1, endOf(isEdge)),
  ];
  return reaches.find((gaps) => gaps.length > 0) ?? [];
}

/** Places a workout's rests that no count of rounds has taken for its own. One that finds no gap stays where it is. */
export function withRestsPlaced(drafts: Draft[]): Draft[] {
  const before = new Map<number, Draft>();
  const placed = new Set<Draft>();
  const isWork = (draft: Draft | undefined): boolean =>
    draft !== undefined && draft.kind !== 'instruction' && (isUnplaced(draft) || !mentions(draft.text, REST));
  for (const [at, rest] of [...drafts.entries()].filter(([, draft]) => isUnplaced(draft))) {
    // A set that has a rest of its own needs no other, where a round may close with its last exercise's.
    const isRoundGap = ({ opensRound }: Draft, index: number): boolean =>
      opensRound === true && (isWork(drafts[index - 1]) || !mentions(rest.text, 'set|sets'));
    const isExerciseGap = (draft: Draft, index: number): boolean =>
      isWork(draft) && !isUnplaced(draft) && isWork(drafts[index - 1]) && !before.has(index);
    const ofRounds = restsBetween(rest.text) === 'rounds' ? gapsFor(drafts, at, isRoundGap) : [];
    const gaps = ofRounds.length > 0 || mentions(rest.text, ROUNDS) ? ofRounds : gapsFor(drafts, at, isExerciseGap);
    for (const gap of gaps) before.set(gap, { ...rest, heading: undefined });
    if (gaps.length > 0) placed.add(rest);
  }
  const list = new DraftList();
  for (const [index, draft] of drafts.entries()) {
    for (const step of [before.get(index), draft]) if (step && !placed.has(step)) list.add(step);
  }
  return list.drafts;
}
