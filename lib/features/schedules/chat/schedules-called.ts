/** The schedules or watches that some words name. */

import { namesATimer, timersMentioned } from '@/lib/engine/items/match';
import { toDosNamed } from '@/lib/engine/items/to-dos';
import type { ChatContext } from '@/lib/features/decision';
import { keyWords, tellingWords } from '@/lib/language';
import { clockLabel } from '@/lib/language/en/wording/labels';
import { WEEKDAY } from '@/lib/language/en/words/calendar-names';
import { A_MEDICINE } from '@/lib/language/en/words/doses';
import { readForm } from '@/lib/language/en/words/form';
import { closesWith, isOnly, mentions, opensWith, textBefore } from '@/lib/language/en/words/prose';
import type { Job, Schedule } from '@/lib/store/schedule';
import type { TimeContext } from '@/lib/time/context';
import { nameOfWatch, titleOfJob } from '../wording';
import { scheduleJustChanged, scheduleJustRun } from './just-changed';
import type { Asked } from './read-stored';

export interface Called {
  schedules: Schedule[];
  /**
   * `outright`: nothing else can be meant. `wholly`: by all of its name, or as a page. `partly`: by some of its words.
   * `doubtfully`: by words that an item has too.
   */
  how: 'outright' | 'wholly' | 'partly' | 'doubtfully';
}

const A_WATCH = 'price? watch|price alert';
const A_PAGE = 'page|site|website';
const SORT = `${A_WATCH}|schedule|${A_PAGE}|one|alert|price|opened|opening`;
const OTHER_WORDS: Record<string, string> = {
  'Morning brief': 'daily briefing rundown me',
  'Wrap-up': 'daily evening wrapup',
};
/** They are in the names of many schedules, and of many reminders. */
const UNTELLING = `all|everything|open|guide|through|tell|give|show|morning|evening|daily|day|week|today|tomorrow|up|http|www|com|${WEEKDAY}`;

/** "Swimming" is "swim". */
function stems(words: string[]): string[] {
  return words.map((word) => word.replace(/(?<=..)(.)\1?(?:ing|ed)$/, '$1').replace(/(?<=...)e$/, ''));
}

function hasWords(text: string, words: string[]): boolean {
  const own = stems(keyWords(text));
  return words.length > 0 && stems(words).every((word) => own.includes(word));
}

function telling(text: string): string[] {
  return tellingWords(text).filter((word) => !isOnly(word, UNTELLING));
}

function ownWords(job: Job): string {
  const title = titleOfJob(job);
  if (job.type === 'watch') return `${nameOfWatch(job)} ${job.productName ?? ''} ${job.url}`;
  return job.type === 'message'
    ? `${title} ${job.text} ${job.page?.title ?? ''} ${Object.hasOwn(OTHER_WORDS, title) ? OTHER_WORDS[title] : ''}`
    : title;
}

function isWholeName({ job }: Schedule, name: string): boolean {
  const title = titleOfJob(job);
  return job.type === 'message' && (Object.hasOwn(OTHER_WORDS, title) || hasWords(name, telling(title)));
}

/** "The Friday one", "the 9pm schedule". */
function timeWords({ when, nextAtMs }: Schedule, context: TimeContext): string {
  const clock = nextAtMs === undefined ? '' : clockLabel(nextAtMs, context).replace(':00', '');
  return `${when} ${clock} ${clock.replace(/\s/g, '')}`;
}

export async function schedulesCalled(all: Schedule[], asked: Asked, chat: ChatContext): Promise<Called | undefined> {
  const { does, name } = asked;
  const kind = closesWith(name, A_WATCH) ? 'watch' : closesWith(name, 'schedule') ? 'message' : asked.kind;
  const ofKind = all.filter(({ job }) => (kind ? job.type === kind : job.type === 'watch' || job.type === 'message'));
  if (ofKind.length === 0) return undefined;
  if (isOnly(name, `it|that|them|(that|the|my|this) (${A_WATCH})|that (schedule|${A_PAGE})|this (${A_PAGE})?`))
    return { schedules: await pointedAt(ofKind, asked, chat), how: 'outright' };

  const { sort } = readForm(name, '(all of?)? (my|the)? <sort>') ?? {};
  const ofSort = sort === 'watches' ? 'watch' : sort === 'schedules' ? 'message' : undefined;
  if (ofSort) return { schedules: all.filter(({ job }) => job.type === ofSort), how: 'outright' };

  const bare = textBefore(name, SORT) || name;
  const words = keyWords(readForm(bare, '(that|those|these) <rest>')?.rest ?? bare);
  const saysSort = closesWith(name, `${A_WATCH}|schedule`);
  const named = ofKind.filter(({ job }) =>
    hasWords(saysSort ? `${ownWords(job)} ${titleOfJob(job)}` : ownWords(job), words),
  );
  // "The friday schedule" is one of these, and "my friday schedule" is that day's items.
  if (saysSort && named.length === 0 && opensWith(name, 'the'))
    return { schedules: ofKind.filter((it) => hasWords(timeWords(it, chat.present), words)), how: 'outright' };
  if (saysSort || (kind && does === 'delete' && !asked.isLoose)) return { schedules: named, how: 'outright' };

  const distinctive = telling(bare);
  if (named.length === 0 || distinctive.length === 0 || mentions(name, A_MEDICINE)) return undefined;
  const itemName = closesWith(name, A_PAGE) ? name : bare;
  if ((await namesATimer(itemName)) || (await toDosNamed(itemName)).length > 0) return undefined;
  const whole = named.filter((it) => isWholeName(it, bare));
  if (whole.length > 0 || closesWith(name, `${A_PAGE}|alert`))
    return { schedules: whole.length > 0 ? whole : named, how: 'wholly' };
  const isShared = (await timersMentioned(distinctive.join(' '))).length > 0;
  return { schedules: named, how: isShared ? 'doubtfully' : 'partly' };
}

async function pointedAt(
  all: Schedule[],
  { does, name, kind, isLoose }: Asked,
  chat: ChatContext,
): Promise<Schedule[]> {
  const { thread, attachedPage, currentPage } = chat;
  const here = all.filter(({ job }) => job.type === 'watch' && job.url === (attachedPage ?? currentPage)?.url);
  const saysSort = closesWith(name, A_WATCH) || (kind !== undefined && does === 'delete' && !isLoose);
  // "Delete this" may be about anything, though the page is watched.
  if (opensWith(name, 'this')) return kind === 'watch' || saysSort ? here : [];
  const mayBeOfResult = saysSort || does === 'pause' || does === 'skip';
  const meant = (await scheduleJustChanged(thread, all)) ?? (mayBeOfResult ? await scheduleJustRun(thread) : undefined);
  const inMind = all.filter(({ id }) => id === meant?.id);
  const mayBeItem = isOnly(name, 'it|that|them') && (thread.last?.timerIds.length || thread.inMind?.rung.length);
  if (inMind.length > 0 || !saysSort || mayBeItem || (await namesATimer('watch'))) return inMind;
  return here.length > 0 ? here : all;
}
