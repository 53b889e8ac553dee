/** Tools that change timers. Each turns its input into Commands, and each change can be undone. */

import { z } from 'zod';
import { wordingOf } from '@/lib/language';
import type { Command } from '@/lib/store/command';
import { NAMED_TIMES } from '@/lib/store/command';
import { setMeta } from '@/lib/store/meta';
import type { Present } from '@/lib/store/settings';
import { apply } from '../commands/apply';
import type { Engine } from '../engine';
import { LIMITS } from '../items/limits';
import { withNewEnd } from '../items/new-end';
import { isOpen, timersById } from '../items/queries';
import { TIMERS_IN_A_SLICE } from '../items/slices';
import { currentMoment, ringsAt } from '../items/status';
import { movableIds } from '../items/travel';
import { listAsWritten } from '../items/undated';
import { undoChange } from '../items/undo';
import { Refusal } from '../refusal';
import { cancelMany } from './cancel-many';
import * as field from './fields';
import type { Tool } from './tool';
import { tool } from './tool';

const MAX_SECONDS = 366 * 24 * 3600;

const pingId = field.id.optional().describe('Answers this ping alone, as its notification does');
const addedSeconds = z.int().min(-MAX_SECONDS).max(MAX_SECONDS);
const oneTimer = z.strictObject({ id: field.id });

const relativeTime = z.union([
  z.strictObject({ inSeconds: z.int().min(1).max(MAX_SECONDS) }),
  z.strictObject({ named: z.enum(NAMED_TIMES) }),
]);

const about = {
  id: field.id,
  shownPingId: field.id.optional().describe('Refuses the command once this ping is closed'),
};

const buttonCommand = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('done'), ...about, pingId }),
  z.strictObject({ type: z.literal('snooze'), ...about, until: z.union([relativeTime, field.when]), pingId }),
  z.strictObject({ type: z.literal('add-time'), ...about, seconds: addedSeconds }),
  z.strictObject({
    type: z.literal('record'),
    id: field.id,
    occurrenceAtMs: z.int(),
    outcome: z.enum(['done', 'skipped', 'missed']).optional(),
    atMs: z.int().optional().describe('When it was done'),
    note: field.text.optional(),
  }),
  z.strictObject({ type: z.enum(['skip', 'pause', 'resume', 'cancel', 'restore']), ...about }),
]);

/** The Commands that can come in a message: those that a button or a notification sends. */
export type ButtonCommand = z.output<typeof buttonCommand>;

/** A snooze's time may be words that the user typed. */
function withTimeRead(command: ButtonCommand, present: Present): Command {
  if (command.type !== 'snooze') return command;
  const { until } = command;
  return { ...command, until: typeof until === 'string' ? field.resolveWhen('commands.until', until, present) : until };
}

type Nothing = Record<string, never>;

async function applyNow(commands: Command[], engine: Engine): Promise<Nothing> {
  await engine.write((present) => apply(commands, present));
  return {};
}

/** An id that is given twice is meant once. */
function forEach(ids: string[], commandFor: (id: string) => Command): Command[] {
  return [...new Set(ids)].map(commandFor);
}

function simpleTool(
  type: 'cancel' | 'skip' | 'pause' | 'resume' | 'restart' | 'restore',
  description: string,
): Tool<typeof oneTimer, typeof field.nothing> {
  return {
    description,
    input: oneTimer,
    result: field.nothing,
    run: ({ id }, engine) => applyNow([{ type, id }], engine),
  };
}

export const changeTools = {
  apply_commands: tool({
    description: 'Carries out commands, as the buttons do: all of them, as one change to undo, or none.',
    input: z.strictObject({ commands: z.array(buttonCommand).min(1).max(LIMITS.rows) }),
    result: z.object({
      skipped: z.int().describe('Occurrences that were skipped, as one is that is snoozed onto another'),
    }),
    async run({ commands }, engine) {
      const onlyDeletes = commands.every((command) => command.type === 'cancel' && !command.shownPingId);
      if (onlyDeletes && commands.length > TIMERS_IN_A_SLICE) {
        await cancelMany([...new Set(commands.map(({ id }) => id))], engine);
        return { skipped: 0 };
      }
      return engine.write(async (present) => {
        const { settled } = await apply(
          commands.map((command) => withTimeRead(command, present)),
          present,
        );
        return { skipped: settled.filter(({ fate }) => fate?.kind === 'skipped').length };
      });
    },
  }),

  cancel_timer: simpleTool('cancel', 'Deletes a timer with all its pings and repeats.'),
  restore_item: simpleTool('restore', 'Brings back an item that was deleted in the last 30 days.'),
  skip_occurrence: simpleTool('skip', 'Skips the current occurrence of a repeat.'),
  pause_timer: simpleTool('pause', 'Stops a countdown’s clock, or keeps a reminder from ringing.'),
  resume_timer: simpleTool('resume', 'Lets a paused timer go on.'),
  restart_timer: simpleTool('restart', 'Starts a countdown again from its full length.'),

  complete_timers: tool({
    description: 'Marks what rang as done, or else the next occurrence. Later pings and repeats stay.',
    input: z.strictObject({ ids: field.ids, pingId }),
    result: field.nothing,
    run: ({ ids, pingId }, engine) =>
      applyNow(
        forEach(ids, (id) => ({ type: 'done', id, pingId })),
        engine,
      ),
  }),

  cancel_timers: tool({
    description: 'Deletes several timers, as one change to undo.',
    input: z.strictObject({ ids: field.ids }),
    result: field.nothing,
    async run(input, engine) {
      const ids = [...new Set(input.ids)];
      if (ids.length <= TIMERS_IN_A_SLICE)
        return applyNow(
          ids.map((id) => ({ type: 'cancel', id })),
          engine,
        );
      await cancelMany(ids, engine);
      return {};
    },
  }),

  snooze_timers: tool({
    description: 'Makes what rang ring again later, or puts off what has not rung yet.',
    input: z.strictObject({ ids: field.ids, until: field.when, pingId }),
    result: field.nothing,
    run: (input, engine) =>
      engine.write(async (present) => {
        const until = field.resolveWhen('until', input.until, present);
        const commands = forEach(input.ids, (id) => ({ type: 'snooze', id, until, pingId: input.pingId }));
        await field.blaming('until', apply(commands, present));
        return {};
      }),
  }),

  add_time: tool({
    description: 'Adds time to a timer, or with negative seconds takes it off. One that has rung starts from now.',
    input: z.strictObject({ id: field.id, seconds: addedSeconds }),
    result: field.nothing,
    run: ({ id, seconds }, engine) => field.blaming('seconds', applyNow([{ type: 'add-time', id, seconds }], engine)),
  }),

  edit_timer: tool({
    description:
      'Changes the given fields of an item; null takes one away. Of a repeat, a new moment moves one occurrence unless scope says.',
    input: z.strictObject({
      id: field.id,
      title: field.words.optional(),
      when: field.when.nullable().optional(),
      scope: z.enum(['occurrence', 'series']).default('occurrence'),
      from: field.moment.optional().describe('Of a repeat, the time that `when` moves, if it is not the next'),
      priority: field.priority.optional(),
      nagMinutes: field.nagMinutes.nullable().optional(),
      list: field.list.nullable().optional(),
      notes: field.text.nullable().optional(),
      location: field.text.nullable().optional(),
      url: field.url.nullable().optional(),
      minutes: field.minutes.nullable().optional(),
      addWarnings: field.warnings.optional(),
      dropWarnings: field.warnings.optional(),
    }),
    result: field.nothing,
    run: ({ id, when, scope, from, list, minutes, addWarnings, dropWarnings, ...details }, engine) =>
      engine.write(async (present) => {
        const filedIn = list && (await listAsWritten(list));
        const warnings = { warnings: addWarnings?.length ? addWarnings : undefined, droppedWarnings: dropWarnings };
        const commands: Command[] = [
          { type: 'edit', id, ...details, ...warnings, list: filedIn, durationMinutes: minutes },
        ];
        if (when === null) commands.unshift({ type: 'clear-time', id });
        else if (when !== undefined) {
          const [timer] = await timersById([id]);
          // Any other moment would be added to the repeat.
          if (timer && from !== undefined && !ringsAt(timer, from, present))
            throw new Refusal('not_found', wordingOf(present).refusals.wasNotDueThen(timer.title));
          const fromMs = from ?? (isOpen(timer) ? currentMoment(timer) : undefined);
          const to = (timer && withNewEnd(timer, when, present)) ?? field.resolveWhen('when', when, present, fromMs);
          commands.unshift({ type: 'move', id, to, scope, occurrenceAtMs: from });
        }
        await field.blaming('when', apply(commands, present));
        return {};
      }),
  }),

  undo: tool({
    description:
      'Takes back the last change whose timers have not rung since, or the last that touched the given timer.',
    input: z.strictObject({ id: field.id.optional() }),
    result: z.object({ changed: z.array(z.string()) }),
    async run({ id }, engine) {
      const [{ timers }, laterIds] = await engine.writeWithChores((present) => undoChange(present, { id }));
      return { changed: [...timers.map((timer) => timer.id), ...laterIds] };
    },
  }),

  answer_travel: tool({
    description: 'After a change of zone, moves one-off reminders to the same clock time here, or leaves them.',
    input: z.strictObject({ move: z.boolean() }),
    result: z.object({ changed: z.array(z.string()) }),
    run: (input, engine) =>
      engine.write(async (present) => {
        await setMeta('travel', undefined);
        const ids = input.move ? await movableIds(present) : [];
        if (ids.length > 0)
          await apply(
            forEach(ids, (id) => ({ type: 'keep-clock-time', id })),
            present,
          );
        return { changed: ids };
      }),
  }),
};
