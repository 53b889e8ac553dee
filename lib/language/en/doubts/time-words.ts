/** Time words that our phrases and chrono-node may both pass over. Left in a title, any of them is a doubt. */

import { ANY_UNIT } from '../durations/units';
import { MONTH, WEEKDAY, WEEKDAY_IN_FULL } from '../words/calendar-names';
import { withPlurals } from '../words/inflections';
import { NUMBER_WORD } from '../words/numbers';

const NUMBER = `DIGITS|${NUMBER_WORD}`;
export const STRETCH = withPlurals(
  'day|night|morning|afternoon|evening|week|weekend|weekday|workday|month|year|hour|shift|payday',
);
const A_TIME = `${NUMBER}|${WEEKDAY}|${MONTH}|${STRETCH}|today|tomorrow|tonight|noon|midnight|next|then`;
const ZONE = 'et|ct|mt|pst|pdt|est|edt|cst|cdt|mst|mdt|gmt|utc|bst|cet|cest|ist|jst|aest|aoe|eastern|pacific';

export const EVERY_SO_OFTEN = `(every|each) _? _? _? (${STRETCH}|${WEEKDAY}|time|other)`;
const RHYTHMS = `(alternate|alternating|other) (${STRETCH})|(school|work|game|training) (days|nights)
  |(twice|thrice|once|(${NUMBER}) (times|x)) (a|per|daily|weekly)|${withPlurals(WEEKDAY_IN_FULL)}|${withPlurals('weekday')}
  |(if|when|unless) (its|it is|it falls on|it lands on|thats) (a|the)? (weekend|holiday)`;
const BOUNDS = `(until|through|starting|beginning|ending) (on|from|in|the|this)? (${A_TIME})
  |(for|in|during) (${MONTH}) only|between the? DIGITS|x DIGITS (d|day|days|wk|wks|week|weeks)
  |then (${NUMBER}|half) _? _? for (${NUMBER}|a)|in a row|in all
  |for (${NUMBER}) (sessions|classes|lessons|doses|visits)|in DIGITS (,|and)|(${NUMBER}) _? in? total|both for
  |it after DIGITS|(at|with) (breakfast|lunch) and (${NUMBER})|from now on|first dose|last (dose|one) (was|at|is|on)`;
const COUNTED_FROM_ANOTHER = `(${NUMBER}|a|an|the) (${ANY_UNIT}|night|morning|evening) (before|after|post|from|later|earlier|early|ahead|prior|out|apart|on ,? DIGITS)
  |(that|the same|those|these|both|following) (${STRETCH})|(same|that) time|(after|before) (that|then)
  |remind me then (at|to)|me when to|the day (it|he|she|they|theyre|i|we|its)|days DIGITS
  |(today|tomorrow)? is day DIGITS`;
const HOURS = `(their|his|her|my|our|local|your) (time|timezone|time zone)|${ZONE}|ish|eod|at (half|quarter) (past|to)
  |(oh|zero) (${NUMBER}) (hundred|${NUMBER})|(${NUMBER}) hundred hours|remind me (in|at|on|after) (${NUMBER})
  |cycle day|(set|start) DIGITS (${ANY_UNIT})`;
const CORRECTIONS = `no (wait|sorry)|wait no|i meant|scratch that|make (it|that) (${A_TIME})
  |(move|push|change|bump) (it|that) to|instead of (${A_TIME})|now instead|(clear|cancel|wipe) (the|my) (${STRETCH})
  |(${NUMBER}) more _? _? after all|except|but (that|those)|and not|should be`;

export const TIME_WORDS = [RHYTHMS, BOUNDS, COUNTED_FROM_ANOTHER, HOURS, CORRECTIONS].join('|');

/** Beside a repeat these set its end or its exceptions. */
export const LIMITS_A_REPEAT = `except|unless|but not|not on|instead|apart from|skipping|skip|excluding|until
  |only (on|when|if|during)|x DIGITS (,|.|${ANY_UNIT})
  |(${NUMBER}) (more|total)? (times|doses|sessions|classes|lessons|visits|weeks|days|payments|months)
  |then (,|${A_TIME}|every|once|twice|daily|weekly|only|stop|just|go|take|switch|drop|half)`;
