/** "I fed the cat" is a remark, unless there is a reminder to feed the cat. */

import type { Clause } from '@/lib/language/core/clause';
import { Cursor } from '@/lib/language/core/cursor';
import type { DoneReport, ReportFit } from '@/lib/language/core/done-report';
import { matchLength } from '@/lib/language/core/pattern';
import type { Request } from '@/lib/language/core/reading';
import { contains, endingLength, endsWith, find, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { isWord, textOf } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { read } from '../read';
import { KIN } from '../requests/bare-task';
import { withoutCourtesy } from '../words/courtesy';
import { keyWords } from '../words/key-words';
import { opensWithWork } from '../words/task-verbs';
import { isPossessive, tokenise } from '../words/tokens';
import { wordTokens } from './cues';
import { splitReason } from './reason';
import { PART_OF_DAY, reportedTime } from './reported-time';

const LONGEST_REPORT = 100;
const IRREGULAR_PAST = new Map(
  Object.entries({
    fed: 'feed',
    paid: 'pay',
    bought: 'buy',
    sent: 'send',
    rang: 'ring',
    wrote: 'write',
    made: 'make',
    got: 'get',
    went: 'go',
    gave: 'give',
    hung: 'hang',
    ate: 'eat',
    drank: 'drink',
    brought: 'bring',
    told: 'tell',
    met: 'meet',
    swept: 'sweep',
    put: 'put',
    had: 'take',
    took: 'take',
    taken: 'take',
    swallowed: 'take',
    given: 'give',
    did: 'do',
    done: 'do',
    ran: 'run',
    spoke: 'speak',
    sold: 'sell',
  }),
);

/** What the present tense begins with: "drop" of "dropped", "empt" of "emptied". */
function stemOf(verb: string): string | undefined {
  return IRREGULAR_PAST.get(verb) ?? /^(\w{2,}?(\w))\2?i?ed$/.exec(verb)?.[1];
}

const SKIPPED = 'skipped|refused|held|(wouldnt|would not) (take|have)';
const MISSED = 'missed|forgot (to (take|give|do)?)?|(didnt|did not) (take|give|have|do|get)?';
const GIVING = ['take', 'give', 'do'];
/** They do not tell one medicine from another. */
const ANY_MEDICINE = new Set(['pill', 'med', 'medicine', 'medication', 'tablet', 'dose']);
const NO_NAME = /^(\d+(mg|mcg|ml|g|iu)?|mg|mcg|ml|iu|unit|some|him|them|it|both|all)$/;

/** @param subject "Dad" in "dad took his pill", who is then one of the things that name the item. */
function deedOf(subject: Token[], said: Token[], text: string): Omit<DoneReport, 'time'> | undefined {
  const skipping = matchLength(said, SKIPPED);
  const failing = skipping || matchLength(said, MISSED);
  const verb = failing > 0 ? 'skipped' : said[0]?.word;
  if (!verb || !stemOf(verb)) return undefined;
  const words = [...subject, ...said.slice(failing || 1)].map((token) => textOf([token], text)).join(' ');
  const things = keyWords(words).filter((word) => !NO_NAME.test(word));
  const outcome = failing === 0 ? 'done' : skipping > 0 ? 'skipped' : 'missed';
  return {
    deed: `${verb} ${words}`,
    things,
    outcome,
    isOfAll: contains(said, 'both|all'),
    namesOnlyDoses:
      contains(said, 'dose|doses') && things.every((thing) => thing === 'dose' || startsWith(tokenise(thing), KIN)),
  };
}

export function readDoneReport(said: Clause, context: TimeContext): DoneReport | undefined {
  const split = splitReason(said.text, context);
  const report = split && readDeed({ text: split.said, reading: read(split.said, context) }, context);
  if (!report) return readDeed(said, context);
  return { ...report, note: [report.note, split.reason].filter(Boolean).join('; ') };
}

/** The "Jo" of "Jo gave dad his pill". */
function giverOf(words: Token[]): Token[] {
  const found = find(words, `has? just? (gave|given) (my? (${KIN})|him|her|both|_ (his|her|their))`);
  const length = found && startsWith(found.before, 'the|my|his|her|our') ? 2 : 1;
  return found?.before.length === length && !contains(found.before, 'i|ive|we|he|she|just|already|finally')
    ? found.before
    : [];
}

const OUTCOMES = 'done|taken|given|skipped|missed';
const MOVED = 'changed|moved|pushed|shifted|switched';
const WHERE_TO = 'to|until|till|by|for|from|back|forward|up|later|earlier';

const NOT_GIVEN = '((was|were|has|have)? not|wasnt|werent|hasnt|havent) been? (taken|given)';

/** "Pill not taken" says "pill missed". */
function withDenialAsVerb(words: Token[]): Token[] {
  const length = endingLength(words, NOT_GIVEN);
  const last = words.at(-1);
  return last && length > 0 ? [...words.slice(0, -length), { ...last, word: 'missed' }] : words;
}

/** Stands for whichever verb left a thing so: "the bins are out", "drops are in". */
const IN_PLACE = 'placed';

function inPlace(words: Token[]): Token[] | undefined {
  const [verb, last] = words.slice(-2);
  if (!verb || !last || words.length > 5 || !startsWith([last], 'out|in')) return undefined;
  const things = isPossessive(verb) ? words.slice(0, -1) : startsWith([verb], 'is|are') && words.slice(0, -2);
  return things && things.length > 0 ? [{ ...last, word: IN_PLACE }, ...things] : undefined;
}

/** "Pill given" and "mark the pill as skipped" have their verb last. */
function withVerbFirst(said: Token[], request: Request): Token[] | undefined {
  const words = withDenialAsVerb(said);
  const last = words.slice(-1);
  const things = words.slice(0, -1);
  if (startsWith(things, 'mark|log|record'))
    return startsWith(last, OUTCOMES) ? [...last, ...trimEnd(things.slice(1), 'as')] : undefined;
  // "Oil changed friday 3pm" is an appointment.
  const isPast =
    words !== said || startsWith(last, 'given|taken') || (request.type === 'other' && stemOf(last[0]?.word ?? ''));
  const isThing =
    things.length > 0 &&
    !opensWithWork(things) &&
    !startsWith(things, 'was|were|has|have|are') &&
    !stemOf(things[0]?.word ?? '');
  return isPast && isThing && !contains(things, `not|never|no|be|to|is|get|gets|needs|if|i|we|${MISSED}`)
    ? [...last, ...trimEnd(things, 'was|were|has been')]
    : undefined;
}

function readDeed({ text, reading: { request } }: Clause, context: TimeContext): DoneReport | undefined {
  if (text.includes('?') || text.length > LONGEST_REPORT) return undefined;
  const tokens = withoutCourtesy(tokenise(text));
  const { time, words, isAhead } = reportedTime(tokens, context);
  const cursor = new Cursor(trimEnd(words.filter(isWord), 'already|earlier|just now|late|early|too'));
  const giver = giverOf(cursor.tokens);
  cursor.at = giver.length;
  const isOwn = giver.length > 0 || cursor.take('i have?|ive|we|he has?|she has?');
  const isOfAnother =
    !isOwn &&
    cursor.sees(
      `my? _ has? (just|already)? (took|taken|had|${SKIPPED}|${MISSED}) (both|all|his|her|their|its|the)|my? (${KIN}) has? (just|already)? (took|taken|${SKIPPED}|${MISSED})`,
    );
  const subject = isOfAnother ? cursor.tokens.slice(0, cursor.sees('my') ? 2 : 1) : [];
  const told = trimStart(cursor.tokens.slice(cursor.at + subject.length), 'has|just|already|finally');
  // What it was taken with names no item. "I've had it with this" is a complaint.
  const rest = startsWith(told, 'had (it|them) with') && !contains(words, 'ive|have') ? told.slice(0, 2) : told;
  // With no time, "mark it as done" is a plain order.
  const isOrder = !time && request.type !== 'other' && !endsWith(rest, NOT_GIVEN);
  const turned = isOwn || isOfAnother || isOrder ? undefined : (inPlace(rest) ?? withVerbFirst(rest, request));
  const said = turned ?? rest;
  const report = deedOf(subject, said, text);
  // "Changed the patch at 10" says when that was done, and "changed the patch to 10" when it is to ring.
  const isMove = (request.type === 'move' || startsWith(said, MOVED)) && contains(tokens, WHERE_TO);
  if (!report || isAhead || isMove) return undefined;

  // "Baked potatoes at 6" and "put the bins out" are tasks.
  const isOwned = /['’]s$/.test(textOf(said.slice(1, 2), text));
  const hasObject = !startsWith(said, 'put') && (isOwned || startsWith(said, `_ (the|my|his|her|our|their|${KIN})`));
  const isPlainlyPast =
    isOwn ||
    isOfAnother ||
    turned !== undefined ||
    (time !== undefined && (hasObject || startsWith(said, MOVED))) ||
    startsWith(said, `took|gave|had|fed|${SKIPPED}|${MISSED}`);
  const isReport = request.type === 'other' ? isOwn || !startsWith(said, 'put') : isPlainlyPast;
  return isReport
    ? { ...report, time, note: giver.length > 0 ? `Given by ${textOf(giver, text)}` : undefined }
    : undefined;
}

/** The verbs must agree, since "I ordered the pills" is not taking them. A title with no verb is taken, given or paid. */
function verbFits(verb: string, titleVerb: string | undefined): boolean {
  const stem = stemOf(verb) ?? verb;
  if (!titleVerb) return [...GIVING, 'pay', 'skip'].includes(stem);
  if (stem === 'skip') return true;
  const isSame = ['', 'e', 'y', stem.at(-1)].some((ending) => stem + ending === titleVerb);
  return isSame || (GIVING.includes(stem) && GIVING.includes(titleVerb));
}

const CHECKS = /^(?:check|make sure|see)(?: that| if)? (.+?) (?:has taken|has had|takes|took) (.+)$/i;

/** "Check mum has taken her pill" is answered by her taking it. */
function deedChecked(title: string): string {
  return title.replace(CHECKS, 'take $1 $2');
}

export function tellsOf(deed: string, title: string): ReportFit {
  const [verb = '', ...things] = keyWords(deed).filter((word) => !NO_NAME.test(word));
  const [first, ...rest] = keyWords(deedChecked(title)).filter((word) => !NO_NAME.test(word));
  const hasVerb =
    rest.length > 0 &&
    !things.includes(first ?? '') &&
    (opensWithWork(tokenise(title)) || (verbFits(verb, first) && stemOf(verb) !== 'skip'));
  if (!first) return undefined;
  if (verb === IN_PLACE) {
    // "Mum's out" tells nothing of "call mum".
    const mayBePlaced = !hasVerb || contains(tokenise(title), 'out|in');
    const isNamed = things.length > 0 && things.every((thing) => [first, ...rest].includes(thing));
    return mayBePlaced && isNamed ? 'likely' : undefined;
  }
  if (!verbFits(verb, hasVerb ? first : undefined)) return undefined;
  // "Paid" and "called him" have only their verb to go by.
  if (things.length === 0) return hasVerb || ['take', 'give'].includes(stemOf(verb) ?? '') ? 'sure' : 'likely';
  const named = hasVerb ? rest : [first, ...rest];
  const strangers = things.filter((thing) => !named.includes(thing) && thing !== 'dose');
  if (!things.some((thing) => named.includes(thing))) return undefined;
  if (strangers.length === 0)
    return named.every((word) => things.includes(word) || ANY_MEDICINE.has(word) || PART_OF_DAY.has(word))
      ? 'sure'
      : 'likely';
  // "Gave dad his pills" may be "dad's lisinopril", and "gave dad his lisinopril" may be just "lisinopril".
  const isLoose = strangers.every((thing) => ANY_MEDICINE.has(thing) || startsWith(tokenise(thing), KIN));
  return isLoose ? 'likely' : undefined;
}

const DONE_ONCE = `sent|paid|bought|booked|submitted|ordered|returned|renewed|emailed|mailed|posted|filed|signed|cancelled
  |canceled|finished|registered|printed|scheduled`;

export function isDoneOnlyOnce(deed: string): boolean {
  return startsWith(wordTokens(deed), DONE_ONCE);
}
