/** The schedules or watches that some words name. */

import { isNamed } from '@/lib/engine/items/match';
import type { ChatContext } from '@/lib/features/decision';
import { closesWith, isOnly, opensWith, textAfter } from '@/lib/language/en/words/prose';
import type { Schedule } from '@/lib/store/schedule';
import { titleOfJob } from '../wording';
import type { StoredScheduleCandidate } from './read-stored';

const THE_BRIEF = '(the|my)? (morning|daily)? (brief|briefing|rundown)';

function isCalled({ job }: Schedule, { does, kind, name = '' }: StoredScheduleCandidate): boolean {
  const title = titleOfJob(job);
  // Without "schedule" or "watch", a part of a title is more likely a reminder's.
  const mayBePart = kind !== undefined || (does !== 'delete' && closesWith(name, 'one'));
  const titles = job.type === 'message' && job.page?.title ? [title, job.page.title] : [title];
  if (does !== 'delete' && isOnly(name, THE_BRIEF) && closesWith(title, 'brief')) return true;
  const guided = textAfter(title, 'guide me through')?.trim();
  if (does !== 'delete' && guided && isNamed({ title: guided }, name) && isNamed({ title: name }, guided)) return true;
  return titles.some((own) => isNamed({ title: own }, name) && (mayBePart || isNamed({ title: name }, own)));
}

export function schedulesCalled(
  all: Schedule[],
  asked: StoredScheduleCandidate,
  { attachedPage, currentPage }: ChatContext,
): Schedule[] {
  const { kind, name = '' } = asked;
  if (isOnly(name, 'this (page|site)?'))
    return all.filter(({ job }) => job.type === 'watch' && job.url === (attachedPage ?? currentPage)?.url);
  const named = all.filter((schedule) => isCalled(schedule, asked));
  // "The friday schedule" is one of these, and "my friday schedule" is that day's items.
  const mayBeByTime = named.length === 0 && kind === 'message' && opensWith(name, 'the');
  return mayBeByTime ? all.filter(({ when }) => isNamed({ title: when }, name)) : named;
}
