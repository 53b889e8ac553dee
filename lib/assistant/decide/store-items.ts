/** Stores new items. A to-do that is there already is not added again: it is left, or given the new item's time. */

import { apply } from '@/lib/engine/commands/apply';
import { isNamed } from '@/lib/engine/items/match';
import { toDosNamed } from '@/lib/engine/items/to-dos';
import { isOpenToDo, listNames } from '@/lib/engine/items/undated';
import type { Outcome } from '@/lib/features/outcome';
import { chatWordingOf, grammarOf, keyWords } from '@/lib/language';
import type { Command, CreateCommand, CreateUndatedCommand } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Choice } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { offerToDo } from '../reply/ask';
import { clashSentences, twinSentences } from '../reply/clashes';
import { confirmNew } from '../reply/confirm';
import { stateSentence } from '../reply/describe';
import { quietSentences } from '../reply/quiet-hours';
import type { Heard } from './heard';

type Creation = CreateCommand | CreateUndatedCommand;

/** The list's name as the user first wrote it, if they have such a list. */
export async function storedList(name: string, context: TimeContext): Promise<string | undefined> {
  const names = (await listNames()).filter((other) => grammarOf(context).dialogue.isSameList(name, other));
  return names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? names[0];
}

/** "The milk" is not what "return the milk frother" is about. */
function endsIn(title: string, thing: string): boolean {
  return keyWords(title).at(-1) === keyWords(thing).at(-1);
}

async function sameToDo(command: Creation, context: TimeContext): Promise<Timer | undefined> {
  const { type, title, list, page, notes } = command;
  if (!title || (type === 'create' && command.kind !== 'reminder')) return undefined;
  // "Remind me about the contract" is about "review contract".
  const thing = type === 'create' ? grammarOf(context).dialogue.knownThingIn(title) : undefined;
  // "Do the passport" is about a chore in the inbox, and not about the passport on the packing list.
  const isShortFor = (toDo: Timer): boolean =>
    thing !== undefined && (thing === title || (!toDo.list && endsIn(toDo.title, thing)));
  const [same, another] = (await toDosNamed(thing ?? title)).filter(
    (toDo) =>
      (isShortFor(toDo) || (isNamed({ title }, toDo.title) && (!thing || isNamed(toDo, title)))) &&
      (toDo.list === list || (type === 'create' && !list)) &&
      (!page || page.url === toDo.page?.url) &&
      (!notes || notes === toDo.notes),
  );
  return another && type === 'create' ? undefined : same;
}

function scheduling({ id }: Timer, command: CreateCommand): Command[] {
  const { when, extraPings, nagMinutes, urgent, durationMinutes } = command;
  const warnings = extraPings?.length ? extraPings : undefined;
  return [
    { type: 'move', id, to: when },
    { type: 'edit', id, warnings, nagMinutes, durationMinutes, priority: urgent ? 'critical' : undefined },
  ];
}

/** "Put the report on my uni list" may move "write report" there. With "the passport" and a packing list, it does not. */
async function askIfFiled([creation, another]: Creation[], context: TimeContext): Promise<Outcome | undefined> {
  if (creation?.type !== 'create-undated' || !creation.list || another) return undefined;
  const thing = grammarOf(context).dialogue.knownThingIn(creation.title);
  const [toDo, second] = thing ? (await toDosNamed(thing)).filter(({ title }) => endsIn(title, thing)) : [];
  if (!toDo || second || toDo.list) return undefined;
  const { questions } = chatWordingOf(context);
  const list = (await storedList(creation.list, context)) ?? creation.list;
  const filing: Choice = {
    label: questions.offerMove(toDo.title, list),
    commands: [{ type: 'edit', id: toDo.id, list }],
  };
  return {
    reply: questions.changeOrNew(stateSentence(toDo, context)),
    timers: [toDo],
    choices: [filing, offerToDo({ ...creation, list }, context)],
  };
}

export async function storeItems(creations: Creation[], { present, currentPage, thread }: Heard): Promise<Outcome> {
  const question = await askIfFiled(creations, present);
  if (question) return question;
  const commands: Command[] = [];
  const there: Timer[] = [];
  const taken = new Set<string>();
  for (const said of creations) {
    const creation = { ...said, list: said.list && ((await storedList(said.list, present)) ?? said.list) };
    const same = await sameToDo(creation, present);
    if (same && creation.type === 'create-undated') there.push(same);
    else if (same && creation.type === 'create' && !taken.has(same.id)) {
      taken.add(same.id);
      commands.push(...scheduling(same, creation));
    } else commands.push(creation);
  }

  const { lists } = chatWordingOf(present);
  const already =
    there.length > 0
      ? [
          lists.alreadyThere(
            there.map(({ title }) => title),
            there[0]?.list,
          ),
        ]
      : [];
  if (commands.length === 0) return { reply: already.join(''), timers: there };
  const change = await apply(commands, present);
  const outcome = confirmNew(change, present);
  const [first] = change.timers;
  const clashes = await clashSentences(change.timers, present);
  const twins = clashes.length > 0 ? [] : await twinSentences(change.timers, thread.inMind?.timer, present);
  return {
    ...outcome,
    reply: [outcome.reply, ...already, ...clashes, ...twins, ...quietSentences(change.timers, present)].join(' '),
    closesTab: change.timers.some(({ kind, page }) => kind === 'tab' && page?.url === currentPage?.url),
    // The next message may give them a time.
    ...(change.timers.every(isOpenToDo) && there.length === 0 && { asks: 'when', page: first?.page }),
  };
}
