import { type Length, secondsOf } from '@/lib/language/core/length';
import { endsWith, startsWith } from '@/lib/language/core/search';
import { tokenise } from '@/lib/language/en/words/tokens';
import type { Task, WorkingHours } from '@/lib/store/plan';
import { DEFAULT_WORKING_HOURS } from '@/lib/time/context';
import { DAY_MINUTES } from '@/lib/time/durations';
import { workingDayMinutes } from '../planner/work-clock';
import type { Clause } from './clause';
import { LEFT_ALONE } from './cooking';
import type { Rules } from './rules';

const OPENS_A_WAIT = `wait|waiting|await|(let|leave) _? _? _? (${LEFT_ALONE}|sit|set)|${LEFT_ALONE}|shipping|delivery`;
const ENDS_A_WAIT = 'dries|drying|cures|curing|rises|rests|cools|sets|wait';
const LOOKS_LIKE_A_WAIT = 'dry (run|clean|cleaning|up|the|hair|dishes)|rest of|prove (the|that)';

export function workingHoursOf(
  { window, officeHours, businessDaysOnly }: Rules,
  usersHours = DEFAULT_WORKING_HOURS,
): WorkingHours | undefined {
  if (!window && !businessDaysOnly) return undefined;
  const hours = window ?? (officeHours ? usersHours : { from: 0, to: DAY_MINUTES });
  return { ...hours, businessDaysOnly: businessDaysOnly ?? false };
}

/** Where work keeps to hours, "2 days" of it is two days' hours, and a week has only the days that are worked. */
export function minutesOf(length: Length, hours: WorkingHours | undefined): number {
  if (!hours) return secondsOf(length) / 60;
  const days = (secondsOf(length) - length.seconds) / 60 / DAY_MINUTES;
  const worked = hours.businessDaysOnly && (days % 7 === 0 || length.months > 0) ? Math.round((days * 5) / 7) : days;
  return worked * workingDayMinutes(hours) + length.seconds / 60;
}

function namesWait(title: string): boolean {
  const tokens = tokenise(title);
  return endsWith(tokens, ENDS_A_WAIT) || (startsWith(tokens, OPENS_A_WAIT) && !startsWith(tokens, LOOKS_LIKE_A_WAIT));
}

/** Without its links to other tasks. A length that is missing is 0. */
export function taskOf(clause: Clause, id: string, planHours: WorkingHours | undefined): Task {
  const { title, estimate, optional, limits, rules } = clause;
  const isWait = clause.handsOff || namesWait(title);
  const wait = estimate?.most.workdays ? 'business_days' : isWait ? 'elapsed' : undefined;
  const hours = rules.window ? { businessDaysOnly: false, ...planHours, ...rules.window } : planHours;
  const [minutes = 0, upToMinutes = 0] = (estimate ? [estimate.least, estimate.most] : []).map((length) =>
    minutesOf(length, wait ? undefined : hours),
  );
  const deadlines = limits.flatMap((limit) => (limit.type === 'deadline' ? [limit.atMs] : []));
  return {
    id,
    title: title || id,
    minutes,
    ...(upToMinutes > minutes && { upToMinutes }),
    ...(optional && { optional }),
    ...(wait && { wait }),
    ...(rules.window && { dailyWindow: rules.window }),
    ...(deadlines.length > 0 && { deadlineMs: Math.min(...deadlines) }),
    constraints: limits.filter((limit) => limit.type !== 'deadline'),
  };
}

/** Each task's title, with a count after one that is taken. */
export function idsOf(clauses: Clause[]): string[] {
  const ids = new Set<string>();
  for (const [index, { title }] of clauses.entries()) {
    const name = title.slice(0, 150).toWellFormed() || `task ${index + 1}`;
    let id = name;
    for (let count = 2; ids.has(id); count++) id = `${name} (${count})`;
    ids.add(id);
  }
  return [...ids];
}
