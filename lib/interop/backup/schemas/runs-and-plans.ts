import * as z from 'zod';
import type { StoredPlan, Task, WorkingHours } from '@/lib/store/plan';
import { STATUSES } from '@/lib/store/plan';
import type { Procedure, Recipe, Run, RunStep } from '@/lib/store/run';
import type { Step } from '@/lib/store/step';
import { amount, clock, count, edit, flag, hours, id, ms, page, row, text } from './parts';

const stamps = { createdAtMs: ms, updatedAtMs: ms, touchedAtMs: ms, revision: count, edit };

const stepFields = {
  text,
  kind: z.enum(['instruction', 'blocking', 'timed']),
  seconds: amount.nullable(),
  upToSeconds: amount.nullable(),
  handsFree: z.boolean(),
  after: z.array(count),
  endText: text.nullable(),
  name: text.nullable(),
  ownCues: z.array(z.object({ atSeconds: amount, text })).optional(),
};

const recipe = row<Recipe>({
  ingredients: z.array(z.object({ text, group: text.optional() })),
  yield: z.object({ count: amount, text }).optional(),
  scale: amount.optional(),
}).optional();

const waitsBackwards = (steps: Step[]): boolean => steps.every(({ after }, i) => after.every((other) => other < i));
const WAITS_FORWARDS = 'a step waits for one that does not come before it';

const runStep = row<RunStep>({
  ...stepFields,
  state: z.enum(['waiting', 'ready', 'active', 'rung', 'done', 'skipped']),
  startedAtMs: ms.optional(),
  endedAtMs: ms.optional(),
  rungAtMs: ms.optional(),
  timerId: id.optional(),
  restSeconds: amount.optional(),
});

export const run = row<Run>({
  ...stamps,
  id,
  title: text,
  state: z.enum(['draft', 'running', 'paused', 'finished', 'stopped']),
  steps: z.array(runStep).refine(waitsBackwards, WAITS_FORWARDS),
  asksBeforeTimers: z.boolean(),
  setBy: text.optional(),
  recipe,
  told: z.array(count),
  finishByMs: ms.optional(),
  page: page.optional(),
  isDrafted: flag,
});

export const procedure = row<Procedure>({
  id,
  title: text,
  steps: z.array(row<Step>(stepFields)).refine(waitsBackwards, WAITS_FORWARDS),
  asksBeforeTimers: z.boolean(),
  recipe,
  revision: count.optional(),
  updatedAtMs: ms,
  deletedAtMs: ms.optional(),
});

const task = row<Task>({
  id,
  title: text.optional(),
  minutes: amount,
  upToMinutes: amount.optional(),
  optional: flag,
  deadlineMs: ms.optional(),
  constraints: z
    .array(
      z.discriminatedUnion('type', [
        z.object({ type: z.literal('after_task'), task: id }),
        z.object({ type: z.literal('delay_after'), task: id, minutes: amount }),
        z.object({ type: z.enum(['not_before', 'not_after']), atMs: ms }),
        z.object({ type: z.literal('within_window'), startMs: ms, endMs: ms }),
      ]),
    )
    .optional(),
  wait: z.enum(['elapsed', 'business_days']).optional(),
  dailyWindow: hours.optional(),
  startedAtMs: ms.optional(),
  completedAtMs: ms.optional(),
  dropped: flag,
});

export const plan = row<StoredPlan>({
  ...stamps,
  id,
  title: text,
  state: z.enum(['draft', 'running', 'finished', 'stopped']),
  tasks: z.array(task),
  deadlineMs: ms,
  workingHours: row<WorkingHours>({ from: clock, to: clock, businessDaysOnly: z.boolean() }).optional(),
  oneAtATime: flag,
  backwards: z.boolean(),
  isDrafted: flag,
  timerId: id.optional(),
  status: z.enum(STATUSES).optional(),
  checkAtMs: ms.optional(),
});
