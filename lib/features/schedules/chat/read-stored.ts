/** What a message could ask of a stored schedule or watch. Only what is stored can tell which reading holds. */

import { readCorrection, SECOND_THOUGHT } from '@/lib/features/correction';
import { readWatch } from '@/lib/features/watches/chat';
import { grammarOf } from '@/lib/language';
import type { Request } from '@/lib/language/core/reading';
import { readWhen } from '@/lib/language/en/answers';
import { read } from '@/lib/language/en/read';
import { MONTH } from '@/lib/language/en/words/calendar-names';
import { ASKING } from '@/lib/language/en/words/courtesy';
import { readForm } from '@/lib/language/en/words/form';
import { closesWith, isOnly, mentions, opensWith } from '@/lib/language/en/words/prose';
import type { Turn } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import type { Period } from '@/lib/time/when';
import { readSkill } from './briefs';

export type Kind = 'watch' | 'message';

export interface Asked {
  does: 'list' | 'ask' | 'price' | 'check' | 'delete' | 'pause' | 'resume' | 'move' | 'shift' | 'skip' | 'end';
  /** If the verb says which. */
  kind?: Kind;
  name: string;
  /** The new time or condition, the end of a pause, or the days to skip. */
  time: string;
  /** The days to skip, if the grammar has placed them already. */
  period?: Period;
  /** How much later it is to run. */
  seconds?: number;
  /** The words may as well be a task or a remark. */
  isLoose?: boolean;
}

export interface StoredScheduleCandidate {
  type: 'stored-schedule';
  text: string;
  readings: Asked[];
  /** By itself, the message would set a reminder. */
  isTask: boolean;
  /** The user's answer, if the last reply asked about these words. */
  agrees?: boolean;
}

const LONGEST_MESSAGE = 160;
const SHOW = '(list|show|show me|what are) (all? my|the)?';
const STOP = '(stop|cancel|delete|remove)';
const CHANGE = '(move|change|reschedule|switch|set|update|make|lower|raise)';
const FOR_GOOD = '(instead|only|from now on)';
const RUN = '(do|run|open|send|start|give me|i want)';
const WATCHING = '(watching|checking|tracking|monitoring)';
const BOUGHT = '(i|ive|i have)? (bought|booked|got|ordered)';
const UNTIL = '((until|till|for) <time>)';

/** `<words>` is a name and then a time, with nothing between to part them. */
const FORMS: [Asked['does'], form: string, Partial<Asked>?][] = [
  ['list', `what (am i|are you) watching (for me)?|${SHOW} watches|(what|which) watches do i have`, { kind: 'watch' }],
  ['list', `${SHOW} schedules|(what|which) schedules do i have`, { kind: 'message' }],
  [
    'price',
    `((whats|what is) (the price of <name>|<name> price)|how much (is|are) <name>|(is|are) <name> any? cheaper)
      (now|today|yet)?`,
  ],
  [
    'check',
    `(is|are) <name> (back|available|in stock|back in stock) (yet|again|now)?|(has|have) <name> changed yet?
      |any (news|change) (on|about) <name>|(check|look at) <name> (right? now|again)`,
    { kind: 'watch' },
  ],
  ['check', `${RUN} <name> right? now`],
  [
    'ask',
    `(when|what time) is (my|the) next <name>|(when|what time) (does|will|is) <name> (run|open|start)? next?
      |is <name> still (on|set) ((for|on) <time>)?|are you still ${WATCHING} <name>`,
  ],
  [
    'delete',
    `${BOUGHT} <name> so? (you can)? (stop ${WATCHING} (it|them)?|${STOP} (that|the) watch)|(stop|quit) watching <name>?
      |${STOP} the watch (on|for) <name>|unwatch <name>|(dont|do not) watch <name> (any more|anymore)`,
    { kind: 'watch' },
  ],
  ['delete', `${BOUGHT} <name>|stop ${WATCHING} <name>`, { kind: 'watch', isLoose: true }],
  ['delete', 'stop opening <name>', { kind: 'message' }],
  ['skip', '(no|skip|pause|hold|stop) <name> for <time>|stop <name> (on|at) <time>|not <time>'],
  ['pause', `pause opening? <name> (${UNTIL}|while <reason>)?|(no|hold|stop|skip) <name> ${UNTIL}`],
  ['end', '(stop|end) <name> after <time>'],
  ['skip', `(no|skip|(dont|do not) ${RUN}|i dont (want|need)) <words>`],
  ['skip', 'skip the? next? <name> once?'],
  ['delete', `${STOP} <name>`],
  ['resume', `(resume|unpause) opening? <name>|(start|resume) ${WATCHING} <name> again?`],
  [
    'move',
    `${CHANGE} the watch (on|for) <name> to <time>|(check|look at) (<name> (more|less) often|<words> instead?)
      |only? (tell me|let me know|ping me) (when|if) <words> instead?`,
    { kind: 'watch', isLoose: true },
  ],
  ['move', '(check|look) <time> instead?', { kind: 'watch' }],
  ['move', `${CHANGE} <name> to <time> ${FOR_GOOD}?|for <name> ${CHANGE} it to? <time> ${FOR_GOOD}?`],
  ['move', `(${CHANGE}|${RUN})? <words> ${FOR_GOOD}|(make|move) <words>`, { isLoose: true }],
  [
    'move',
    `on <days> ${RUN} <name> at <time> instead?|(${RUN} <name>|<name> me) on <moreDays> (too|as well)`,
    { isLoose: true },
  ],
];

const ACTIONS: Partial<Record<Request['type'], Asked['does']>> = {
  cancel: 'delete',
  pause: 'pause',
  silence: 'pause',
  resume: 'resume',
  restart: 'resume',
  skip: 'skip',
  move: 'move',
  'add-time': 'shift',
  'take-time': 'shift',
};

export function readStoredSchedule(
  text: string,
  request: Request,
  last: Turn | undefined,
  context: TimeContext,
): StoredScheduleCandidate[] {
  const grammar = grammarOf(context);
  const agrees = last?.choices?.some((choice) => choice.agrees && !choice.commands) ? grammar.readYesNo(text) : null;
  if (!last || agrees === null) return candidates(text, request, context);
  return candidates(last.text, grammar.read(last.text, context).request, context).map((it) => ({ ...it, agrees }));
}

function candidates(text: string, request: Request, context: TimeContext): StoredScheduleCandidate[] {
  if (text.length > LONGEST_MESSAGE || readSkill(text) || readWatch(text, context)) return [];
  const order = withoutReason(text);
  const corrected = readCorrection(text) ?? repeatAlone(text, context);
  const changes = fromChange(order === text ? request : read(order, context).request, order);
  // “An hour later” would pass for a new time.
  const readings: Asked[] = [
    ...changes.filter(({ does }) => does === 'shift'),
    ...(corrected ? [{ does: 'move', name: 'it', time: corrected } as const] : []),
    ...fromForms(order),
    ...changes.filter(({ does }) => does !== 'shift'),
  ];
  return readings.length > 0 ? [{ type: 'stored-schedule', text, readings, isTask: request.type === 'create' }] : [];
}

/** "Only on weekdays" */
function repeatAlone(text: string, context: TimeContext): string | undefined {
  const { time } = readForm(text, `${SECOND_THOUGHT}? but? (only|just)? <time> only? please?`) ?? {};
  return time && readWhen(time, context)?.when.repeat ? time : undefined;
}

const AWAY =
  '(im|i am|were|we are|ill be|i will be) (off work?|away|out|not working|travelling|on (holiday|leave|vacation))';
const REASON = `${AWAY}|${BOUGHT}|(its|theyre) too|(i|ive)? changed my mind`;

/** "I'm off on Tuesday, so no brief that day" is "no brief on Tuesday". A reason with an hour may be a request. */
function withoutReason(text: string): string {
  const [first = '', second, third] = text.split(/,? so |, /i);
  if (second === undefined || third !== undefined) return text;
  const [reason, order] = opensWith(first, REASON) ? [first, second] : [second, first];
  if (!opensWith(reason, REASON) || mentions(reason, 'remind|(at|by) DIGITS')) return text;
  const { days } = readForm(reason, `${AWAY} <days>`) ?? {};
  const { rest } = readForm(order, '<rest> (then|that (day|week)|those days)') ?? {};
  if (days && rest) return `${rest} ${days}`;
  // In “got the tickets, stop watching”, the reason has the name.
  const pointsBack = closesWith(order, `it|them|${WATCHING}|(that|the) watch`);
  return pointsBack && !isOnly(reason, BOUGHT) ? text : order;
}

function fromForms(text: string): Asked[] {
  return FORMS.flatMap(([does, form, more]) => {
    const slots = readForm(text, `${SECOND_THOUGHT}? (${ASKING}|you can|just)? please? (${form}) please?`);
    if (!slots) return [];
    const { name = 'it', words, days } = slots;
    // "Until April" ends on its first day, where "for April" would begin on it.
    const isMonth = mentions(text, `until (${MONTH})`) && isOnly(slots.time ?? '', MONTH);
    const time = [slots.time, isMonth && '1', days && `on ${days}`].filter(Boolean).join(' ');
    return (words ? partings(words) : [{ name, time }]).map((parts) => ({ does, ...parts, ...more }));
  });
}

/** The shortest name first, so that no word of the time is taken for a part of it. */
function partings(text: string): Pick<Asked, 'name' | 'time'>[] {
  const words = text.split(/\s+/);
  return words
    .slice(1)
    .map((_, index) => ({ name: words.slice(0, index + 1).join(' '), time: words.slice(index + 1).join(' ') }));
}

/** Whatever words change a reminder change a schedule of that name too. */
function fromChange(said: Request, text: string): Asked[] {
  const request = said.type === 'create' ? said.orChange : said;
  const does = request && ACTIONS[request.type];
  if (!does || !('target' in request) || request.target.unread) return [];
  const { period, clockMinutes } = request.target;
  const name = request.target.name ?? (does === 'shift' && !period && mentions(text, 'it|that') ? 'it' : undefined);
  if (!name) return [];
  if (request.type === 'move') return request.to ? [{ does, name, time: period ? '' : request.to }] : [];
  if (request.type === 'add-time' || request.type === 'take-time') {
    const seconds = (request.seconds ?? 0) * (request.type === 'add-time' ? 1 : -1);
    return [{ does, name, time: '', seconds: period ? 0 : seconds }];
  }
  // The grammar's period for "Tuesday and Thursday" takes in Wednesday.
  if (period) return does === 'resume' || mentions(text, 'and') ? [] : [{ does: 'skip', name, time: '', period }];
  return said.type === 'create' || clockMinutes.length > 0 ? [] : [{ does, name, time: '' }];
}
