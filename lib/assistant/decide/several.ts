/** A message with several requests, of which some are about stored items. All of them are carried out, or none. */

import { apply } from '@/lib/engine/commands/apply';
import type { Change } from '@/lib/engine/items/change';
import { timersMentioned } from '@/lib/engine/items/match';
import { timersById } from '@/lib/engine/items/queries';
import { Refusal } from '@/lib/engine/refusal';
import type { Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { chatWordingOf, grammarOf } from '@/lib/language';
import type { Command } from '@/lib/store/command';
import type { Present } from '@/lib/store/settings';
import { handOver } from '../model/hand-over';
import { isOneClause, type Stretch } from '../read/several';
import { confirmNew, confirmOffer } from '../reply/confirm';
import { confirmRecord } from '../reply/was-done';
import { type Heard, hear } from './heard';

type Decide = (heard: Heard) => Promise<Decision>;

/** A stretch of the message, with what it comes to. It has neither commands nor an answer if it needs a question. */
interface Part {
  stretch: Stretch;
  commands?: Command[];
  /** Whether or not that is sure. */
  changesStored?: boolean;
  answer?: Decision;
}

function changedIds(parts: Part[]): string[] {
  return [...new Set(parts.flatMap(({ commands = [] }) => commands.flatMap((it) => ('id' in it ? it.id : []))))];
}

function isSure({ stretch, commands, answer }: Part): boolean {
  return Boolean(commands?.length || answer || stretch.kind === 'aside');
}

/** "They can't do the 9th, so it's the 23rd" is one change, and not a cancel and a move. A new title goes with any. */
function areAtOdds(parts: Part[]): boolean {
  const retimed = parts.filter(({ commands }) => commands?.some(({ type }) => type !== 'edit'));
  return retimed.flatMap((part) => changedIds([part])).length > changedIds(retimed).length;
}

/** In a later request, "it" is what the one before changed. */
function hearStretch({ text, lentDayMs }: Stretch, before: Part[], heard: Heard): Heard {
  const { thread } = heard;
  const present = { ...heard.present, nowMs: lentDayMs ?? heard.present.nowMs };
  const message = { text, isPart: true };
  const previous = before.findLast(({ commands }) => commands);
  if (!previous || !thread.last) return hear(message, previous ? {} : thread, undefined, present);
  const timerIds = changedIds([previous]);
  const isSame = timerIds.join() === thread.last.timerIds.join();
  return hear(
    message,
    isSame ? thread : { last: { ...thread.last, timerIds, created: undefined } },
    undefined,
    present,
  );
}

async function mayMeanOtherwise(stretch: Stretch, commands: Command[], previous: Part | undefined): Promise<boolean> {
  // In "remind me to ring the gym and cancel my membership" the task goes on.
  if (commands.some(({ type }) => type !== 'create'))
    return stretch.followsAnd && previous?.stretch.isUnasked === false && changedIds([previous]).length === 0;
  if (!stretch.isUnasked) return false;
  // In "cancel the gym, and the dentist on friday" the verb may go on.
  return stretch.kind === 'unclear' || stretch.isSentence || (await timersMentioned(stretch.text)).length > 0;
}

/** In "gave Noah his syrup, remind me again in 6 hours" it is the syrup that is to ring, and not whatever waits. */
function asksAgainAfterDeed({ text }: Stretch, asides: string[], { present }: Heard): boolean {
  const { dialogue, read } = grammarOf(present);
  const tellsOfADeed = (aside: string): boolean =>
    Boolean(dialogue.readDoneReport({ text: aside, reading: read(aside, present) }, present)?.things.length);
  return dialogue.readAgain(text, present) !== undefined && asides.some(tellsOfADeed);
}

function isAnswer({ commands }: Part): boolean {
  return Boolean(commands?.every(({ type }) => type === 'record' || type === 'done'));
}

function isRecord({ commands = [] }: Part): boolean {
  return commands.some(({ type }) => type === 'record');
}

/** "(Took the aspirin,) remind me in 6 hours" is about the aspirin, and leaves its own times alone. */
async function reminderAfterDose(
  previous: Part,
  { text }: Stretch,
  { present }: Heard,
): Promise<Command[] | undefined> {
  const { dialogue, read } = grammarOf(present);
  const { request } = read(text, present);
  const [item] = request.type === 'create' ? request.items : [];
  const when = dialogue.readAgain(text, present) ?? (item?.kind === 'reminder' && !item.title && item.when);
  const [timer, another] = await timersById(changedIds([previous]));
  return timer && !another && when && !when.repeat
    ? [{ type: 'create', kind: 'reminder', title: timer.title, when }]
    : undefined;
}

async function partOf(stretch: Stretch, before: Part[], heard: Heard, decide: Decide): Promise<Part> {
  const previous = before.findLast(({ commands }) => commands);
  const again =
    previous && isAnswer(previous) && isOneClause(stretch)
      ? await reminderAfterDose(previous, stretch, heard)
      : undefined;
  if (again) return { stretch, commands: again };
  // What the request before sets is not stored yet, so nothing can point at it.
  if (stretch.pointsBack && previous && changedIds([previous]).length !== 1) return { stretch };
  // "It" may be an item that only an aside has named.
  const asides = before.filter(({ commands }) => !commands).map((part) => part.stretch.text);
  const isNamedAside = (await timersMentioned(asides.join(' '))).length > 0;
  if (stretch.pointsBack && (isNamedAside || asksAgainAfterDeed(stretch, asides, heard))) return { stretch };
  if (stretch.kind === 'time') return { stretch };
  const decision = await decide(hearStretch(stretch, before, heard));
  if (stretch.kind === 'question') return { stretch, answer: decision };
  try {
    const commands = await decision.sureCommands?.();
    const changesStored = commands?.some(({ type }) => type !== 'create');
    if (changesStored && isNamedAside && (await timersMentioned(stretch.text)).length === 0) return { stretch };
    const isInDoubt = commands && (await mayMeanOtherwise(stretch, commands, previous));
    return { stretch, changesStored, commands: isInDoubt ? undefined : commands };
  } catch (error) {
    if (error instanceof Refusal) return { stretch };
    throw error;
  }
}

/** From each place on, the shortest stretch that is sure: "not Pierre" needs the ", Camille" after it. */
async function partsOf(stretches: Stretch[], heard: Heard, decide: Decide): Promise<Part[]> {
  const parts: Part[] = [];
  for (let from = 0; ; ) {
    const tried: Part[] = [];
    for (const stretch of stretches.filter((it) => it.from === from)) {
      tried.push(await partOf(stretch, parts, heard, decide));
      if (tried.some((it) => isSure(it) && !isRecord(it))) break;
    }
    // "Took the metformin" is sure, but may go on with "and the aspirin".
    const ofMore = tried.some(isRecord) ? tried.find((it) => isAnswer(it) && changedIds([it]).length > 1) : undefined;
    const part = ofMore ?? tried.find(isSure) ?? tried[0];
    if (!part) return parts;
    parts.push(part);
    from = part.stretch.until;
  }
}

/** A repeat's next time would not show that a dose was recorded. */
async function confirmAll(commands: Command[], change: Change, present: Present): Promise<Outcome> {
  const records = commands.filter((command) => command.type === 'record');
  if (records.length === 0) return confirmOffer(change, present);
  const recorded = await confirmRecord(records, change, present);
  const timers = change.timers.filter(({ id }) => !records.some((record) => record.id === id));
  const confirm = commands.every(({ type }) => type === 'record' || type === 'create') ? confirmNew : confirmOffer;
  const others = timers.length > 0 ? [confirm({ ...change, timers }, present).reply] : [];
  return { ...recorded, reply: [recorded.reply, ...others].join('\n') };
}

/** Undefined if the message is one request, or only sets new items, which its reading as a whole does better. */
export async function decideSeveral(stretches: Stretch[], heard: Heard, decide: Decide): Promise<Decision | undefined> {
  const { present } = heard;
  const parts = await partsOf(stretches, heard, decide);
  const requests = parts.filter(({ stretch, commands }) => commands || ['request', 'question'].includes(stretch.kind));
  const commands = parts.flatMap((part) => part.commands ?? []);
  const answers = parts.flatMap(({ answer }) => answer ?? []);
  const isAboutStored = parts.some(({ changesStored }) => changesStored) || (answers.length > 0 && commands.length > 0);
  // A remark after a dose may take it back: "gave it to him, but he spat it out".
  const hasRemark = (part: Part): boolean =>
    !requests.includes(part) || (part.stretch.isSentence && !isOneClause(part.stretch));
  const followsDose = (part: Part, at: number): boolean => hasRemark(part) && parts.slice(0, at).some(isRecord);
  const inDoubt = parts.filter((part, at) => !isSure(part) || followsDose(part, at));
  const isOneWithAsides = requests.length === 1 && parts.length > 1 && inDoubt.length === 0;
  if (!isAboutStored || areAtOdds(parts) || (requests.length < 2 && !isOneWithAsides)) return undefined;

  const { questions } = chatWordingOf(present);
  const unsure = inDoubt.map(({ stretch }) => stretch.text);
  if (unsure.length > 0) {
    const texts = parts
      .filter((part) => requests.includes(part) || inDoubt.includes(part))
      .map(({ stretch }) => stretch.text);
    return { carryOut: () => handOver(heard, { reply: questions.oneAtATime(texts, unsure) }) };
  }
  return {
    preview: questions.previewSeveral(requests.map(({ stretch }) => stretch.text)),
    async carryOut() {
      const outcome = await confirmAll(commands, await apply(commands, present), present);
      const replies = [outcome.reply];
      for (const answer of answers) replies.push((await answer.carryOut()).reply);
      return { ...outcome, reply: replies.join('\n') };
    },
  };
}
