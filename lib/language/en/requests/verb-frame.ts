import { matchLength, type Pattern } from '@/lib/language/core/pattern';
import { contains, endsWith, type Found, find, startsWith, trimStart } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { without } from '@/lib/language/core/tokens';
import { OWN_THING } from '../changes/nouns';
import { tokensOf } from '../phrases/scan';
import type { Sentence } from '../sentence';
import { type Frame, leadingUp } from './frame';

const REMIND = `(remind|reminder|notify|alert|ping|nudge|nag|warn|buzz|bug|poke|prompt|intimate) (me|us) again? (with (a|an) (${OWN_THING}))?
  |remind|(be|get) (reminded|notified|alerted)|i? (need|want) (reminding|telling)|keep? (reminding|nagging) me
  |note to self|give (me|us) a (heads up|nudge|shout)|remember me (to|about|that)|make me remember
  |(drop|shoot) me a reminder|jog my memory|(bring|take) me back|i? (need|want) a (heads up|nudge)|hit me up
  |(holler|yell|shout) at me`;
const REMEMBER = `i? (dont|do not|mustnt|must not|cant) (let me|want to)? forget|(help me|i must|i have to)? remember
  |make sure that? i ((dont|do not) forget)?|not to? forget|(its|it is) important (that? i|to)`;
const TELL = '(tell|call|ring|text|message|inform) (me|us)|be told|let (me|us) know|lmk|know';
const SEND = 'send (me|us) a (message|text|note|prompt)';
const WAKE = `(wake|awaken|waking) (me|us)? up?|get (me|us) (up|out of bed)|(be|get) (woken|waked|awake|awakened) up?
  |(get|be) up|wakeup|(dont|do not) let me (oversleep|sleep in)|make sure (im|i am|i wake|i get) (up|awake)`;
const WHEN_I_DO = 'when ((i|we) (get|arrive|leave|reach|come|wake|finish|go|land|am|are)|im|(its|it is) time)';
const HAS_PASSED = '(have|has) (passed|elapsed|gone by)|(is|are) (up|over)';

function opensSentence({ before }: Found, { phrases }: Sentence): boolean {
  const words = without(before, tokensOf(phrases));
  return leadingUp(words).length === words.length;
}

function frameTokens(found: Found, sentence: Sentence): Frame['tokens'] {
  const { before, match } = found;
  return [
    ...leadingUp(opensSentence(found, sentence) ? without(before, tokensOf(sentence.phrases)) : before),
    ...match,
  ];
}

function remind(found: Found, sentence: Sentence): Frame | null {
  const asksBack =
    startsWith(found.after, '(what|whats|when|where|who|which|how|why) _') &&
    !startsWith(found.after, WHEN_I_DO) &&
    sentence.phrases.length === 0;
  const asksForList = startsWith(found.after, '(of|about) (my|all) _? (reminders|alarms|timers)');
  const recalls = contains(found.before, 'what|(asked|told|wanted) (you|to)');
  // "Remind me too call Bo"
  const misspeltTo = startsWith(found.after, 'too _') ? found.after.slice(0, 1) : [];
  const tokens = [...frameTokens(found, sentence), ...misspeltTo];
  return asksBack || asksForList || recalls ? null : { kind: 'reminder', tokens };
}

function remember(found: Found, sentence: Sentence): Frame | null {
  return opensSentence(found, sentence) ? remind(found, sentence) : null;
}

function wake(found: Found, sentence: Sentence): Frame | null {
  const { before, match, after } = found;
  if (contains(after.slice(0, 3), OWN_THING) || contains(before, 'dont|not|my')) return null;
  if (contains(match, 'me|us')) return { kind: 'alarm', tokens: frameTokens(found, sentence) };
  const isWanted = opensSentence(found, sentence) || contains(before, 'need|have|want|must|gotta');
  const words = without(before, tokensOf(sentence.phrases));
  return isWanted && sentence.phrases.length > 0 ? { kind: 'alarm', tokens: [...words, ...match] } : null;
}

/** "tell me at 5 to…", "let me know when 10 minutes are up". Without a time, "tell me" asks something. */
function tell(found: Found, sentence: Sentence): Frame | null {
  const { match, after } = found;
  const when = after.slice(
    0,
    matchLength(after, '(when|once|after) (its been|it has been|its|it is|it gets to|it turns)?'),
  );
  const phrase = sentence.phrases.find(({ before }) => before === (when.at(-1) ?? match.at(-1)));
  const isTimed =
    when.length > 0
      ? phrase?.parts.clocks || phrase?.parts.length
      : phrase && !phrase.isDescriptive && !phrase.parts.length;
  const isTask = startsWith(after, 'to') && sentence.phrases.length > 0 && contains(match, 'me|us');
  const followsTime = sentence.phrases.some(({ after, parts }) => after === match[0] && parts.offset);
  const opensClause = opensSentence(found, sentence) || (when.length > 0 && endsWith(found.before, ','));
  if (!opensClause || !(isTimed || isTask || followsTime)) return null;
  const rest = without(after, when, phrase?.tokens ?? []);
  if (startsWith(rest, 'what|whats|how|which|who|weather|the (weather|date|time|news)')) return null;
  const tokens = [...frameTokens(found, sentence), ...when, ...without(rest, trimStart(rest, HAS_PASSED))];
  return { kind: phrase?.parts.length ? 'countdown' : 'reminder', tokens };
}

/** "send me a message at 8 to…". With no time, or nothing to say, it is a request of another kind. */
function send(found: Found, sentence: Sentence): Frame | null {
  const hasTask = startsWith(without(found.after, tokensOf(sentence.phrases)), 'to|that');
  return hasTask && sentence.phrases.length > 0 ? remember(found, sentence) : null;
}

function lastClauseOf(tokens: Token[]): Token[] {
  return tokens.slice(tokens.findLastIndex(({ word }) => /^[.!)-]$/.test(word)) + 1);
}

const VERBS: [Pattern, (found: Found, sentence: Sentence) => Frame | null][] = [
  [REMIND, remind],
  [REMEMBER, remember],
  [WAKE, wake],
  [TELL, tell],
  [SEND, send],
];

/**
 * "remind me", "don't let me forget", "wake me up": the plainest requests, which no later word can turn into another.
 */
export function verbFrame(sentence: Sentence): Frame | null {
  for (const [pattern, frameOf] of VERBS) {
    const found = find(sentence.tokens, pattern);
    // In "set an alarm to remind me" the noun leads.
    const frame = found && !contains(lastClauseOf(found.before), OWN_THING) ? frameOf(found, sentence) : null;
    if (frame) return frame;
  }
  return null;
}
