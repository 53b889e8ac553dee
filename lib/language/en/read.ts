import { matchLength } from '@/lib/language/core/pattern';
import type { Reading } from '@/lib/language/core/reading';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import { fromNow } from '@/lib/language/core/resolve/resolved';
import { contains } from '@/lib/language/core/search';
import type { Span, Token } from '@/lib/language/core/tokens';
import { spanOf } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { amendment } from './changes/amendment';
import { buriedCommand } from './changes/buried-command';
import { command, commandAfterReason } from './changes/command';
import { correction, moveReport, resetting } from './changes/corrections';
import { withOtherAlarmsAsText } from './changes/household';
import { editReminder, moreTime } from './changes/more-time';
import { ALARM } from './changes/nouns';
import { doneReport, shortReply } from './changes/replies';
import { warningChange } from './changes/warning-change';
import { readByClauses } from './clauses/compose';
import { doubtsIn } from './doubts';
import { leftoversOf } from './doubts/leftovers';
import { create } from './items/create';
import { doseNotesIn } from './items/dose-notes';
import { filingIn, readFiling, readMarked } from './lists/filed';
import { readLines, readLinesApart } from './lists/lines';
import { withLink } from './lists/marks';
import type { Reader } from './lists/pieces';
import { leaningOf } from './moments/leaning';
import { choosePhrases } from './phrases/choose';
import { scanPhrases } from './phrases/scan';
import { agendaBeforeOrAfter, agendaQuestion } from './questions/agenda';
import { clockQuestion } from './questions/clock';
import { courseLeft, dosesMissed } from './questions/course';
import { freeQuestion, gapsQuestion } from './questions/free';
import { wasDone, whatDone, whatRang } from './questions/history';
import { weighsAChange } from './questions/musing';
import { statusQuestion, statusRemark } from './questions/named-status';
import { plainStatusQuestion } from './questions/plain-status';
import { bareTask, reminderWording, toDoTitle } from './requests/bare-task';
import { greeting } from './requests/greeting';
import { tellsOfThePast } from './requests/remarks';
import { requestByNoun, requestByVerb, snoozeTab, taskWithTime } from './requests/rules';
import { readWithChrono } from './second-reading';
import type { Finding, Rule, Sentence } from './sentence';
import { ASKING, withoutCourtesy } from './words/courtesy';
import { tokenise } from './words/tokens';

/** The first rule that knows the sentence decides what it asks, so the surest come first. */
const RULES: Rule[] = [
  shortReply,
  greeting,
  snoozeTab,
  warningChange,
  correction,
  clockQuestion,
  whatRang,
  whatDone,
  dosesMissed,
  courseLeft,
  wasDone,
  agendaBeforeOrAfter,
  freeQuestion,
  gapsQuestion,
  amendment,
  moreTime,
  editReminder,
  command,
  commandAfterReason,
  requestByVerb,
  statusQuestion,
  agendaQuestion,
  plainStatusQuestion,
  resetting,
  buriedCommand,
  statusRemark,
  requestByNoun,
  moveReport,
  doneReport,
  taskWithTime,
  bareTask,
];

const NOW = 'now|at present|at (the|this) (present (time|moment)|moment|minute)|at this time|asap|as soon as possible';

function sentenceOf(text: string, all: Token[], context: TimeContext): Sentence {
  const tokens = withOtherAlarmsAsText(withoutCourtesy(all));
  const expectsTime = contains(tokens, ALARM);
  const phrases = scanPhrases(tokens, { context, expectsTime });
  const opening = all.slice(0, tokens[0]?.place);
  return {
    text,
    context,
    tokens,
    phrases,
    expectsTime,
    asksAssistant: contains(opening, ASKING),
    followsOn: contains(opening, 'also|and'),
  };
}

function readWhole(sentence: Sentence): Finding {
  for (const rule of RULES) {
    const finding = rule(sentence);
    // "Maybe I should cancel it" asks for nothing.
    if (finding)
      return 'target' in finding.request && weighsAChange(sentence.tokens) ? { request: { type: 'other' } } : finding;
  }
  return { request: { type: 'other' } };
}

function findRequest(sentence: Sentence): Finding {
  const whole = readWhole(sentence);
  const { type } = whole.request;
  if (type !== 'create' && type !== 'other') return whole;
  return questionAfterAside(sentence, whole) ?? readByClauses(sentence, whole, readWhole) ?? whole;
}

/** "My mind is blank, what did I finish yesterday?" The time is the question's, and sets nothing. */
function questionAfterAside(sentence: Sentence, whole: Finding): Finding | null {
  const { tokens, text, context } = sentence;
  const cut = tokens.findLastIndex((_, at) => matchLength(tokens, '(,|.) _ _', at) > 0);
  const start = tokens[cut + 1]?.start ?? 0;
  const hasOwnTime = whole.request.type === 'create' && !whole.spans?.every((span) => span.start >= start);
  if (cut < 0 || hasOwnTime || contains(tokens.slice(0, cut), 'remind|reminder|set|wake')) return null;
  const question = sentenceOf(text, tokens.slice(cut + 1), context);
  return whatDone(question) ?? wasDone(question) ?? freeQuestion(question);
}

/** The moment that the text names, for a request that has none of its own. */
function namedMoment({
  tokens,
  phrases,
  context,
}: Sentence): Omit<Reading, 'request' | 'seconds' | 'doubts' | 'secondReading'> {
  const choice =
    choosePhrases(phrases) ?? choosePhrases(phrases.map((phrase) => ({ ...phrase, isDescriptive: false })));
  const groups = choice?.groups.map((parts) => ({ ...parts, isOnlyMentioned: true as const }));
  const [moment] = groups ? resolvePhrase(groups, { context, leaning: leaningOf(tokens) }) : [];
  const spansWhere = (isUnread: boolean): Span[] =>
    phrases
      .filter(({ parts }) => Boolean(parts.isUnreadable) === isUnread && !parts.isDoubtful)
      .map((it) => spanOf(it.tokens));
  const now = contains(tokens, NOW) ? fromNow(0, context) : null;
  return { when: now, alternatives: [], ...moment, spans: spansWhere(false), unread: spansWhere(true) };
}

/** Two steps may read the same words, so spans that overlap are joined. */
function inOrder(spans: Span[]): Span[] {
  const ordered: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = ordered.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else ordered.push({ ...span });
  }
  return ordered;
}

function readSentence(text: string, context: TimeContext, plain: Span[], isAskedFor = false): Reading {
  const typed = tokenise(text, plain);
  const notes = doseNotesIn(typed, context);
  const all = notes.length > 0 ? tokenise(text, [...plain, ...notes]) : typed;
  const sentence = sentenceOf(text, all, context);
  const asked = isAskedFor ? create({ kind: 'reminder', tokens: [] }, sentence) : null;
  const { asides = [], unsure = [], ...finding } = asked ?? findRequest(sentence);
  const blank = { when: null, alternatives: [], spans: [], unread: [] };
  const reading = { seconds: null, ...(finding.request.type === 'create' ? blank : namedMoment(sentence)), ...finding };
  const [spans, unread] = [inOrder(reading.spans), inOrder(reading.unread)];
  const secondReading = readWithChrono(text, all, context);
  const { request } = reading;
  const doubts =
    request.type === 'create'
      ? doubtsIn(leftoversOf(sentence, { items: request.items, spans, unsure, secondReading }, [...asides, ...unread]))
      : [];
  // A to-do that is in doubt may hold a time, so that is asked for.
  for (const item of request.type === 'create' && doubts.length > 0 ? request.items : []) item.isToDo = undefined;
  return { ...reading, spans, unread, doubts, secondReading };
}

export function readerOf(context: TimeContext): Reader {
  return (text, plain, options) => readSentence(text, context, plain, options?.isAskedFor);
}

/** Reads what the text asks for. `plain` spans, like quoted text, are never read as time. */
export function read(text: string, context: TimeContext, plain: Span[] = []): Reading {
  const reader = readerOf(context);
  const filing = text.trim().includes('\n') ? null : filingIn(text, plain);
  const whole =
    readLines(text, plain, reader, (line) => asToDo(line, context) !== null) ??
    (filing?.isPlain ? readFiling(filing, text, plain, reader) : null) ??
    readMarked(text, plain, reader) ??
    reader(text, plain);
  const reading = readLinesApart(text, plain, reader, whole) ?? whole;
  if (reading.request.type !== 'create') return reading;
  const [first, ...others] = reading.request.items;
  return { ...reading, request: { ...reading.request, items: [withLink(first), ...others.map(withLink)] } };
}

export function asToDo(text: string, context: TimeContext): string | null {
  return toDoTitle(sentenceOf(text, tokenise(text), context));
}

/** The words that would ask to be reminded of the text, or null if it is no task: a question, a remark, a request of another kind. */
export function asReminder(text: string, context: TimeContext): string | null {
  return reminderWording(sentenceOf(text, tokenise(text), context));
}

export function isAboutThePast(text: string, context: TimeContext): boolean {
  return tellsOfThePast(sentenceOf(text, tokenise(text), context));
}
