/** What a ping's notification tells. */

import { wordingOf } from '@/lib/language';
import { shorten } from '@/lib/language/core/text';
import type { Ping, Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { SECOND_MS } from '@/lib/time/durations';
import type { Notice } from '../device';
import { laterButton } from '../items/later-button';
import { GRACE_MS } from '../items/limits';
import { describeDue, secondsLeft } from '../items/status';
import { siteOf } from '../pages/address';
import { hasCall } from '../pages/calls';

const TITLES_IN_A_GROUP = 5;
const RESULT_LINES = 8;
const MAX_LINE_LENGTH = 200;

type Rung = { timer: Timer; ping: Ping };

type Action = 'join' | 'done' | 'later';

/** There is room for two buttons. A call's warning can be put off, and its start answered without joining. */
export function actionsFor({ timer, ping }: Rung): Action[] {
  if (!hasCall(timer)) return ['done', 'later'];
  return ['join', ping.role === 'main' ? 'done' : 'later'];
}

function buttonsFor({ timer, ping }: Rung, present: Present): string[] {
  const { notices } = wordingOf(present);
  const labels = {
    join: notices.joinButton,
    done: ping.planTasks?.starts.length ? notices.startedButton : notices.doneButton,
    later: laterButton(timer, ping, present).label,
  };
  return actionsFor({ timer, ping }).map((action) => labels[action]);
}

export function noticeFor(id: string, group: Rung[], present: Present, isPresenting: boolean): Notice {
  const own = group.find(({ ping }) => ping.id === id);
  const { notices } = wordingOf(present);
  const buttons = own ? buttonsFor(own, present) : [];
  const shell = { id, sticky: true, buttons };
  if (isPresenting) return { ...shell, title: notices.hiddenTitle, message: '' };
  if (!own) return { ...shell, title: notices.groupTitle(group.length), message: groupMessage(group, present) };
  return { ...shell, title: shorten(own.timer.title, MAX_LINE_LENGTH), message: ownMessage(own, present) };
}

function ownMessage({ timer, ping }: Rung, present: Present): string {
  const { page, location } = timer;
  // A schedule's result is a list, and keeps its lines, but for a heading whose list is cut off.
  const text = timer.resultOf
    ? ping.text?.split('\n', RESULT_LINES).filter((line, index) => index < RESULT_LINES - 1 || !line.endsWith(':'))
    : [ping.text];
  const words = text?.map((line) => line && shorten(line, MAX_LINE_LENGTH)) ?? [];
  const times = timeLines({ timer, ping }, present);
  const isTimeUp = timer.kind === 'countdown' && ping.role === 'main';
  const lines = [
    ...(isTimeUp ? [...times, ...words] : [...words, ...times]),
    timer.setBy && wordingOf(present).notices.setBy(timer.setBy),
    location && shorten(location, MAX_LINE_LENGTH),
    page && [siteOf(page.url), page.selection && wordingOf(present).quoted(page.selection)].filter(Boolean).join(': '),
  ];
  return lines.filter(Boolean).join('\n');
}

function timeLines({ timer, ping }: Rung, present: Present): (string | false)[] {
  const { notices } = wordingOf(present);
  const due = describeDue(ping, present);
  const lateLine = present.nowMs - ping.dueAtMs > GRACE_MS && due;
  const left = secondsLeft(timer, lateLine ? present.nowMs : ping.dueAtMs);
  if (ping.role !== 'main' && left !== null) return [notices.timeLeft(left), lateLine];
  if (ping.role === 'warning' && timer.listing?.pendingCount) {
    const { mainAtMs } = timer.listing;
    const inSeconds = lateLine ? undefined : Math.round((mainAtMs - ping.dueAtMs) / SECOND_MS);
    return [notices.comingUp(mainAtMs, inSeconds, present), lateLine];
  }
  return timer.kind === 'countdown' ? [notices.timeIsUp, lateLine] : [due];
}

function groupMessage(group: Rung[], present: Present): string {
  // A warning's event is still ahead, so it is the last to be left unnamed.
  const titles = group
    .toSorted((a, b) => Number(b.ping.role === 'warning') - Number(a.ping.role === 'warning'))
    .slice(0, TITLES_IN_A_GROUP)
    .map(({ timer, ping }) => shorten(ping.text ?? timer.title, 40) + (timer.setBy ? ` (${timer.setBy})` : ''));
  const { notices } = wordingOf(present);
  const named = notices.groupTitles(titles, group.length - titles.length);
  const firstDueMs = group[0]?.ping.dueAtMs ?? present.nowMs;
  return present.nowMs - firstDueMs > GRACE_MS ? `${named}\n${notices.firstWasDue(firstDueMs, present)}` : named;
}
