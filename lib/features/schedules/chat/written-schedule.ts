/** "Every weekday at 8, brief me". Only what is plainly for Bellhop to do makes a schedule; the rest is a reminder. */

import { Refusal } from '@/lib/engine/refusal';
import type { ChatContext, Decision } from '@/lib/features/decision';
import { contains, removeAll } from '@/lib/language/core/search';
import { oneLine, quoted } from '@/lib/language/core/text';
import { readWhen } from '@/lib/language/en/answers';
import { read } from '@/lib/language/en/read';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import { ASKING } from '@/lib/language/en/words/courtesy';
import { withPlurals } from '@/lib/language/en/words/inflections';
import {
  firstSpan,
  isOnly,
  mentions,
  mentionsInOrder,
  opensWith,
  spansOf,
  textAfter,
  textBefore,
  textUpTo,
  withoutOpening,
} from '@/lib/language/en/words/prose';
import { tokenise } from '@/lib/language/en/words/tokens';
import type { TimeContext } from '@/lib/time/context';
import type { When } from '@/lib/time/when';
import { addSchedule } from '../change';
import { messageJob } from '../message-job';
import { warningFor } from '../steps';
import { titleOfMessage } from '../wording';
import { atBriefHour } from './brief-hour';
import { readSkill } from './briefs';
import { splitNamedBrief } from './named-brief';
import { readOpenTabs } from './open-tabs';
import { splitClosingTime, type Timed } from './split-time';
import { timingOf } from './timing';

const LONGEST_TIME = 100;
const TASK = `(tell|show|give|write|send) me (what|whats|which|how|hows|whether|if|something|(a|an|the|my) _)
  |(guide|walk) me through _|(summarise|summarize) (this page|(http|https) :)|whats|what (is|do i have)`;
const OPENING = `${TASK}|brief me|wrap up|review|run|open|(pull|bring) (this|up this)|/`;
const THIS = 'this (page|tab|site)?';
const OPENS_THIS = `(open up?|(pull|bring) up) ${THIS} (for me)?|(open|pull|bring) ${THIS} up (for me)?`;
const ASKS_FOR_A_THING = '_ me (a|an|the|my)';
const PING = `${withPlurals(`reminder|notification|nudge|ping|shout|alert|alarm|buzz|ring|bell|beep|poke|prod|kick|call
  |warning|timer|break`)}|heads`;
const MESSAGE = 'message|text|note|prompt';
/** How many words may stand before the name of a ping: "a quick little nudge". */
const MOST_ADJECTIVES = 3;

/** "Give me a wake-up call", "send me a text to stretch", "tell me the bins are due". */
function asksForPing(text: string): boolean {
  const wanted = textAfter(text, ASKS_FOR_A_THING)?.trim();
  if (!wanted) return false;
  if (opensWith(text, 'tell me (the|my)') && mentions(wanted, '_ (is|are|need|needs)')) return true;
  const noun = firstSpan(wanted, `${PING}|(${MESSAGE}) (to|that|saying|about)`);
  const before = noun ? wanted.slice(0, noun.start) : textBefore(wanted, MESSAGE);
  return before !== null && /^[\w -]*$/.test(before) && before.split(' ').length - 1 <= MOST_ADJECTIVES;
}

/** "Give me my insulin" is for a person to do, unless the rules know it as a question. */
function handsOver(text: string): boolean {
  return opensWith(text, 'give me (my|the)') && !mentions(text, 'news|headlines|weather|summary|of|from|for');
}

/** Where the words for Bellhop begin. "Run the dishwasher" is for the user. */
function taskStart(line: string): number | undefined {
  const words = line.slice(0, LONGEST_TIME);
  const opening = spansOf(words, OPENING).find(({ start }) => {
    const rest = words.slice(start);
    return (start === 0 || words[start - 1] === ' ') && !opensWith(rest, 'run the') && !/^\/\P{L}/u.test(rest);
  });
  return opening?.start;
}

/** A question or an address with one moment is about that moment, so only a skill can be scheduled once. */
function isForBellhop({ rest, when }: Timed, context: TimeContext): boolean {
  return Boolean(
    readSkill(rest) ?? (when.repeat && (isTask(rest, context) || readOpenTabs(rest) || isOnly(rest, OPENS_THIS))),
  );
}

function isTask(text: string, context: TimeContext): boolean {
  if (!opensWith(text, TASK) || asksForPing(text)) return false;
  return !handsOver(text) || read(text, context).request.type === 'list';
}

function split(line: string, context: TimeContext): Timed | undefined {
  const start = taskStart(line);
  if (start === undefined) return undefined;
  // "What do I have every Monday?" and "show me my reminders for every day" ask for an answer now.
  const isAsking =
    opensWith(line, '(tell|show) me (what|whats|which|how|hows|my|the)') &&
    !mentionsInOrder(line, 'every|each|daily', 'at|morning|evening|night|hour');
  const isWanted = (timed: Timed): boolean => isForBellhop(timed, context);
  if (start === 0)
    return isAsking || opensWith(line, 'what|whats') ? undefined : splitClosingTime(line, isWanted, context);
  const before = line.slice(0, start);
  const words = (textBefore(before, 'please') ?? before).replace(/[\s,:;–—-]*$/, '');
  const when = readWhen(words, context)?.when;
  const timed = when && { rest: line.slice(start), words, when };
  return timed && isWanted(timed) ? timed : undefined;
}

export interface ScheduleIntent {
  type: 'schedule';
  message: string;
  when: When;
  timeWords: string;
  /** The message says "this", of the page in front of the user. */
  isAboutPage: boolean;
  /** The rules make nothing of the message. */
  needsModel: boolean;
}

export function readSchedule(text: string, context: TimeContext): ScheduleIntent | undefined {
  const said = withoutOpening(oneLine(text), `(${ASKING}) please?|please`);
  const line = opensWith(said, OPENS_THIS) ? textUpTo(said, ',? so that? i').trim() : said;
  const timed = readSkill(line) ? undefined : (split(line, context) ?? splitNamedBrief(line, context));
  if (!timed) return undefined;
  const isAboutPage = contains(removeAll(tokenise(timed.rest), 'this (week|month|morning|evening|afternoon)'), 'this');
  const { rest: message, when, words: timeWords } = atBriefHour(timed, context);
  const needsModel = isTask(message, context) && read(message, context).request.type === 'other';
  return { type: 'schedule', message, when, timeWords, isAboutPage, needsModel };
}

export function decideSchedule(intent: ScheduleIntent, { present, attachedPage, currentPage }: ChatContext): Decision {
  const { when, timeWords, isAboutPage } = intent;
  const opened = isOnly(intent.message, OPENS_THIS) ? (attachedPage ?? currentPage) : undefined;
  const message = opened ? `open ${opened.url}` : intent.message;
  const what = `Bellhop runs ${quoted(titleOfMessage({ text: message, page: opened }))} ${timingOf(when, present)}.`;
  return {
    preview: `A schedule: ${what}`,
    async carryOut() {
      if (isOnly(message, OPENS_THIS) || opened?.isPrivate)
        throw new Refusal('not_possible', 'Open the page in an ordinary window, and say that again.');
      const page = attachedPage ?? (isAboutPage ? currentPage : undefined);
      const job = await messageJob(message, page, present);
      const { schedule, undoId } = await addSchedule({ job, when: timeWords }, present);
      const next = when.repeat && `The first run is ${momentPhrase(schedule.nextAtMs ?? when.atMs, present)}.`;
      const reply = ['Scheduled.', what, next, await warningFor(schedule, present)].filter(Boolean).join(' ');
      return { reply, changed: [schedule.id], undoId, timers: [], page };
    },
  };
}
