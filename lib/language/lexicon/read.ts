/** Reads a message with a lexicon. The surest kinds of sentence are tried first. */

import { BARE_TARGET, type Reading } from '@/lib/language/core/reading';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import { contains, isExactly, startsWith, trimStart } from '@/lib/language/core/search';
import { linesIn, MOST_LINES } from '@/lib/language/core/text';
import { type Span, spanOf, type Token } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { readChangeOrTask, setOrMove } from './change-or-task';
import { choosePhrases } from './choose';
import { secondReadingOf } from './chrono';
import { create, type Draft, draftOf } from './create';
import { findFrame, remindingApart } from './frame';
import type { Lexicon } from './lexicon';
import { isNote, tellsOfThePast } from './notes';
import { scanPhrases } from './phrases';
import { leaningOf, tidied } from './placing';
import { readQuestion } from './questions';
import { type Finding, type Sentence, sentenceOf } from './sentence';
import { namingWords } from './target';
import { literalSpans, tokenise } from './tokens';
import { findVerb } from './verbs';

const NOTHING: Finding = { request: { type: 'other' } };

/** "Avísame media hora antes", said alone, is about what was just spoken of. */
function addedWarnings({ warnings, title, phrases }: Draft, lexicon: Lexicon): Finding | undefined {
  if (warnings.length === 0 || phrases.length > 0 || namingWords(title, lexicon).length > 0) return undefined;
  return { request: { type: 'amend', target: BARE_TARGET, warnings: warnings.map(({ ping }) => ping) } };
}

function findRequest(sentence: Sentence, secondReading: Reading['secondReading']): Finding {
  const { tokens, lexicon } = sentence;
  const { words } = lexicon;
  const lastClause = tokens.slice(tokens.findLastIndex(({ word }) => word === ',') + 1);
  const hasTime = scanPhrases(tokens, lexicon, null).length > 0;
  if (!hasTime && isExactly(trimStart(lastClause, `${words.correction}|${words.no}`), words.undo))
    return { request: { type: 'undo' } };
  const frame = findFrame(tokens, lexicon);
  const opensWithVerb = findVerb(tokens, lexicon)?.isLeading === true;
  const isAsked =
    (contains(tokens, `${words.remind}|${words.wake}`) && !opensWithVerb) || remindingApart(tokens, lexicon).length > 0;
  const isWeighed = startsWith(tokens, words.asking);
  const question = (isAsked || opensWithVerb) && !isWeighed ? undefined : readQuestion(sentence);
  if (question) return question;

  const creating = (draft: Draft): Finding => create(draft, sentence, secondReading);
  if (isAsked && frame && !isWeighed) {
    const asked = draftOf(sentence, frame);
    return addedWarnings(asked, lexicon) ?? creating(asked);
  }
  const change = isWeighed ? undefined : readChangeOrTask(sentence, creating);
  if (change) return change;
  if (frame) return isWeighed || tellsOfThePast(sentence) ? NOTHING : setOrMove(frame, sentence, creating);
  const draft = draftOf(sentence, undefined);
  return isNote(draft, sentence) ? creating(draft) : NOTHING;
}

/** The moment that the text names, for a request that has none of its own. */
function namedMoment({ tokens, lexicon, context }: Sentence): Pick<Reading, 'when' | 'alternatives' | 'spans'> {
  const { used, groups } = choosePhrases(scanPhrases(tokens, lexicon, null), [], lexicon);
  const mentioned = tidied(groups).map((parts) => ({ ...parts, isOnlyMentioned: true as const }));
  const [moment] = resolvePhrase(mentioned, { context, leaning: leaningOf(tokens, lexicon) });
  return { when: null, alternatives: [], ...moment, spans: used.map((phrase) => spanOf(phrase.tokens)) };
}

function inOrder(spans: Span[]): Span[] {
  return spans.toSorted((a, b) => a.start - b.start);
}

function readTokens(
  text: string,
  tokens: Token[],
  secondReading: Reading['secondReading'],
  lexicon: Lexicon,
  context: TimeContext,
): Reading {
  const sentence = sentenceOf(text, tokens, lexicon, context);
  const finding = findRequest(sentence, secondReading);
  const named = finding.when ? { when: null, alternatives: [], spans: [] } : namedMoment(sentence);
  const reading = { seconds: null, unread: [], doubts: [], secondReading, ...named, ...finding };
  const [spans, unread] = [inOrder(reading.spans), inOrder(reading.unread)];
  // The day of "el martes 4" that cannot be set is still the one that is named.
  return { ...reading, spans, unread, when: reading.when ?? named.when };
}

export function read(text: string, lexicon: Lexicon, context: TimeContext, plain: Span[] = []): Reading {
  const tokens = tokenise(text, lexicon, plain);
  const secondReading = secondReadingOf(text, [...literalSpans(text), ...plain], lexicon, context);
  const lines = linesIn(text);
  const apart = (lines.length > 1 && lines.length <= MOST_LINES ? lines : []).map(({ index, 0: line }) => {
    const own = tokens.filter(({ start }) => start >= index && start < index + line.length);
    return readTokens(text, own, secondReading, lexicon, context);
  });
  const items = apart.flatMap(({ request }) =>
    request.type === 'create' && request.items.every(({ when, isToDo }) => when ?? isToDo) ? [request.items] : [],
  );
  const [first, ...others] = items.flat();
  if (!first || !apart[0] || items.length < apart.length)
    return readTokens(text, tokens, secondReading, lexicon, context);
  const [spans, doubts] = [apart.flatMap((line) => line.spans), apart.flatMap((line) => line.doubts)];
  return { ...apart[0], request: { type: 'create', items: [first, ...others] }, spans, doubts };
}
