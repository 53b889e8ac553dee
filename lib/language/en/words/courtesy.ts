import { find, removeAll, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { isDigits } from '@/lib/language/core/tokens';
import { WEEKDAY } from './calendar-names';

const WAKE_WORD =
  '(hey|hi|ok|okay)? (bellhop|siri|alexa|cortana|olly|ollie)|(hey|hi|ok|okay) (google|computer|assistant)';
const HESITATION = `hey|hi|yo ,|hello|ok|okay|oh|so|also|and|well ,|just|now ,|yes|yeah|alright|excuse me|quick ,|quickly|/`;
/** Dictation writes these down anywhere. */
const FILLED_PAUSE = ',? (um|umm|uh|uhh|uhm|erm) ,?';

/** Asks the assistant itself to do something. */
export const ASKING = `(can|could|would|will) (you|ya) (please|kindly|possibly|maybe)? (mind|be able to)?
  |(i (want|need|would like)|id like) you to|do you (think you (can|could)|mind)|is it possible (for you)? to
  |would it be possible to|are you able to`;

const OPENING = `${WAKE_WORD}|${HESITATION}|${ASKING}|please|kindly|go ahead and|lets|let us|help me to?
  |(be|make) sure (to|you)|do me a favor
  |(i (want|need|would like|wish|would love)|id (like|love)|(i am|im) (going|trying)) to|i wanna
  |(can|could|may) (i|we)|you can`;

/** It asks for what would happen anyway. */
const ALL_ELSE_STAYS = `(and|but)? (keep|leave) (the (rest|others)|everything else) (the same|as (is|it is|they are)|alone)?
  |(the (rest|others)|the? other days|everything else) (stay|stays|is|are) (the same|as (is|usual)|unchanged|normal)
  |(and|but)? after that (its|it is)? (as usual|back to normal|normal)
  |(and? then)? (back to (normal|usual)|(normal|usual|regular) (time|schedule)? after that) (after that?|next week|from then|on? (${WEEKDAY}))?`;
const SECOND_THOUGHTS =
  'nvm|never mind that?|nevermind|actually|wait|ugh|oops|nah|yo|yeah no|you know what|on second (thought|thoughts)';
const ORDER = `cancel|delete|remove|drop|scrap|scratch|kill|stop|move|push|bump|skip|pause|snooze|rename|clear
  |_ more|i? dont need|set (a|an)|remind me to|dont bother`;
const CLOSING = `please|thanks|thank you|thx|cheers|if you (can|could|would)|(will|would|wont|can|could) you
  |${ALL_ELSE_STAYS}|btw|lol|lmao|haha|woohoo|yay|, (ta|dear|love|mate)|and (thanks|thank you)|, (ok|okay)|bellhop
  |, (siri|alexa|olly)`;

/** What comes before "anyway, remind me" is no part of the request. */
function afterRambling(tokens: Token[]): Token[] {
  const turn = find(tokens, '(anyway|anyways|anyhow) ,? (remind|set|wake|can you|please)');
  return turn && !turn.before.some(isDigits) ? [...turn.match.slice(1), ...turn.after] : tokens;
}

/** The request itself, less wake words and politeness. */
export function withoutCourtesy(tokens: Token[]): Token[] {
  const request = withoutClosingCourtesy(trimStart(afterRambling(removeAll(tokens, FILLED_PAUSE)), OPENING));
  if (startsWith(request, 'when|whens|what|whats')) return trimEnd(request, 'again');
  // Before an order, "never mind" takes nothing back. "Actually make it 6" needs its first word.
  const order = trimStart(request, `${SECOND_THOUGHTS}|${OPENING}`);
  return startsWith(order, `(${ORDER}) _`) && !startsWith(order, '_ that (and|,)') ? order : request;
}

export function withoutClosingCourtesy(tokens: Token[]): Token[] {
  return trimEnd(tokens, CLOSING);
}
