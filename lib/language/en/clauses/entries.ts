/** Groups a message's thoughts into the things that it asks to be reminded of. */

import { clash } from '@/lib/language/core/clash';
import { overlay } from '@/lib/language/core/overlay';
import { contains, endsWith, isExactly, startsWith } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import { namingTokens } from '../words/naming';
import { TASK_VERB } from '../words/task-verbs';
import { type Entry, entryOf, isOnlyFact, leadOf, partsOf } from './entry';
import { OWNS_A_TASK } from './facts';
import { findTerm } from './relative';
import { areTwoLeads, goesOn, hasTime, isCountdown, TAKES_BACK, type Thought, timesOf } from './thoughts';

const ADDS = 'and|also|plus|then';
/** Such a clause changes what the one before it means, in a way that only a time phrase could know. */
const QUALIFIES = '(all|both)? _? _? (except|unless)|or|if|only';

function isAdded({ joint, opensLine, tokens }: Thought): boolean {
  return opensLine || contains(joint, ADDS) || contains(tokens, 'also|too|as well|another');
}

/** In "meeting at 3, bring pens and call Bo at 5" the pens go with the meeting, but "mac" goes with "cheese at 6". */
function belongsToNext(thought: Thought, next: Thought | undefined, previous: Entry): boolean {
  if (thought.opensLine) return true;
  if (!next || next.opensLine || next.frame || thought.isFact) return false;
  if (next.joint.some(({ word }) => word !== ',' && word !== 'and')) return false;
  const last = previous.thoughts.at(-1);
  const endsInTime = last !== undefined && timesOf(last).at(-1)?.tokens.at(-1) === last.tokens.at(-1);
  return endsInTime && (thought.frame !== null || thought.words.length === 1 || contains(thought.joint, ADDS));
}

function afterCounting({ relative, tokens }: Thought): Token[] {
  return tokens.filter(({ place }) => place > (relative?.tokens.at(-1)?.place ?? Infinity));
}

function namesItsAnchor(thought: Thought): boolean {
  const rest = afterCounting(thought);
  const leadsOn = endsWith(thought.relative?.tokens ?? [], 'before|after|of|to');
  return leadsOn && rest.length > 0 && !startsWith(rest, 'to|at|so|around|too');
}

/** The entry that "before the flight" names, or for "before that" the one just before. */
function anchorOf(thought: Thought, entries: Entry[]): Entry | undefined {
  if (!namesItsAnchor(thought)) return entries.at(-1);

  const rest = afterCounting(thought);
  const name = rest.slice(0, 3);
  const named = entries.findLast(({ thoughts }) =>
    thoughts.some(({ words }) => namingTokens(name, words.map(({ raw }) => raw).join(' ')).length > 0),
  );
  // "An hour after take the iron" opens with its time, and names nothing.
  const opensWithTime = thought.relative?.tokens[0] === thought.tokens[0] && !startsWith(rest, 'the|my|his|her|our');
  return named ?? (opensWithTime ? entries.at(-1) : undefined);
}

/** In "the vet is on Thursday at 4, remind me the evening before", the visit is to ring as well. */
function warnsOf({ relative, words }: Thought, fact: Entry): boolean {
  const isAhead = relative?.parts.dayParts && relative.shifts.every(({ days }) => days <= 0);
  const isBooking = partsOf(fact).clocks && !leadOf(fact).isPast;
  return Boolean(isAhead && isBooking) && (words.length === 0 || isExactly(words, 'too|as well|also'));
}

/** "Set the eggs today. Remind me in 18 days…": these verbs are their own past tense. */
function isJustDone(thought: Thought): boolean {
  const isToday = timesOf(thought).every(({ parts }) => parts.daysAhead === 0 && !parts.clocks);
  return isToday && startsWith(thought.words, 'set|put|cut|hit|quit|let|spread|split|shut|reset');
}

/** The "water on the 29th" of "gas goes off on the 26th, water on the 29th". */
function isNextInList({ frame, joint, words }: Thought): boolean {
  return !frame && isExactly(joint, ',? and?') && !startsWith(words, `${TASK_VERB}|${OWNS_A_TASK}|need|gotta`);
}

/** In "I have the dentist at 9, lunch at 12", the dentist is to ring too. */
function followsBooking({ frame, joint }: Thought, previous: Entry): boolean {
  const isBooking = startsWith(leadOf(previous).words, '(i|we) (have|got)|ive got') && partsOf(previous).clocks;
  return Boolean(isBooking) && !frame && !contains(joint, 'so|but|because|.');
}

/** How a thought with a time of its own stands to the entry before it. Null if that cannot be told. */
function relationOf(
  thought: Thought,
  previous: Entry,
  leadsToRequest: boolean,
): 'aside' | 'explained' | 'another' | 'same' | null {
  const [earlier, own] = [partsOf(previous), partsOf(entryOf(thought))];
  const lead = leadOf(previous);
  const isOtherTime = clash(earlier, own) || (namesDay(earlier) && namesDay(own)) || previous.countsFrom !== undefined;
  const hasName = thought.words.length > 0;
  if (startsWith(thought.tokens, QUALIFIES)) return null;
  if (contains(thought.tokens, 'of (those|these) (days|dates|mornings|nights)') && !earlier.repeats) return 'same';
  if (thought.isPast) return 'aside';
  if (lead.isPast && !thought.isFact) return 'explained';

  if (isOtherTime) {
    // Facts that lead up to a request are one reason for it.
    const isRemark = thought.isFact && (isOnlyFact(previous) ? leadsToRequest : !isAdded(thought));
    if (isRemark || goesOn(thought) || startsWith(thought.words, 'until|not')) return 'aside';
    // "The shop closes at 9, so go at 7", "meeting thursday, remind me wednesday"
    const isListed = (isNextInList(thought) && namesDay(own) && namesDay(earlier)) || followsBooking(thought, previous);
    const isReason =
      (isOnlyFact(previous) && !isListed) ||
      (thought.frame && !lead.frame && (!hasName || contains(thought.joint, 'so') || isJustDone(lead)));
    if (
      isReason &&
      !thought.isFact &&
      (!isAdded(thought) || (thought.frame && !contains([...thought.joint, ...thought.tokens], 'also|too')))
    )
      return 'explained';
    return hasName || thought.frame || lead.frame?.kind === 'alarm' ? 'another' : null;
  }
  if (isCountdown(thought) || isCountdown(lead)) return 'another';
  // "I'm in Phoenix on the 16th. Remind me to meet Rosa at 8"
  const isOwnSentence = thought.frame !== null || thought.joint.some(({ word }) => word === '.');
  const isOneDay =
    !earlier.repeats && !earlier.range && !own.repeats && !timesOf(lead).some(({ more }) => more.length > 0);
  if (isOnlyFact(previous) && hasName && !thought.isFact && isOwnSentence && isOneDay) return 'explained';
  if (earlier.clocks && own.dayParts && !own.clocks && startsWith(thought.words, TASK_VERB)) return 'another';
  // After a mere comma, a time that fits the first completes it: "dentist tomorrow, leave at 3".
  return isAdded(thought) && hasName && (namesTimeOfDay(earlier) || namesDay(own)) ? 'another' : 'same';
}

/** Takes thoughts in order. A method gives false for one that has no place. */
class Grouping {
  readonly entries: Entry[] = [];
  /** Thoughts with no time, which wait for the one that they lead up to. */
  waiting: Thought[] = [];
  /** The thoughts of a correction whose time is still to come: "no wait, that's Nora's day. Wednesday". */
  takenBack: Thought[] = [];

  open(thought: Thought, more: Partial<Entry> = {}): true {
    const waiting = this.waiting.splice(0);
    // "She bumped her arm. Remind me to look at it"
    const isBackground = waiting.length > 0 && !more.background && thought.frame && thought.words.length > 0;
    const told = isBackground ? { background: { thoughts: waiting, timed: [] } } : { thoughts: [...waiting, thought] };
    this.entries.push({ ...entryOf(thought), ...more, ...told });
    return true;
  }

  addCounted(thought: Thought): boolean {
    const anchor = anchorOf(thought, this.entries);
    if (!anchor) return false;
    // "The service is at 1, and the lunch starts 2 hours after" states two things.
    const isSecondFact = thought.isFact && isAdded(thought) && !leadOf(anchor).isPast;
    if (isOnlyFact(anchor) && !isSecondFact && !warnsOf(thought, anchor)) {
      this.entries.splice(this.entries.indexOf(anchor), 1);
      return this.open(thought, { countsFrom: anchor, background: anchor });
    }
    if (anchor.countsFrom && !namesItsAnchor(thought) && areTwoLeads(leadOf(anchor), thought))
      return this.open(thought, { countsFrom: anchor.countsFrom, background: anchor.background });
    // "…a week before, and to pay the day before" counts both from the fact.
    const isSibling =
      anchor.countsFrom && anchor.countsFrom === anchor.background && !contains(thought.tokens, 'that|later');
    return this.open(
      thought,
      isSibling ? { countsFrom: anchor.background, background: anchor.background } : { countsFrom: anchor },
    );
  }

  addTimeless(thought: Thought, next: Thought | undefined): boolean {
    const previous = this.entries.at(-1);
    if (!previous || this.waiting.length > 0 || belongsToNext(thought, next, previous)) this.waiting.push(thought);
    else if (thought.frame && thought.words.length > 0 && leadOf(previous).frame) return false;
    else previous.thoughts.push(thought);
    return true;
  }

  correct(previous: Entry, thought: Thought): boolean {
    this.takenBack.push(thought);
    if (!hasTime(thought)) return true;
    if (thought.words.length > 0 && !isExactly(thought.words, `(${TAKES_BACK})? (${TAKES_BACK})? (its|it is)?`))
      return false;
    const parts = overlay(partsOf(previous), partsOf(entryOf(thought)));
    previous.corrected = { parts, thoughts: this.takenBack.splice(0) };
    return true;
  }

  add(thought: Thought, later: Thought[]): boolean {
    const [next] = later;
    const previous = this.entries.at(-1);
    // "…it's a 30 day supply. Remind me to refill"
    const asksAtItsEnd =
      thought.frame && !hasTime(thought) && previous?.thoughts.some(({ tokens }) => findTerm(tokens));
    if (thought.relative || asksAtItsEnd) return this.addCounted(thought);
    if (previous && (this.takenBack.length > 0 || startsWith(thought.tokens, TAKES_BACK)))
      return this.correct(previous, thought);
    if (!hasTime(thought) && !isCountdown(thought)) return this.addTimeless(thought, next);
    if (!previous) return this.open(thought);

    const relation = relationOf(
      thought,
      previous,
      later.some((it) => it.frame && hasTime(it)),
    );
    if (relation === 'another') return this.open(thought);
    if (relation === 'explained') return this.open(thought, { background: this.entries.pop() });
    previous.thoughts.push(...this.waiting.splice(0), thought);
    if (relation === 'same') previous.timed.push(thought);
    return relation !== null;
  }
}

/** Null if a thought has no place, so that the message is left to be read whole, and doubted. */
export function entriesOf(thoughts: Thought[]): Entry[] | null {
  const grouping = new Grouping();
  if (!thoughts.every((thought, at) => grouping.add(thought, thoughts.slice(at + 1)))) return null;
  const { entries, waiting, takenBack } = grouping;
  const hasUntimedLine = entries.length > 1 && waiting.some(({ opensLine }) => opensLine);
  if (takenBack.length > 0 || hasUntimedLine) return null;
  entries.at(-1)?.thoughts.push(...waiting);
  return entries.length > 0 ? entries : null;
}
