/** Two orders in one message, of which one is about a list. Each is carried out as if it had been sent by itself. */

import type { Decision } from '@/lib/features/decision';
import { chatWordingOf } from '@/lib/language';
import { turnRecord } from '../turn-record';
import { type Heard, hear } from './heard';

export async function decideListAndMore(
  [firstText, secondText]: [string, string],
  { thread, present }: Heard,
  decide: (heard: Heard) => Promise<Decision>,
): Promise<Decision> {
  return {
    preview: chatWordingOf(present).questions.previewSeveral([firstText, secondText]),
    async carryOut() {
      const heard = hear({ text: firstText, isPart: true }, thread, undefined, present);
      const first = await (await decide(heard)).carryOut();
      if (first.undoId === undefined)
        return { reply: chatWordingOf(present).questions.oneAtATime([firstText, secondText], [firstText]) };
      // "And add butter" means the list that the first order was about.
      const said = { text: firstText, atMs: present.nowMs, tookMs: 0, reading: heard.reading };
      const last = { ...turnRecord(said, first, thread.last), id: 0 };
      const next = hear({ text: secondText, isPart: true }, { last }, undefined, present);
      const second = await (await decide(next)).carryOut();
      return {
        ...second,
        reply: `${first.reply}\n${second.reply}`,
        changed: [...(first.changed ?? []), ...(second.changed ?? [])],
        undoId: second.undoId ?? first.undoId,
      };
    },
  };
}
