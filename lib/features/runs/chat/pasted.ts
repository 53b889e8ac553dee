/** A recipe, a workout or a protocol that is pasted or typed into the chat. */

import { Refusal } from '@/lib/engine/refusal';
import type { ChatContext, Decision } from '@/lib/features/decision';
import { replyWith } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { ENGLISH, wordingOf } from '@/lib/language';
import { timeWords } from '@/lib/language/core/clause';
import { endsWith, isExactly, removeAll, startsWith } from '@/lib/language/core/search';
import { quoted, shorten } from '@/lib/language/core/text';
import { isWord, type Token } from '@/lib/language/core/tokens';
import { CLOCK_UNIT_WORD, HOURS, MINUTES } from '@/lib/language/en/durations/units';
import { read } from '@/lib/language/en/read';
import { durationLabel } from '@/lib/language/en/wording/lengths';
import { counted } from '@/lib/language/en/wording/names';
import { A_MEDICINE } from '@/lib/language/en/words/doses';
import { withPlurals } from '@/lib/language/en/words/inflections';
import {
  isOnly,
  mentions,
  opensWith,
  spansOf,
  textAfter,
  textBefore,
  tokeniseProse,
} from '@/lib/language/en/words/prose';
import { COUNT_OF_ROUNDS } from '@/lib/language/en/words/rounds';
import type { Recipe, Run } from '@/lib/store/run';
import type { Step } from '@/lib/store/step';
import type { TimeContext } from '@/lib/time/context';
import { readForRun } from '../read';
import { addDraft } from '../repository';
import { findLengths } from '../steps/lengths/roles';
import { KNOWN } from '../steps/order/things';
import { withoutCooklang } from '../steps/text/cooklang';
import { isFact } from '../steps/text/headings';
import { EXERCISE, isCooking, isWorkout, opensWithVerb } from '../steps/vocabulary';

const GUIDE_ME = '(please|can you)? (guide|walk|take|talk) me through (this|these steps?)?';
const SHORTHAND = `DIGITS (${withPlurals('round|set|cycle')}|x|×)|(${CLOCK_UNIT_WORD}) , repeat (DIGITS|two|three|four|five) times|pomodoro|pomodoros|tabata|emom|amrap`;
const ROUNDS_OF = `${COUNT_OF_ROUNDS} :`;
const WORK_AND_REST = /^\d+ ?[x×] ?\d+\/\d+$/i;
const BREAKS = /\n|(?<=[.!])\s+(?=\p{Lu})|\s(?=\d+[.)]\s)(?<!\([^()\n]{0,30})/u;
const ASKS_FOR_A_PING = '(remind|ping|wake|alert|notify|nudge) me';
const IN_A_WHILE = `in about? (DIGITS|a|an|half an) (${CLOCK_UNIT_WORD}|day|days)`;
const WHEN_TO_RING = `${IN_A_WHILE}|(${CLOCK_UNIT_WORD}) (before|early|earlier|later)`;
/** No list has every medicine's name, but doses are taken, and lie hours apart. */
const MAY_BE_DOSES = `take|give|dose|doses|${HOURS}`;
const SETS_A_TIMER = 'please? (set|start)? (a|an)? timer';
const CALLS_OFF = 'please? (stop|cancel|end|delete|pause|resume) (the|my|this)? _';
const SHORT_NAME = /^(?:\p{L}+:? ){1,3}$/u;
const NAME_THEN_STEPS = /^(\p{L}[\p{L}'’-]*(?: (?:[\p{L}'’-]+|\d+k)){0,3})(?:: |, (?=\d+ (?:rounds|sets): ))(?=.*\d)/u;
const NAMES_A_REQUEST = `${withPlurals('timer|alarm|reminder|note|countdown')}|to do|todo|list|remind|remember`;
/** "Parking: move car 50 min, pay meter 20 min" says when to do each, and not for how long. */
const AN_ERRAND = 'check|remove|move|pay|call|collect|take|turn|switch';
const NAMES_A_ROUTINE = 'routine|practice|session|stretch|meditation|drill|drills';
/** "Morning stretch" is a name, and not a time. */
const PART_OF_A_NAME = /^(?:my )?(?:morning|evening|bedtime|lunchtime|daily) (?=\p{L})/iu;
const NO_STEP_OF_ITS_OWN = `DIGITS|${CLOCK_UNIT_WORD}|${withPlurals('round|set|rep|side|leg|arm')}|x|s|each|per|of|for|on|off|hold`;
const IN_TURN = 'then|work|break|stretch|intro|practice|practise|study|read|review';
const ACTIVITY = /\b\w{3,}ing\b/i;
const FEWEST_PARTS = 3;
const LONGEST_SENTENCE = 500;
const PARTS_SAMPLED = 6;
const STEPS_LISTED = 6;
const LONGEST_TITLE = 50;

/** What follows "guide me through", or null if the message does not open so. */
export function afterGuideMe(message: string): string | null {
  return textAfter(message, GUIDE_ME)?.replace(/^[\s:,]+/, '') ?? null;
}

export type PastedIntent =
  { type: 'pasted-run'; title: string; steps: Step[]; recipe?: Recipe } | { type: 'refused-run'; reason: string };

export function readPasted(message: string, context: TimeContext): PastedIntent | undefined {
  const text = afterGuideMe(message) ?? message;
  const parts = text.split(BREAKS).filter((part) => !/^\s*(?:\d+\.\s*)?$/.test(part));
  const isAskedFor = text !== message;
  const [opening = '', name] = NAME_THEN_STEPS.exec(text) ?? [];
  const list = text.slice(opening.length);
  const isShorthand = mentions(text, SHORTHAND) || areStepsInASentence(text) || (!!name && isRoutine(name, list));
  const isNumbered = /^\s*1[.)]\s/m.test(text) && parts.length > 1;
  if (!isAskedFor && !isShorthand && !isNumbered && parts.length < FEWEST_PARTS) return undefined;
  const sample = parts.slice(0, PARTS_SAMPLED).map((part) => (name ? part.replace(PART_OF_A_NAME, '') : part));
  if (!isAskedFor && areRequests(sample, context)) return undefined;

  const named = name && isTitle(list) ? `# ${name}\n${list}` : text;
  const procedure = procedureOrRefusal(named);
  if (procedure instanceof Refusal) {
    return isShorthand ? { type: 'refused-run', reason: procedure.message } : undefined;
  }
  const { steps, recipe } = procedure;
  const isRecipe = (recipe?.ingredients.length ?? 0) > 1 && steps.some((step) => isCooking(step.text));
  // "Walk me through a 20 minute workout" names a topic, and is not itself the steps.
  const isProcedure = isRecipe || (steps.length > 1 && (isAskedFor || steps.some(({ kind }) => kind === 'timed')));
  return isProcedure
    ? {
        type: 'pasted-run',
        title: titleOf(
          name ??
            withoutCooklang(text)
              .split(BREAKS)
              .find((part) => /\p{L}/u.test(part)) ??
            text,
          steps,
        ),
        ...procedure,
      }
    : undefined;
}

export function decidePasted(intent: PastedIntent, { present }: ChatContext): Decision {
  if (intent.type === 'refused-run') return replyWith(intent.reason);
  const { title, steps, recipe } = intent;
  const timed = steps.filter(({ kind }) => kind === 'timed').length;
  return {
    preview: `A guided run of ${counted(steps.length, 'step')}, ${timed} timed. You see them before it starts.`,
    carryOut: async () => offerDraft(await addDraft({ title, steps, recipe }, present.nowMs)),
  };
}

/** "5 min walk, then 20 min jog, then 5 min walk": timers for these would all run at once. */
function areStepsInASentence(text: string): boolean {
  if (text.length > LONGEST_SENTENCE) return false;
  const lengths = lengthsIn(text);
  if (lengths > 1 && spansOf(text, EXERCISE).length >= lengths && !mentions(text, `${IN_A_WHILE}|timer|timers`))
    return true;
  if (!mentions(text, 'then|alternate|rest|workout')) return false;
  if (!isWorkout(text) && (spansOf(text, 'then').length < 2 || mentions(text, IN_A_WHILE))) return false;
  return lengths >= (mentions(text, 'repeat') ? 2 : FEWEST_PARTS);
}

function lengthsIn(text: string): number {
  return findLengths(text, true).filter(({ role }) => role === 'length').length;
}

/** "Steak: sear 4 min, rest 5 min" has steps that follow one another, unlike "dinner: pasta 9 min, sauce 20 min". */
function isRoutine(name: string, list: string): boolean {
  const text = `${name}: ${list}`;
  if (list.length > LONGEST_SENTENCE || mentions(name, NAMES_A_REQUEST) || mentions(list, WHEN_TO_RING)) return false;
  if (mentions(text.replace(/heel drops/gi, ''), A_MEDICINE)) return false;
  const lengths = lengthsIn(list);
  if (isWorkout(text)) return lengths > 1 || (lengths > 0 && mentions(list, ', _? _? _? DIGITS|each :'));
  const isAllOneThing = opensWithVerb(list) && !mentions(list, KNOWN) && !opensWith(list, AN_ERRAND);
  const isInTurn = isAllOneThing || mentions(list, 'then|rest|break') || mentions(name, NAMES_A_ROUTINE);
  return lengths > 1 && isInTurn && isTitle(list) && !mentions(list, MAY_BE_DOSES);
}

/** Whether the name before this list is its title, as in "Knee physio: 10 heel slides, …" but not "Side plank: 30 seconds, …". */
function isTitle(list: string): boolean {
  const [first = '', ...others] = list.split(/[,.;]| then /);
  return others.length > 0 && !list.includes('\n') && removeAll(wordsOf(first), NO_STEP_OF_ITS_OWN).length > 0;
}

function procedureOrRefusal(text: string): ReturnType<typeof readForRun> | Refusal {
  try {
    return readForRun(text);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function wordsOf(part: string): Token[] {
  return tokeniseProse(part).filter(isWord);
}

/** "Pasta 9 min": things cook side by side, where verbs, exercises and breaks come one after another. */
function isNamedTimer(part: string): boolean {
  if (!SHORT_NAME.test(textBefore(part, `DIGITS (${MINUTES})`) ?? '')) return false;
  return !opensWithVerb(part) && !mentions(part, IN_TURN) && !ACTIVITY.test(part);
}

/** "Tabata class at 6pm", or several reminders at once. */
function areRequests(parts: string[], context: TimeContext): boolean {
  const first = wordsOf(parts[0] ?? '');
  if (startsWith(first, SETS_A_TIMER) || (parts.length === 1 && isExactly(first, CALLS_OFF))) return true;
  if (parts.some((part) => mentions(part, ASKS_FOR_A_PING))) return true;
  if (WORK_AND_REST.test(parts.join().trim())) return false;
  if (parts.every(isNamedTimer) && !isWorkout(parts.join())) return true;
  const opensWithCount = isExactly(first, COUNT_OF_ROUNDS) || startsWith(tokeniseProse(parts[0] ?? ''), ROUNDS_OF);
  const timed = parts.filter(
    (part) => endsWith(wordsOf(part), IN_A_WHILE) || namesMoment(part, opensWithCount, context),
  );
  return timed.length * 2 > parts.length;
}

/** After "3 rounds:", bare figures such as "1:00" are a length. */
function namesMoment(text: string, followsCount: boolean, context: TimeContext): boolean {
  const reading = read(text, context);
  const isBare = !/\p{L}/u.test(timeWords({ text, reading }));
  return (reading.when?.basis ?? 'elapsed') !== 'elapsed' && !(followsCount && isBare);
}

/** The first line, if it is a heading; else the words that it opens with. */
function titleOf(firstPart: string, steps: Step[]): string {
  const heading = firstPart
    .replace(/^[\s#*]+|^\d+[.)]\s|[\s:*.]+$/g, '')
    .replace(/ \(([^()]*)\)$/, (brackets, words: string) => (isFact(words) ? '' : brackets));
  return shorten(
    isOnly(heading, 'ingredients|instructions|method|steps') || isFact(heading) ? (steps[0]?.text ?? heading) : heading,
    LONGEST_TITLE,
  );
}

export function offerDraft({ id, title, steps, recipe, isDrafted }: Run): Outcome {
  const lines = steps
    .slice(0, STEPS_LISTED)
    .map(({ text, seconds }) => `${shorten(text, 60)}${seconds ? ` (${durationLabel(seconds)})` : ''}`);
  const list = wordingOf(ENGLISH).numbered(lines, steps.length);
  return {
    reply: `${quoted(title)} has ${recipe ? `${counted(recipe.ingredients.length, 'ingredient')} and ` : ''}${counted(steps.length, 'step')}${isDrafted ? ', written by the model' : ''}. Correct them in the side panel, or say “start”.\n${list}`,
    changed: [id],
    timers: [],
    choices: [{ label: 'Start the run', startsRun: id }],
  };
}
