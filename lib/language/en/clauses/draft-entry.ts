/** From one entry of a message to its items. */

import { type Length, NO_LENGTH, secondsOf } from '@/lib/language/core/length';
import { BLANK_ITEM, type ExtraPing, type NewItem } from '@/lib/language/core/reading';
import { asWarnings, countedFrom, resolvePast } from '@/lib/language/core/resolve/counted';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import type { Situation } from '@/lib/language/core/resolve/resolved';
import { contains, trimStart } from '@/lib/language/core/search';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { isPunctuation, type Token, textOf, without } from '@/lib/language/core/tokens';
import type { When } from '@/lib/time/when';
import { draftCountdowns } from '../items/countdowns';
import type { Draft } from '../items/draft';
import { lengthWords } from '../items/duration';
import { draftReminder } from '../items/reminders';
import { titleOf } from '../items/title';
import { leaningOf } from '../moments/leaning';
import { tokensOf } from '../phrases/scan';
import type { Frame } from '../requests/frame';
import type { Sentence } from '../sentence';
import { type Entry, leadOf, partsOf } from './entry';
import { namesMealOfTask, withTaskOfMeal } from './meals';
import { findTerm } from './relative';
import { joined } from './split';
import { isCountdown, type Thought, timesOf } from './thoughts';

/** An entry's items, and what a later entry needs to count from them. */
export interface Drafted extends Draft {
  /** Of a repeat, its time as it was said. */
  parts?: TimeParts;
  /** In place of items of its own, for the entry that it counts from. */
  warnings?: ExtraPing[];
}

export interface Surroundings {
  sentence: Sentence;
  kind: NewItem['kind'];
  days: TimeParts;
  drafted: Map<Entry, Drafted>;
}

function tokensIn({ thoughts }: Entry): Token[] {
  return joined(...(thoughts as [Thought, ...Thought[]])).tokens;
}

function frameOf({ thoughts }: Entry, kind: NewItem['kind']): Frame {
  return { kind, tokens: thoughts.flatMap(({ frame }) => frame?.tokens ?? []) };
}

/** What explains a reminder stays in its title, after the task. */
function withBackground(title: string | null, { background }: Entry, text: string): string | null {
  const told = background && textOf(tokensIn(background), text);
  return told && title ? `${title} (${told})` : (title ?? told ?? null);
}

export function draftEntry(entry: Entry, around: Surroundings): Drafted | null {
  const draft = entry.countsFrom ? draftCounted(entry, entry.countsFrom, around) : draftTimed(entry, around);
  const { text } = around.sentence;
  if (!draft) return null;
  const earlier = [...around.drafted].findLast(([it]) => namesMealOfTask(tokensIn(it)));
  const items = draft.items
    .map((item) => (earlier ? withTaskOfMeal(item, earlier[1].items[0], tokensIn(earlier[0])) : item))
    .map((item) => ({ ...item, title: withBackground(item.title, entry, text) }));
  return { ...draft, items };
}

/** "…, takes 20 min" */
function onlySaysHowLong({ tokens, phrases }: Thought): boolean {
  return phrases.length > 0 && without(tokens, lengthWords(phrases, tokens)).every(isPunctuation);
}

function draftTimed(entry: Entry, { sentence, kind, days }: Surroundings): Drafted {
  const frame = frameOf(entry, kind === 'countdown' ? 'reminder' : kind);
  const tokens = trimStart(tokensIn(entry), 'oh|ok|okay|just|please|also|another one?');
  if (isCountdown(leadOf(entry))) return draftCountdowns(without(tokens, frame.tokens), sentence);

  const phrases = entry.thoughts
    .filter((it) => entry.timed.includes(it) || onlySaysHowLong(it))
    .flatMap(({ phrases }) => phrases);
  const draft = draftReminder(tokens, phrases, frame, sentence, days);
  const parts = { ...days, ...partsOf(entry) };
  if (!entry.corrected) return { ...draft, parts };
  const [item = BLANK_ITEM] = draft.items;
  const moments = resolvePhrase([parts], { context: sentence.context, leaning: leaningOf(tokens) });
  return {
    ...draft,
    parts,
    items: moments.map((moment) => ({ ...item, ...moment })),
    read: [...draft.read, ...entry.corrected.thoughts.flatMap(timesOf).map(({ tokens }) => tokens)],
  };
}

/** The moments that an entry stands for. A fact about the past stands for the end of what it began, if that is told. */
function momentsOf(anchor: Entry, countsOn: boolean, around: Surroundings, situation: Situation): When[] {
  // "Net 30. Remind me 30 days from that date" counts the days once.
  const term = countsOn
    ? undefined
    : anchor.thoughts.map((it) => findTerm(without(it.tokens, tokensOf(timesOf(it))))).find(Boolean)?.length;
  const isPast = leadOf(anchor).isPast;
  const { items } = around.drafted.get(anchor) ?? draftTimed(anchor, around);
  const moments = isPast ? [resolvePast(partsOf(anchor), situation)] : items.map(({ when }) => when);
  const ends =
    term && leadOf(anchor).isFact ? moments.map((when) => when && countedFrom(when, term, {}, situation)) : moments;
  return ends.every((when) => when !== null) ? ends : [];
}

function plusLength(a: Length, b: Length): Length {
  return {
    months: a.months + b.months,
    days: a.days + b.days,
    workdays: a.workdays + b.workdays,
    seconds: a.seconds + b.seconds,
  };
}

function draftCounted(entry: Entry, anchor: Entry, around: Surroundings): Drafted | null {
  const { text, context } = around.sentence;
  const lead = leadOf(entry);
  const { shifts = [NO_LENGTH], parts: said = {}, tokens: counting = [] } = lead.relative ?? {};
  const own = { ...said, ...partsOf(entry) };
  const situation = { context, leaning: leaningOf(tokensIn(anchor)) };
  const anchors = momentsOf(
    anchor,
    shifts.every((shift) => secondsOf(shift) > 0) && contains(counting, 'date'),
    around,
    situation,
  );

  let parts: TimeParts | undefined;
  const whens = anchors.flatMap((when) =>
    shifts.map((shift) => {
      if (!when.repeat) return countedFrom(when, shift, own, { context, leaning: leaningOf(lead.tokens) });
      const repeating = around.drafted.get(anchor)?.parts ?? partsOf(anchor);
      const hours = own.clocks || own.dayParts ? { clocks: own.clocks, dayParts: own.dayParts } : {};
      parts = { ...repeating, ...hours, shift: plusLength(repeating.shift ?? NO_LENGTH, shift) };
      return repeating.everySeconds ? null : (resolvePhrase([parts], situation)[0]?.when ?? null);
    }),
  );
  if (whens.length === 0 || !whens.every((when) => when !== null)) return null;

  const timeWords = [...counting, ...tokensOf(timesOf(lead))];
  const words = without(tokensIn(entry), frameOf(entry, 'reminder').tokens, timeWords);
  const named = titleOf(trimStart(words, 'just|again|also|when to?|(i|we)? (need|have) to'), text);
  // "…and again 2 hours later" is the same task.
  const title = named.title ?? (entry.background ? null : (around.drafted.get(anchor)?.items[0]?.title ?? null));
  const kind = around.kind === 'alarm' ? 'alarm' : 'reminder';
  const items = whens.map((when): NewItem => ({ ...BLANK_ITEM, ...named, kind, title, when }));
  const anchorWords = entry.background ? entry.background.timed.flatMap(timesOf).map(({ tokens }) => tokens) : [];
  const [warned, another] = named.title || entry.background ? [] : (around.drafted.get(anchor)?.items ?? []);
  const warnings = warned?.when && !another && kind === 'reminder' ? asWarnings(whens, warned.when.atMs) : null;
  return {
    ...(warnings ? { items: [], warnings } : { items }),
    parts,
    read: [counting, ...timesOf(lead).map(({ tokens }) => tokens), ...anchorWords].filter((words) => words.length > 0),
    unread: [],
  };
}
