/** What people say about a plan. Names stay words, since only the stored plans can tell what they mean. */

import { readCorrection, SECOND_THOUGHT } from '@/lib/features/correction';
import type { Slots } from '@/lib/language/core/form';
import { type Form, matchForm } from '@/lib/language/core/form';
import { trimStart } from '@/lib/language/core/search';
import { isWord, textOf } from '@/lib/language/core/tokens';
import { CLOCK_UNIT_WORD } from '@/lib/language/en/durations/units';
import { tokeniseProse } from '@/lib/language/en/words/prose';
import type { Mark } from '../marks';

export type PlanCommand =
  | {
      type:
        | 'health'
        | 'due'
        | 'fits'
        | 'late'
        | 'left'
        | 'next'
        | 'latest'
        | 'start'
        | 'stop'
        | 'started'
        | 'done'
        | 'served'
        | 'add';
      name?: string;
      meal?: string;
    }
  | { type: 'deadline' | 'postpone' | 'instead' | 'ready'; name?: string; words: string; meal?: string }
  | { type: 'mark'; mark: SaidMark; name: string; words?: string };

/** `more` is the time that it still needs, and `longer` is on top of its length. */
export type SaidMark = Mark | 'takes' | 'halfway' | 'more';

const PLAN = '(the|my|this)? plan';
const WILL_TAKE = 'only? (will only? take|is going to take|is taking|takes|take|needs|need|will need)';
const I_HAVE = '(i|ive|i have|im|i am)? just?';
const I_HEAR = '(<who> (says|said|say) that?)?';
const WHOLE_PLAN = '(the|my|our|this)? <name>? (deadline|plan)';
export const MAKE_IT_READY = '((lets|can you)? (make|have|get) (it|that|everything))? (ready|on the table)';
const STOP = '(stop|cancel|discard|end|delete)';

const FORMS: [Pick<PlanCommand, 'type'> & { mark?: SaidMark }, ...Form[]][] = [
  [
    { type: 'fits' },
    `(am i|are we|is it|is ${PLAN}) still? (on track|on schedule|on time) ((for|with|on) <name>)?`,
    'is <name> still? on (track|schedule)',
    '(am i|are we) still? (ok|okay|good|alright|fine) for time|(do|will) (i|we) still? have enough time',
    '(am i|are we) still? (ok|okay|good|alright|fine) (for|with|on) <name>',
    '((will|can) (i|we) still?|(am i|are we) going to) (make it|make the deadline|finish) ((in|on) time)?',
  ],
  [
    { type: 'late' },
    `(am i|are we|is it|is ${PLAN}) (still|running|going to be)? (behind schedule?|late) ((for|with|on) <name>)?`,
  ],
  [
    { type: 'due' },
    '(when is|whens) <name> due|(when is|whens|what is|whats) (the|my) <name>? deadline|how long (until|till) <name>',
  ],
  [
    { type: 'left' },
    '((whats|what is) (left|still open) (to do)?|what (do i|have i|do we) (have|got)? (left|still) (have|need)? (to do)?) ((for|in|on|of) <name>)?',
    `(show me?|whats|what is) (${PLAN}|<name> plan)`,
  ],
  [
    { type: 'health' },
    `how (am i|are we) doing (for time|(on|with) <name>)?|hows ${PLAN} (going|looking)?`,
    '(when|what time) (do|must|should) (i|we) ((need|have) to)? <meal> (the house|home)?',
    '(hows|how is) <name> (going|looking)',
    '(what|which) plans do i have|(list|show|show me|what are) my plans',
    '(when|what time) (will|is) <meal> (going to)? be? (ready|done|finished)',
  ],
  [
    { type: 'next' },
    `(whats|what is?) next ((for|in|on) <name>)?
      |what (should|can|do) i (do|work on|start) (now|next)?|what now
      |((whats|what is) (the|my)?)? next (step|task)|where (was|am) i`,
  ],
  [
    { type: 'latest' },
    'by? when (must|should|do) (i|we) (have to|need to)? (start|begin) <name>?',
    'when (do|does|should|must) <name> go (in|on)|when do (i|we) (need|have) to <name>',
  ],
  [{ type: 'start' }, `(start|begin|arm) ${PLAN}|start (it|anyway)?|yes|go ahead`, 'start <name> plan'],
  [{ type: 'started' }, `${I_HAVE} (started|starting) (it|now)?|(its|theyre) (in|on) (the (oven|hob|stove))?`],
  [{ type: 'done' }, 'all? done'],
  [{ type: 'stop' }, `${STOP} ${PLAN}`, `${STOP} <name> plan`, `<words> , so? ${STOP} ${PLAN}`],
  [{ type: 'ready' }, `${SECOND_THOUGHT}? ${MAKE_IT_READY} (at|by) <words> instead?`],
  [
    { type: 'deadline' },
    `${SECOND_THOUGHT}? (move|push|extend|change|shift|bring) ${WHOLE_PLAN} (back|forward)? (to|until) <words> instead?`,
    '(they|theyve|we|weve|he|she) (have|has)? (moved|pushed|extended|changed) (the|my|our) <name>? deadline back? (to|until) <words>',
    'the? deadline (is now|(has been?|was|got)? (moved|extended|pushed) back? to) <words>',
  ],
  [
    { type: 'mark', mark: 'late' },
    '<name> (is|are|will be|is going to be) running? <words> (late|behind)',
    '<name> (is|are) running? (late|delayed|behind) (by <words>)?',
    '(delay|postpone) <name> by <words>',
  ],
  [
    { type: 'mark', mark: 'longer' },
    `${I_HEAR} <name> ${WILL_TAKE} (<words> longer|<words> more than (i thought|expected|planned)|an extra <words>) (than (i thought|expected|planned))?`,
    'add <words> to <name>',
    `<name> ${WILL_TAKE} longer (than (i thought|expected|planned))?`,
  ],
  [
    { type: 'mark', mark: 'more' },
    `${I_HEAR} <name> ${WILL_TAKE} (another <words>|<words> more|<count> more <unit>)`,
    '(i|we|ill) (need|will need) (another <words>|<count> more <unit>) (for|on|to) <name>',
  ],
  [
    { type: 'mark', mark: 'takes' },
    `${I_HEAR} <name> ${WILL_TAKE} (more like|closer to|nearer to?|about|around)? <words> (not <old>)?`,
  ],
  [
    { type: 'mark', mark: 'reopened' },
    '<name> (is not|isnt) (done|finished) (yet|after all)?',
    '<name> (hasnt|has not|havent) _ (it|them)? yet',
    'reopen <name>',
  ],
  [
    { type: 'mark', mark: 'done' },
    `${I_HAVE} (finished|completed|done|did) with? <name>`,
    'mark? <name> (is|are|as)? (done|finished|complete|completed) (too|as well|now)?',
    '<name> (is|are|(has|have)? (come|came)) (ready|cooked|out (of the oven)?) now?',
  ],
  [
    { type: 'mark', mark: 'started' },
    `${I_HAVE} (start|started|starting|begin|began|begun|working) on? <name> now?`,
    '<name> (has|is)? (started|under way)',
    '<name> (has|have)? just? (went|gone|is|are) (in|into|on) (the (oven|hob|stove))? now?',
  ],
  [{ type: 'mark', mark: 'halfway' }, `${I_HAVE} about? (halfway|half way) (through|done with|with) <name>`],
  [
    { type: 'mark', mark: 'dropped' },
    '(ill|lets)? (drop|skip|forget about?|leave out|(theres|i have)? no time for|(i|we)? (dont need to?|wont bother with?)|(im|were) not going to) <name> (, (ill|well) <reason>)?',
  ],
  [{ type: 'postpone' }, `(move|push|put|extend|delay|postpone) ${WHOLE_PLAN} back? by? <words>`],
  [{ type: 'served' }, '<meal> is? (ready|done|finished|served|on the table)'],
  [
    { type: 'add' },
    `add (a|another) task to ${PLAN} <words>?|add <words> to ${PLAN}|add (a|another) task <words> DIGITS (${CLOCK_UNIT_WORD}|h)`,
    'add <words> to (the|my) <name> plan',
    'add <words> DIGITS (min|mins|minutes|h|hours) (before|after) <name>',
  ],
];
const OPENING = 'ok|okay|so|please';
export const LONGEST_COMMAND = 150;

function fieldsOf(slots: Slots, text: string): { name?: string; words?: string; meal?: string } {
  const [name, meal, words, count, unit] = [slots.name, slots.meal, slots.words, slots.count, slots.unit].map(
    (tokens) => tokens && textOf(tokens, text),
  );
  return { name: name ?? meal, ...(meal && { meal }), words: count ? `${count} more ${unit}` : words };
}

/** Every command that the words could be, likeliest first. */
export function readPlanCommands(text: string): PlanCommand[] {
  if (text.length > LONGEST_COMMAND) return [];
  const tokens = tokeniseProse(text);
  const words = trimStart(tokens.slice(tokens.findIndex(isWord)), OPENING);
  const commands = FORMS.flatMap(([command, ...forms]) =>
    forms.flatMap((form) => {
      const slots = matchForm(words, form);
      const read = slots && ({ ...command, ...fieldsOf(slots, text) } as PlanCommand);
      return read && !(read.type === 'served' && text.includes('?')) ? read : [];
    }),
  );
  const corrected = readCorrection(text);
  return corrected ? [...commands, { type: 'instead', words: corrected }] : commands;
}
