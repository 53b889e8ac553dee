/** When one stage of a tapering course is lengthened, the later ones would overlap it or leave a gap. */

import { timersMentioned } from '@/lib/engine/items/match';
import type { Outcome } from '@/lib/features/outcome';
import { endOfCourse } from '@/lib/language/core/resolve/repeat/lengthened';
import { wallOf } from '@/lib/language/core/resolve/wall-day';
import { chatWordingOf } from '@/lib/language/index';
import type { Command } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { occurrencesAfter } from '@/lib/time/recurrence';
import { askToConfirm } from '../reply/ask';
import { titlesOf } from '../reply/describe';

function postponed({ id, repeat }: Timer, days: number, context: TimeContext): Command[] {
  if (repeat?.type !== 'calendar') return [];
  const rule = {
    ...repeat,
    startsOn: Temporal.PlainDate.from(repeat.startsOn).add({ days }).toString(),
    until: repeat.until && Temporal.PlainDateTime.from(repeat.until).add({ days }).toString({ smallestUnit: 'minute' }),
  };
  const [atMs] = occurrencesAfter(rule, context.nowMs, context, 1);
  return atMs === undefined ? [] : [{ type: 'move', id, to: { atMs, basis: 'clock', repeat: rule }, scope: 'series' }];
}

/** Undefined unless the change moved the end of a stage that others, set with it, follow. */
export async function offerLaterStages(
  before: Timer,
  after: Timer,
  context: TimeContext,
): Promise<Outcome | undefined> {
  const [oldEndMs, newEndMs] = [before, after].map(({ repeat }) => endOfCourse(repeat, context));
  if (oldEndMs === undefined || newEndMs === undefined) return undefined;
  const days = wallOf(newEndMs, context.zone).day - wallOf(oldEndMs, context.zone).day;
  const later = (days === 0 ? [] : await timersMentioned(before.title)).filter(
    ({ id, createdAtMs, listing }) =>
      id !== before.id && createdAtMs === before.createdAtMs && listing.mainAtMs > oldEndMs,
  );
  const commands = later.flatMap((timer) => postponed(timer, days, context));
  if (commands.length === 0) return undefined;
  return askToConfirm(chatWordingOf(context).changes.moveAlong(titlesOf(later)), commands, context);
}
