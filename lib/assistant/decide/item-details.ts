/** A stored item's list, notes, link and length, asked about or changed in the chat. */

import { apply } from '@/lib/engine/commands/apply';
import { onlyTimer } from '@/lib/engine/items/change';
import { findTimers } from '@/lib/engine/items/find';
import { isLinkable } from '@/lib/engine/items/limits';
import { isNamed } from '@/lib/engine/items/match';
import { timersById } from '@/lib/engine/items/queries';
import { isStillToDo } from '@/lib/engine/items/to-dos';
import { isOpenToDo } from '@/lib/engine/items/undated';
import type { Decision, Thread } from '@/lib/features/decision';
import { chatWordingOf, grammarOf, keyWords } from '@/lib/language';
import type { ListTalk } from '@/lib/language/core/list-talk';
import { BARE_TARGET } from '@/lib/language/core/reading';
import type { Command } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Choice } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { keeping, offerOneOf, offerToDo } from '../reply/ask';
import { outcomeOf } from '../reply/confirm';
import { detailSentences, stateSentence } from '../reply/describe';
import { about } from './about-items';
import type { Heard } from './heard';
import { storedList } from './store-items';
import { commandsFor } from './to-commands';

type Change = ListTalk & { does: 'file' | 'note' | 'link' | 'rename' | 'length' | 'clear-time' };

async function itemsCalled(name: string | null, { thread, present }: Heard): Promise<Timer[]> {
  if (name === null) return (await timersById(thread.last?.timerIds ?? [])).filter(isStillToDo);
  const { timers, isNear } = await findTimers({ ...BARE_TARGET, name }, present);
  const exact = timers.filter(({ title }) => isNamed({ title: name }, title));
  if (isNear) return [];
  return exact.length > 0 ? exact : timers;
}

function commandFor(talk: Change, { id, title, notes }: Timer, context: TimeContext): Command {
  switch (talk.does) {
    case 'file':
      return { type: 'edit', id, list: talk.list || null };
    case 'rename':
      return {
        type: 'edit',
        id,
        title: grammarOf(context).dialogue.withWordsSwapped(title, talk.name ?? title, talk.title),
      };
    case 'link':
      return { type: 'edit', id, url: talk.url };
    case 'length':
      return { type: 'edit', id, durationMinutes: talk.minutes };
    case 'note':
      return isLinkable(talk.notes) && !/\s/.test(talk.notes)
        ? { type: 'edit', id, url: talk.notes }
        : { type: 'edit', id, notes: [notes, talk.notes].filter(Boolean).join('\n') };
    case 'clear-time':
      return { type: 'clear-time', id };
  }
}

function replyTo(talk: Change, stored: Timer, context: TimeContext): string {
  const { lists } = chatWordingOf(context);
  if (talk.does === 'file') return lists.filed(stored.title, stored.list);
  if (talk.does === 'note') return lists.noted(stored.title, talk.notes);
  return [stateSentence(stored, context), ...detailSentences(stored, context)].join(' ');
}

/** A gate code that was noted on the milk would be gone once the milk is bought. */
function isAboutSomethingElse(talk: Change & { does: 'note' }, timer: Timer, { last }: Thread): boolean {
  const { mayStandAlone, subject, notes } = talk;
  const noted = keyWords(notes);
  if (!mayStandAlone || keyWords(timer.title).some((word) => noted.includes(word))) return false;
  const wasOnlyAskedAbout = last?.undoId === undefined;
  return wasOnlyAskedAbout || Boolean(talk.isOwnFact) || (isOpenToDo(timer) && keyWords(subject ?? '').length > 1);
}

/** Only the user knows whether "note: locker 4412" was about the visit that they had just set. */
function offerToKeepApart(talk: Change, { id, notes }: Timer, context: TimeContext): Choice[] | undefined {
  if (talk.does !== 'note' || !talk.mayStandAlone) return undefined;
  const kept = keeping(talk.notes);
  return [{ ...offerToDo(kept, context), commands: [{ type: 'edit', id, notes: notes ?? null }, kept] }];
}

function canBeMeant(timer: Timer, talk: ListTalk, { reading, thread }: Heard): boolean {
  const namesTime = reading.byItself.spans.length > 0;
  switch (talk.does) {
    // A countdown's length is its own time.
    case 'length':
      return timer.kind !== 'countdown';
    case 'link':
      return thread.last?.created === true && thread.last.timerIds.length === 1 && !timer.page && isLinkable(talk.url);
    // "Change it to friday" is a move, and what rings has its own way of being renamed.
    case 'rename':
      return isOpenToDo(timer) && !namesTime;
    case 'note':
      return !isAboutSomethingElse(talk, timer, thread);
    case 'file':
      return talk.isPlain || !namesTime;
    default:
      return true;
  }
}

/** "Note: dentist friday at 3" is a reminder. */
function decideKeeping(words: string, { reading, present }: Heard): Decision | undefined {
  if (reading.byItself.request.type === 'create' && reading.byItself.when && reading.doubts.length === 0)
    return undefined;
  return {
    async carryOut() {
      const change = await apply([keeping(words)], present);
      // With no timer named, the next note stands alone too.
      return { ...outcomeOf(change, chatWordingOf(present).lists.added([onlyTimer(change).title])), timers: [] };
    },
  };
}

export async function decideDetail(
  said: Change | (ListTalk & { does: 'show-notes' }),
  heard: Heard,
): Promise<Decision | undefined> {
  const { present } = heard;
  const timers = (await itemsCalled(said.name, heard)).filter((it) => canBeMeant(it, said, heard));
  const [timer, another] = timers;
  if (said.does === 'note' && said.mayStandAlone && (!timer || another)) return decideKeeping(said.notes, heard);
  if (!timer) return undefined;
  if (said.does === 'show-notes') {
    const { lists } = chatWordingOf(present);
    const reply = timers.map(({ title, notes, page }) => lists.notes(title, notes, page?.url)).join('\n');
    return { carryOut: async () => ({ reply, timers }) };
  }

  const list = said.does === 'file' && said.list ? await storedList(said.list, present) : undefined;
  if (said.does === 'file' && !said.isPlain && !list && !(said.mayStartList && timers.every(isOpenToDo)))
    return undefined;
  const talk = list ? { ...said, list } : said;
  return about(timers, heard, {
    async carryOut() {
      if (another) return offerOneOf(timers, (it) => commandFor(talk, it, present), present);
      const change = await apply([commandFor(talk, timer, present)], present);
      const choices = offerToKeepApart(talk, timer, present);
      return { ...outcomeOf(change, replyTo(talk, onlyTimer(change), present)), choices };
    },
  });
}

export async function decideRetime(
  { request, minutes, isTimeAlone }: ListTalk & { does: 'retime' },
  heard: Heard,
): Promise<Decision | undefined> {
  const { thread, present } = heard;
  const timers = await itemsCalled(request.target.name, heard);
  const [timer, another] = timers;
  if (!timer || another || timer.kind === 'countdown' || (isTimeAlone && thread.inMind?.timer?.id !== timer.id))
    return undefined;
  return about(timers, heard, {
    async carryOut() {
      const moves = commandsFor(request, timer, thread.last, present);
      const change = await apply([...moves, { type: 'edit', id: timer.id, durationMinutes: minutes }], present);
      const moved = onlyTimer(change);
      const sentences = [stateSentence(moved, present), ...detailSentences(moved, present)];
      return outcomeOf(change, chatWordingOf(present).changes.changed('move', sentences));
    },
  });
}
