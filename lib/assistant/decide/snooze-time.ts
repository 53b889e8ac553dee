/** The moment that a snooze's words name, beside the item that they put off. */

import { readTime } from '@/lib/engine/commands/times';
import { Refusal } from '@/lib/engine/refusal';
import { chatWordingOf, grammarOf } from '@/lib/language/index';
import type { CommandTime } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { DAY_MS, HOUR_MS } from '@/lib/time/durations';
import { startOfDayMs } from '@/lib/time/wall-clock';

const JUST_PASSED_MS = 4 * HOUR_MS;

export function snoozeTime(to: string | null, { title, listing }: Timer, present: Present): CommandTime {
  if (!to) return { inSeconds: present.settings.snoozeMinutes * 60 };
  // "Snooze 5" is minutes, not five o'clock.
  const seconds = /^\d+$/.test(to.trim()) ? grammarOf(present).readLength(to, 60) : null;
  if (seconds) return { inSeconds: seconds };
  // At five in the morning, "until 5:20" is in twenty minutes.
  const isHourOfARing = listing?.unansweredCount && grammarOf(present).dialogue.isTimeOfDay(to);
  const when = readTime(to, present, isHourOfARing ? present.nowMs : undefined);
  // At half past seven, "after dinner" is not tomorrow's.
  const lately = when.basis === 'vague' && readTime(to, { ...present, nowMs: present.nowMs - JUST_PASSED_MS }).atMs;
  if (
    lately &&
    lately <= present.nowMs &&
    when.atMs - lately <= DAY_MS + HOUR_MS &&
    grammarOf(present).dialogue.namesAMeal(to)
  )
    throw new Refusal('not_possible', chatWordingOf(present).changes.hasJustPassed(lately, present));
  if (!listing || listing.unansweredCount > 0 || when.basis === 'elapsed' || when.atMs >= listing.mainAtMs) return when;
  // A snooze brings nothing forward. On a Monday, "till monday" is a week away.
  const fromTonight = readTime(to, { ...present, nowMs: startOfDayMs(present.nowMs, present.zone, 1) - 1 });
  const isNextWeek = fromTonight.atMs > listing.mainAtMs && when.basis === 'vague';
  if (!isNextWeek) throw new Refusal('not_possible', chatWordingOf(present).changes.isLaterAlready(title));
  return fromTonight;
}
