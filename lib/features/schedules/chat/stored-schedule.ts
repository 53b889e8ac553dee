/** Which stored schedule or watch a message is about, and whether that is plain enough to act on. */

import { timersInSection } from '@/lib/engine/items/queries';
import { type ChatContext, type Decision, replyWith } from '@/lib/features/decision';
import { conditionIn, isWatch } from '@/lib/features/watches/change-condition';
import { ENGLISH, wordingOf } from '@/lib/language';
import { quoted } from '@/lib/language/core/text';
import { readWhen } from '@/lib/language/en/answers';
import { listed } from '@/lib/language/en/wording/names';
import { closesWith, mentions } from '@/lib/language/en/words/prose';
import type { Schedule } from '@/lib/store/schedule';
import type { Present } from '@/lib/store/settings';
import type { Choice } from '@/lib/store/turn';
import { allSchedules } from '../repository';
import { isBuiltIn, skillNamedBy } from '../skill-name';
import { titleOfJob } from '../wording';
import { change, listOf } from './change-stored';
import { periodsIn, withoutWeekdays } from './new-times';
import type { Asked, StoredScheduleCandidate } from './read-stored';
import { type Called, schedulesCalled } from './schedules-called';

export async function decideStoredSchedule(
  candidate: StoredScheduleCandidate,
  chat: ChatContext,
): Promise<Decision | undefined> {
  const { present } = chat;
  const all = await allSchedules();
  for (const asked of candidate.readings) {
    if (asked.does === 'list') return replyWith(listOf(all, asked.kind, present));
    const called = await schedulesCalled(all, asked, chat);
    const [schedule, ...others] = called?.schedules.filter((it) => canTake(it, asked, called, present)) ?? [];
    if (!called || !schedule) continue;
    if (others.length > 0) {
      const titles = [schedule, ...others].map(({ job }) => quoted(titleOfJob(job)));
      return replyWith(`That could be ${listed(titles)}, so nothing changed. Say it again with one’s name.`);
    }
    const title = titleOfJob(schedule.job);
    const preview = wordingOf(ENGLISH).chat.items.previewAbout([title]);
    const act = { preview, carryOut: () => change(schedule, asked, present) };
    const question = questionAbout(schedule, asked);
    // A yes holds only for the very question that was shown.
    if (candidate.agrees !== undefined) {
      if (!chat.thread.last?.reply.startsWith(question)) return undefined;
      if (candidate.agrees) return act;
      return replyWith(`Nothing changed.${candidate.isTask ? ' For a reminder, begin with “remind me”.' : ''}`);
    }
    if (!(await isInDoubt(schedule, asked, called, candidate))) return act;
    if (chat.isUnattended) return undefined;
    return { preview, carryOut: async () => ({ reply: question, choices: choicesFor(candidate) }) };
  }
  return undefined;
}

/** Whether the words beside the name are a value for this schedule: "actually, call mum at 5" has none. */
function canTake(schedule: Schedule, { does, name, time, period }: Asked, { how }: Called, present: Present): boolean {
  const saysSort = closesWith(name, 'watch|schedule');
  if (does === 'price') return isWatch(schedule);
  if (does === 'shift') return !isWatch(schedule);
  if (does === 'skip') {
    // "Cancel Netflix tomorrow" is a task, though a page of that name is watched.
    if (isWatch(schedule) && how !== 'outright') return false;
    return Boolean(period ?? (!time || withoutWeekdays(time, schedule, present) || periodsIn(time, present)));
  }
  if (does !== 'move' || saysSort || !time) return true;
  if (isWatch(schedule)) return Boolean(readWhen(time, present)?.when.repeat ?? conditionIn(time, schedule.job));
  return Boolean(readWhen(time, present) ?? readWhen(`at ${time}`, present));
}

async function isInDoubt(
  schedule: Schedule,
  { does, isLoose }: Asked,
  { how }: Called,
  { text, isTask }: StoredScheduleCandidate,
): Promise<boolean> {
  if (does === 'ask' || does === 'price' || (does === 'check' && isWatch(schedule))) return false;
  if (how === 'doubtfully') return true;
  if (does !== 'delete') {
    if (how === 'outright' || ((how === 'wholly' || !isTask || isWatch(schedule)) && mentions(text, 'instead|only')))
      return false;
    // "Make pasta night at 6" may be a task, though a schedule has just that name.
    const isOwnName = schedule.job.type === 'message' && !isBuiltIn(skillNamedBy(schedule.job.text));
    return how === 'partly' ? isTask || Boolean(isLoose) : isTask && Boolean(isLoose) && isOwnName;
  }
  if (isLoose || how === 'partly') return true;
  if (how === 'outright' || isWatch(schedule) || mentions(text, '(any|no) more|anymore|for good')) return false;
  // "Stop the brief", while it rings, may only be about that one.
  return (await timersInSection('ringing')).some(({ resultOf }) => resultOf === schedule.id);
}

function questionAbout(schedule: Schedule, { does }: Asked): string {
  const title = quoted(titleOfJob(schedule.job));
  if (does !== 'delete') return `Do you mean the ${isWatch(schedule) ? 'watch' : 'schedule'} ${title}?`;
  return isWatch(schedule) ? `Stop watching ${title}?` : `Delete the schedule ${title}, with all its later runs?`;
}

function choicesFor({ text, isTask }: StoredScheduleCandidate): Choice[] {
  return [
    { label: 'Yes', agrees: true },
    isTask ? { label: 'No, set a reminder', reminderFor: text } : { label: 'No', agrees: false },
  ];
}
