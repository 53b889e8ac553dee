/** Tools that move data in and out. Files are read and written in the host; only the storing is done here. */
import * as z from 'zod';
import { openItems } from '@/lib/engine/items/undated';
import { Refusal } from '@/lib/engine/refusal';
import * as field from '@/lib/engine/tools/fields';
import { tool } from '@/lib/engine/tools/tool';
import { counted } from '@/lib/language/en/wording/names';
import { db } from '@/lib/store/database';
import { getMeta, setMeta } from '@/lib/store/meta';
import { closedHere } from './backup/closed-here';
import { isBackup } from './backup/recognise';
import { backUpIfDue } from './backup/weekly';
import { writeBackup } from './backup/write';
import { cancelledBy, withChanges } from './changes';
import { betweenImports, importParts } from './import-queue';
import { inHost } from './in-host';
import { CHANGES } from './job';
import { IMPORT_LIMITS, TOO_LARGE } from './limits';
import { missingFrom, namesOf, partsCancelling } from './missing';
import { CHOSEN_ROLES, DATE_ORDERS } from './tables/choice';

const column = z.int().min(0).max(IMPORT_LIMITS.columns).nullable().optional();
const tableChoice = {
  columns: z
    .strictObject(Object.fromEntries(CHOSEN_ROLES.map((role) => [role, column])))
    .optional()
    .describe('Of a table, counted from 0. Null is no column, and what is left out goes by the headings'),
  dateOrder: z.enum(DATE_ORDERS).optional().describe('Of a table’s dates such as 4/5/2027'),
  hasHeadings: z.boolean().optional().describe('Whether a table’s first row names its columns'),
};
const file = {
  name: field.text,
  text: z.string().max(IMPORT_LIMITS.size, TOO_LARGE).describe('A zip archive is given in base64'),
  ...tableChoice,
};
const table = z.object({
  ...tableChoice,
  headings: z.array(z.string()),
  samples: z.array(z.string()),
  dateExample: z.string().optional(),
  question: z.object({ field: z.enum(['columns', 'dateOrder']), text: z.string() }).optional(),
});
const list = z.string().nullable();
const occurrence = z.object({ title: z.string(), at: z.string() });
const titles = z.object({
  total: z.int(),
  first: z.array(z.object({ title: z.string(), list, at: z.string().optional() })),
});
const warnings = z.array(z.string());

export const interopTools = {
  preview_import: tool({
    description:
      'Lists what a calendar, a list, a table, another app’s export or a backup holds from `from` to just before `until`.',
    input: z.strictObject({ ...file, from: field.moment, until: field.moment, zone: field.zone.optional() }),
    result: z.object({
      format: z.string(),
      occurrences: z.array(occurrence),
      warnings,
      total: z.int(),
      soonest: z.array(occurrence.extend({ repeat: z.string().nullable(), list, change: z.enum(CHANGES).optional() })),
      undated: titles,
      skipped: z.int(),
      backup: z.object({ madeAt: z.string(), holds: z.array(z.string()) }).optional(),
      table: table.optional(),
      missing: titles.optional().describe('What an earlier copy of the same calendar set, and this one lacks'),
      cancelled: titles.optional().describe('What an earlier copy set and this one cancels, which an import deletes'),
    }),
    async run({ from: fromMs, until: untilMs, zone, ...file }, engine) {
      if (untilMs < fromMs) throw new Refusal('invalid_input', 'until: must not be before from');
      const present = await engine.present();
      const context = { ...present, zone: zone ?? present.zone };
      const closed = isBackup(file) ? await closedHere() : undefined;
      const input = { ...file, fromMs, untilMs, closed };
      const { holdings, sources, cancellations, ...preview } = await inHost(engine, {
        name: 'preview',
        input,
        context,
      });
      const soonest = await withChanges(preview.soonest, sources);
      const missing = namesOf(await missingFrom(holdings), context.zone);
      return { ...preview, soonest, missing, cancelled: namesOf(await cancelledBy(cancellations), context.zone) };
    },
  }),

  import_data: tool({
    description:
      'Adds what is still open in a calendar, a list, a table or another app’s export, updating what it added before, or restores a backup.',
    input: z.strictObject({
      ...file,
      removeMissing: z.boolean().optional().describe('Also deletes what the preview lists as `missing`'),
    }),
    result: z.object({
      added: z.int(),
      updated: z.int(),
      cancelled: z.int(),
      skipped: z.int(),
      warnings,
      undoFor: z.string().optional(),
    }),
    async run({ removeMissing, ...input }, engine) {
      const context = await engine.present();
      const { parts, unread, warnings, holdings } = await inHost(engine, { name: 'read', input, context });
      if (removeMissing) parts.push(...partsCancelling(await missingFrom(holdings)));
      const { counts, undoFor } = await importParts(engine, parts, context);
      const {
        added = 0,
        updated = 0,
        cancelled = 0,
        skipped = 0,
        outdated = 0,
        older = 0,
        behind = 0,
        clash = 0,
      } = counts;
      if (outdated) warnings.push(`A newer copy was imported earlier, so ${counted(outdated, 'item')} stayed.`);
      if (older) warnings.push(`Changed or deleted here since the backup, and left so: ${counted(older, 'item')}.`);
      if (clash) warnings.push(`Left out, because one here has the same name: ${counted(clash, 'item')}.`);
      const left = skipped + outdated + older + behind + clash + unread;
      return { added, updated, cancelled, skipped: left, warnings, undoFor };
    },
  }),

  export_data: tool({
    description:
      'Writes a backup (`json`) of everything but keys, tokens and passwords, live calendars’ addresses included, or all that is still to ring or to do as iCalendar (`ics`).',
    input: z.strictObject({ format: z.enum(['json', 'ics']) }),
    result: z.object({ text: z.string() }),
    async run({ format }, engine) {
      if (format === 'json') return { text: await betweenImports(engine, () => writeBackup(engine)) };
      const [{ items: timers }, open] = await betweenImports(engine, () =>
        db.transaction('r', db.timers, db.pings, () =>
          Promise.all([openItems({}, Infinity), db.pings.orderBy('openTimerId').toArray()]),
        ),
      );
      const pings = Map.groupBy(open, ({ timerId }) => timerId);
      const input = timers.map((timer) => ({ timer, pings: pings.get(timer.id) ?? [] }));
      return { text: await inHost(engine, { name: 'writeCalendar', input, context: await engine.present() }) };
    },
  }),

  set_weekly_backup: tool({
    description: 'Turns weekly backups to the downloads folder on, saving the first at once, or off.',
    input: z.strictObject({ on: z.boolean() }),
    result: field.nothing,
    async run({ on }, engine) {
      await engine.write(async ({ nowMs }) =>
        setMeta('weeklyBackup', on ? ((await getMeta('weeklyBackup')) ?? { dueAtMs: nowMs }) : undefined),
      );
      await backUpIfDue(engine);
      return {};
    },
  }),
};
