/** "I fed the cat" is a remark, unless there is a reminder to feed the cat. */

import type { Clause } from '@/lib/language/core/clause';
import { Cursor } from '@/lib/language/core/cursor';
import type { DoneReport } from '@/lib/language/core/done-report';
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
import { stemOf } from '../words/past-tense';
import { opensWithWork } from '../words/task-verbs';
import { isPossessive, tokenise } from '../words/tokens';
import { ANY_MEDICINE, IN_PLACE, NO_NAME } from './deed-fit';
import { splitReason } from './reason';
import { reportedTime } from './reported-time';

const LONGEST_REPORT = 100;
const CAME_TO_NOTHING =
  '(,|but|and) _? (no (answer|reply|luck)|(didnt|did not|wouldnt) (answer|pick up)|got voicemail|left a (message|voicemail))';
const SKIPPED = 'skipped|refused|held|(wouldnt|would not) (take|have)';
const MISSED = 'missed|forgot (to (take|give|do)?)?|(didnt|did not) (take|give|have|do|get)?';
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
      things.some((thing) => ANY_MEDICINE.has(thing)) &&
      things.every((thing) => ANY_MEDICINE.has(thing) || startsWith(tokenise(thing), KIN)),
  };
}

export function readDoneReport(said: Clause, context: TimeContext): DoneReport | undefined {
  if (contains(tokenise(said.text), CAME_TO_NOTHING)) return undefined;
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

const EXCUSE = '(i? (overslept|slept in|nearly forgot|almost forgot)|running late|late) ,';
const ORDERS = 'count|restart|reset|start|remind|move|cancel|delete|skip|add|buy|order|book|call|make|change';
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
  const things = trimEnd(words.slice(0, -1), 'is|are');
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
  const tokens = trimStart(withoutCourtesy(tokenise(text)), EXCUSE);
  // The order in "took it, and count from today" would be lost.
  if (contains(tokens, `(,|;|.|and) and? (then|also)? (${ORDERS}) _`)) return undefined;
  const { time, words, isAhead } = reportedTime(tokens, context);
  const cursor = new Cursor(
    trimEnd(words.filter(isWord), `already|earlier|just now|late|early|too${time ? '|on time' : ''}`),
  );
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
