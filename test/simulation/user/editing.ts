/** What the user does to reminders that are set. */
import { DAY, MINUTE, SECOND } from '../../unit/support/world';
import { dayAt, place } from '../oracle/calendar';
import { pendingOf, Reminder, rungOf } from '../oracle/reminder';
import * as promised from '../oracle/reminder-changes';
import { iso } from '../oracle/violation';
import { type Action, changing, someMoment } from './request';
import { someClockRepeat, someClockTime, someInterval } from './setting';

const isOpen = ({ rings }) => rings.length > 0;

/** `request` gives the input besides the id, and the change that it promises. */
function editing(tool: string, request, fits: (state) => unknown = () => true): Action {
  return changing(
    Reminder,
    ({ state }) => isOpen(state) && fits(state),
    (reminder, scene) => {
      const [input, change] = request(scene, reminder.state);
      const ids = tool.endsWith('_timers') ? { ids: [reminder.id] } : { id: reminder.id };
      return { tool, input: { ...ids, ...input }, promise: () => change(reminder.state, scene) };
    },
  );
}

const simply = (tool: string, change, fits?) => editing(tool, () => [{}, change], fits);
const isRunning = ({ pausedAtMs }) => pausedAtMs === undefined;

export const EDITING: Record<string, Action> = {
  answer: simply('complete_timers', promised.complete, (state) => rungOf(state).length > 0),
  done: simply('complete_timers', promised.complete),
  skip: simply('skip_occurrence', promised.skip, ({ rule }) => rule),
  cancel: simply('cancel_timer', (state) => Object.assign(state, { rings: [] })),
  pause: simply('pause_timer', (state, { nowMs }) => Object.assign(state, { pausedAtMs: state.pausedAtMs ?? nowMs })),
  resume: simply('resume_timer', promised.resume, (state) => !isRunning(state)),
  restart: simply('restart_timer', promised.restart, ({ countdownMs }) => countdownMs),
  snooze: editing('snooze_timers', (scene) => {
    const untilMs = someMoment(scene);
    return [{ until: iso(untilMs) }, (state) => promised.snooze(state, untilMs, scene)];
  }),
  move: editing(
    'edit_timer',
    (scene) => {
      const toMs = someMoment(scene);
      return [{ when: iso(toMs) }, (state) => promised.move(state, toMs, scene)];
    },
    isRunning,
  ),
  'add time': editing('add_time', (scene) => {
    const seconds = scene.chance.pick([60, 300, -300]);
    return [{ seconds }, (state) => promised.addTime(state, seconds * SECOND, scene)];
  }),
  'new repeat': editing('edit_timer', (scene) => {
    const { words, fields } = scene.chance.pick([someClockRepeat, someInterval])(scene);
    return [{ when: words }, (state) => promised.replaceRepeat(state, fields, scene.nowMs, scene)];
  }),
  'move series': editing(
    'edit_timer',
    (scene, before) => {
      const { minutes } = someClockTime(scene);
      const day = dayAt(promised.currentOf(before).dueAtMs, scene.zone);
      const toMs = place(day * DAY + Math.max(minutes, 4 * 60) * MINUTE, scene.zone);
      const rule = { ...before.rule, minutes: Math.max(minutes, 4 * 60) };
      // After the clock is set back, what has rung may lie beyond the next one, which moves with it.
      const nextMs = before.rings.find(({ leadsSeries }) => leadsSeries)?.dueAtMs ?? toMs;
      const firstDay = Math.min(day, dayAt(nextMs, scene.zone));
      const afterMs = Math.max(scene.nowMs, place(firstDay * DAY, scene.zone) - 1);
      return [{ when: iso(toMs), scope: 'series' }, (state) => promised.replaceRepeat(state, { rule }, afterMs, scene)];
    },
    (state) => state.rule && state.zone && isRunning(state),
  ),
  nag: editing('edit_timer', ({ chance, horizonMs }) => {
    const nagMinutes = horizonMs < DAY && chance.happens(0.7) ? chance.between(20, 60) : null;
    return [{ nagMinutes }, (state) => Object.assign(state, { nagMs: nagMinutes * MINUTE })];
  }),
  priority: editing('edit_timer', ({ chance }) => {
    const isCritical = chance.happens(0.5);
    const change = (state) => {
      for (const own of [state, ...pendingOf(state).filter(({ isWarning }) => !isWarning)]) own.isCritical = isCritical;
    };
    return [{ priority: isCritical ? 'critical' : 'normal' }, change];
  }),
  'move to local time': (scene) => ({
    tool: 'answer_travel',
    input: { move: true },
    promise() {
      for (const subject of scene.oracle.subjects) {
        if (!(subject instanceof Reminder && promised.canMoveToLocalTime(subject.state, scene))) continue;
        promised.moveToLocalTime(subject.state, scene);
        subject.forget();
      }
    },
  }),
};
