import { Cursor } from '@/lib/language/core/cursor';
import { secondsOf } from '@/lib/language/core/length';
import type { Pattern } from '@/lib/language/core/pattern';
import { unquote } from '@/lib/language/core/quotes';
import type { Target } from '@/lib/language/core/reading';
import { clockMinutesOf } from '@/lib/language/core/resolve/hours';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { contains, find, isExactly, removeAll, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { namesDay, type TimeParts } from '@/lib/language/core/time-parts';
import { isWord, type Token, textOf, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import type { Period } from '@/lib/time/when';
import { scanPhrases, type TimePhrase, tokensOf } from '../phrases/scan';
import type { Sentence } from '../sentence';
import { readOrdinal } from '../words/numbers';
import { ALARM, CALENDAR, COUNTDOWN, OWN_THING, REMINDER } from './nouns';
import { asStretch, spansOf, THROUGH, UNTIL } from './spans';

const PLURAL =
  'timers|countdowns|alarms|reminders|alerts|notifications|events|appointments|meetings|ones|them|these|those|stuff|things|items';
const REST = 'the (rest|others)|(everything|all) else|(whats|what is|whatevers) left|remaining';
export const EXCEPT = `except for?|apart from|other than|besides|excluding|but (not|keep|leave)?|(all|everything) but
  |, not|(,|and) (only|just)? (keep|leave)`;
const AFTER_EXCEPTIONS = `im|ive|i am|i have|because|since|cause|alone|(where|as) (it is|they are)|as is
  |(that|which|it) (stays|can stay)|obviously|tho|though`;
const ALL = 'the lot|all|every|everything|both|each';
const OVERDUE = 'overdue|missed|expired|past due|late|outstanding';
export const ONCE =
  '(just|only)? (this|for this) (once|time|occurrence)|just once|(just|only) this one|(just|only)? this dose';
export const SERIES = `from now on|for good|forever|permanently|altogether|(the whole|the entire|the) series|all future
  |recurring|repeating`;
export const SCOPE = `${ONCE}|${SERIES}`;
const LONGEST_COUNT = 5;
const SOONEST = `next|nearest|soonest|earliest`;
const LAST = 'last|latest|newest|most recent|previous';

const NEVER_A_NAME = `${OWN_THING}|${CALENDAR}|the clock?|a|an|my|our|please|events|appointments|meetings|tasks|agenda
  |to dos|todos|(from|off|on) (my|the) list|my list
  |until (further notice|i (say so?|tell you|say otherwise|resume it))|for now|indefinitely|for the time being
  |after all`;
const EDGE_FILLER = `${ALL}|${SOONEST}|${OVERDUE}|it|its|that|thats|this|them|these|those|one|ones|of|for|to|about|on
  |in|at|from|with|by|until|and|or|me|i|ive|you|is|are|be|was|were|have|has|had|do|does|got|any|some|current|currently
  |active|running|existing|upcoming|pending|set up?|called|named|titled|labeled|labelled|regarding|scheduled|created
  |made|just|now|right now|again|long|there|which|stopped|paused|ringing|other|anymore|any more|too|only|still|time
  |appt|mtg|event|note|thing|things|stuff|items|for me|already`;

/** "the second one", "number 2" */
function findPosition(tokens: Token[]): { position: number; used: Token[] } | null {
  const cursor = new Cursor(tokens);
  cursor.take('the|my');
  const position = cursor.take(LAST) ? -1 : readOrdinal(cursor);
  // "The 30th one" is on that date.
  const isDate = cursor.follows('th|st|nd|rd') && (position ?? 0) > LONGEST_COUNT;
  const picksOne = !isDate && (cursor.sees(`one|${OWN_THING}`) || (cursor.isDone && (position ?? 0) <= 10));
  return position !== null && picksOne ? { position, used: tokens.slice(0, cursor.at) } : null;
}

function kindOf(tokens: Token[]): Target['kind'] {
  const isCountdown = contains(tokens, `${COUNTDOWN}|the clock`);
  if (isCountdown === contains(tokens, `${ALARM}|${REMINDER}`)) return null;
  if (isCountdown) return 'countdown';
  return contains(tokens, REMINDER) ? 'reminder' : 'alarm';
}

/** The one stretch of time that the phrases cover. Undefined if they cover several, or cannot be placed. */
function periodOf(phrases: TimePhrase[], tokens: Token[], context: TimeContext): Period | null | undefined {
  const said = phrases.map(asStretch);
  const dated = said.filter(({ parts }) => namesDay(parts) || parts.starting || isSpan(parts, said, tokens));
  const [first, second] = dated;
  const length = first?.parts.length ?? (first?.tokens[0]?.word === 'for' ? first.parts.lasting : undefined);
  const isPlain = !second && !first?.more.length && !length && !contains(tokens, `${UNTIL}|${THROUGH}`);
  if (!first || isPlain) return resolvePeriod(Object.assign({}, ...said.map((phrase) => phrase.parts)), context);
  const [span, ...others] = spansOf(dated, tokens, context)?.toSorted((a, b) => a.fromMs - b.fromMs) ?? [];
  const isUnbroken = others.every(({ fromMs }, index) => fromMs <= ((others[index - 1] ?? span)?.untilMs ?? 0));
  return span && isUnbroken
    ? { ...span, untilMs: Math.max(span.untilMs, ...others.map((it) => it.untilMs)) }
    : undefined;
}

/** "(Pause everything) for 3 days", unlike "the timer for 10 minutes". */
function isSpan({ length, lasting }: TimeParts, said: TimePhrase[], tokens: Token[]): boolean {
  const isOfMany = contains(tokens, `${ALL}|${PLURAL}`) && said.some((phrase) => phrase.tokens[0]?.word === 'for');
  return lasting !== undefined || (length !== undefined && isOfMany && !contains(tokens, COUNTDOWN));
}

/** Which timers the words pick. */
export function targetOf(all: Token[], sentence: Pick<Sentence, 'text' | 'context'>): Target {
  const split = find(all, EXCEPT);
  const picking = split && [...split.before, ...split.match.filter((token) => startsWith([token], ALL))];
  const target = picking && plainTarget(picking, sentence);
  // "Tomorrow, except the vet" is all of tomorrow.
  const isOfMany =
    target &&
    (target.all || (target.period !== null && target.name === null && !startsWith(split?.match ?? [], ', not')));
  if (!split || !isOfMany) {
    const each = splitAt(all, ',|and').map((words) => plainTarget(words, sentence));
    return {
      ...plainTarget(all, sentence),
      ...(each.length > 1 && each.every(({ name, kind }) => name || kind === 'alarm') && { each }),
    };
  }
  const except = splitAt(find(split.after, AFTER_EXCEPTIONS)?.before ?? split.after, ',|and|or').map((words) =>
    plainTarget(words, sentence),
  );
  return { ...target, all: true, except };
}

function splitAt(tokens: Token[], pattern: Pattern): Token[][] {
  const found = find(tokens, pattern);
  return (found ? [found.before, ...splitAt(found.after, pattern)] : [tokens]).filter((words) => words.length > 0);
}

function plainTarget(words: Token[], { text, context }: Pick<Sentence, 'text' | 'context'>): Target {
  const others = contains(words, 'the rest of (the|this) (day|week|month|year)') ? null : find(words, REST);
  const tokens = trimEnd(without(words, others?.match ?? []), 'for? a (sec|second|moment|bit|while)');
  const placed = findPosition(tokens);
  const scope = find(tokens, ONCE) ?? find(tokens, `${SERIES}|(every|each) (day|time)`);
  const unplaced = without(tokens, placed?.used ?? [], scope?.match ?? []);
  const phrases = scanPhrases(unplaced, { context, expectsTime: contains(tokens, ALARM) });
  const said = phrases.filter(({ parts }) => !parts.isUnreadable && !parts.isDoubtful);
  const parts: TimeParts = Object.assign({}, ...said.map((phrase) => phrase.parts));

  const rest = without(unplaced, tokensOf(said));
  // An emoji is a name only by itself.
  const worded =
    words.length > 1 || rest.some(isWord) || /[✅✔☑👍🎉]/u.test(text)
      ? rest.filter(({ raw }) => /[\p{L}\p{N}\p{P}\p{Sc}]/u.test(raw))
      : rest;
  const name = trimEnd(trimStart(removeAll(worded, NEVER_A_NAME), EDGE_FILLER), EDGE_FILLER);
  const unnamed = without(rest, name);
  const period = periodOf(said, unplaced, context);
  const isLength = parts.length && !isSpan(parts, said, unplaced);
  return {
    name: name.length > 0 ? unquote(textOf(name, text)) : null,
    kind: kindOf(tokens),
    pointsBack:
      contains(unnamed, 'them|these|those') ||
      isExactly(tokens, 'both') ||
      contains(tokens, `(that|this) (${OWN_THING})`),
    lengthSeconds: parts.length && isLength ? secondsOf(parts.length) : null,
    clockMinutes: clockMinutesOf(parts),
    period: period ?? null,
    position: placed?.position ?? null,
    soonest: contains(unnamed, SOONEST),
    overdue: contains(unnamed, OVERDUE),
    all: others !== null || contains(unnamed, `${ALL}|${PLURAL}`),
    scope: scope && (contains(scope.match, ONCE) ? 'occurrence' : 'series'),
    ...(others && { isRest: true }),
    ...(period === undefined && { unread: textOf(tokensOf(said), text) }),
  };
}
