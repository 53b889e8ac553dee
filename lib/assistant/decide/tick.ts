/** "Got the milk", "take eggs off the shopping list": to-dos are ticked off or removed by name. */

import { apply } from '@/lib/engine/commands/apply';
import { LIMITS } from '@/lib/engine/items/limits';
import { isNamed, namesATimer, timersMentioned } from '@/lib/engine/items/match';
import { distinct, timersById } from '@/lib/engine/items/queries';
import { isStillToDo, toDosNamed } from '@/lib/engine/items/to-dos';
import { INBOX, listNames, openItems } from '@/lib/engine/items/undated';
import { type Decision, replyWith } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { chatWordingOf, grammarOf } from '@/lib/language';
import type { ListTalk } from '@/lib/language/core/list-talk';
import type { Command } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import { askToConfirm, offerOneOf } from '../reply/ask';
import { outcomeOf } from '../reply/confirm';
import { titlesOf } from '../reply/describe';
import { showList, whatIsLeft } from '../reply/lists';
import { about } from './about-items';
import type { Heard } from './heard';
import { listMeant } from './list-meant';

type Ticking = ListTalk & { does: 'tick' | 'remove' };

interface Match {
  name: string;
  timers: Timer[];
}

/** With "milk" and "oat milk" both there, "milk" is the first. */
async function matchOf(name: string, talk: Ticking, among: Timer[] | undefined, heard: Heard): Promise<Match> {
  // "Tick off 2" counts the lines that were just shown.
  const shownIds = heard.thread.last?.timerIds ?? [];
  const shownId = /^\d+$/.test(name) && shownIds.length > 1 ? shownIds[Number(name) - 1] : undefined;
  if (shownId) return { name, timers: (await timersById([shownId])).filter(isStillToDo) };

  const { isThingToBuy } = grammarOf(heard.present).dialogue;
  const onList = among?.filter((timer) => isNamed(timer, name));
  // "Take eggs off the list" means the list that has them.
  const isElsewhere = onList?.length === 0 && talk.list === null && talk.isPlain;
  const named = onList && !isElsewhere ? onList : await toDosNamed(name);
  const fitting = named.filter(({ title }) => !talk.hasBought || isThingToBuy(title));
  const exact = fitting.filter(({ title }) => isNamed({ title: name }, title));
  return { name, timers: exact.length > 0 ? exact : fitting };
}

function commandFor({ does }: Ticking, { id }: Timer): Command {
  return { type: does === 'tick' ? 'done' : 'cancel', id };
}

export async function decideTicking(talk: Ticking, heard: Heard): Promise<Decision | undefined> {
  const { lists } = chatWordingOf(heard.present);
  const onlyIfSpokenOf = !talk.isPlain && !talk.hasBought;
  const list = talk.list === undefined ? undefined : await listMeant(talk.list, heard, { onlyIfSpokenOf });
  if (talk.list && list === undefined) {
    // "Remove eggs from groceries" may be about a reminder of that name.
    const isNoItem = talk.isPlain && (await timersMentioned(talk.list)).length === 0;
    return isNoItem ? replyWith(lists.noSuchList(talk.list, await listNames())) : undefined;
  }
  const among = list === undefined ? undefined : (await openItems({ list }, LIMITS.rows)).items;
  if (talk.things.length === 0 && among?.length) return decideWholeList(talk, among, heard);
  // With nothing on it, "clear my to-do list" must not go on to delete something else.
  if (talk.things.length === 0)
    return list === INBOX && talk.does === 'remove' ? { carryOut: () => showList(list, heard.present) } : undefined;

  const ways = await Promise.all(
    talk.things.map((names) => Promise.all(names.map((name) => matchOf(name, talk, among, heard)))),
  );
  const matches = ways.find((way) => way.every(({ timers }) => timers.length > 0)) ?? ways.at(-1) ?? [];
  const names = matches.map(({ name }) => name);
  const timers = matches.flatMap((match) => match.timers);
  if (timers.length === 0) return talk.isPlain && list ? replyWith(lists.notThere(names, list)) : undefined;
  // With no list named, an item that rings may be meant as well, and the request's own path asks.
  const mayMeanTimers = await Promise.all(names.filter((name) => !/^\d+$/.test(name)).map(namesATimer));
  if (!among && mayMeanTimers.includes(true)) return undefined;
  if (matches.length === 1 && timers.length > 1) {
    const carryOut = async (): Promise<Outcome> => offerOneOf(timers, (it) => commandFor(talk, it), heard.present);
    return about(timers, heard, { carryOut });
  }

  const { sure = [], others = [] } = Object.groupBy(matches, (match) =>
    match.timers.length === 1 ? 'sure' : 'others',
  );
  const passedOver = others.map(({ name }) => name);
  if (sure.length === 0) return replyWith(lists.passedOver(passedOver));
  return ticking(talk, distinct(sure.flatMap((match) => match.timers)), passedOver, heard);
}

/** What rings is not lost with its list unasked. */
function decideWholeList(talk: Ticking, all: Timer[], heard: Heard): Decision {
  const { lists, questions } = chatWordingOf(heard.present);
  const { except = [] } = talk;
  const unknown = except.filter((name) => !all.some((timer) => isNamed(timer, name)));
  if (unknown.length > 0) return replyWith(lists.notThere(unknown, all[0]?.list));
  const timers = all.filter((timer) => !except.some((name) => isNamed(timer, name)));
  if (timers.length === 0) return replyWith(chatWordingOf(heard.present).changes.nothingChanged);
  if (!timers.some(({ listing }) => listing)) return ticking(talk, timers, [], heard);

  const hasSeries = timers.some(({ repeat }) => repeat);
  const titles = titlesOf(timers);
  const question = talk.does === 'tick' ? lists.tickAll(titles) : questions.deleteThese(titles, hasSeries);
  const commands = timers.map((timer) => commandFor(talk, timer));
  return about(timers, heard, { carryOut: async () => askToConfirm(question, commands, heard.present) });
}

function ticking(talk: Ticking, timers: Timer[], passedOver: string[], heard: Heard): Decision {
  const { present } = heard;
  const { lists, changes } = chatWordingOf(present);
  const titles = titlesOf(timers);
  return about(timers, heard, {
    async carryOut() {
      const change = await apply(
        timers.map((timer) => commandFor(talk, timer)),
        present,
      );
      const [list, another] = new Set(timers.map((timer) => timer.list));
      const sentences = [
        talk.does === 'tick' ? changes.changedByName('done', titles) : lists.removed(titles),
        ...(passedOver.length > 0 ? [lists.passedOver(passedOver)] : []),
        ...(list && !another ? [await whatIsLeft(list, present)] : []),
      ];
      return outcomeOf(change, sentences.join(' '));
    },
  });
}
