/** What people say to a run. */

import type { Pattern } from '@/lib/language/core/pattern';
import { find, isExactly, trimEnd, trimStart } from '@/lib/language/core/search';
import { isWord } from '@/lib/language/core/tokens';
import { CLOCK_UNIT_WORD } from '@/lib/language/en/durations/units';
import { WEEKDAY } from '@/lib/language/en/words/calendar-names';
import { A_MEDICINE } from '@/lib/language/en/words/doses';
import { NUMBER_WORD } from '@/lib/language/en/words/numbers';
import { mentions, tokeniseProse } from '@/lib/language/en/words/prose';
import type { ControlName } from '../controls';

export type RunCommand =
  | Exclude<ControlName, 'begin'>
  | 'timer'
  | 'did'
  | 'finish'
  | 'discard'
  | 'hold'
  | 'heat'
  | 'skip-rest'
  | 'where'
  | 'ahead'
  | 'again'
  | 'running';

const KIND = 'run|recipe|workout|protocol|procedure|guide|guiding me?|cooking';
const RUN = `(the|this|my)? (${KIND})`;
const A_MOMENT = '(a|one) (sec|second|moment|mo|tick)';
const ENOUGH = '((im|i am) (done|finished)|thats (it|enough))';
const TIRED = `(${ENOUGH}|(im|i am) (tired|exhausted|knackered)) (for (today|now))?`;
const GIVES_UP = '(my? _ (hurts|aches)|(im|i am) too? (sore|tired)) stop (for (today|now))?';
const STEP = '(this|that|this one|(this|that|the)? step)';
const A_SET = '(this|that|the)? (set|exercise)';

/** `plain` phrases can only mean a run. `loose` ones do while a run is what the user has in mind. */
const PHRASES: Record<RunCommand, { plain?: Pattern; loose?: Pattern }> = {
  start: {
    plain: `(start|begin) ${RUN}`,
    loose: 'lets? (start|begin)|start it|yes|ok|okay|go|lets go|(im|i am)? ready',
  },
  timer: {
    loose:
      'start|(_? _ (is|are) (in|on))? start the? timer|(its|it is|theyre|they are) (in|on) (the (oven|hob|stove))? now?',
  },
  did: { loose: 'done|got it|(i|ive|i have)? (did|done) (it|that|them|those)' },
  next: {
    plain: `next step|(go|move)? on? to the next step|step (done|finished)|(im|i am)? (done|finished) with ${STEP}`,
    loose: `next|next (one|set|exercise)|(im|i am|all|its|thats)? (done|finished|ready)|go|go on|move on
      |${A_SET} is? done|(done|finished) with? ${A_SET}`,
  },
  skip: { plain: 'skip (this|that|the)? step', loose: `skip (it|${STEP}|${A_SET})?|i cant do this one` },
  'skip-rest': { loose: 'skip (the|this)? (rest|break)' },
  back: { plain: '(previous|last) step|go? back (a|one) step|step back', loose: 'back|go back|previous' },
  more: {
    plain: 'it? (need|needs) (more time|longer)',
    loose: 'more time|not yet|not (done|ready) yet?|keep going|a bit longer|longer',
  },
  pause: { plain: `pause ${RUN}`, loose: 'pause' },
  hold: {
    plain: `((hang|hold) on|wait) ${A_MOMENT}`,
    loose: `((hang|hold) on|wait) (a minute)?|(just|give me|i need)? ${A_MOMENT}|i need a breather
      |i (need|have) to stop|(ouch|ow)? (that|this|it) hurts`,
  },
  resume: {
    plain: `(resume|continue|unpause) ${RUN}`,
    loose: 'lets? (resume|continue|carry on|unpause)|(im|i am) back',
  },
  stop: { plain: `(${TIRED})? (stop|end|cancel|quit|discard) ${RUN}`, loose: `${ENOUGH} for today|${GIVES_UP}` },
  finish: { plain: `(${TIRED})? finish ${RUN}` },
  discard: { loose: '(discard|cancel|delete|scrap|forget) (it|that|this)' },
  heat: {
    plain: `(what|whats|what (is|was)) the? oven (temperature|temp) again?
      |(what (temperature|temp)|how hot) (is|was|for|should|do i (set|preheat)) the oven (be|to|at)? again?`,
    loose: '(what|whats|what (is|was)) the? (temperature|temp) again?',
  },
  where: {
    plain: `where ((was|am) i|(were|are) we) (up to)?|(what|which) (step|round) (am i on|is this|are we on)?
      |whats the current? step`,
    loose: `what now|now what|what do i do now?
      |how many more? (rounds|sets|steps) (are? left|to go|(do i have|are there) left?)?`,
  },
  ahead: {
    plain: 'whats the next step',
    loose: '(whats|what is|what comes|what|what do i do) (next|after (this|that))',
  },
  again: { plain: 'say (that|it)? again|repeat (that|the? step)?|come again|what was that|pardon' },
  running: {
    plain: '(whats|what else? is) (still|currently)? (running|going on?|cooking)|anything still? running',
  },
};
const OPENING = 'ok|okay|right|alright|so|and|sorry|please|bellhop|hey|phew';
const CLOSING = 'please|thanks|thank you';
const LONGEST_COMMAND = 60;
const TAKES_A_REASON: RunCommand[] = ['hold', 'pause', 'resume', 'stop', 'finish'];
const MAY_ASK_MORE = `DIGITS|remind|timer|alarm|add|set|make|move|change|cancel|undo|skip|next|go back|dont|not|if|meant
  |what|whats|how|when|today|tonight|tomorrow|${WEEKDAY}|${CLOCK_UNIT_WORD}
  |noon|midday|midnight|morning|afternoon|evening|(at|by) (half|quarter|${NUMBER_WORD})`;

interface Meaning {
  command: RunCommand;
  /** The words can mean nothing but a run. */
  isPlain: boolean;
}

/** Every command that the words could be. */
export function readRunCommands(text: string): Meaning[] {
  if (text.length > LONGEST_COMMAND) return [];
  const whole = meaningsOf(text);
  const clauses = text.split(',');
  if (whole.length > 0 || clauses.length !== 2) return whole;
  // "Hold on, someone's at the door"
  return clauses
    .flatMap((clause, at) =>
      mentions(clauses[1 - at] ?? '', `${MAY_ASK_MORE}|${A_MEDICINE}`) ? [] : meaningsOf(clause),
    )
    .filter(({ command }) => TAKES_A_REASON.includes(command));
}

function meaningsOf(text: string): Meaning[] {
  const said = tokeniseProse(text).filter(isWord);
  // The last word is never an opening: "okay" alone is a command.
  const words = trimEnd([...trimStart(said.slice(0, -1), OPENING), ...said.slice(-1)], CLOSING);
  return (Object.keys(PHRASES) as RunCommand[]).flatMap((command) => {
    const { plain, loose } = PHRASES[command];
    const meanings = [];
    if (plain && isExactly(words, plain)) meanings.push({ command, isPlain: true });
    if (loose && isExactly(words, loose)) meanings.push({ command, isPlain: false });
    return meanings;
  });
}

/** These are never said to a reminder, so one that rings or was just set cannot take them from a run. */
export function isOnlyForRuns(text: string): boolean {
  const words = trimEnd(trimStart(tokeniseProse(text).filter(isWord), OPENING), CLOSING);
  return isExactly(
    words,
    `next|next one|go on|move on|start the? timer|back|go back|previous|what now|now what|${GIVES_UP}`,
  );
}

/** Unlike "yes", these start a run that was offered some turns ago. */
export function saysStart(text: string): boolean {
  return isExactly(
    trimEnd(trimStart(tokeniseProse(text).filter(isWord), OPENING), CLOSING),
    'lets? (start|begin)|lets go',
  );
}

/** What a command calls the run: "workout". */
export function kindNamedIn(text: string): string | undefined {
  const kind = find(tokeniseProse(text), KIND);
  return kind?.match.map(({ word }) => word).join(' ');
}
