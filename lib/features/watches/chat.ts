/** "Tell me when this is under $80", "watch this page every 30 minutes". */

import { isNamed } from '@/lib/engine/items/match';
import { siteOf } from '@/lib/engine/pages/address';
import { Refusal } from '@/lib/engine/refusal';
import type { ChatContext, Decision } from '@/lib/features/decision';
import { replyWith } from '@/lib/features/decision';
import { addSchedule, checkSoon } from '@/lib/features/schedules/change';
import type { Timed } from '@/lib/features/schedules/chat/split-time';
import { splitClosingTime } from '@/lib/features/schedules/chat/split-time';
import { timingOf } from '@/lib/features/schedules/chat/timing';
import { SCHEDULE_LIMITS } from '@/lib/features/schedules/limits';
import { allSchedules } from '@/lib/features/schedules/repository';
import { addressesIn } from '@/lib/features/schedules/wording';
import { wordingOf } from '@/lib/language';
import { oneLine } from '@/lib/language/core/text';
import { readLength, readWhen } from '@/lib/language/en/answers';
import { ASKING } from '@/lib/language/en/words/courtesy';
import { readForm } from '@/lib/language/en/words/form';
import { isOnly, mentions, opensWith, textBefore, withoutOpening } from '@/lib/language/en/words/prose';
import type { Schedule, WatchJob } from '@/lib/store/schedule';
import type { TimeContext } from '@/lib/time/context';
import { changeCondition, isWatch } from './change-condition';
import { readCondition } from './condition';
import { ASKS_FOR_A_WATCH, readWatchRequest } from './request';
import { isWatchable, lacksModel, nameFromTitle, USUAL_WATCH_TIME, WITHOUT_A_MODEL, watchWarning } from './watch';

const LONGEST = 2500;

/** "Keep an eye on the site for 10 minutes", "… until 5pm". */
function isTime(words: string, context: TimeContext): boolean {
  return Boolean(readLength(words, 60) ?? readWhen(words, context));
}

export interface WatchIntent {
  type: 'watch';
  /** Without one, the page in front of the user. */
  url?: string;
  thing?: string;
  condition?: string;
  /** How often to look, if the message says. */
  timed?: Timed;
  /** "Only tell me when…" narrows the watch that the page has. */
  saysOnly: boolean;
}

/** "Check this page twice a day and tell me if it changes" is "watch this page and tell me if it changes twice a day". */
function withOftenLast(line: string): string {
  const { often, told = 'it changes' } =
    readForm(
      line,
      '(check|watch|monitor) (this|the) (page|site) <often> (and (tell me|let me know) (if|when) <told>|for changes)',
    ) ?? {};
  return often ? `watch this page and tell me if ${told} ${often}` : line;
}

export function readWatch(text: string, context: TimeContext): WatchIntent | undefined {
  const whole = withoutOpening(oneLine(text), `(${ASKING}) please?|please|just`).replace(/[.!?]$/, '');
  const line = withOftenLast(withoutOpening(whole, 'only'));
  if (line.length > LONGEST || !opensWith(line, ASKS_FOR_A_WATCH)) return undefined;
  const timed = mentions(line, 'every|hourly|daily|weekly|(once|twice|times) (a|an|per) (hour|day|week)')
    ? splitClosingTime(line, ({ when }) => when.repeat !== undefined, context)
    : undefined;
  const said = timed ? (textBefore(timed.rest, ',? and? (check|checking) it?') ?? timed.rest).trimEnd() : line;
  const request = readWatchRequest(said);
  if (!request) return undefined;
  const { page, thing, words } = request;
  const { type } = readCondition(words);
  // "Tell me when it is 5 o'clock" names no page, and no condition that a page could meet.
  const mayBeOther = type === 'sentence' && (!page || opensWith(said, 'when') || isTime(words ?? '', context));
  if (mayBeOther || (words?.length ?? 0) > SCHEDULE_LIMITS.conditionLength) return undefined;

  const [given] = addressesIn(page ?? '');
  const condition = type === 'change' ? undefined : words && withoutOpening(words, 'is|are|it is?|its');
  return { type: 'watch', url: given, thing, condition, timed, saysOnly: opensWith(whole, 'only') };
}

export function decideWatch(
  { url: given, thing, condition: wanted, timed, saysOnly }: WatchIntent,
  chat: ChatContext,
): Decision {
  const { present, attachedPage, currentPage } = chat;
  const page = attachedPage ?? currentPage;
  const isOther = thing && !isOnly(thing, 'item|product|page') && !isNamed({ title: page?.title ?? '' }, thing);
  const url = given ?? (isOther ? undefined : page?.url);
  if (!given && page?.isPrivate) return replyWith(wordingOf(present).t('privateWatch'));
  const often = timed ? timingOf(timed.when, present) : USUAL_WATCH_TIME;
  const what = (condition?: string): string =>
    `${often}, and rings ${condition ? `on “${condition}”` : 'when it changes'}.`;
  return {
    preview: `A watch: Bellhop reads ${given ? siteOf(given) : 'this page'} ${what(wanted)}`,
    reads: url,
    async carryOut() {
      if (!url || !isWatchable(url))
        throw new Refusal('not_possible', 'Open the web page that I should watch, and say that again.');
      // A watch that can never ring is worse than one that rings too often.
      const condition = (await lacksModel(wanted)) ? undefined : wanted;
      const why = wanted !== condition && `“${wanted}” needs a model, and none is on. ${WITHOUT_A_MODEL}`;
      const narrowed = saysOnly ? await watchOn(url) : undefined;
      if (narrowed && why) return { reply: `Nothing changed. ${why}` };
      if (narrowed && condition) return changeCondition(narrowed, condition, timed?.words, present);
      const title = given ? undefined : page?.title;
      const job = {
        type: 'watch',
        url,
        condition,
        productName: nameFromTitle(title),
      } as const;
      const { schedule, undoId } = await addSchedule({ job, when: timed?.words ?? USUAL_WATCH_TIME }, present);
      await checkSoon(schedule, present);
      const reply = [
        `Watching. Bellhop reads ${siteOf(url)} ${what(condition)}`,
        why,
        await watchWarning(schedule, present),
      ];
      return { reply: reply.filter(Boolean).join(' '), changed: [schedule.id], undoId, timers: [] };
    },
  };
}

async function watchOn(url: string): Promise<Schedule<WatchJob> | undefined> {
  return (await allSchedules()).filter(isWatch).findLast(({ job }) => job.url === url);
}
