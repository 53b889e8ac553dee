/** "no sorry 7", "oops april not march", "the 30th one got moved to the 31st", "just this week it's thursday at 2" */

import type { Target } from '@/lib/language/core/reading';
import { wallOf } from '@/lib/language/core/resolve/wall-day';
import type { Revision } from '@/lib/language/core/revision';
import { contains, endsWith, find, removeAll, startsWith } from '@/lib/language/core/search';
import { atDayPart, namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { isWord, type Token, without } from '@/lib/language/core/tokens';
import { occurrencesAfter } from '@/lib/time/recurrence';
import { wallTimeAt } from '@/lib/time/wall-clock';
import { ONCE, SERIES } from '../changes/target';
import { leaningOf } from '../moments/leaning';
import { scanPhrases } from '../phrases/scan';
import { read } from '../read';
import { WEEKDAY_IN_FULL } from '../words/calendar-names';
import { tokenise } from '../words/tokens';
import { closingSpan, periodsIn, type SaidSpan } from './for-a-while';
import { firstDayIn } from './from-a-day';
import { asksForMove, leftOver, MOVE, putsOff, STATES, WAS_MOVED, withoutAsides } from './move-words';
import { hasDose } from './retitle';
import { type SaidTimes, saidTimes } from './said-times';
import { clausesIn, type Found, isCorrecting, type Told } from './told';

const AROUND_A_TIME = 'at|on|for|only|just|but|then|lets|do|repeat|repeats|it';

const WEEKDAYS_IN_PLURAL = `${WEEKDAY_IN_FULL.replaceAll('day', 'days')}|weekends`;
const MOMENTS_IN_A_WEEK = 28;
const HALVES_OF_DAY = { morning: [4, 12], afternoon: [12, 18], evening: [17, 24], night: [17, 24] };

/** What the message that set the item adds: its zone, and for "I meant in the morning" the other reading of its hour. */
function withFirstWords(parts: TimeParts, told: Told): TimeParts {
  const { setBy, item, context } = told;
  const { when, alternatives = [] } = setBy ? read(setBy, context) : {};
  const [dayPart] = parts.clocks || when?.basis !== 'clock' ? [] : (parts.dayParts ?? []);
  const [from = 0, until = 0] = Object.entries(HALVES_OF_DAY).find(([name]) => name === dayPart?.name)?.[1] ?? [];
  const hours = alternatives.map(({ atMs }) => wallOf(atMs, context.zone).minutes / 60);
  if (when && isCorrecting(told)) hours.push((wallOf(when.atMs, context.zone).minutes / 60 + 12) % 24);
  const isOtherHalf = dayPart && hours.some((hour) => hour >= from && hour < until);
  const zone = parts.zone ?? (item.repeat ? undefined : when?.zone);
  return { ...parts, ...(zone && { zone }), ...(isOtherHalf && { dayParts: [{ ...dayPart, keepsDial: true }] }) };
}

/** "Wake me at 6 tomorrow instead" is in the morning, though the alarm was last set for a nap. */
function withWakingHour(parts: TimeParts, { tokens }: Told): TimeParts {
  const [clock] = parts.clocks ?? [];
  const isOpen = clock?.isOpen && clock.hour < 12 && !parts.dayParts;
  const isWaking = leaningOf(tokens) === 'am' && contains(tokens, 'wake') && namesDay(parts) && parts.daysAhead !== 0;
  return isOpen && isWaking ? { ...parts, ...atDayPart('morning') } : parts;
}

/** "Next week" is its Monday, but "same time next week" is the item's own day. */
function withOwnWeekday(parts: TimeParts, { text, item, context }: Told): TimeParts {
  const isSame = parts.period?.unit === 'week' && !parts.weekdays && contains(tokenise(text), 'same (time|day|slot)');
  return isSame && !item.repeat ? { ...parts, weekdays: [wallTimeAt(item.atMs, context.zone).dayOfWeek] } : parts;
}

/** A time with no other word corrects what was just set, but "friday at 3" cannot be the time of a daily pill. */
function fitsAlone({ parts }: SaidTimes, { item, setBy, isJustSet }: Told): boolean {
  if (parts.starting) return false;
  if (parts.repeats || parts.zone || parts.dayParts?.[0]?.keepsDial) return isJustSet;
  return setBy !== undefined && (!item.repeat || !namesDay(parts));
}

/** "Make it 8 on Mondays" leaves the other days as they are, where "move it to Mondays at 8" does not. */
function singlesOutDays(
  { parts: { weekdays = [], repeats }, used }: SaidTimes,
  { tokens, item, context }: Told,
): boolean {
  if (
    !item.repeat ||
    !repeats ||
    contains(tokens, 'only|just') ||
    !endsWith(used, `on (${WEEKDAYS_IN_PLURAL}) (and _)?`)
  )
    return false;
  const moments = occurrencesAfter(item.repeat, context.nowMs, context, MOMENTS_IN_A_WEEK);
  const own = new Set(moments.map((atMs) => wallTimeAt(atMs, context.zone).dayOfWeek));
  return own.size > weekdays.length && weekdays.every((weekday) => own.has(weekday));
}

function revisionOf(times: SaidTimes, core: Token[], saidScope: Target['scope'], told: Told): Revision {
  const { item, naming } = told;
  const { which, afterWhich, isDenied } = times;
  const parts = withOwnWeekday(withWakingHour(withFirstWords(times.parts, told), told), told);
  const { clocks, dayParts, zone, ...day } = parts;
  const isOrdered = contains(core, `${WAS_MOVED}|${MOVE}`);
  const isCorrection = told.isJustSet && !isOrdered;
  if (!item.repeat)
    return { type: 'new-time', parts, which, scope: null, isCorrection, isPutOff: putsOff(told.tokens) };

  const isOwned = afterWhich !== undefined && naming.includes(afterWhich);
  const isExcepted = startsWith(core, 'except') || startsWith(told.tokens, 'but|except');
  if (which?.weekdays && (which.repeats || isExcepted) && !isOwned && !isDenied && !namesDay(parts))
    return { type: 'vary', weekdays: which.weekdays, parts };
  const isOnSomeDays = isExcepted || (contains(core, STATES) && parts.repeats && !contains(core, 'only|now|actually'));
  if (!which && parts.weekdays && clocks && (isOnSomeDays || singlesOutDays(times, told)) && !parts.every)
    return { type: 'vary', weekdays: parts.weekdays, parts: { clocks, dayParts } };

  if (which && parts.period && !parts.weekdays && namesTimeOfDay(parts))
    return {
      type: 'new-time',
      parts: { clocks, dayParts, zone },
      which: { ...which, ...day },
      scope: 'occurrence',
      isCorrection: false,
    };
  // "Standup is at 10 tomorrow" is about tomorrow's.
  const isThatDay =
    !which &&
    namesDay(day) &&
    namesTimeOfDay(parts) &&
    !parts.repeats &&
    (!isOrdered || endsWith(core, 'today|tonight|tomorrow|only'));
  const isOneDay =
    isThatDay &&
    saidScope !== 'series' &&
    (naming.length > 0 || parts.daysAhead !== undefined || contains(core, 'only|just'));
  const orWaiting = item.isWaiting && contains(told.tokens, 'instead');
  if (isOneDay) return { type: 'new-time', parts, which: day, orWaiting, scope: 'occurrence', isCorrection: false };
  const picksOne = (which && namesDay(which) && !isDenied) || (parts.period && !parts.repeats);
  const isOfSeries = parts.repeats || (clocks?.length ?? 0) > 1 || told.setBy !== undefined || isCorrection;
  // While it rings, "make it 6:45" is about this ring.
  const scope =
    saidScope ?? (picksOne || (item.isWaiting && !isOfSeries) ? 'occurrence' : isOfSeries ? 'series' : null);
  return { type: 'new-time', parts, which, scope, isCorrection };
}

function withTime(
  times: SaidTimes,
  span: SaidSpan | null,
  core: Token[],
  saidScope: Target['scope'],
  told: Told,
): Revision {
  const periods = span?.periods ?? periodsIn(times, told);
  if (!periods) return revisionOf(times, core, saidScope, told);
  const { clocks, dayParts, zone } = times.parts;
  const isOnlyAnHour = namesTimeOfDay(times.parts) && !(span && (times.which || namesDay(times.parts)));
  return isOnlyAnHour ? { type: 'for-a-while', parts: { clocks, dayParts, zone }, periods } : { type: 'unclear' };
}

function cannotBeUsed({ used, parts }: SaidTimes, { item, isJustSet, tokens }: Told): boolean {
  // "Changed it to 1000" may be the dose.
  const mayBeDose = hasDose(item.title) && used.length === 1 && /^\d{3,}$/.test(used[0]?.word ?? '');
  // "On thursdays as well" must not take the place of the other days.
  const adds = item.repeat !== undefined && contains(tokens, 'as well|too');
  // The new hour would have to begin on one day while the old one goes on until then.
  return mayBeDose || adds || (parts.starting !== undefined && !parts.every && !isJustSet);
}

/** A new hour with the day that it begins on is for good. */
function newHourFromADay(told: Told): Found | null {
  const first = told.item.repeat && firstDayIn(told.tokens, told.context);
  if (!first) return null;
  const tokens = without(told.tokens, first.words);
  const found = timeIn({ ...told, tokens }, 'series');
  // To move only the next one would not be what was asked.
  if (!found && contains(tokens, `(${MOVE}) _ _? _? _? to DIGITS`))
    return { revision: { type: 'unclear' }, unused: first.words };
  if (found?.revision.type !== 'new-time') return null;
  const { parts } = found.revision;
  const isAnHour = namesTimeOfDay(parts) && !namesDay(parts) && !parts.repeats;
  return isAnHour ? { ...found, revision: { ...found.revision, fromMs: first.fromMs } } : null;
}

export function newTime(told: Told): Found | null {
  // "I did it today instead" tells of what is done.
  if (startsWith(told.tokens, '(i|ive|we) already? (did|took|had|gave|done|taken)') && !contains(told.tokens, ','))
    return null;
  // A repeat that is still being set up begins on that day altogether.
  return (told.isJustSet ? null : newHourFromADay(told)) ?? timeIn(told, null);
}

/** "My pill time" and "bin day" are those of every one, unless the words pick a day or a week. */
function namesItsUsualTime({ tokens, naming, item }: Told): boolean {
  const afterName = tokens.slice(tokens.findLastIndex((token) => naming.includes(token)) + 1);
  const picksOne = contains(tokens, 'today|todays|tonight|tonights|tomorrow|tomorrows|this|next');
  return item.repeat !== undefined && naming.length > 0 && startsWith(afterName, 'time|day') && !picksOne;
}

/** "I take it at 9 now", "rent is now due on the 5th", "switch it to the morning" */
function tellsOfAHabit({ tokens, item, context }: Told): boolean {
  const isHabit =
    (startsWith(tokens, `(i|we|he|she) now? (take|takes|do|does|give)`) && contains(tokens, 'now')) ||
    (contains(tokens, 'due|renews') && contains(tokens, 'now')) ||
    (startsWith(tokens, 'switch') && endsWith(tokens, 'the (morning|evening|afternoon)'));
  const picksOne = scanPhrases(tokens, { context, expectsTime: false }).some(
    ({ parts }) => parts.daysAhead !== undefined || parts.period || parts.which,
  );
  return item.repeat !== undefined && isHabit && !picksOne;
}

/** The "that day" of "I'm off on Thursday, so wake me at 8 that day" is in a clause that only explains. */
function withDayPointedAt(told: Told): Token[] | undefined {
  const [reason = [], order = [], more] = clausesIn(told);
  const pointing = find(order, 'on? that day')?.match;
  const [day, another] = pointing && !more ? scanPhrases(reason, { context: told.context, expectsTime: false }) : [];
  if (!pointing || !day || another || !namesDay(day.parts) || day.parts.clocks) return undefined;
  return order.flatMap((token) => (token === pointing[0] ? day.tokens : without([token], pointing)));
}

/** "Evening pills at 9 on weekends", beside a repeat of that name. Set as a second one, it would double the dose. */
function saysItAgain(unused: Token[], { tokens, naming, item, isJustSet }: Told): boolean {
  const isOnlyItsName = naming.length > 0 && removeAll(unused, 'take|give').length === 0;
  const saysWhich = contains(tokens, `also|too|as well|another|again|extra|second|and|${MOVE}`);
  return (
    item.repeat !== undefined &&
    item.kind === 'reminder' &&
    !isJustSet &&
    !item.isWaiting &&
    isOnlyItsName &&
    !saysWhich
  );
}

function timeIn(whole: Told, impliedScope: Target['scope']): Found | null {
  const { naming, item, context } = whole;
  const scopeWords = find(whole.tokens, ONCE) ?? find(whole.tokens, `${SERIES}|going forward|every time`);
  const unsaidScope = namesItsUsualTime(whole) || tellsOfAHabit(whole) ? 'series' : impliedScope;
  const saidScope = scopeWords ? (contains(scopeWords.match, ONCE) ? 'occurrence' : 'series') : unsaidScope;
  const told = { ...whole, tokens: without(whole.tokens, scopeWords?.match ?? []) };
  const core = withDayPointedAt(told) ?? withoutAsides(told, saidScope);
  const span = item.repeat ? closingSpan(core, context) : null;
  const times = saidTimes(without(core, naming, span?.words ?? []), context);
  // "No gym on sundays" corrects nothing.
  const callsOff = told.tokens.some(
    (token, at) => token.word === 'no' && naming.some((it) => it === told.tokens[at + 1]),
  );
  if (!times || callsOff) return null;
  // "No noon drops on weekdays" must not be read as drops at noon.
  if (naming.length > 0 && startsWith(told.tokens, 'no (noon|midnight|DIGITS)') && times.parts.repeats)
    return { revision: { type: 'unclear' }, unused: times.used };

  const words = without(core, times.used, span?.words ?? []);
  const unused = leftOver(words, told);
  const picksSome = item.repeat !== undefined && Boolean(span || times.which || namesDay(times.parts));
  const isAlone = naming.length === 0 && !removeAll(words, AROUND_A_TIME).some(isWord);
  const isSure =
    (isAlone && fitsAlone(times, told)) ||
    asksForMove({ words: without(words, naming), unused, times, saidScope, picksSome }, told);
  const namesAMoment = namesDay(times.parts) || namesTimeOfDay(times.parts);
  const mayBeAnswer = isAlone && namesAMoment && told.isLeftOpen && !item.isWaiting;
  if (!isSure && !mayBeAnswer && !saysItAgain(unused, told)) return null;
  if (cannotBeUsed(times, told)) return { revision: { type: 'unclear' }, unused: times.used };
  // "I'm on earlies tomorrow, so wake me at 5 instead" is not for every day.
  const isScopeOpen = item.repeat && !saidScope && !picksSome && !times.parts.repeats;
  const mayBeOneDay =
    isScopeOpen &&
    scanPhrases(without(told.tokens, core), { context, expectsTime: false }).some(({ parts }) => namesDay(parts));
  const revision = withTime(times, span, core, mayBeOneDay ? 'occurrence' : saidScope, told);
  return { revision, unused, isGuess: !isSure || mayBeOneDay };
}
