import { WORKDAY } from '../durations/units';
import { ASKS_TO_KNOW } from './question';

export const DATE_WORD = 'date|dates|day|weekday|month|year|week';
export const TIME_WORD = 'time|times|clock|hour|oclock|late';
export const ZONE_WORD = 'timezone|timezones|zone|zones|difference|ahead|behind|offset';

/** A clock question is made of these, times and places, and nothing else. */
export const CLOCK_WORDS = `${DATE_WORD}|${TIME_WORD}|${ZONE_WORD}|${ASKS_TO_KNOW}|hours|what|whats|which|when|whens
  |how (many|much|long|far)?|is|it|its|are|am|was|were|will|would|be|does|do|did|the|a|an|of|in|at|on|to|into|for|from
  |and|with|between|if|i|im|we|you|me|us|there|over|back (in|home)|that|this|then|right|now|current|currently|present
  |presently|exact|exactly|moment|local|standard|have|got|fall|falls|land|going|gonna|convert|change|equivalent|same
  |as|until|before|since|left|remaining|away|more|go|days|weeks|months|minutes|seconds|sleeps|need|want|say|says|show
  |display|give|tell|get|full|number|correct|about|or|use|used|like|yet|already|calendar|actual|please|${WORKDAY}`;
