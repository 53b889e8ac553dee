/** Stores what a message asks to be set, or asks for what is missing. Either all of its items are set, or none. */

import { GRACE_MS } from '@/lib/engine/items/limits';
import { Refusal } from '@/lib/engine/refusal';
import type { Outcome } from '@/lib/features/outcome';
import type { NewItem } from '@/lib/language/core/reading';
import { shorten } from '@/lib/language/core/text';
import { chatWordingOf } from '@/lib/language/index';
import type { Command, CreateUndatedCommand } from '@/lib/store/command';
import type { LinkedPage } from '@/lib/store/rows';
import type { CardItem } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import type { When } from '@/lib/time/when';
import { handOver } from '../model/hand-over';
import { offerToDo, yesOrNo } from '../reply/ask';
import { offerCard, reasonsFor } from '../reply/doubt';
import type { Heard } from './heard';
import { storeItems } from './store-items';

const LONGEST_PAGE_TITLE = 300;

/** The request's items, with the alternative that the user took. */
export function itemsOf([first, ...others]: [NewItem, ...NewItem[]], { message, present }: Heard): NewItem[] {
  const taken = message.alternative === undefined ? undefined : first.alternatives[message.alternative];
  const { wakeUpAlarm } = chatWordingOf(present).items;
  return [taken ? { ...first, when: taken } : first, ...others].map((item) =>
    item.wakes ? { ...item, title: item.title ?? wakeUpAlarm } : item,
  );
}

export function pageOf(item: NewItem, { reading, currentPage }: Heard): LinkedPage | undefined {
  if (item.url) return { url: item.url };
  return reading.source.page ?? (item.aboutPage || item.kind === 'tab' ? currentPage : undefined);
}

/** "Read this" would not tell one page from another. */
export function titleFor({ title, isToDo, aboutPage }: NewItem, page: LinkedPage | undefined): string | null {
  const namesNothing = aboutPage && /\bthis$/i.test(title ?? '');
  const pageTitle =
    isToDo && (aboutPage || !title) ? page?.title?.trim() || page?.url : namesNothing && page?.title?.trim();
  return pageTitle ? shorten([title, pageTitle].filter(Boolean).join(': '), LONGEST_PAGE_TITLE) : title;
}

function commandFor(item: NewItem, when: When, page: LinkedPage | undefined): CardItem {
  const { kind, extraPings, nagMinutes, urgent, list, notes, durationMinutes } = item;
  const title = titleFor(item, page);
  return { type: 'create', kind, title, when, page, extraPings, nagMinutes, urgent, list, notes, durationMinutes };
}

function toDoFor(item: NewItem, page: LinkedPage | undefined): CreateUndatedCommand | undefined {
  const { kind, when, list, notes } = item;
  const title = titleFor(item, page);
  return kind === 'reminder' && !when && title ? { type: 'create-undated', title, page, list, notes } : undefined;
}

/** Undefined if `setItems` would ask, or would need the open page. */
export function sureCreations(items: NewItem[], { reading, present }: Heard): Command[] | undefined {
  const commands = items.flatMap((item) =>
    item.when && !hasPassed(item.when, present) && !item.aboutPage ? commandFor(item, item.when, undefined) : [],
  );
  const isSure = commands.length === items.length && reading.unread.length === 0 && reading.doubts.length === 0;
  return isSure ? commands : undefined;
}

export async function setItems(items: NewItem[], heard: Heard): Promise<Outcome> {
  const { message, reading, present } = heard;
  const unread = reading.unread.map(({ start, end }) => message.text.slice(start, end));
  const timed: CardItem[] = [];
  const toDos: CreateUndatedCommand[] = [];
  for (const item of items) {
    const { kind, title, when } = item;
    const page = pageOf(item, heard);
    if (!page && (kind === 'tab' || (item.aboutPage && !title)))
      throw new Refusal('not_possible', chatWordingOf(present).changes.noPageToLeadTo);
    const toDo = toDoFor(item, page);
    if (toDo && item.isToDo) toDos.push(toDo);
    else if (when && !hasPassed(when, present) && unread.length === 0) timed.push(commandFor(item, when, page));
    else {
      const choices = toDo && items.length === 1 ? [offerToDo(toDo, present)] : undefined;
      return { choices, ...askWhen(item, unread, present), asks: 'when', page };
    }
  }
  if (reading.doubts.length === 0 || timed.length === 0) return storeItems([...timed, ...toDos], heard);

  const card = offerCard(timed, reasonsFor(reading.doubts, reading.source.text, present), present);
  if (toDos.length === 0) return handOver(heard, card);
  // A card holds only what rings, and the lines with no time are in no doubt.
  const { reply, changed, undoId } = await storeItems(toDos, heard);
  return { ...card, reply: `${reply} ${card.reply}`, changed, undoId };
}

export function hasPassed({ atMs }: When, { nowMs }: TimeContext): boolean {
  return atMs < nowMs - GRACE_MS;
}

function askWhen(item: NewItem, unread: string[], context: TimeContext): Outcome {
  const { questions } = chatWordingOf(context);
  const { title, when, partlyRead } = item;
  if (!when) {
    const lacksDays = partlyRead?.needsDays && !partlyRead.isUnreadable;
    return { reply: lacksDays ? questions.whichDays(title, partlyRead) : questions.when(item, unread) };
  }
  if (hasPassed(when, context)) return { reply: questions.whenAfterPast(item, when.atMs, context) };
  return { reply: questions.isThatRight(unread, when.atMs, context), choices: yesOrNo(context) };
}
