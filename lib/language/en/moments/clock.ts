import { Cursor } from '@/lib/language/core/cursor';
import { contains, endsWith, startsWith } from '@/lib/language/core/search';
import { isEmpty, namesDay, type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { isCapitalised } from '@/lib/language/core/tokens';
import { OCCASION } from '../changes/nouns';
import { readTerm } from '../durations/length';
import { ANY_UNIT, readUnit } from '../durations/units';
import { isAtBoundary } from '../words/boundary';
import { MONTHS, WEEKDAYS } from '../words/calendar-names';
import { type ClockFace, DOTTED_TIME, isPossible, readClockFace } from './clock-face';
import { PLAIN_ZONE } from './zone';

const PLAIN_LEADS = new Set(['at', 'by', 'around', 'before', 'after', 'about']);
const DAY_PART_AFTER = ',? ((in|of) the (morning|afternoon|evening|night)|at night|this (morning|afternoon|evening))';
const NUMBERED_THING = `chapter|page|room|number|episode|level|gate|route|bus|part|season|lesson|unit|step|flight|take
  |verse|seat|flat|apartment|version|form|release|build|rm|suite|apt|ext|extension`;
const COUNTED_THING =
  'percent|%|times|of|degrees|°|people|dollars|euros|pounds|k|kg|km|mg|ml|x|_? (street|st|road|rd|avenue|ave)';
const MEASURE = `nm|mm|cm|xg|rpm|rcf|volts|psi|bar|hz|khz|mhz|ul|µl|μl|um|µm|μm|mcg|lb|lbs|oz|mph|kph|bpm|ppm|dpi|kcal
  |calories|celsius|fahrenheit|bucks|usd|eur|gbp|(/|per) (hr|hour|h|day|week|month|mo|year|yr|night|person|head)`;
const RATIO = 'dilution|dilutions|ratio|scale|mix|split|odds|titer|titre';
const SCRIPTURE = `genesis|exodus|psalm|psalms|proverbs|isaiah|romans|corinthians|ephesians|philippians|hebrews|revelation
  |surah|(read|study|memorize|memorise) (matthew|mark|luke|john|acts|james)`;
const PAYING = 'pay|paid|owe|owes|transfer|send|refund|deposit|for';
const TIMETABLE = 'departs|departing|departure|leaves|arrives|arrival|lands|boards|boarding';
const EARLIEST_EVENING_HOUR = 5;
const LIST_SEPARATOR = ',? and at?|, at?';

/** "A5", "$20", "#12" */
function isInsideCode({ token, previous }: Cursor): boolean {
  return token?.glued === true && !/^[@,/+~>(|:.*-]$|^at$/.test(previous?.word ?? '');
}

/** "bake at 350 for 25 minutes" */
function isOvenHeat(cursor: Cursor): boolean {
  const { word, tokens } = cursor;
  if (!/^[1-4](00|20|25|50)$/.test(word) || contains(tokens, `${OCCASION}|call|alarm|me`)) return false;
  if (startsWith(tokens, 'bake|roast|cook|fry|preheat|air fry') && !contains(tokens, 'today|tonight|tomorrow|am|pm'))
    return true;
  return cursor.peek((ahead) => (ahead.take('_ for (about|around)?') ? readTerm(ahead) : null)) !== null;
}

/** "(at 595) nm", "(at 4)C", but not "(at 4) c u there". */
function seesMeasure(cursor: Cursor): boolean {
  const isLetter =
    cursor.sees('c|f|g|v') && (cursor.token?.glued || isAtBoundary(new Cursor(cursor.tokens, cursor.at + 1)));
  return isLetter || cursor.sees(MEASURE);
}

/** "a 1:50 dilution", "dilute it 1:20", "Psalm 23:4" */
function isRatioOrVerse(cursor: Cursor): boolean {
  if (!/^\d+:\d+$/.test(cursor.word) || cursor.sees('_ (am|pm)')) return false;
  if (cursor.sees(`_ (${RATIO})`)) return true;
  const before = cursor.tokens.slice(Math.max(0, cursor.at - 4), cursor.at);
  if (endsWith(before, SCRIPTURE)) return true;
  return cursor.word.startsWith('1:') && !cursor.follows('at|@|by') && contains(before, `dilute|diluted|${RATIO}`);
}

function readTime(cursor: Cursor): ClockFace | null {
  const isLimit = cursor.follows('under|below|above') && /^\d+$/.test(cursor.word);
  if (isLimit || isInsideCode(cursor) || isRatioOrVerse(cursor)) return null;
  const isLength = cursor.peek(readTerm) !== null;
  const isFourDigits = /^\d\d:?\d\d$/.test(cursor.word) || cursor.sees('_ hundred');
  const clock = readClockFace(cursor);
  if (!clock) return null;
  if (isFourDigits && cursor.take('hours|hrs|h')) return { ...clock, isOpen: false, certainty: 'marked' };
  const isCounting =
    isLength ||
    (cursor.sees(COUNTED_THING) && !cursor.sees(`${DAY_PART_AFTER}|x DIGITS (${ANY_UNIT})`)) ||
    cursor.peek(readUnit) !== null;
  if (clock.certainty !== 'marked' && isCounting) return null;
  if (clock.certainty === 'bare' && seesMeasure(cursor)) return null;
  cursor.take('sharp|on the dot|or so|ish');
  return clock;
}

const DOSING = '(take|give|apply|inject|use|check|feed|call) _';

/** In a list, a bare number has to stand alone: "at 8 and 3 eggs" is one time, as is "at 8 and 2 at 10". */
function readListedTime(cursor: Cursor): ClockFace | null {
  const isJoined = cursor.take(LIST_SEPARATOR);
  if (!isJoined && !/^\d/.test(cursor.word) && !cursor.take('/')) return null;
  const clock = readTime(cursor);
  if (!clock || !isPossible(clock) || MONTHS.has(cursor.word)) return null;
  const isDose = cursor.sees('at') && !cursor.sees('at night');
  return clock.certainty !== 'bare' || (isJoined && (isAtBoundary(cursor) || cursor.sees(DOSING)) && !isDose)
    ? clock
    : null;
}

/** Whether the words around a bare "5" make it a time. */
function isHour(cursor: Cursor, { lead, soFar, expectsTime }: Surroundings, opensClause: boolean): boolean {
  const standsAlone = isAtBoundary(cursor) || cursor.sees(`${PLAIN_ZONE}|x DIGITS`);
  // "one in the morning and two at night"
  const isDose =
    cursor.sees('at night') && cursor.tokens[cursor.at - 2]?.word === 'and' && cursor.follows('one|two|three|1|2|3');
  const isCountOfThings = /[^su]s$/.test(cursor.word);
  const isAddress = isCapitalised(cursor.token) && /^\d{3,}$/.test(cursor.previous?.word ?? '');
  // "Flip it after 20" counts minutes.
  if (lead === 'after' && Number(cursor.previous?.word) > 12 && Number(cursor.previous?.word) < 100) return false;
  if (lead !== null && PLAIN_LEADS.has(lead)) return standsAlone || (lead === 'at' && !isCountOfThings && !isAddress);
  if (lead !== null && lead !== 'for') return false;
  if (isDose) return false;
  if (cursor.sees(DAY_PART_AFTER) || (opensClause && cursor.sees('tonight|today|tomorrow'))) return true;
  const followsDay = lead === null && Boolean(namesDay(soFar) || soFar.dayParts || soFar.repeats);
  return standsAlone && (expectsTime || followsDay);
}

function isAfterTheDay({ tokens, at }: Cursor): boolean {
  return WEEKDAYS.has(tokens[at - 1]?.word ?? '') && tokens[at - 2]?.word === 'the';
}

/** "at 3pm", "half past four", "at 8, 12 and 4". */
export function clock(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  if (cursor.peek(readClockFace) === null) return null;
  // "The evening one" and "the friday one" pick an item.
  if (
    cursor.sees('one') &&
    (cursor.follows('morning|afternoon|evening|night') || isAfterTheDay(cursor)) &&
    !cursor.sees('one (am|pm|oclock|thirty|DIGITS)')
  )
    return null;
  const followsItIs = cursor.follows('its');
  const opensClause = cursor.at === 0 || cursor.follows('me|up|back|,');
  const isLabel = cursor.follows(NUMBERED_THING);
  const isNearlyShaped = !cursor.follows(PAYING) && (DOTTED_TIME.test(cursor.word) || cursor.sees('_ (a|p)'));
  const isMilitary = !cursor.follows(PAYING) && /^(?!20[1-4]\d)([7-9]|1\d|2[0-3])(00|15|30|45)$/.test(cursor.word);
  const isTimetabled = cursor.follows(TIMETABLE) && /^\d{3,4}$/.test(cursor.word);
  const first = isOvenHeat(cursor) ? null : readTime(cursor);
  if (!first) return null;
  if (!isPossible(first)) {
    const isLed = surroundings.lead === 'at' || namesDay(surroundings.soFar);
    return first.certainty === 'marked' || (first.certainty === 'shaped' && isLed) ? UNREADABLE : null;
  }
  const mayOpenList = first.certainty !== 'bare' || surroundings.lead !== null || !isEmpty(surroundings.soFar);
  const others = mayOpenList ? cursor.readList(readListedTime, '/', 'optional') : null;
  const clocks = [first, ...(others ?? [])];
  if (isLabel && isNearlyShaped && !first.isOpen && surroundings.lead === null) return null;
  if (isTimetabled || clocks.some((it) => it.certainty !== 'bare')) return { clocks };
  // "9.30" and "8a" could be a price and a seat, but hardly beside a day.
  const isBesideDay =
    namesDay(surroundings.soFar) || WEEKDAYS.has(cursor.word) || cursor.sees('today|tonight|tomorrow');
  if (!isLabel && isNearlyShaped && isBesideDay && (!first.isOpen || first.minutes > 0)) return { clocks };
  // "1400 tomorrow", "mwf 1030", "9 tonight"
  const isOfTonight = cursor.sees('tonight') && first.hour >= EARLIEST_EVENING_HOUR;
  if (!isLabel && !surroundings.lead && ((isMilitary && isBesideDay && isAtBoundary(cursor)) || isOfTonight))
    return { clocks };
  if (!isLabel && isHour(cursor, surroundings, opensClause)) return { clocks };
  return followsItIs && isAtBoundary(cursor) ? { clocks, isDoubtful: true } : null;
}
