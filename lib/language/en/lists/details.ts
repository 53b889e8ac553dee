/** Changes to a stored item's list, notes, link and length, and taking its time away. */

import { matchLength } from '@/lib/language/core/pattern';
import { unquote } from '@/lib/language/core/quotes';
import { BARE_TARGET } from '@/lib/language/core/reading';
import { pastPeriod } from '@/lib/language/core/resolve/past';
import { contains, endsWith, find, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { isDigits, textOf, without } from '@/lib/language/core/tokens';
import { readLength, readWhen } from '../answers';
import { targetOf } from '../changes/target';
import { lengthWords, minutesSpanned } from '../items/duration';
import { scanPhrases } from '../phrases/scan';
import { read } from '../read';
import { WEEKDAY } from '../words/calendar-names';
import { isPossessive, tokenise } from '../words/tokens';
import { findListPlace } from './list-name';
import { nameOf, type Rule } from './talk-rule';

const BELONGS = '(should (be|go|have been)|belongs|goes|was meant for) (in|on|under|to)?';
const POINTS_BACK = 'it|its|they|their|this|that|these|those|he|his|she|her|one|ones|there';
const IS_AN_HOUR = 'DIGITS (am|pm|oclock|by|the|same|my|on|in|at|now|today|tomorrow)';
const STREET = 'street|st|avenue|ave|road|rd|lane|drive|boulevard|blvd|way|square|place';
const LONGEST_SECONDS = 24 * 3600;

export const file: Rule = (all, text) => {
  const tokens = trimStart(all, 'oops|sorry|no|actually');
  const opening = matchLength(tokens, 'move|file|tag|put|add');
  const place = findListPlace(tokens, opening > 0 ? 'to|into|onto|on|in|under|as|with' : BELONGS, text);
  if (!place || place.list === null || place.after.length > 0) return null;
  const from = find(place.before, 'from|out of|off');
  const name = nameOf((from?.before ?? place.before).slice(opening), text);
  if (name !== null && startsWith(tokens, 'put|add')) return null;
  const isPlain = place.isPlain || contains(tokens, 'under|tag|file');
  // Only a to-do goes to a new list without the word "list": "put that in marketing".
  const mayStartList =
    (name === null || from !== null) && !contains(tokens.slice(place.before.length), 'the|my|DIGITS');
  return { does: 'file', name, list: place.list, isPlain, mayStartList };
};

const FACT_TO_KEEP = `(i|we|ive|weve) just? (parked|(left|put|hid) (the|my|our) _ _? (in|on|under|behind|with))
  |(i am|im) parked|(the|my|our) _ _? (is|are) (in|under|behind) (the|my|a)
  |(my|our) _ _? _? (code|combination|password|pin|number) is`;

/** "I parked on level 3" is worth keeping, and is about no reminder. */
export function tellsAFactToKeep(text: string): boolean {
  return startsWith(tokenise(text), FACT_TO_KEEP) && !text.includes('?');
}

export const note: Rule = (tokens, text) => {
  const asked = matchLength(
    tokens,
    '((what|whats) (is|are|was|were)?|show me?|read) (the|my)? (note|notes|link) (on|for|about|of)',
  );
  if (asked > 0) return { does: 'show-notes', name: nameOf(tokens.slice(asked), text), isPlain: false };
  const opening = matchLength(tokens, '(add|put|make|attach)? (a|the|this)? (note|notes|link) (on|to|for|about|is)?');
  if (/^https?:\/\/\S+$/i.test(text.trim())) return { does: 'link', name: null, url: text.trim(), isPlain: false };
  if (opening === 0) return null;
  const rest = tokens.slice(opening);
  if (opening === 1 && startsWith(tokens, 'note _ _') && !contains(rest, ':') && !startsWith(rest, 'that|saying'))
    return { does: 'note', name: null, notes: textOf(rest, text), isPlain: false };
  const at = rest.findIndex(({ word, raw }) => [':', 'that', 'saying'].includes(word) || /^https?$/i.test(raw));
  const start = rest[rest[at]?.word === '' ? at : at + 1]?.start;
  if (at < 0 || start === undefined || isExactly(rest.slice(0, at), 'self')) return null;
  const mayStandAlone = at === 0 && rest[0]?.word !== '';
  const fact = find(rest.slice(at + 1), 'is|are');
  const hasSubject = fact && fact.before.length > 0 && !contains(fact.before, POINTS_BACK);
  return {
    does: 'note',
    subject: hasSubject ? textOf(fact.before, text) : undefined,
    isOwnFact:
      tellsAFactToKeep(text.slice(start)) ||
      Boolean(hasSubject && (startsWith(fact.before, 'my|our') || isPossessive(fact.before[0]))),
    name: nameOf(rest.slice(0, at), text),
    notes: text.slice(start).trim(),
    mayStandAlone,
    isPlain: false,
  };
};

/** "The vet is at 220 Oak Street" */
export const address: Rule = (tokens, text) => {
  const found = find(tokens, 'is (at|on)');
  if (!found) return null;
  const isAddress = startsWith(found.after, `DIGITS _ _? (${STREET})`) && !startsWith(found.after, IS_AN_HOUR);
  const isNumbered = isAddress && /^\d+$/.test(found.after[0]?.word ?? '');
  const isNamedPlace =
    endsWith(found.after, `(on|in) _ _? (${STREET})`) &&
    !contains(found.after, `DIGITS|${WEEKDAY}|noon|today|tomorrow|now`);
  const name = isNumbered || isNamedPlace ? nameOf(found.before, text) : null;
  return name ? { does: 'note', name, notes: textOf(found.after, text), isPlain: false } : null;
};

/** "Add a note to this morning's pill: felt dizzy" */
export const occurrenceNote: Rule = (tokens, text, context) => {
  const talk = note(tokens, text, context);
  if (talk?.does !== 'note' || !talk.name) return null;
  const words = tokenise(talk.name);
  const { name, period, clockMinutes } = targetOf(words, { text: talk.name, context });
  if (!name || (!period && clockMinutes.length === 0)) return null;
  const phrases = scanPhrases(words, { context, expectsTime: false });
  const parts: TimeParts = Object.assign({}, ...phrases.map((phrase) => phrase.parts));
  const gone = parts.which === 'next' ? null : pastPeriod(period ? parts : { daysAhead: 0 }, context);
  const ahead = parts.weekdays && period?.fromMs !== gone?.fromMs ? period : null;
  const periods = [gone, ahead].filter((it) => it !== null);
  return { does: 'note-occurrence', name, periods, clockMinutes, notes: talk.notes, isPlain: false };
};

/** "It'll take 2 hours", "the workshop is 90 minutes long" */
export const length: Rule = (tokens, text) => {
  const verb = endsWith(tokens, 'long')
    ? 'is|its|will be|itll be|make (it|that)'
    : '(will|should|itll|thatll) (take|last)|takes|lasts';
  const found = find(tokens, verb);
  const seconds = found && readLength(textOf(found.after, text), 60);
  if (!found || !seconds || seconds < 60 || seconds > LONGEST_SECONDS) return null;
  return { does: 'length', name: nameOf(found.before, text), minutes: Math.round(seconds / 60), isPlain: false };
};

/** "Make that monday 9am, takes 2 hours" */
export const retime: Rule = (tokens, text, context) => {
  const phrases = scanPhrases(tokens, { context, expectsTime: false });
  const saysHowLong = lengthWords(phrases, tokens);
  const minutes = minutesSpanned({}, phrases, tokens);
  if (!minutes || saysHowLong.length === 0) return null;
  const words = textOf(trimEnd(trimStart(without(tokens, saysHowLong), 'and'), 'and'), text);
  const { request } = read(words, context);
  if (request.type === 'move' && request.to)
    return { does: 'retime', request, minutes, isTimeAlone: false, isPlain: false };
  // "And tuesday at 10 for an hour" asks for one more.
  if (!readWhen(words, context) || startsWith(tokenise(text), 'and|also|plus|again')) return null;
  return {
    does: 'retime',
    request: { type: 'move', target: BARE_TARGET, to: words },
    minutes,
    isTimeAlone: true,
    isPlain: false,
  };
};

export const clearTime: Rule = (tokens, text) => {
  const opening = matchLength(
    tokens,
    '(remove|clear|drop|take) (the|its) (time|date|due date) (off of?|from|of|on|for)?|unschedule',
  );
  return opening > 0 ? { does: 'clear-time', name: nameOf(tokens.slice(opening), text), isPlain: false } : null;
};

/** "The locker code is now 9920", "the spare key is now under the pot" */
export const newValue: Rule = (all, text, context) => {
  const tokens = trimStart(all, 'actually|oh|note :?');
  const isOrder = startsWith(tokens, 'change|changed|update|updated|set');
  const found = isOrder ? find(tokens.slice(1), 'note? (to|:)') : find(tokens, '(is|are) now|(has|have)? changed to');
  const name = found && nameOf(found.before, text);
  if (!found || !name || found.after.length === 0) return null;
  const value = text.slice(found.after[0]?.start).trim().replace(/[.!]$/, '');
  const isFigure = /\d/.test(value) && !/\d:\d|\d ?[ap]m\b|\s/i.test(value);
  const namesTime = scanPhrases(found.after, { context, expectsTime: false }).length > 0;
  return isFigure || !(isOrder || namesTime || found.after.length < 2)
    ? { does: 'new-value', name, value, isFigure, isPlain: false }
    : null;
};

/** "Make it soy milk instead of oat milk" */
export const swap: Rule = (tokens, text) => {
  const opening = matchLength(tokens, '(actually|oh|no)? ,? (make (it|that)|get|buy)');
  const found = opening > 0 ? find(tokens.slice(opening), 'instead of|rather than') : null;
  const name = found && nameOf(found.after, text);
  if (!found || !name || found.before.length === 0) return null;
  return { does: 'rename', name, title: unquote(textOf(found.before, text)), isPlain: false };
};

/** "Make that 4 tins of tomatoes" */
export const newAmount: Rule = (tokens, text) => {
  const opening = matchLength(tokens, '(actually|oh|no)? ,? make (it|that)');
  const [amount, ...things] = opening > 0 ? tokens.slice(opening) : [];
  const name = amount && isDigits(amount) && nameOf(find(things, 'of')?.after ?? things, text);
  return name ? { does: 'rename', name, title: textOf([amount, ...things], text), isPlain: false } : null;
};

/** "Change milk to oat milk" */
export const rename: Rule = (tokens, text) => {
  const words = startsWith(tokens, 'change|replace|swap|switch') ? tokens.slice(1) : [];
  // The old words may have a "with" or a "for" of their own.
  const found = find(words, startsWith(tokens, 'change|switch') ? 'to' : 'with') ?? find(words, 'to|with|for');
  if (!found || found.after.length === 0) return null;
  const place = findListPlace(found.after, 'on|in', text);
  return {
    does: 'rename',
    name: nameOf(found.before, text),
    title: unquote(textOf(place?.isPlain && place.before.length > 0 ? place.before : found.after, text)),
    isPlain: false,
  };
};
