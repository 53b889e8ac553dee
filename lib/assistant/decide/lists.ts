/** What is asked of lists, to-dos and notes. Undefined where the words are not plain and nothing stored fits them. */

import { LIMITS } from '@/lib/engine/items/limits';
import { isNamed } from '@/lib/engine/items/match';
import { INBOX, listNames, openItems } from '@/lib/engine/items/undated';
import { type Decision, replyWith } from '@/lib/features/decision';
import { chatWordingOf } from '@/lib/language';
import type { ListTalk } from '@/lib/language/core/list-talk';
import type { NewItem } from '@/lib/language/core/reading';
import { stateSentence } from '../reply/describe';
import { listSizes, showList } from '../reply/lists';
import type { Heard } from './heard';
import { decideDetail, decideRetime } from './item-details';
import { listMeant } from './list-meant';
import { decideLookUp } from './look-up';
import { decideNewValue } from './new-value';
import { decideOccurrenceNote } from './occurrence-notes';
import { setItems } from './set-items';
import { decideTicking } from './tick';

type Talk<Does> = ListTalk & { does: Does };

export async function decideListTalk(talk: ListTalk, heard: Heard): Promise<Decision | undefined> {
  switch (talk.does) {
    case 'show-lists':
      return replyWith(chatWordingOf(heard.present).lists.allLists(await listSizes()));
    case 'show':
      return decideShowing(talk, heard);
    case 'add':
      return decideAdding(talk, heard);
    case 'buy':
      return decideBuying(talk, heard);
    case 'tick':
    case 'remove':
      return decideTicking(talk, heard);
    case 'note-occurrence':
      return decideOccurrenceNote(talk, heard);
    case 'new-value':
      return decideNewValue(talk, heard);
    case 'retime':
      return decideRetime(talk, heard);
    case 'look-up':
      return decideLookUp(talk, heard);
    default:
      return decideDetail(talk, heard);
  }
}

async function decideShowing(
  { list: name, otherName, thing, isPlain }: Talk<'show'>,
  heard: Heard,
): Promise<Decision | undefined> {
  const { present } = heard;
  const { lists } = chatWordingOf(present);
  const list = (await listMeant(name, heard)) ?? (otherName && (await listMeant(otherName, heard)));
  if (list === undefined) return isPlain && name ? replyWith(lists.noSuchList(name, await listNames())) : undefined;
  // "My to-do list" with nothing in the inbox is all that is set.
  const isEmptyInbox = list === INBOX && (await openItems({ list }, 0)).total === 0;
  if (isEmptyInbox && heard.reading.byItself.request.type === 'list') return undefined;
  if (!thing) return { carryOut: () => showList(list, present) };
  const found = (await openItems({ list }, LIMITS.rows)).items.filter((item) => isNamed(item, thing));
  const reply = found.map((item) => stateSentence(item, present)).join(' ') || lists.notThere([thing], list);
  return { carryOut: async () => ({ reply, timers: found }) };
}

async function decideBuying({ items }: Talk<'buy'>, heard: Heard): Promise<Decision | undefined> {
  // While something rings, "I'm out of pens" is why it cannot be done.
  if (heard.thread.inMind?.rung.length) return undefined;
  const list = (await listMeant('shopping', heard)) ?? 'shopping';
  return addTo(list, items, heard);
}

async function decideAdding(
  { list: name, items, isPlain, saysAdd }: Talk<'add'>,
  heard: Heard,
): Promise<Decision | undefined> {
  const list = await listMeant(name, heard, { onlyIfSpokenOf: !isPlain && !(saysAdd && name === null) });
  // "Add 5 minutes" and "and cancel the gym" are requests of their own, also straight after a list.
  const { request, spans } = heard.reading.byItself;
  const isOwnRequest = name === null && (spans.length > 0 || !['other', 'create'].includes(request.type));
  if (!isPlain && (!list || isOwnRequest)) return undefined;
  const names = list === undefined ? await listNames() : [];
  if (names.length > 0) return replyWith(chatWordingOf(heard.present).lists.whichList(names));
  return addTo(list, items, heard);
}

function addTo(list: string | undefined, items: NewItem[], heard: Heard): Decision {
  // In "rice to shopping and socks to packing", the rice has a list of its own.
  const lastNamed = items.at(-1)?.list;
  const filed = items.map((item) => (item.list === lastNamed ? { ...item, list: list || undefined } : item));
  const reading = { ...heard.reading, unread: [], doubts: items.some(({ when }) => when) ? heard.reading.doubts : [] };
  return {
    newItems: filed,
    // Read again with a time, these words would not name the list.
    carryOut: async () => ({ ...(await setItems(filed, { ...heard, reading })), asks: undefined }),
  };
}
