/** Runs, plans and schedules. */
import { MINUTE, SECOND } from '../../unit/support/world';
import { nextAfter } from '../oracle/calendar';
import { Plan } from '../oracle/plan';
import { Schedule } from '../oracle/schedule';
import { iso } from '../oracle/violation';
import { Workout } from '../oracle/workout';
import { type Action, changing, newName, someMoment } from './request';
import { someClockTime, someInterval } from './setting';

const changingPlan = (stage: string, request) =>
  changing(
    Plan,
    ({ state }) => state.stage === stage,
    (plan, scene) => {
      const [tool, input, fields] = request(plan.state, scene);
      return { tool, input: { id: plan.id, ...input }, promise: () => plan.change(fields, scene) };
    },
  );

function someCron(scene) {
  const { minutes } = someClockTime(scene);
  const weekdays = scene.chance.pick([[1, 2, 3, 4, 5], [0]]);
  const words = `${minutes % 60} ${Math.floor(minutes / 60)} * * ${weekdays}`;
  return { words, fields: { rule: { type: 'clock', minutes, weekdays, firstDay: 0 } } };
}

const isKept = ({ state }: Schedule) => !state.isDeleted;

export const UNDERTAKINGS: Record<string, Action> = {
  'start a run': (scene) => {
    const { chance } = scene;
    const seconds = Array.from({ length: chance.between(2, 5) }, () => chance.between(10, 590));
    const creates = new Workout(newName(scene), { stepsMs: seconds.map((length) => length * SECOND) });
    creates.beginStep(scene.nowMs);
    const text = seconds.map((length) => `${creates.name} ${length} seconds`).join('\n');
    return { tool: 'start_run', input: { title: creates.name, text }, creates };
  },
  'control a run': changing(
    Workout,
    ({ state }) => state.endsAtMs,
    (run, scene) => {
      const action = scene.chance.pick(['next', 'skip', 'more', 'pause', 'resume', 'resume', 'stop']);
      return { tool: 'control_run', input: { id: run.id, action }, promise: () => run.control(action, scene) };
    },
  ),

  'draft a plan': (scene) => {
    const { chance, horizonMs } = scene;
    const lengths = Array.from({ length: chance.between(1, 4) }, () => chance.roughly(2, horizonMs / MINUTE / 6));
    const tasks = lengths.map((minutes, at) => ({ id: `t${at}`, lengthMs: minutes * MINUTE }));
    const deadlineMs = someMoment(scene) + horizonMs / 2;
    const creates = new Plan(newName(scene), { tasks, deadlineMs, stage: 'draft', rings: [], told: [] });
    const given = tasks.map(({ id }, at) => ({
      id,
      minutes: lengths[at],
      constraints: at > 0 ? [{ type: 'after_task', task: tasks[at - 1].id }] : [],
    }));
    const input = { title: creates.name, deadline: iso(deadlineMs), tasks: given, backwards: chance.happens(0.3) };
    return { tool: 'draft_plan', input, creates };
  },
  'start a plan': changingPlan('draft', () => ['control_plan', { action: 'start' }, { stage: 'running' }]),
  'stop a plan': changingPlan('running', () => ['control_plan', { action: 'stop' }, { stage: 'over' }]),
  'finish a task': changingPlan('running', ({ tasks: [first, ...tasks] }) => [
    'mark_task',
    { task: first.id, mark: 'done' },
    { tasks },
  ]),
  'move a deadline': changingPlan('running', (_state, scene) => {
    const deadlineMs = someMoment(scene);
    return ['edit_plan', { deadline: iso(deadlineMs) }, { deadlineMs }];
  }),

  schedule: (scene) => {
    const { nowMs, zone } = scene;
    const { words, fields } = scene.chance.pick([someCron, someInterval])(scene);
    const { rule } = fields;
    const nextAtMs = nextAfter(rule, nowMs, zone);
    const creates = new Schedule(newName(scene), { rule, nextAtMs, zone, touchedAtMs: nowMs });
    return { tool: 'schedule_task', input: { message: `Remind me to ${creates.name}`, when: words }, creates };
  },
  'pause or resume a schedule': changing(Schedule, isKept, (schedule, scene) => {
    const paused = scene.chance.happens(0.4);
    const promise = () => {
      schedule.setPaused(paused, scene);
      schedule.forget();
    };
    return { tool: 'edit_schedule', input: { id: schedule.id, paused }, promise };
  }),
  'delete a schedule': changing(Schedule, isKept, (schedule) => ({
    tool: 'delete_schedule',
    input: { id: schedule.id },
    promise: () => Object.assign(schedule.state, { isDeleted: true }),
  })),
};
