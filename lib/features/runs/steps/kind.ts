import { scan } from '@/lib/language/core/cursor';
import { readSmallNumberWords } from '@/lib/language/en/words/numbers';
import { mentions, mentionsInOrder, tokeniseProse, withoutOpening } from '@/lib/language/en/words/prose';
import type { Step } from '@/lib/store/step';
import { findLengths, statedLength } from './lengths/roles';
import type { Amount } from './lengths/spans';
import { withoutOpeningClause } from './text/sentences';
import { EXERCISE } from './vocabulary';

/** A step before it has a place among the others. */
export interface Draft extends Pick<Step, 'text' | 'kind' | 'seconds' | 'upToSeconds' | 'handsFree' | 'ownCues'> {
  /** The heading above it, on a section's first step. */
  heading?: string;
  /** It is the first step of a list item or a paragraph. */
  opensItem?: boolean;
  /** It is done while the earlier step with this index goes on, when a cue of that says so. */
  cuedBy?: number;
  isInRound?: boolean;
  /** It is the first step of a round that follows another. */
  opensRound?: boolean;
}

/** Too short to turn to anything else. */
const SHORTEST_WAIT_SECONDS = 60;

const CONDITION = `until|wait|await|verify|confirm|to failure|amrap|max reps|as many
  |(get|obtain) _? (approval|sign off|signoff)|(cool|dry|set|thaw) (completely|fully)|to room (temp|temperature)
  |minutes per`;
const WAITING = `bake|baking|roast|simmer|simmering|boil|braise|stew|steam|poach|smoke|(slow|pressure|air) (cook|fry)
  |microwave|oven|chill|refrigerate|fridge|freeze|freezer|marinate|soak|steep|brew|infuse|brine|rise|proof|prove|ferment
  |autolyse|cure|rest|cool|stand|sit|set aside|leave|let|allow|wait|thaw|defrost|dry|preheat|cover and cook
  |cook the? (pasta|spaghetti|penne|noodles|rice|quinoa|lentils)|incubate|incubation|centrifuge|spin|block|digest
  |autoclave|grow|shaker|rocker|on ice|water bath|run the (gel|(e 2 e|_)? (tests|suite|migration|migrations))|stain|fix
  |build|builds|compile|deploy|download|upload|sync|backup|restore|propagate|charge|lid on|covered|uncovered
  |(high|low) pressure|(natural|naturally) release|give (it|them)|boiling water|bubble|parboil|broil|fixed|incubated|centrifuged`;
const DO_NOT = '(do not|dont)';
const BUSY = `constantly|continuously|continually|vigorously|whisking|kneading|by hand|stir fry|watch|watching|monitor
  |massage`;
/** Smaller numbers that are spelt out seldom count repetitions: "on one leg", "with two hands". */
const FEWEST_SPELT_OUT = 5;

export function isCounted(text: string, workout: boolean): boolean {
  if (!workout && !mentions(text, EXERCISE)) return false;
  const rest = withoutOpening(text, '(round|day|week) DIGITS');
  if (/\d/.test(rest)) return true;
  return scan(tokeniseProse(rest), readSmallNumberWords).some(({ value }) => value >= FEWEST_SPELT_OUT);
}

function hasCondition(text: string): boolean {
  return (
    mentions(text, CONDITION) ||
    mentionsInOrder(text, 'bring', 'to (a|an|the) _? (boil|simmer)', 60) ||
    mentionsInOrder(text, 'let|leave|allow', 'cool|rise|dry|finish|thaw', 30)
  );
}

function leavesHandsFree(text: string): boolean {
  const forbidsTouching = mentions(text, `${DO_NOT} _`) && !mentions(text, `${DO_NOT} stop`);
  return (forbidsTouching || mentions(text, WAITING)) && !mentions(text, BUSY);
}

export function timedDraft(text: string, { seconds, upToSeconds }: Amount, handsFree = false): Draft {
  return { text, kind: 'timed', seconds, upToSeconds, handsFree };
}

export function draftOf(text: string, workout: boolean, length = statedLength(text, workout)): Draft {
  const isWait = !workout && leavesHandsFree(text);
  if (length) return timedDraft(text, length, isWait && length.seconds >= SHORTEST_WAIT_SECONDS);
  const isBlocking =
    hasCondition(withoutOpeningClause(text, 'while|whilst')) ||
    (workout && mentions(text, EXERCISE) && !mentions(text, 'workout|workouts')) ||
    isCounted(text, workout) ||
    findLengths(text, workout).some(({ role }) => role === 'vague');
  const kind = isBlocking ? 'blocking' : 'instruction';
  return { text, kind, seconds: null, upToSeconds: null, handsFree: isBlocking && isWait };
}
