import { findTimers } from '@/lib/engine/items/find';
import { recentTimers } from '@/lib/engine/items/queries';
import { upcomingMoments } from '@/lib/engine/items/status';
import type { Outcome } from '@/lib/features/outcome';
import type { Target } from '@/lib/language/core/reading';
import { chatWordingOf } from '@/lib/language/index';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Turn } from '@/lib/store/turn';
import { stateSentence } from './describe';
import { timeLeft } from './lookups';

const LINES = 10;
const TIMERS_SEARCHED = 200;
const LONGEST_COURSE = 1000;

/** How often a repeat that has an end is still to ring. Of anything else, what `timeLeft` says. */
export async function courseLeft(target: Target, last: Turn | undefined, present: Present): Promise<Outcome> {
  const { lookups } = chatWordingOf(present);
  const recent = target.name ? await recentTimers(TIMERS_SEARCHED) : [];
  const over = recent.filter((it) => it.repeat && !it.listing && !it.deletedAtMs);
  const found = await findTimers({ ...target, all: true }, present, over);
  const repeats = found.timers.filter(({ repeat, listing }) => repeat && listing?.pendingCount);
  const courses = repeats
    .filter(hasEnd)
    .slice(0, LINES)
    .flatMap((timer) => {
      const moments = upcomingMoments(timer, present, LONGEST_COURSE);
      const lastMs = moments.at(-1);
      const ends = lastMs !== undefined && moments.length < LONGEST_COURSE;
      return ends ? { timer, line: lookups.ringsLeft(timer.title, moments.length, lastMs, present) } : [];
    });
  const timers = courses.length > 0 ? courses.map(({ timer }) => timer) : repeats.slice(0, LINES);
  const [ended] = found.timers.filter((timer) => over.includes(timer));
  if (ended && !found.isNear && timers.length === 0) return { reply: stateSentence(ended, present), timers: [ended] };
  if (found.isNear || timers.length === 0) return timeLeft(target, last, present);
  const lines = courses.length > 0 ? courses.map(({ line }) => line) : timers.map((it) => stateSentence(it, present));
  return { reply: lines.join('\n'), timers };
}

/** One that counts from its last answer has no count ahead of time. */
function hasEnd({ repeat, pausedAtMs }: Timer): boolean {
  if (pausedAtMs !== undefined) return false;
  return repeat?.type === 'calendar' ? Boolean(repeat.until) : repeat?.type === 'interval' && Boolean(repeat.untilMs);
}
