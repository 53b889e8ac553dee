/** A new time that counts from a stored item's: "taxi 3 hours before the flight", "remind me the night before". */

import { isNamed, searchByName, timerSpokenOf } from '@/lib/engine/items/match';
import { isOpen, timersById } from '@/lib/engine/items/queries';
import type { Decision } from '@/lib/features/decision';
import type { Counting } from '@/lib/language/core/dialogue';
import { BARE_TARGET, type DoubtedWords, type NewItem } from '@/lib/language/core/reading';
import { asWarnings } from '@/lib/language/core/resolve/counted';
import { countedFromItem } from '@/lib/language/core/resolve/from-item';
import { grammarOf } from '@/lib/language/index';
import { lastTurns } from '@/lib/store/conversation';
import type { OpenTimer, Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import type { When } from '@/lib/time/when';
import type { Candidate } from '../read/intent';
import { knownItem } from '../read/known-item';
import { about } from './about-items';
import { decideChange } from './change-items';
import type { Heard } from './heard';
import { setItems } from './set-items';

const LONGEST_CHAIN = 6;

type Counted = Candidate & { type: 'counted-from' };

export async function decideCountedFrom(counted: Counted, heard: Heard): Promise<Decision | undefined> {
  const { present, message } = heard;
  const { name } = counted.counting;
  const [date, otherDate] = grammarOf(present).datesIn(message.page?.selection ?? '', present);
  if (date && name === null) {
    // The selected words are what the user speaks of, whatever the turn before was about.
    if (otherDate || date.when.repeat) return undefined;
    const whens = place(counted.counting, { atMs: date.when.atMs, isVague: date.when.basis === 'vague' }, present);
    return whens && setCounted(counted, whens, { title: taskOf(counted, heard), isUnsure: false }, heard);
  }
  const earlier = await earlierAnchors(counted, heard);
  const [timer, another] =
    earlier ?? (await (name === null ? timersImplied(counted, heard) : timersCalled(name, present)));
  if (!isOpen(timer) || another || timer.pausedAtMs !== undefined) return undefined;
  const whens = place(counted.counting, knownItem(timer), present);
  if (!whens) return undefined;
  const isUnsure = earlier !== undefined || counted.counting.mayBeFromNow === 'likely';
  const task = taskOf(counted, heard);
  const onlyNamesIt = !task || (isNamed(timer, task) && isNamed({ title: task }, timer.title));
  const warning = onlyNamesIt && !isUnsure ? addWarnings(counted, whens, timer, heard) : undefined;
  return warning ?? setCounted(counted, whens, { title: task ?? timer.title, isUnsure }, heard);
}

function taskOf(counted: Counted, heard: Heard): string | null {
  return titleAskedAbout(counted, heard) ?? ownTitle(counted, heard.present);
}

function ownTitle({ item: { title }, counting }: Counted, context: TimeContext): string | null {
  return title && grammarOf(context).dialogue.countedTitle(title, counting);
}

/** The task that "when?" was asked about, if "the day before the flight" is the answer and names none itself. */
function titleAskedAbout(counted: Counted, { thread: { question }, present }: Heard): string | null {
  const { words, name } = counted.counting;
  if (question?.asks !== 'when' || !isNamed({ title: `${words} ${name}` }, counted.item.title ?? words)) return null;
  const { request } = grammarOf(present).read(question.text, present, question.plain);
  return request.type === 'create' ? request.items[0].title : null;
}

/**
 * After "check in a day before the flight", "leave 3 hours before it" more likely counts from the flight than from the
 * check-in. Undefined if the turn before counted from nothing.
 */
async function earlierAnchors({ counting }: Counted, { thread, present }: Heard): Promise<Timer[] | undefined> {
  if (counting.name !== null || counting.isOfLast || !thread.last?.created) return undefined;
  const turns = (await lastTurns(LONGEST_CHAIN)).reverse();
  for (const [back, turn] of turns.entries()) {
    const counted = grammarOf(present).dialogue.readCounting(turn.text, present);
    const named = counted?.name ? await timersCalled(counted.name, present) : undefined;
    if (named) return named.length > 0 ? named : undefined;
    if (!counted) return back === 0 ? undefined : timersById(turn.timerIds);
  }
  return undefined;
}

/** "Remind me about the dentist an hour before" counts from the dentist, and not from what was last spoken of. */
async function timersImplied(counted: Counted, { thread, present }: Heard): Promise<Timer[]> {
  // After "done" or a snooze, "an hour later" is an hour from now.
  if (counted.counting.mayBeFromNow) return thread.inMind?.timer && thread.inMind.setBy ? [thread.inMind.timer] : [];
  const title = ownTitle(counted, present);
  const { knownThingIn, purposeOf } = grammarOf(present).dialogue;
  const thing = title && (knownThingIn(title) ?? purposeOf(title));
  const named = thing ? await timersCalled(thing, present) : [];
  const lastIds = thread.last?.timerIds ?? [];
  if (named.length > 0 && !named.some(({ id }) => lastIds.includes(id))) return named;
  if (lastIds.length > 0) return timersById(lastIds);
  // "Check in for the Denver flight 24 hours before it"
  const spokenOf = title ? await timerSpokenOf(title, false) : undefined;
  return spokenOf ? [spokenOf] : [];
}

async function timersCalled(name: string, context: TimeContext): Promise<Timer[]> {
  const { isTheThing } = grammarOf(context).dialogue;
  return (await searchByName(name)).filter((timer) => isNamed(timer, name) && isTheThing(timer.title, name));
}

function place(
  counting: Counting,
  from: Parameters<typeof countedFromItem>[0],
  context: TimeContext,
): When[] | undefined {
  const whens = counting.shifts.map((shift) => countedFromItem(from, counting, shift, context));
  return whens.every((when) => when !== null) ? whens : undefined;
}

function addWarnings(counted: Counted, whens: When[], timer: OpenTimer, heard: Heard): Decision | undefined {
  if (timer.kind !== 'reminder' || counted.item.kind !== 'reminder') return undefined;
  const warnings = asWarnings(whens, timer.listing.mainAtMs);
  if (!warnings) return undefined;
  return about([timer], heard, decideChange({ type: 'amend', target: BARE_TARGET, warnings }, [timer], heard));
}

function setCounted(
  counted: Counted,
  whens: When[],
  { title, isUnsure }: { title: NewItem['title']; isUnsure: boolean },
  heard: Heard,
): Decision {
  const items = whens.map((when) => ({ ...counted.item, title, when, alternatives: [], extraPings: [] }));
  const doubts: DoubtedWords[] = isUnsure ? [{ ...counted.counting.span, because: 'two-readings' }] : [];
  // The words that the grammar could not read have now been read.
  const settled = { ...heard, reading: { ...heard.reading, unread: [], doubts } };
  return { newItems: items, carryOut: () => setItems(items, settled) };
}
