/** Reads a long message clause by clause, and combines the clauses. */

import { isElapsed } from '@/lib/language/core/length';
import { BLANK_ITEM } from '@/lib/language/core/reading';
import { contains, isExactly, removeAll } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { spanOf, type Token, textOf, without } from '@/lib/language/core/tokens';
import type { When } from '@/lib/time/when';
import { findingOf } from '../items/create';
import { type Draft, joinDrafts } from '../items/draft';
import { findExtras } from '../items/extras';
import type { TimePhrase } from '../phrases/scan';
import { isQuestion } from '../questions/question';
import { verbFrame } from '../requests/verb-frame';
import type { Finding, Rule, Sentence } from '../sentence';
import { draftCourse } from './course';
import { HEADING_WORDS, headingOf, sharedDays } from './days';
import { type Drafted, draftEntry } from './draft-entry';
import { entriesOf } from './entries';
import { type Entry, entryOf, leadOf, partsOf } from './entry';
import { pastVerbIn } from './facts';
import { findTerm } from './relative';
import { segmentsOf } from './split';
import { areTwoLeads, goesOn, hasTime, type Thought, thoughtOf, timesOf, withReasons } from './thoughts';

const COMES_LATER = `(fly|flight|come|go|drive|be|train)? back home?|(return|collect) (it|them|him|her)?|check out
  |checkout|finish|_ home|take? _ more|again`;
const MOST_TOKENS = 200;

/** "…, warn me an hour before" is a ping of the item before it. After a bare date that is only stated, it is all that is asked. */
function isItsOwnReminder(thought: Thought, index: number, thoughts: Thought[]): boolean {
  if (!thought.relative) return false;
  const stated = thoughts.slice(0, index).findLast(hasTime);
  if (thought.words.length > 0 || stated?.isPast) return true;
  // Beside "a day before to check in", "3 hours before" is no warning of the check-in.
  const [previous, next] = [thoughts[index - 1], thoughts[index + 1]];
  if (previous?.words.length && areTwoLeads(previous, thought)) return true;
  if (next?.words.length && areTwoLeads(thought, next)) return true;
  const isBareDate = stated?.isFact && !timesOf(stated).some(({ parts }) => namesTimeOfDay(parts) || parts.repeats);
  return Boolean(isBareDate) && !contains([...thought.joint, ...thought.tokens], 'warn|also|too|as well');
}

/**
 * Null unless the clauses say more than the message does as a whole.
 * @param whole What the message was read as.
 * @param readAlone Reads a clause by itself.
 */
export function readByClauses(sentence: Sentence, whole: Finding, readAlone: Rule): Finding | null {
  const { tokens, phrases, text } = sentence;
  const isRequest = whole.request.type === 'create';
  if (tokens.length > MOST_TOKENS || isQuestion(tokens) || (!isRequest && text.trimEnd().endsWith('?'))) return null;
  // Countdowns have their own way with several lengths.
  if (whole.seconds && whole.unread?.length === 0 && !phrases.some(namesHour)) return null;
  const segments = segmentsOf(tokens, phrases, text);

  const counted = segments.length > 1 ? segments.map((it) => thoughtOf(it, sentence)).filter(isItsOwnReminder) : [];
  const extras = findExtras(without(tokens, ...counted.map((thought) => thought.tokens)));
  const course = draftCourse(without(tokens, extras.tokens, verbFrame(sentence)?.tokens ?? []), sentence);
  if (course && (isRequest || course.items.length > 1)) {
    const finding = findingOf(course, extras, sentence);
    return finding && { ...finding, asides: [spanOf(tokens)] };
  }
  if (segments.length < 2) return null;

  const thoughts = withReasons(
    segments
      .map((segment) => ({ ...segment, tokens: without(segment.tokens, extras.tokens) }))
      .filter((segment) => segment.tokens.length > 0)
      .map((segment) => thoughtOf(segment, sentence)),
  );
  const heading = headingOf(thoughts);
  const listed = heading ? thoughts.slice(1) : thoughts;
  const entries = heading && listed.every(({ opensLine }) => opensLine) ? listed.map(entryOf) : entriesOf(listed);
  // Read whole, "leave 2 hours before" would pass for a mere warning.
  const unplaced = { ...whole, unsure: counted.map(({ relative }) => spanOf(relative?.tokens ?? [])) };
  if (!entries || entries.some((entry) => leadOf(entry).isPast)) return unplaced;

  const saysMore =
    entries.length > 1 || entries.some((entry) => entry.background ?? entry.corrected ?? hasTimedAside(entry));
  // An aside can make a whole message look like a remark: "nora has strep, amoxicillin at 7".
  const isTask = ({ tokens, phrases, frame, relative, isFact }: Thought): boolean =>
    !isFact && Boolean(frame ?? relative ?? readAlone({ ...sentence, tokens, phrases })?.request.type === 'create');
  if (isRequest ? !saysMore : !entries.map(leadOf).some(isTask)) return null;

  const draft = draftEntries(entries, heading, sentence);
  const headed = draft && heading && thoughts[0] ? withHeading(draft, thoughts[0], text) : draft;
  const finding = headed && findingOf(headed, extras, sentence);
  if (!finding) return unplaced;
  return { ...finding, asides: [...(finding.asides ?? []), ...entries.flatMap(asidesOf).map(spanOf)] };
}

function hasTimedAside({ thoughts, timed }: Entry): boolean {
  return thoughts.some(
    (thought) => !timed.includes(thought) && (thought.isFact || goesOn(thought)) && hasTime(thought),
  );
}

function namesHour({ parts, tokens }: TimePhrase): boolean {
  return Boolean(parts.clocks?.some(({ isOpen, minutes }) => !isOpen || minutes > 0)) || contains(tokens, 'oclock');
}

/** The words of an entry that need not be a time. A fact that is counted from must have been read in full. */
function asidesOf(entry: Entry): Token[][] {
  const { thoughts, timed, background, countsFrom, corrected } = entry;
  // A rhythm or a number of days in an aside may be the one that was meant.
  const isRival = (thought: Thought): boolean =>
    thought.phrases.some(({ parts }) => parts.every ?? (parts.length && !isElapsed(parts.length) && !countsFrom));
  const facts = thoughts.filter(
    (thought) =>
      !timed.includes(thought) && (goesOn(thought) || (thought.isFact && !contains(thought.joint, 'and|so'))),
  );
  const reasons =
    background && background !== countsFrom ? background.thoughts.filter((it) => it.isFact || hasTime(it)) : [];
  const terms = countsFrom?.thoughts.flatMap(({ tokens }) => findTerm(tokens)?.tokens ?? []) ?? [];
  const pastVerbs = countsFrom?.thoughts.flatMap(({ words }) => pastVerbIn(words) ?? []) ?? [];
  return [
    leadOf(entry).joint,
    ...[...terms, ...pastVerbs].map((token) => [token]),
    ...[...[...facts, ...reasons].filter((it) => !isRival(it)), ...(corrected?.thoughts ?? [])].map(
      ({ tokens }) => tokens,
    ),
  ].filter((words) => words.length > 0);
}

/** "(Fly out on June 10, fly) back on the 20th" and "(2 at 3 and) 2 more at 9" come after what was said before. */
function goingOnFrom(
  previous: When | null | undefined,
  entry: Entry,
  sharedDay: TimeParts,
  sentence: Sentence,
): Sentence {
  const own = partsOf(entry);
  if (namesDay(sharedDay) && !namesDay(own)) return sentence;
  const { daysAhead, offset, which, period, month, repeats } = own;
  const countsFromNow = (daysAhead ?? offset ?? which ?? period ?? month ?? repeats) !== undefined;
  const isLater = isExactly(leadOf(entry).words, COMES_LATER) && !countsFromNow && !entry.countsFrom;
  return previous && !previous.repeat && isLater
    ? { ...sentence, context: { ...sentence.context, nowMs: previous.atMs } }
    : sentence;
}

function draftEntries(entries: Entry[], heading: TimeParts | null, sentence: Sentence): Draft | null {
  const days = sharedDays(entries, heading);
  const drafted = new Map<Entry, Drafted>();
  let { kind } = BLANK_ITEM;
  for (const [index, entry] of entries.entries()) {
    const lead = leadOf(entry);
    // "Wake me at 6 and gym at 7" sets one alarm, and "alarm for 6 and another at 7" two.
    kind = lead.frame?.kind ?? (lead.words.length === 0 ? kind : 'reminder');
    const previous = [...drafted.values()].at(-1)?.items.at(-1)?.when;
    const draft = draftEntry(entry, {
      sentence: goingOnFrom(previous, entry, days[index] ?? {}, sentence),
      kind,
      days: days[index] ?? {},
      drafted,
    });
    if (!draft || (draft.items.length === 0 && !draft.warnings)) return null;
    const [warned] = (entry.countsFrom && drafted.get(entry.countsFrom)?.items) ?? [];
    if (warned && draft.warnings) warned.extraPings = [...warned.extraPings, ...draft.warnings];
    drafted.set(entry, draft);
  }
  return joinDrafts([...drafted.values()]);
}

/** A heading that names something stays in each title. */
function withHeading(draft: Draft, heading: Thought, text: string): Draft {
  const name = removeAll(heading.words, HEADING_WORDS).length > 0 ? textOf(heading.words, text) : null;
  const items = draft.items.map((item) => (name ? { ...item, title: `${name}: ${item.title ?? ''}`.trim() } : item));
  return { ...draft, items, read: [...timesOf(heading).map(({ tokens }) => tokens), ...draft.read] };
}
