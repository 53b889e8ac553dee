/** What a message could ask of a stored schedule or watch. */

import { readCorrection } from '@/lib/features/correction';
import type { Request } from '@/lib/language/core/reading';
import { MONTH } from '@/lib/language/en/words/calendar-names';
import { readForm } from '@/lib/language/en/words/form';
import { isOnly, mentions } from '@/lib/language/en/words/prose';
import type { TimeContext } from '@/lib/time/context';
import type { Period } from '@/lib/time/when';
import { splitClosingTime } from './split-time';

export type Kind = 'watch' | 'message';

export interface StoredScheduleCandidate {
  type: 'stored-schedule';
  does: 'list' | 'ask' | 'price' | 'check' | 'delete' | 'pause' | 'resume' | 'move' | 'skip' | 'drop-days' | 'end';
  /** If the words say which. */
  kind?: Kind;
  name?: string;
  /** The new time or condition, the end of a pause, or the day to skip. */
  time?: string;
  /** The days to skip, if the grammar has placed them already. */
  period?: Period;
}

const LONGEST_MESSAGE = 160;
const SHOW = '(list|show|show me|what are) (all? my|the)?';
const STOP = '(stop|cancel|delete|remove)';
const CHANGE = '(move|change|reschedule|switch|set|update|make)';
const FOR_GOOD = 'instead|only|from now on';
const FORMS: [StoredScheduleCandidate['does'], Kind | undefined, string][] = [
  ['list', 'watch', `what (am i|are you) watching|${SHOW} watches|(what|which) watches do i have`],
  ['list', 'message', `${SHOW} schedules|(what|which) schedules do i have`],
  ['price', 'watch', '((whats|what is) (the price of <name>|<name> price)|how much (is|are) <name>) (now|today)?'],
  ['check', 'watch', 'is <name> (back|available|in stock|back in stock) (yet|again|now)?'],
  ['check', 'watch', '(check|look at) <name> watch? (now|again)'],
  [
    'ask',
    undefined,
    'when is (my|the) next <name>|when (does|will|is) <name> (run|next)? next?|is <name> still (on|set) ((for|on) <time>)?',
  ],
  ['delete', 'watch', '(i|ive|i have)? (bought|got|ordered) <name> so? (you can)? stop (watching|checking) (it|them)?'],
  [
    'delete',
    'watch',
    `(<reason> , (so|you can)?)? stop watching <name> (page|site)?|${STOP} the watch (on|for) <name>|${STOP} <name> watch`,
  ],
  ['delete', 'message', `${STOP} <name> schedule|stop opening <name>`],
  ['pause', 'watch', 'pause <name> watch ((until|for) <time>)?'],
  ['pause', 'message', 'pause (<name> schedule|opening <name>) ((until|for) <time>)?'],
  ['pause', undefined, 'pause <name> ((until|for) <time> (, <reason>)?)?'],
  ['pause', undefined, '(no|hold|stop|skip) <name> until <time> (, <reason>)?'],
  ['drop-days', undefined, '(no|skip|stop) <name> (on|at) <time>'],
  ['end', undefined, '(stop|end) <name> (after|on) <time>'],
  ['delete', undefined, `${STOP} <name>`],
  ['resume', 'watch', '(resume|unpause) <name> watch'],
  ['resume', 'message', '(resume|unpause) (<name> schedule|opening <name>)'],
  ['resume', undefined, '(resume|unpause) <name>'],
  ['move', 'watch', `${CHANGE} the watch (on|for) <name> to <time>|${CHANGE} <name> (watch|price alert) to <time>`],
  ['move', 'message', `${CHANGE} <name> schedule to <time> (${FOR_GOOD})?`],
  ['move', undefined, `${CHANGE} <name> to <time> (${FOR_GOOD})?`],
  ['skip', undefined, 'skip the? next? <name> schedule? once?'],
];

const ACTIONS: Partial<Record<Request['type'], StoredScheduleCandidate['does']>> = {
  cancel: 'delete',
  pause: 'pause',
  silence: 'pause',
  resume: 'resume',
  restart: 'resume',
  skip: 'skip',
  move: 'move',
};

export function readStoredSchedule(text: string, request: Request, context: TimeContext): StoredScheduleCandidate[] {
  if (text.length > LONGEST_MESSAGE) return [];
  const time = readCorrection(text);
  // The grammar places "from the 10th to the 12th" better than a form can.
  const changes = fromChange(request);
  const forms = readNamed(text, context);
  const named = forms[0]?.does === 'skip' && changes[0]?.period ? [...changes, ...forms] : [...forms, ...changes];
  return time ? [{ type: 'stored-schedule', does: 'move', name: 'it', time }, ...named] : named;
}

/** Whatever words change a reminder change a schedule of that name too. */
function fromChange(read: Request): StoredScheduleCandidate[] {
  const request = read.type === 'create' ? read.orChange : read;
  const does = request && ACTIONS[request.type];
  if (!does || !('target' in request) || !request.target.name || request.target.unread) return [];
  const { period, name: words } = request.target;
  const watched = readForm(words, 'watching <name>|<name> watch')?.name;
  const scheduled = readForm(words, '<name> schedule')?.name;
  const kind = watched ? 'watch' : scheduled ? 'message' : undefined;
  const named = { type: 'stored-schedule', kind, name: watched ?? scheduled ?? words } as const;
  if (request.type === 'move') return request.to ? [{ ...named, does, time: period ? '' : request.to }] : [];
  if (period) return does === 'resume' ? [] : [{ ...named, does: 'skip', period }];
  // "No brief on weekends" has days that are no period, and does not end it.
  return read.type === 'create' || request.target.clockMinutes.length > 0 ? [] : [{ ...named, does }];
}

function readNamed(text: string, context: TimeContext): StoredScheduleCandidate[] {
  for (const [does, kind, form] of FORMS) {
    const slots = readForm(text, `please? (${form}) please?`);
    if (!slots || (does === 'drop-days' && !/(days|ends)$/i.test(slots.time ?? ''))) continue;
    // "Until April" ends on its first day, where "for April" would begin on it.
    if (does === 'pause' && slots.time && mentions(text, `until (${MONTH})`) && isOnly(slots.time, MONTH))
      slots.time += ' 1';
    const timed = does === 'skip' ? nameAndTime(slots.name, context) : undefined;
    return [{ type: 'stored-schedule', does, kind, ...slots, ...timed }];
  }
  const rhythm = readForm(text, '(check|look at) it <time>')?.time;
  if (rhythm) return [{ type: 'stored-schedule', does: 'move', name: 'it', time: rhythm }];
  const briefed = readForm(text, 'brief me <time> instead')?.time;
  if (briefed) return [{ type: 'stored-schedule', does: 'move', name: 'brief', time: briefed }];
  // "Make the morning brief 7:45 instead"
  const { words } = readForm(text, `please? (${CHANGE} <words> (${FOR_GOOD})?|<words> (${FOR_GOOD})) please?`) ?? {};
  const timed = nameAndTime(words, context);
  return timed ? [{ type: 'stored-schedule', does: 'move', ...timed }] : [];
}

function nameAndTime(words: string | undefined, context: TimeContext): { name: string; time: string } | undefined {
  const timed = words ? splitClosingTime(words, () => true, context) : undefined;
  return timed && { name: timed.rest, time: timed.words };
}
