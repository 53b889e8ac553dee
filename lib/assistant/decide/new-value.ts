/** "The locker code is now 9920" changes the figure in a kept note, and leaves its other words. */

import { apply } from '@/lib/engine/commands/apply';
import { onlyTimer } from '@/lib/engine/items/change';
import { toDosNamed } from '@/lib/engine/items/to-dos';
import type { Decision } from '@/lib/features/decision';
import type { ListTalk } from '@/lib/language/core/list-talk';
import { outcomeOf } from '../reply/confirm';
import { stateSentence } from '../reply/describe';
import { about } from './about-items';
import type { Heard } from './heard';

const LAST_FIGURE = /(?<=\s)[^\s\d]*\d\S*$/;

export async function decideNewValue(
  { name, value }: ListTalk & { does: 'new-value' },
  heard: Heard,
): Promise<Decision | undefined> {
  const { present } = heard;
  const [note, another] = (await toDosNamed(name)).filter(({ title, list }) => !list && LAST_FIGURE.test(title));
  if (!note || another) return undefined;
  const title = note.title.replace(LAST_FIGURE, () => value);
  return about([note], heard, {
    async carryOut() {
      const change = await apply([{ type: 'edit', id: note.id, title }], present);
      return outcomeOf(change, stateSentence(onlyTimer(change), present));
    },
  });
}
