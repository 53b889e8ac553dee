import { timersById } from '@/lib/engine/items/queries';
import { INBOX, listNames } from '@/lib/engine/items/undated';
import { grammarOf } from '@/lib/language';
import type { ListName } from '@/lib/language/core/list-talk';
import type { TimeContext } from '@/lib/time/context';
import type { Heard } from './heard';
import { storedList } from './store-items';

const SHOPPING_LISTS = ['shopping', 'grocery'];

/** People call one list by both names. */
async function shoppingListFor(name: string, context: TimeContext): Promise<string | undefined> {
  if (!SHOPPING_LISTS.some((own) => grammarOf(context).dialogue.isSameList(own, name))) return undefined;
  return (await Promise.all(SHOPPING_LISTS.map((own) => storedList(own, context)))).find(Boolean);
}

/** "The list" is that of the items last spoken of, else the only one. Undefined if there is no such list. */
export async function listMeant(
  name: ListName,
  { thread, present }: Heard,
  { onlyIfSpokenOf = false } = {},
): Promise<string | undefined> {
  if (name === INBOX) return INBOX;
  if (name !== null) return (await storedList(name, present)) ?? shoppingListFor(name, present);
  const spokenOf = await timersById(thread.last?.timerIds ?? []);
  const [list, another] = new Set(spokenOf.map((timer) => timer.list));
  if (list !== undefined && another === undefined) return list;
  const [only, second] = onlyIfSpokenOf ? [] : await listNames();
  return second === undefined ? only : undefined;
}
