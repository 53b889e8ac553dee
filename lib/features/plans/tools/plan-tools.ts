/** Tools that store a plan, and start or stop it. */

import * as z from 'zod';
import * as field from '@/lib/engine/tools/fields';
import { tool } from '@/lib/engine/tools/tool';
import type { StoredPlan, Task } from '@/lib/store/plan';
import { tasksById } from '../planner/task';
import { addPlan, changePlan, controlPlan } from '../repository';
import { tasks, workingHours } from './plan-fields';
import { progressTools } from './progress-tools';

const planFields = z.strictObject({
  title: field.words,
  deadline: field.moment,
  tasks,
  workingHours: workingHours.nullable().optional(),
  oneAtATime: z.boolean().optional(),
  backwards: z.boolean().optional().describe('It should end at the deadline, so only the latest starts ring'),
});

function withProgress(given: Task[], plan: StoredPlan): Task[] {
  const stored = tasksById(plan);
  return given.map((task) => {
    const { startedAtMs, completedAtMs, dropped } = stored.get(task.id) ?? {};
    return { ...task, startedAtMs, completedAtMs, dropped };
  });
}

export const planTools = {
  draft_plan: tool({
    description: 'Stores a plan. Nothing is armed until it is started.',
    input: planFields,
    result: field.created,
    run: ({ deadline: deadlineMs, workingHours, backwards = false, ...given }, engine) =>
      engine.write(async (present) => {
        const plan = await addPlan(
          { ...given, deadlineMs, backwards, workingHours: workingHours ?? undefined },
          present,
        );
        return { id: plan.id };
      }),
  }),

  edit_plan: tool({
    description:
      'Changes the given fields of a plan, and makes it the one that is shown. Tasks keep their progress by id.',
    input: planFields.partial().extend({ id: field.id }),
    result: field.nothing,
    async run({ id, ...changes }, engine) {
      const { deadline, tasks, workingHours, ...plain } = changes;
      await engine.write((present) =>
        changePlan(id, Object.keys(changes).length > 0 ? 'editing' : undefined, present, (plan) => {
          Object.assign(plan, plain, { deadlineMs: deadline ?? plan.deadlineMs });
          if (tasks) plan.tasks = withProgress(tasks, plan);
          if (workingHours !== undefined) plan.workingHours = workingHours ?? undefined;
        }),
      );
      return {};
    },
  }),

  control_plan: tool({
    description: 'Starts a plan, which arms its pings, or stops it.',
    input: z.strictObject({ id: field.id, action: z.enum(['start', 'stop']) }),
    result: field.nothing,
    async run({ id, action }, engine) {
      await engine.write((present) => controlPlan(id, action, present));
      return {};
    },
  }),

  ...progressTools,
};
