/** "I fed the cat" takes a message only if the user has such an item. With a time, it reaches that occurrence. */

import { apply } from '@/lib/engine/commands/apply';
import { isDone } from '@/lib/engine/items/log';
import { searchByName } from '@/lib/engine/items/match';
import { distinct, recentTimers, timersById } from '@/lib/engine/items/queries';
import { toDosNamed } from '@/lib/engine/items/to-dos';
import type { Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { chatWordingOf, grammarOf } from '@/lib/language';
import type { DoneReport } from '@/lib/language/core/done-report';
import { BARE_TARGET } from '@/lib/language/core/reading';
import type { Command, RecordCommand } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import { daysFromToday } from '@/lib/time/wall-clock';
import type { Candidate } from '../read/intent';
import { askToConfirm, askWhich } from '../reply/ask';
import { confirmChange } from '../reply/confirm';
import { confirmRecord } from '../reply/was-done';
import { about } from './about-items';
import { decideChange } from './change-items';
import type { Heard } from './heard';
import { withNote } from './occurrence-notes';
import { type Due, occurrencesReported } from './reported-occurrence';

const WORDS_SEARCHED = 6;
const TIMERS_SEARCHED = 500;
const MOST_TIMERS = 10;
const MOST_OFFERED = 4;

interface Told {
  timers: Timer[];
  isSure: boolean;
}

async function timersToldOf(
  { deed, things, time, namesOnlyDoses, isOfAll }: DoneReport,
  { thread, present }: Heard,
): Promise<Told> {
  const { tellsOf } = grammarOf(present).dialogue;
  if (things.length === 0) {
    // "Took it at 7" is about what was last spoken of, or has just rung.
    const rung = thread.inMind?.rung ?? [];
    if (!time) {
      const told = rung.filter(({ title }) => tellsOf(deed, title));
      return { timers: told, isSure: told.every(({ title }) => tellsOf(deed, title) === 'sure') };
    }
    const timers = rung.length > 0 ? rung : await timersById(thread.last?.timerIds ?? []);
    return { timers: timers.filter(({ repeat, deletedAtMs }) => repeat && !deletedAtMs), isSure: true };
  }
  const searches = things.slice(0, WORDS_SEARCHED).flatMap((thing) => [searchByName(thing), toDosNamed(thing)]);
  const found = distinct((await Promise.all(searches)).flat());
  const { sure, likely = [] } = Object.groupBy(found, ({ title }) => tellsOf(deed, title) ?? 'none');
  if (namesOnlyDoses && !sure && likely.length === 0) {
    const rung = (await recentTimers(TIMERS_SEARCHED)).filter(
      ({ repeat, lastRangAtMs, deletedAtMs }) => repeat && lastRangAtMs && !deletedAtMs,
    );
    const inMindIds = isOfAll ? thread.inMind?.rung.map(({ id }) => id) : thread.last?.timerIds;
    const spokenOf = rung.filter(({ id }) => inMindIds?.includes(id));
    return { timers: (spokenOf.length > 0 ? spokenOf : rung).slice(0, MOST_TIMERS), isSure: false };
  }
  return { timers: (sure ?? likely).slice(0, MOST_TIMERS), isSure: sure !== undefined };
}

export async function decideDoneReport(
  { report, chosen }: Candidate & { type: 'done-report' },
  heard: Heard,
): Promise<Decision | undefined> {
  const { present } = heard;
  const { type } = heard.reading.byItself.request;
  const isPlainOrder = report.things.length === 0 && !report.time && type !== 'other';
  if (isPlainOrder) return undefined;
  const { timers, isSure } = chosen ? { timers: chosen, isSure: true } : await timersToldOf(report, heard);
  const [timer, another] = timers;
  if (!timer) return undefined;
  const isOfRecord =
    timers.every(({ repeat }) => repeat) || (report.time && timers.every(({ listing }) => listing?.unansweredCount));
  if (isOfRecord)
    return about(timers, heard, {
      sureCommands: async () => (isSure ? sureRecord(report, timers, heard) : undefined),
      carryOut: () => record(report, timers, isSure, heard),
    });
  if (report.outcome !== 'done' || (!chosen && !['other', 'create', 'move'].includes(type))) return undefined;

  // This morning's meal is not tonight's, and feeding the cat is only half of "feed the cat and the dog".
  const { isDoneOnlyOnce } = grammarOf(present).dialogue;
  const isThisOne = timer.isUndated || timer.listing?.unansweredCount || isDoneOnlyOnce(report.deed);
  if (!chosen && (another || !isSure || !isThisOne))
    return about(timers, heard, { carryOut: async () => askWhich(timers, { because: 'done-report' }, present) });
  return about(timers, heard, decideChange({ type: 'done', target: BARE_TARGET }, timers, heard));
}

function commandFor({ timer, entry, atMs }: Due, { outcome, note }: DoneReport): RecordCommand {
  return { type: 'record', id: timer.id, occurrenceAtMs: entry.dueAtMs, outcome, atMs, note: withNote(entry, note) };
}

async function sureRecord(report: DoneReport, timers: Timer[], { present }: Heard): Promise<Command[] | undefined> {
  const { due, isSure } = await occurrencesReported(report, timers, present);
  const [only, another] = due;
  const isPlain = only && !another && isSure && report.outcome !== 'missed' && !saysNothingNew(only, report);
  return isPlain ? [commandFor(only, report)] : undefined;
}

async function record(report: DoneReport, timers: Timer[], isNamedSurely: boolean, heard: Heard): Promise<Outcome> {
  const { present } = heard;
  const wording = chatWordingOf(present).record;
  const { due, isSure } = await occurrencesReported(report, timers, present);
  const [first, another] = due;
  if (!first) return { reply: wording.wasNotDue(timers.map(({ title }) => title)), timers };
  const labelOf = ({ timer, entry }: Due): string => wording.offer(timer.title, entry.dueAtMs, report.outcome, present);
  if (another && report.isOfAll && isSure && isNamedSurely) {
    const commands = due.map((it) => commandFor(it, report));
    return confirmRecord(commands, await apply(commands, present), present);
  }
  if (another && report.isOfAll && due.length === timers.length && distinct(due.map(({ timer }) => timer)).length > 1) {
    const commands = due.map((it) => commandFor(it, report));
    return { ...askToConfirm(wording.isThisMeant(due.map(labelOf).join('; ')), commands, present), timers };
  }
  if (another) {
    const each = due.slice(0, MOST_OFFERED).map((it) => ({ label: labelOf(it), commands: [commandFor(it, report)] }));
    const together = [...Map.groupBy(due, ({ timer }) => timer).entries()]
      .filter(([, own]) => own.length > 1 && report.time?.momentsMs.length === 0)
      .map(([{ title }, own]) => ({
        label: wording.offerAll(
          title,
          own.map(({ entry }) => entry.dueAtMs),
          report.outcome,
          present,
        ),
        commands: own.map((it) => commandFor(it, report)),
      }));
    const [only, second] = report.isOfAll ? together : [];
    if (only && !second) return { ...askToConfirm(wording.isThisMeant(only.label), only.commands, present), timers };
    const choices = only ? together : [...each, ...together];
    return { reply: wording.whichOne(choices.map(({ label }) => label)), choices, timers };
  }

  const { timer, entry } = first;
  if (saysNothingNew(first, report))
    return { reply: wording.already(wording.line(timer.title, entry, present)), timers: [timer] };
  const commands = [commandFor(first, report)];
  // Whoever forgot today's pill may take it yet.
  const mayYetBeDone = report.outcome === 'missed' && daysFromToday(entry.dueAtMs, present) >= 0;
  if (!isSure || !isNamedSurely || mayYetBeDone)
    return { ...askToConfirm(wording.isThisMeant(labelOf(first)), commands, present), timers: [timer] };
  const change = await apply(commands, present);
  const onlyAnswers = !report.time && !report.note && report.outcome === 'done' && change.settled.length > 0;
  return onlyAnswers
    ? confirmChange({ type: 'done', target: BARE_TARGET }, change, present)
    : confirmRecord(commands, change, present);
}

function saysNothingNew({ entry, atMs }: Due, { outcome, note }: DoneReport): boolean {
  if (note && !entry.note?.includes(note)) return false;
  return outcome === 'done'
    ? isDone(entry) && (atMs ?? entry.answeredAtMs) === entry.answeredAtMs
    : entry.state === outcome;
}
