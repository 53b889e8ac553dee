/** The rows of a table whose columns are placed: Outlook's, or anyone's. */
import { grammarOf } from '@/lib/language';
import { MINUTE_MS } from '@/lib/time/durations';
import type { Reader } from '../contents';
import { labelled } from '../details';
import { isCalledOff } from '../ics-in/declined';
import { isoOf, midnightOf, momentOf, type Stamp } from '../ics-in/values';
import type { Task } from '../tasks/task';
import type { DateOrder } from './choice';
import { dateOf, isDate, onClock } from './dates';
import { isBlank, isYes, saysDone } from './flags';
import type { Placing, Role } from './place';
import { zoneReader } from './zone-cells';

const TIME_RANGE = /^(\d\d?[:.]\d\d(?: ?[ap]m)?) ?(?:[-–]|to) ?(\d\d?[:.]\d\d(?: ?[ap]m)?)$/i;

function repeatOf(cell: string): Task['repeat'] {
  if (isBlank(cell)) return undefined;
  return /^(RRULE:)?FREQ=/i.test(cell) ? { rrule: cell.replace(/^RRULE:/i, '') } : cell;
}

function minutesOf(cell: string, title: string, { context, warnings }: Reader): number | undefined {
  if (isBlank(cell) || cell === '0') return undefined;
  const [, hours, minutes] = /^(\d\d?):(\d\d)(?::00)?$/.exec(cell) ?? [];
  if (hours) return Number(hours) * 60 + Number(minutes);
  const seconds = grammarOf(context).readLength(cell.slice(0, 100).normalize('NFKC'), 60);
  if (!seconds) warnings.add('A length that could not be read was left out', title);
  return seconds ? seconds / 60 : undefined;
}

export function rowTasks(
  rows: string[][],
  { at, holdsEvents }: Placing,
  order: DateOrder | undefined,
  reader: Reader,
): Task[] {
  const { context, warnings } = reader;
  const zoneOf = zoneReader(reader);
  const isOutlooks = holdsEvents && at.reminderOn !== undefined;
  const tasks = rows.map((row): Task => {
    const cell = (role: Role): string => row[at[role] ?? -1] ?? '';
    // A notification shows no notes, and whoever gives a medicine needs its dose.
    const title = cell('title') && !isBlank(cell('dose')) ? `${cell('title')} ${cell('dose')}` : cell('title');
    const zone = zoneOf(cell('zone'), title);
    const isAllDay = isYes(cell('allDay')) || /^all[ -]day$/i.test(cell('time'));
    const stampAt = (date: string, time: string): Stamp | undefined => {
      const { due } = dateOf(date, time, order);
      return due && onClock(due, zone);
    };
    const isDue = !isBlank(cell('date')) || isBlank(cell('start'));
    const [date, times] = isDue ? [cell('date'), cell('time')] : [cell('start'), cell('startTime')];
    const [, time = times, endTime = cell('endTime')] = TIME_RANGE.exec(times) ?? [];
    const { due: written, words } = dateOf(date, isAllDay ? '' : time, order);
    const repeat = repeatOf(cell('repeat'));
    const timeAlone = written || words || isBlank(time) ? '' : times;
    const isOfRepeat = timeAlone && typeof repeat === 'string';
    if (timeAlone && !isOfRepeat) warnings.add('Kept with no time, having a time of day but no date', title);
    const due = written && (isAllDay ? { wallMs: midnightOf(written.wallMs), isDate: true } : onClock(written, zone));
    const end = cell('end') || endTime ? stampAt(cell('end') || date, endTime) : undefined;
    const spanMs = due?.isDate === false && end?.isDate === false ? momentOf(end, context) - momentOf(due, context) : 0;
    const isReminded = at.reminderOn === undefined || isYes(cell('reminderOn'));
    const alarm = isReminded
      ? stampAt(cell('reminderDate') || (cell('reminderTime') && date), cell('reminderTime'))
      : undefined;
    const start = isDue ? stampAt(cell('start'), cell('startTime')) : undefined;
    const done = cell('done');
    return {
      title,
      isDone:
        (isOutlooks && isCalledOff(title)) || isYes(done) || saysDone(done) || saysDone(cell('status')) || isDate(done),
      isEvent: holdsEvents,
      due,
      words,
      zone,
      repeat: isOfRepeat ? `${repeat} at ${time}` : repeat,
      // "When it starts" is midnight for a whole day, which nobody asked to be woken at.
      alarms: alarm && !(due?.isDate && alarm.wallMs === due.wallMs) ? [alarm] : undefined,
      list: cell('list'),
      url: cell('url'),
      minutes: minutesOf(cell('minutes'), title, reader) ?? spanMs / MINUTE_MS,
      notes: [
        cell('notes'),
        labelled('Location', cell('location')),
        labelled('Tags', cell('tags')),
        labelled('Starts', start && start.wallMs !== due?.wallMs ? isoOf(start) : ''),
        labelled('Time', isOfRepeat ? '' : timeAlone),
      ],
    };
  });
  return at.allDay === undefined && at.time === undefined ? withWholeDays(tasks, reader) : tasks;
}

/** Databases and spreadsheets write a day as its midnight. That shows in there being no other time in the table. */
function withWholeDays(tasks: Task[], { warnings }: Reader): Task[] {
  const timed = tasks.flatMap(({ due }) => (due?.isDate === false ? due : []));
  if (timed.length === 0 || timed.some(({ wallMs, zone }) => zone || wallMs !== midnightOf(wallMs))) return tasks;
  warnings.add('Every time is midnight, so the dates were read as whole days');
  return tasks.map((task) => ({ ...task, due: task.due && { wallMs: task.due.wallMs, isDate: true } }));
}
