/** "The locker code is now 9920" changes what a kept note says, and leaves its other words. */

import { apply } from '@/lib/engine/commands/apply';
import { onlyTimer } from '@/lib/engine/items/change';
import { isNamed } from '@/lib/engine/items/match';
import { openItems } from '@/lib/engine/items/undated';
import type { Decision } from '@/lib/features/decision';
import { chatWordingOf, keyWords } from '@/lib/language';
import type { ListTalk } from '@/lib/language/core/list-talk';
import type { Timer } from '@/lib/store/rows';
import { outcomeOf } from '../reply/confirm';
import { stateSentence } from '../reply/describe';
import { about } from './about-items';
import type { Heard } from './heard';

type NewValue = ListTalk & { does: 'new-value' };

const MOST_NOTES_READ = 20;
const LAST_FIGURE = /(?<=\s)[^\s\d]*\d\S*$/;
const WHAT_IT_IS = /(?<=\s(?:is|are)\s|:\s)\S.*$/;

/** Undefined unless the line is a fact about that name. */
function restated(line: string, { name, value, isFigure }: NewValue): string | undefined {
  const at = line.search(isFigure ? LAST_FIGURE : WHAT_IT_IS);
  const subject = line.slice(0, at);
  // "The wifi is now working" is not a new wifi password.
  const isOfIt =
    isNamed({ title: subject }, name) && (isFigure || isNamed({ title: name }, subject.replace(/\b(is|are)\s$/, '')));
  return at > 0 && isOfIt ? line.slice(0, at) + value : undefined;
}

function editOf(
  { title, notes, isUndated, list }: Timer,
  talk: NewValue,
): { title?: string; notes?: string } | undefined {
  const lines = notes?.split('\n') ?? [];
  const [old, another] = lines.filter((line) => restated(line, talk));
  if (old && !another) return { notes: lines.map((line) => restated(line, talk) ?? line).join('\n') };
  const newTitle = isUndated && !list ? restated(title, talk) : undefined;
  return newTitle ? { title: newTitle } : undefined;
}

export async function decideNewValue(talk: NewValue, heard: Heard): Promise<Decision | undefined> {
  const { present } = heard;
  const query = keyWords(talk.name).join(' ');
  const { items } = await openItems({ query }, MOST_NOTES_READ);
  const [found, another] = items.flatMap((note) => {
    const edit = editOf(note, talk);
    return edit ? { note, edit } : [];
  });
  if (!found || another) return undefined;
  const { note, edit } = found;
  return about([note], heard, {
    async carryOut() {
      const change = await apply([{ type: 'edit', id: note.id, ...edit }], present);
      const stored = onlyTimer(change);
      const { lists } = chatWordingOf(present);
      return outcomeOf(
        change,
        edit.notes ? lists.notes(stored.title, stored.notes, undefined) : stateSentence(stored, present),
      );
    },
  });
}
