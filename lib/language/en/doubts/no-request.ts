/** Signs that a message with a time in it asks for no reminder at all. */

import { contains, find, findAll, startsWith } from '@/lib/language/core/search';
import { namesDay } from '@/lib/language/core/time-parts';
import { type Token, without } from '@/lib/language/core/tokens';
import { innerClauseStart, isStatement, pastVerbIn } from '../clauses/facts';
import { TASK_VERB } from '../words/task-verbs';
import type { Leftovers } from './leftovers';
import { segmentOf } from './leftovers';

const MEASURE = `bp|blood (pressure|sugar)|sugar|sugars|glucose|bg|pulse|hr|heart rate|temp|temperature|fever|weight
  |o 2|spo 2|sats|oxygen|inr|a 1 c|peak flow|pain|odometer|mileage|steps|balance|sales|score|od|ph|reading|ketones
  |mood`;
const TELLS_OF_PAST = 'was|were|wasnt|werent|went|lasted|took|didnt|couldnt|yesterday|ago|used to';
const HABIT_OR_FEELING = `usually|normally|typically|apparently|supposedly|fyi
  |(i|we|he|she|they) (always|never|hate|love|wish|miss|hope)|believe|cant wait|looking forward
  |so (excited|tired|glad)|its (supposed|going) to|(is|are) (open|closed)
  |(a (bit|lot|little)|much|feeling|feels) (better|worse)|(supposed|going|meant) to (rain|snow|freeze|storm)
  |(is|are|feels|seems) (so|too|way|such|brutal|the worst|the best)`;
const TALK = `(funny|crazy|weird|amazing) how|cant believe|how (many|much|long|far|late|early)|what time|_ always
  |used to|back (then|in the day)|years ago`;
/** What is logged with the time that it took. */
const FEAT = 'slept|ran|swam|walked|biked|cycled|rode|napped|worked|studied|drove|spent|waited|lasted|finished|did';
const NEGATION = `(dont|do not|didnt|wont|not going to|not gonna|never|no longer|no need to?|neednt|stop) (need|have|want|set|add|put|remind|reminding|wake|move|change|cancel|bother|schedule|book|go|going|make|worry|do|run|send)
  |no need|not happening|no (reminder|alarm|timer)
  |(im|i am|were|we are|hes|shes|is|are) not (going|doing|coming|happening|working|taking)|isnt|arent
  |(cant|cannot) (make|do|go)|(is|was|got|been) (cancelled|canceled|called off|off)`;

/** The clauses that gave the time, less that time and whatever is inside the task: "ask if it was paid". */
function timedClauses({ segments, used, unused }: Leftovers): Token[][] {
  return segments
    .filter(({ tokens }) => tokens.some((token) => used.has(token)))
    .map(({ tokens }) => {
      const inner = innerClauseStart(tokens);
      return tokens.filter((token) => unused.has(token) && (!inner || token.place < inner.place));
    });
}

/** "blood sugar 130", "temp 101.2" */
function loggedValue(words: Token[]): Token[] | undefined {
  const measure = find(words, `(${MEASURE}) (is|of|:|=)?`);
  const [value] = measure?.after ?? [];
  const isTask = startsWith(words, `${TASK_VERB}|test|log|measure|record|set|turn`);
  return measure && value && /^\d/.test(value.word) && !isTask ? [...measure.match, value] : undefined;
}

function namesOneDay({ sentence: { phrases } }: Leftovers): boolean {
  return phrases.some(({ parts }) => namesDay(parts) && !parts.repeats);
}

/** "Show the history this week", unlike "show the flat at 3". */
function asksToSee(words: Token[], { items }: Leftovers): Token[] | undefined {
  const hasHour = items.some(({ when }) => when?.basis === 'clock');
  return !hasHour && startsWith(words, 'show|list (my|all|everything|what)|display|summarise|summarize')
    ? words.slice(0, 1)
    : undefined;
}

export function reportingWords(left: Leftovers): Token[][] {
  const { frame, items } = left;
  if (items.some(({ kind }) => kind === 'countdown')) {
    const [opening = []] = timedClauses(left);
    if (frame) return [];
    return startsWith(opening, FEAT) ? [opening.slice(0, 1)] : findAll(opening, 'took|lasted|was|were');
  }
  // "That reminder" is an old one, and asks for nothing.
  if (frame && !contains(frame.tokens, 'note to self') && !startsWith(frame.tokens, 'that|your'))
    return pastBesideRequest(left);
  return [...talkWords(left), ...endsOfAState(left), ...reportsInTimedClauses(left)];
}

/** "Nora was born on February 9. Remind me to…" gives a date to count from, and none to ring on. */
function pastBesideRequest(left: Leftovers): Token[][] {
  const asking = segmentOf(left.frame?.tokens.at(-1), left);
  if (asking.some((token) => left.used.has(token))) return [];
  return timedClauses(left)
    .filter(([first]) => first && asking[0] && first.place < asking[0].place)
    .flatMap((words) =>
      findAll(
        words,
        '(was|were) (born|hired|married|installed|planted|due|on|last)|ago|yesterday|since|last (changed|did|had|took|replaced)',
      ),
    );
}

/** With no word that asks for a reminder, a question or a memory anywhere in the message shows it to be talk. */
function talkWords({ segments, unused }: Leftovers): Token[][] {
  return segments.flatMap(({ tokens }) => {
    const inner = innerClauseStart(tokens);
    const words = tokens.filter((token) => unused.has(token) && (!inner || token.place < inner.place));
    return startsWith(words, 'if|unless|suppose') ? [words.slice(0, 1)] : findAll(words, TALK);
  });
}

/** "Too wet to plough until thursday" tells how long something lasts, unlike "I have until friday to pay". */
function endsOfAState({ sentence: { tokens }, used, unused, segments }: Leftovers): Token[][] {
  const at = tokens.findIndex((token) => used.has(token));
  const link = tokens[at - 1];
  const isTold = segments.length > 1 || isStatement(tokens.filter((token) => unused.has(token)));
  return link?.word === 'until' && isTold && !contains(tokens, 'have until') ? [[link]] : [];
}

/** "Trusses delivered March 9 at 7am": a log has an hour or a day, and a booking both. */
function isBooked(verb: Token | undefined, words: Token[], { items, sentence: { phrases } }: Leftovers): boolean {
  const namesLaterDay = phrases.some(({ parts }) => namesDay(parts) && parts.daysAhead !== 0);
  const isOfThing =
    verb !== undefined &&
    verb !== words[0] &&
    !startsWith(words, 'i|we|he|she|they|it') &&
    !contains(words, '(texted|emailed|called|phoned|messaged) that');
  return isOfThing && verb.word.endsWith('ed') && namesLaterDay && items.every(({ when }) => when?.basis === 'clock');
}

function reportsInTimedClauses(left: Leftovers): Token[][] {
  return timedClauses(left).flatMap((words) => {
    const verb = pastVerbIn(words);
    // "Booked the vet for friday" and "they said to come at 5" tell of something ahead.
    const looksAhead =
      isBooked(verb, words, left) ||
      find(words, 'to _|for|booked|scheduled|reserved|arranged') !== null ||
      left.items.some(({ when }) => when?.basis === 'elapsed' || when?.repeat);
    // "The shop closes at 9" is so every day, unlike "registration opens March 15".
    const hours = namesOneDay(left) ? undefined : find(words, 'closes|opens')?.match;
    const found =
      hours ??
      asksToSee(words, left) ??
      loggedValue(words) ??
      (startsWith(words, FEAT) ? words.slice(0, 1) : undefined) ??
      find(words, `${TELLS_OF_PAST}|${HABIT_OR_FEELING}`)?.match ??
      (verb && !looksAhead ? [verb] : undefined);
    return found ? [found] : [];
  });
}

export function negatingWords(left: Leftovers): Token[][] {
  const { frame, sentence } = left;
  if (!frame) {
    // "No shift that night", unlike "no food after midnight".
    const callsOff = left.items.every(({ when }) => when?.basis === 'vague');
    return timedClauses(left).flatMap((words) =>
      callsOff && startsWith(words, 'no') ? [words.slice(0, 1)] : findAll(words, NEGATION),
    );
  }
  // After "remind me", a "don't" is what to be reminded of.
  const end = frame.tokens.at(-1)?.place ?? 0;
  const asking =
    left.segments.find(({ tokens }) => tokens.some(({ place }) => place === end))?.tokens ?? sentence.tokens;
  return findAll(
    asking.filter(({ place }) => place <= end),
    NEGATION,
  ).filter((words) => without(words, frame.tokens).length > 0);
}
