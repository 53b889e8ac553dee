/** Words that bound a repeat or add to it: "only for 5 days", "not weekends", "and 8pm". */

import { Cursor } from '@/lib/language/core/cursor';
import { isElapsed, NO_LENGTH } from '@/lib/language/core/length';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { daysOfCourse, endOfCourse } from '@/lib/language/core/resolve/repeat/lengthened';
import { addDays, wallOf } from '@/lib/language/core/resolve/wall-day';
import { contains, removeAll, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { type Token, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { occurrencesAfter } from '@/lib/time/recurrence';
import type { Recurrence } from '@/lib/time/recurrence-rule';
import { wallTimeAt } from '@/lib/time/wall-clock';
import { gatherParts } from '../moments/gather';
import { FORMS, scanPhrases, type TimePhrase } from '../phrases/scan';
import { tokenise } from '../words/tokens';
import { type Found, isCorrecting, type Told, unusedAmong, withoutCorrecting } from './told';

const OPENING = `but|and|only|just|its|it|is|thats|that|the|my|make|should|(he|she|i) (takes|take|needs|need)|do|run|runs
  |go|goes|keep|going|continue|extend`;
const SAYS_LIMIT = 'only|just|except|not|extend|continue|keep|ends|ending';
const LENGTHENS = 'extend|extended|lengthen|lengthened|prolong|prolonged|add|added';
const GOES_ON = 'keep on?|carry on?|continue|stay on?|take';
const NEW_TOTAL = 'change|changed|shorten|cut|down|reduce|should|course|total|(instead of|not) DIGITS';
const SHORTENS = 'shorten|shortened';
const MOMENTS_SEARCHED = 100;
const ADDS = 'and|also|plus|add|another|one|too|as well|same (thing|again)?|again|ditto';

function wholly(tokens: Token[], opening: TimeParts, context: TimeContext): TimeParts | null {
  const cursor = new Cursor(tokens);
  const parts = gatherParts(cursor, FORMS, { context, expectsTime: true }, opening);
  return parts && cursor.isDone && !parts.isUnreadable ? parts : null;
}

export function limit(told: Told): Found | null {
  const { tokens, naming, item, isJustSet, context } = told;
  const isSaid = contains(tokens, SAYS_LIMIT) && (naming.length > 0 || told.isSpokenOf);
  if (!item.repeat || contains(tokens, 'skip') || !(isSaid || (isJustSet && naming.length === 0))) return null;
  const words = trimEnd(trimStart(without(withoutCorrecting(tokens), naming), OPENING), 'only|in? total');
  const { length, everySeconds, ...parts } =
    wholly(
      words,
      { repeats: true, ...(item.repeat.type === 'interval' && { everySeconds: item.repeat.everySeconds }) },
      context,
    ) ?? {};
  const { except, until, count, starting } = parts;
  const lasting = parts.lasting ?? (contains(tokens, 'only|just') ? length : undefined);
  if (!(except ?? until ?? count ?? starting ?? lasting) || namesTimeOfDay(parts) || namesDay(parts)) return null;
  // "Extend it for 3 days" counts from its end, and "for 3 days" from its next ring.
  if (lasting && contains(tokens, 'extend|continue')) return null;
  return ofSeries({ ...parts, lasting }, []);
}

function ofSeries(parts: TimeParts, unused: Token[]): Found {
  return { revision: { type: 'new-time', parts, scope: 'series', isCorrection: false }, unused };
}

/** Of "(stop it) on friday" and "from friday", which may also be about that day alone. */
function lastDayMeant({ parts, tokens }: TimePhrase, endsAHabit: boolean): TimeParts | undefined {
  const { starting, ...others } = parts;
  const day = starting ?? others;
  if (!namesDay(day) || day.repeats || day.range || day.period || day.shift || parts.until || parts.lasting)
    return undefined;
  if (starting || startsWith(tokens, 'from')) return { ...day, shift: { ...NO_LENGTH, days: -1 } };
  if (startsWith(tokens, 'on') || (day.offset && !isElapsed(day.offset))) return day;
  return endsAHabit && day.daysAhead ? { daysAhead: day.daysAhead - 1 } : undefined;
}

/** The words besides the item's name, their one time phrase, and those that neither accounts for. */
interface Ending {
  words: Token[];
  phrase: TimePhrase;
  unused: Token[];
}

/** "Stop after friday", "the last dose is on the 9th" */
function endOnADay({ words, phrase, unused }: Ending, told: Told): Found | null {
  const { naming, context } = told;
  const { length: _length, ...parts } = phrase.parts;
  const saysEnd =
    (contains(words, 'stop|stops|end|ends') && contains(words, 'after|end of')) || contains(words, 'last|final');
  // "After tonight" keeps all of tonight's.
  const { dayParts, ...wholeDay } = parts;
  const until = !parts.clocks && dayParts?.[0]?.name === 'night' ? wholeDay : parts;
  if (saysEnd && namesDay(parts) && !parts.repeats && !parts.which) {
    // "After today", once today's has rung, leaves nothing.
    const isOver =
      !parts.clocks && (resolvePeriod(until, context)?.untilMs ?? Infinity) <= told.item.atMs && parts.daysAhead === 0;
    return isOver
      ? { revision: { type: 'end', isForGood: true }, unused, isGuess: told.item.isWaiting }
      : ofSeries({ until }, unused);
  }
  const lastDay =
    naming.length > 0 && startsWith(words, 'i? (stop|end)')
      ? lastDayMeant(phrase, contains(words, 'taking|giving|using'))
      : undefined;
  return lastDay ? { ...ofSeries({ until: lastDay }, unused), isGuess: true } : null;
}

/** "Three more days", "make it 10 days" */
function endByLength({ words, phrase, unused }: Ending, repeat: Recurrence, told: Told): Found | null {
  const { context } = told;
  const { length } = phrase.parts;
  const endMs = endOfCourse(repeat, context);
  if (!length || isElapsed(length)) return null;
  // "Change it to 10 days" never puts the next dose off by that long.
  const isNewTotal = contains(
    words,
    '(change|changed|make|shorten|cut|reduce) _? _? _? to|should be|(is|its) (now|actually)|(is|its) for|make|only',
  );
  if (endMs === undefined)
    return isNewTotal && contains(words, 'to') ? { revision: { type: 'unclear' }, unused: phrase.tokens } : null;
  const isShorter = contains(words, SHORTENS) && !isNewTotal;
  const goesOn =
    (contains(words, GOES_ON) || (told.item.isWaiting && !contains(told.tokens, 'only|just'))) &&
    contains(words, 'more|another|extra|longer');
  if (isShorter || goesOn || contains(words, LENGTHENS)) {
    const { day } = wallOf(endMs, context.zone);
    const days = (addDays(day, length, context) - day) * (isShorter ? -1 : 1);
    return {
      revision: { type: 'lengthen', days },
      unused: removeAll(unused, `${LENGTHENS}|${SHORTENS}|${GOES_ON}|taking|giving|using|extra|longer`),
    };
  }
  if (told.isJustSet && (isCorrecting(told) || isNewTotal))
    return ofSeries({ lasting: length }, removeAll(unused, NEW_TOTAL));
  const daysNow = daysOfCourse(repeat, told.item.setAtMs, context);
  if (!isNewTotal || contains(words, 'more|another') || !daysNow || length.months > 0) return null;
  return {
    revision: { type: 'lengthen', days: length.days - daysNow },
    unused: removeAll(unused, NEW_TOTAL),
    isGuess: true,
  };
}

/** "Stop it after friday", "the last one is on the 11th", and of a course "make that 7 days", "extend it by 2 days". */
export function newEnd(told: Told): Found | null {
  const {
    tokens,
    naming,
    item: { repeat },
    context,
  } = told;
  const words = without(tokens, naming);
  const [phrase, another] = scanPhrases(words, { context, expectsTime: false }).filter(
    ({ parts }) => !parts.isDoubtful,
  );
  if (!repeat || !phrase || another) return null;
  const unused = unusedAmong(
    without(words, phrase.tokens),
    'stop|stops|end|ends|after|last|final|by|make|more|another|gonna|going|taking|giving|using',
    told,
  );
  const ending = { words, phrase, unused };
  return endOnADay(ending, told) ?? endByLength(ending, repeat, told);
}

/** "No weekends" takes days out of a repeat that rings on them. Of any other it is a correction. */
export function leftOutDays({ tokens, item: { repeat }, isSpokenOf, context }: Told): Found | null {
  const { weekdays, repeats, clocks } = (startsWith(tokens, 'no') && wholly(tokens.slice(1), {}, context)) || {};
  if (!repeat || !isSpokenOf || !weekdays || !repeats || clocks) return null;
  const moments = occurrencesAfter(repeat, context.nowMs, context, MOMENTS_SEARCHED);
  if (!moments.some((atMs) => weekdays.includes(wallTimeAt(atMs, context.zone).dayOfWeek))) return null;
  return ofSeries({ except: [{ weekdays }] }, []);
}

export function addition(told: Told): Found | null {
  const { tokens, naming, item, context } = told;
  const isAdding =
    startsWith(tokenise(told.text), 'and|add|plus|same|again|ditto') || contains(tokens, 'too|as well|also');
  if (item.repeat?.type !== 'calendar' || !isAdding || !(told.isJustSet || naming.length > 0)) return null;
  const words = trimEnd(trimStart(removeAll(without(tokens, naming), ADDS), 'a|an|the'), 'to|of|the|my|it|that|dose');
  const parts = wholly(words, {}, context);
  const addsToIt = startsWith(tokens, 'add') && naming.length > 0;
  const isTimeOfDay = parts?.clocks && !namesDay(parts) && !parts.repeats && (naming.length === 0 || addsToIt);
  const isMoreDays = parts?.weekdays && (parts.repeats || addsToIt) && !parts.every && !namesTimeOfDay(parts);
  if (!parts || !(isTimeOfDay || isMoreDays)) return null;
  // "Add a 2pm dose to the metformin" may be for today alone.
  const isGuess = addsToIt && !parts.repeats && !told.isJustSet;
  return { revision: { type: 'add-to-repeat', parts: inHalfOfAlarm(parts, told) }, unused: [], isGuess };
}

/** After an alarm at 6:20 in the morning, "and 6:30" is not in the evening, as a second dose would be. */
function inHalfOfAlarm(parts: TimeParts, { item, context }: Told): TimeParts {
  if (item.kind !== 'alarm' || !parts.clocks || parts.dayParts) return parts;
  const half = wallTimeAt(item.atMs, context.zone).hour < 12 ? 0 : 12;
  const clocks = parts.clocks.map((clock) =>
    clock.isOpen && clock.hour <= 12 ? { ...clock, hour: (clock.hour % 12) + half, isOpen: false } : clock,
  );
  return { ...parts, clocks };
}
