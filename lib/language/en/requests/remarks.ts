import { contains, endsWith, isExactly, removeAll, startsWith } from '@/lib/language/core/search';
import { namesDay } from '@/lib/language/core/time-parts';
import { type Token, without } from '@/lib/language/core/tokens';
import { BULLETIN, FOREIGN_THING, MEDIA, OCCASION } from '../changes/nouns';
import { type TimePhrase, tokensOf } from '../phrases/scan';
import { isQuestion } from '../questions/question';
import type { Sentence } from '../sentence';
import { WEEKDAY } from '../words/calendar-names';
import { TASK_VERB } from '../words/task-verbs';
import { isPossessive } from '../words/tokens';

const OTHER_REQUEST = `(tell|show|give|find|get|send|read|order|bring|teach|sing|play|book|make|sign|take|connect) (me|us)
  |look up|find out|search|google|define|explain|translate|calculate|recommend|suggest|let me know|describe
  |list (all|of|my|some|the (best|top))|display|navigate|convert|rewind|fast forward
  |(go|jump|seek) (back|forward|ahead) _ (seconds|minutes)
  |any|(check|see|know) _? _? (how|what|who|why)`;
const OPERATING =
  'play|check|get|find|show|read|open|give|start|put|turn|dim|set|restart|resume|stream|increase|decrease|lower|raise';
const PLEASANTRY = `good (morning|afternoon|evening|night)|goodnight|happy|merry|see you|talk (to you)? (soon|later)
  |thanks|thank you|have a (good|great|nice|lovely)|nice|great|lovely|beautiful|what a|bye|goodbye|sorry|wow|lol|ugh
  |no (,|thanks)|not|except|never|maybe`;

const SUBJECT = `i|im|ive|ill|id|we|weve|you|youre|he|hes|she|shes|they|theyre|it|its|that|thats|there|theres
  |this (is|was)|nobody|everyone|everything|nothing`;
const STATING = 'is|are|isnt|arent|will|wont|would|might|could|looks|seems|feels|sucks|has|takes|lasts|hurts|aches';
const PAST = 'was|were|wasnt|happened|died|rained|snowed|seemed|sounded|complained|vomited|fainted';
const PAST_VERB = `${PAST}|had|did|didnt|went|came|saw|took|ate|slept|woke|ran|met|said|told|made|felt|bought|won|lost`;
const DID = `(i|we|you|he|she|it|they) just? (${PAST_VERB})`;
const OBLIGATION_VERB =
  '(have|has|need|needs|got|ought|supposed|meant|am|promised|agreed|plan) to|gotta|must|should|due|deadline|expires';
const OBLIGATION = `${OBLIGATION_VERB}|(have|got) (a|an|my|_ _? coming)|${OCCASION}`;
const NO_OBLIGATION = 'have a (good|great|nice|bad|headache|cold|feeling|question)|(dont|do not) (have|need)';
const PLANNING = `(i|we) (have|fly|leave|land|board|depart)|(theres|there is) (a|an)
  |(im|i am|we are) (meeting|seeing|picking|flying|leaving|having|going)`;

const IN_THE_DIARY =
  'teach|work|start|play|meet|see|volunteer|present|host|coach|pick up|check in|check out|move|open|close';

const NOT_A_PLAN = `usually|always|never|often|normally|sometimes|hate|love|like|wish|hope|think|thought|feel|know
  |wonder|guess|want|cant|dont|wont|might|may|could|would|am|get|wake|eat|sleep|dreading|wondering|thinking|hoping|not`;

function asksSomethingElse(words: Token[], { tokens, phrases, asksAssistant }: Sentence): boolean {
  const isRepeated = phrases.some(({ parts }) => parts.repeats);
  const isOwnTask = startsWith(words, isRepeated ? 'give me my' : 'book me in');
  const isOtherRequest =
    (startsWith(words, OTHER_REQUEST) && !isOwnTask) || contains(words, 'near me|nearby|what time (is|will|would) it');
  if (isQuestion(tokens) || isOtherRequest || (isQuestion(words) && !startsWith(words, 'is|are'))) return true;
  // "Check the forecast" is asked of an assistant, but with a set time it is the user's own task.
  const isScheduled = isRepeated || phrases.some(({ parts }) => parts.clocks);
  if (startsWith(tokens, BULLETIN) && !isRepeated) return !startsWith(words.slice(1), `${OCCASION}|call|review|sync`);
  const isOperating =
    startsWith(words, OPERATING) && !((isScheduled || isPossessive(words[1])) && startsWith(words, 'check'));
  if (isOperating && contains(words, `${MEDIA}|delivery`)) return true;
  const asksToSchedule =
    startsWith(words, 'set|schedule|book|add|put|arrange|plan|note') && !contains(words, FOREIGN_THING);
  return asksAssistant && !asksToSchedule;
}

function isPastVerb(token: Token): boolean {
  return /^\p{L}{2,}[^e]ed$/u.test(token.word) || startsWith([token], `${PAST_VERB}|fell|rang|gave|got|kept|threw`);
}

/** "Dad seemed confused last night". Without such a verb, "dentist yesterday at 3" is more likely a slip. */
export function tellsOfThePast({ tokens, phrases, text }: Sentence): boolean {
  const words = without(tokens, tokensOf(phrases));
  const isGone = ({ tokens: timeWords }: TimePhrase): boolean =>
    contains(timeWords, `yesterday|ago|last (night|evening|week|weekend|month|${WEEKDAY})`) ||
    (isExactly(timeWords, 'today|tonight|this (morning|afternoon|evening)') && contains(words.slice(1, 4), PAST));
  const isStatement = !isQuestion(tokens) && !text.includes('?') && !contains(words, OBLIGATION_VERB);
  return isStatement && phrases.length > 0 && phrases.every(isGone) && words.slice(1, 4).some(isPastVerb);
}

/** "my son scored on saturday", "the flight took 11 hours", unlike "the car serviced by friday". */
function reportsPastEvent(words: Token[], { phrases, tokens }: Sentence): boolean {
  const isAhead = phrases.some(
    ({ parts, tokens: timeWords }) =>
      parts.repeats || contains(timeWords, 'today|tonight|tomorrow|next|this|by|for|in|at|am|pm') || parts.monthDays,
  );
  const hasOneClause = !contains(tokens, `,|;|so|and|${OBLIGATION_VERB}`);
  return (
    startsWith(words, 'the|my|our|his|her|their') && words.slice(2, 4).some(isPastVerb) && hasOneClause && !isAhead
  );
}

/** "it rained yesterday", "the photos I took today", "the scores from this year" */
function looksBack(words: Token[], { phrases }: Sentence): boolean {
  const pointsAhead = phrases.some(({ parts }) => parts.clocks || parts.offset || parts.daysAhead || parts.weekdays);
  if (phrases.length > 0 && phrases.every(({ tokens }) => contains(tokens, 'ago|(from|since|of) (this|last)')))
    return words.length > 3;
  return contains(words.slice(1, 4), PAST) || startsWith(words, DID) || (contains(words, DID) && !pointsAhead);
}

/** "I teach every thursday at 10", "I deliver in Leeds thursday at 7", "bib pickup is April 23" */
function isDiaryEntry(words: Token[], phrases: TimePhrase[]): boolean {
  const hasHour = phrases.some(({ parts }) => parts.clocks);
  const hasDay = phrases.some(({ parts }) => (namesDay(parts) && parts.daysAhead !== 0) || parts.repeats);
  if (startsWith(words, `(i|we) (${IN_THE_DIARY})`)) return hasHour;
  const isRoutine =
    phrases.some(({ parts }) => parts.repeats) && phrases.some(({ parts }) => parts.clocks ?? parts.starting);
  if (isRoutine && !startsWith(words, 'it|its|they|that')) return !contains(words.slice(1, 3), NOT_A_PLAN);
  const isDoing = startsWith(words, 'im') && /ing$/.test(words[1]?.word ?? '');
  if (isDoing || startsWith(words, '(i|we) _')) return hasHour && hasDay && !contains(words.slice(1, 3), NOT_A_PLAN);
  return !startsWith(words, SUBJECT) && words.length > 1 && endsWith(words, 'is|are|will be') && (hasDay || hasHour);
}

/**
 * "I'm tired today" states a fact. "I have a dentist appointment friday" and "the train is at 5" state something due.
 */
function statesFact(words: Token[], { phrases, text }: Sentence): boolean {
  const hasSubject = startsWith(words, SUBJECT);
  const isInnerClause = contains(words.slice(0, 5), 'if|that|whether|when|what|how|sure');
  const hasVerb = contains(removeAll(words.slice(0, 5), '(the|my|his|her|our|a) will'), STATING);
  if (!hasSubject && (isInnerClause || !hasVerb)) return false;
  if (contains(words, OBLIGATION)) return contains(words, NO_OBLIGATION) || phrases.every(({ parts }) => parts.length);
  const isPromise = startsWith(words, `ill (${TASK_VERB}|do)`) && !contains(words, 'you|if|maybe|probably');
  if (isPromise && phrases.some(({ parts }) => parts.clocks ?? parts.offset?.seconds)) return false;
  if (isDiaryEntry(words, phrases) && !text.trimEnd().endsWith('?')) return false;
  const isAtClock = phrases.some(({ parts, tokens }) => parts.clocks && contains(tokens, 'at|by'));
  return !isAtClock || (hasSubject && !startsWith(words, PLANNING)) || text.trimEnd().endsWith('?');
}

/**
 * Whether a sentence with a time only remarks on it, or asks for something else. `words` are those besides the time.
 */
export function isRemark(words: Token[], sentence: Sentence): boolean {
  const tests = [asksSomethingElse, looksBack, reportsPastEvent, statesFact];
  return (
    startsWith(sentence.tokens, PLEASANTRY) || tellsOfThePast(sentence) || tests.some((holds) => holds(words, sentence))
  );
}
