import { clash } from '@/lib/language/core/clash';
import type { Cursor } from '@/lib/language/core/cursor';
import {
  isEmpty,
  type Recogniser,
  type Setting,
  type Surroundings,
  type TimeParts,
} from '@/lib/language/core/time-parts';
import { MONTH, WEEKDAY_IN_FULL } from '../words/calendar-names';

const LEAD = 'at|@|by|for|on|in|within|around|before|after|during|from';
const INNER_LEAD = `${LEAD}|of|about`;
const LONG_LEADS = { '(no|not) later than|(on|at) or before|nlt': 'by', 'on or (around|about)': 'on' };
/** The "in" of "check in tomorrow" belongs to the task. */
const VERB_PARTICLE = `(in|on) (today|tomorrow|tonight|every|hourly|daily|weekly|monthly|this (morning|afternoon
  |evening))
  |in _ _ (before|prior|ahead)|in (${WEEKDAY_IN_FULL})`;
const EVERY_ONE = 'all|both|each time?|always';
/** "(tomorrow,) say 3" */
const SUGGESTING = 'like|lets? say|maybe|probably|roughly|approx|~';
const ROUGHLY = 'maybe|around|about|approximately|approx|exactly|roughly|like|say|just|~';

function readPart(cursor: Cursor, recognisers: Recogniser[], surroundings: Surroundings): TimeParts | null {
  for (const recogniser of recognisers) {
    const start = cursor.at;
    const part = recogniser(cursor, surroundings);
    if (part) return clash(surroundings.soFar, part) ? null : part;
    cursor.at = start;
  }
  return null;
}

function readLedPart(cursor: Cursor, recognisers: Recogniser[], setting: Setting, soFar: TimeParts): TimeParts | null {
  const isFirst = isEmpty(soFar);
  const isSetOff = !isFirst && cursor.take(',|-');
  cursor.take('sometime|some time|anytime');
  if (!isFirst) cursor.take('(how|what) about|preferably|ideally');
  if (!isFirst && cursor.sees(`(${EVERY_ONE}) (at|@|from)`)) cursor.take(EVERY_ONE);
  if (isFirst && cursor.sees(VERB_PARTICLE) && !cursor.follows('me|reminder|alarm')) return null;
  // So does that of "check-in Jan 9", and the "on" of "try-on friday".
  const isParticle = cursor.token?.hyphenated || (cursor.follows('check') && cursor.sees(`in (${MONTH}) DIGITS`));
  if (isFirst && isParticle && cursor.sees('in|on')) return null;
  const { word } = cursor;
  const isSuggested =
    !isFirst && cursor.sees(`(${SUGGESTING}) (at|@|around)? DIGITS`) && cursor.take(`(${SUGGESTING}) (at|@|around)?`);
  const saidLead =
    cursor.pick(LONG_LEADS) ?? (cursor.take(isFirst ? LEAD : INNER_LEAD) ? word.replace('@', 'at') : null);
  const lead = isSuggested ? 'around' : saidLead;
  if (lead) cursor.take(ROUGHLY);
  if (cursor.isDone) return null;
  const { context, expectsTime, isLimit } = setting;
  const part = readPart(cursor, recognisers, { context, expectsTime, isLimit, lead, soFar });
  return part?.isDoubtful && isSetOff && !lead ? null : part;
}

/** Reads parts for as long as they follow one another and agree: "next week", "on friday", "at 3". */
export function gatherParts(
  cursor: Cursor,
  recognisers: Recogniser[],
  setting: Setting,
  opening: TimeParts = {},
): TimeParts | null {
  let parts = opening;
  let isSure = false;
  // Shareable flags never clash, so the count of parts needs a bound of its own.
  for (let count = 0; count < 12; count++) {
    const part = cursor.read(() => readLedPart(cursor, recognisers, setting, parts));
    if (!part) break;
    isSure ||= !part.isDoubtful;
    parts = { ...parts, ...part };
  }
  if (isSure) delete parts.isDoubtful;
  return parts === opening ? null : parts;
}
