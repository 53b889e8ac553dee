import { Cursor } from '@/lib/language/core/cursor';
import { DAY_SECONDS, secondsOf } from '@/lib/language/core/length';
import { fromNow } from '@/lib/language/core/resolve/resolved';
import { contains, endsWith, find, startsWith, trimEnd } from '@/lib/language/core/search';
import { isDigits, spanOf, type Token, textOf } from '@/lib/language/core/tokens';
import { scanPhrases } from '../phrases/scan';
import type { Finding, Sentence } from '../sentence';
import { durationLabel } from '../wording/lengths';
import { readWholeNumber } from '../words/numbers';
import { findAmount, isShift, withoutAmount } from './amount';
import { type Destination, findDestination, findLooseDestination } from './destination';
import { ALARM, OWN_THING } from './nouns';
import { renameTo } from './rename';
import { targetOf } from './target';

const LINKING_WORDS =
  'needs to|so that? it (goes off|rings|is)|to (go off|ring|start|be)|go off|down|up|back|forward|over';

/** The bare "from 3" of "move the call from 3 to 4" is no part of a name. After "alarm" it is read as a time. */
function withoutOldNumber(subject: Token[]): Token[] {
  const cursor = new Cursor(subject, Math.max(0, subject.length - 2));
  const isOldNumber = cursor.take('from') && readWholeNumber(cursor) !== null && !contains(subject, ALARM);
  return isOldNumber ? subject.slice(0, -2) : subject;
}

export function moveTo(
  type: 'move' | 'snooze',
  { subject, tokens, resolved }: Destination,
  sentence: Sentence,
): Finding {
  const target = targetOf(withoutOldNumber(trimEnd(subject, LINKING_WORDS)), sentence);
  const [phrase] = scanPhrases(tokens, { context: sentence.context, expectsTime: true });
  // "Make it an hour later" counts from the timer's moment, not from now.
  const step = type === 'move' && endsWith(tokens, 'later') ? findAmount(tokens.slice(0, -1), sentence) : null;
  if (step?.seconds && step.tokens.at(-1) === tokens.at(-2)) {
    const { seconds, length } = step;
    return { request: { type: 'add-time', target, seconds, length }, seconds, when: null, alternatives: [] };
  }
  const length = phrase?.parts.length ?? (type === 'snooze' ? phrase?.parts.offset : undefined);
  // Without its "until", the 2 of "snooze until 2" would count minutes.
  const lead = sentence.tokens.filter(
    ({ word, place }) => type === 'snooze' && word === 'until' && place + 1 === tokens[0]?.place,
  );
  return {
    request: {
      type,
      target,
      to: textOf(tokens.length === 1 && isDigits(tokens[0]) ? [...lead, ...tokens] : tokens, sentence.text),
    },
    ...resolved,
    seconds: length ? secondsOf(length) : null,
    spans: [spanOf(tokens)],
    unread: [],
  };
}

export function changeLength(type: 'add-time' | 'take-time', tokens: Token[], sentence: Sentence): Finding {
  const amount = findAmount(tokens, sentence);
  const destination = findDestination(tokens, sentence.context);
  // "Reduce it (from 20) to 15 minutes" names the result, unlike "add 5 minutes to 7am".
  const isStep = amount?.tokens.every((token) => token.word !== 'from' && !destination?.tokens.includes(token));
  const following = sentence.tokens.find(({ start }) => start >= spanOf(amount?.tokens ?? []).end);
  const saysWhichWay = following && startsWith([following], 'later|earlier|sooner');
  if (destination && !isStep && !saysWhichWay) return moveTo('move', destination, sentence);
  // "Back an hour, to 2" says it twice.
  if (destination && amount && endsWith(tokens.slice(0, tokens.indexOf(destination.tokens[0] as Token)), ', to'))
    return moveTo('move', { ...destination, subject: withoutAmount(destination.subject, amount) }, sentence);
  const seconds = amount?.seconds ?? null;
  const target = targetOf(withoutAmount(tokens, amount), sentence);
  const isLonger = contains(sentence.tokens, 'extend|lengthen|prolong') && seconds && seconds % DAY_SECONDS === 0;
  const daysLonger = isLonger ? seconds / DAY_SECONDS : undefined;
  return {
    request: { type, target, seconds, daysLonger, length: amount?.length },
    seconds,
    when: null,
    alternatives: [],
  };
}

export function snooze(tokens: Token[], sentence: Sentence): Finding {
  const { context } = sentence;
  const amount = findDestination(tokens, context) ? null : findAmount(tokens, sentence);
  if (!amount) {
    const destination = findLooseDestination(tokens, context);
    if (destination) return moveTo('snooze', destination, sentence);
    return { request: { type: 'snooze', target: targetOf(tokens, sentence), to: null } };
  }
  const { seconds } = amount;
  // The user's own "10" would be read back as ten o'clock.
  const to = durationLabel(seconds);
  const target = targetOf(withoutAmount(tokens, amount), sentence);
  const when = fromNow(seconds, context);
  return { request: { type: 'snooze', target, to }, seconds, when, alternatives: [] };
}

export function move(tokens: Token[], sentence: Sentence): Finding {
  const { context } = sentence;
  const retitled = find(tokens, `(${OWN_THING}) (text|wording|message) to`);
  if (retitled) return renameTo(retitled.before, retitled.after, sentence);
  const named = findDestination(tokens, context);
  if (named) return moveTo('move', named, sentence);
  const amount = isShift(tokens, sentence) || contains(tokens, 'by|up|ahead') ? findAmount(tokens, sentence) : null;
  if (amount) {
    // "Down" is later in a calendar but shorter on a countdown, so the new time is asked for.
    if (contains(tokens, 'down'))
      return { request: { type: 'move', target: targetOf(withoutAmount(tokens, amount), sentence), to: null } };
    return changeLength(contains(tokens, 'up') ? 'take-time' : 'add-time', tokens, sentence);
  }
  const wording = find(tokens, 'to (say|read)');
  if (wording) return renameTo(wording.before, wording.after, sentence);

  // In "change my alarm for tomorrow" the time picks the alarm. In "change it for tomorrow" it cannot.
  const loose = findLooseDestination(tokens, context);
  const saysNewTime = contains(sentence.tokens, 'instead|be|not|repeat|make|(go|goes) off');
  if (loose && (saysNewTime || !contains(loose.subject, OWN_THING))) return moveTo('move', loose, sentence);
  return { request: { type: 'move', target: targetOf(tokens, sentence), to: null } };
}
