import { find, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { type Token, without } from '@/lib/language/core/tokens';
import { OWN_THING_OR_CALENDAR } from '../changes/nouns';
import { targetOf } from '../changes/target';
import { tokensOf } from '../phrases/scan';
import type { Finding, Sentence } from '../sentence';
import { isPossessive } from '../words/tokens';
import { ASKS_TO_KNOW } from './question';

export const SHOWING = `${ASKS_TO_KNOW}|show|list|display|read (out|back)?|view|review|find|search|look (up|at|for)
  |(pull|bring) up|open|get|fetch|retrieve|recite|repeat my|describe|go (over|through)|tell|give|provide|state|say
  |locate|access|remind me (what|whats|when|which|how|if|whether|of (my|all) (reminders|alarms))`;

/** Words that ask, and so name no timer. */
const ASKING_WORDS = `what|whats|when|whens|where|which|who|how (many|much|long)?|if|whether|to see|did|am
  |will|can|could|would|there|up|out|left|remaining|remains|remain|status|longer|more|until|before|(go|goes|going) off
  |going|ring|rings|end|ends|done|ready|finished|due|times|minutes|seconds|hours|coming|planned|booked|happening
  |list of|anything|something|need to do|to do|want|need|we|like|look|looks|details|info|information|almost|yet|a lot
  |lot|rest|free|busy|available|on|is|are|do|does|i|have|has|me|of|for|set|the|any|time|was|supposed to|waking|getting
  |be|about|a|an|my|hows|doing|along|days|weeks|to go|got|been|passed`;

/** A question about the timers that its other words pick. */
export function asking(type: 'list' | 'time-left', sentence: Sentence): Finding {
  const { tokens, phrases } = sentence;
  const noun = find(tokens, OWN_THING_OR_CALENDAR);
  // After "when", a word for showing is part of a name: "the check-up", "the review", "the open house".
  const asks = startsWith(tokens, 'when|whens|what time') ? ASKING_WORDS : `${SHOWING}|${ASKING_WORDS}`;
  const askingWordsOf = (side: Token[]): Token[] => {
    const words = without(side, tokensOf(phrases));
    return without(words, trimEnd(trimStart(words, asks), asks));
  };
  const filler = (noun ? [noun.before, noun.after] : [tokens]).flatMap(askingWordsOf);
  // "Dad's next metformin" is called "Dad's metformin". The sentence's opening "what's" owns nothing.
  const next = without(tokens, tokensOf(phrases)).filter(
    ({ word }, at, words) => word === 'next' && at > 1 && isPossessive(words[at - 1]),
  );
  return { request: { type, target: targetOf(without(tokens, filler, next), sentence) } };
}
