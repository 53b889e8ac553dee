/** "Bring the bees tab back at 7 instead", of a tab that is snoozed. */

import { apply } from '@/lib/engine/commands/apply';
import { onlyTimer } from '@/lib/engine/items/change';
import { searchByName } from '@/lib/engine/items/match';
import { upcomingMoments } from '@/lib/engine/items/status';
import { correctedMoment } from '@/lib/features/correction';
import type { ChatContext, Decision } from '@/lib/features/decision';
import { splitClosingTime } from '@/lib/features/schedules/chat/split-time';
import { chatWordingOf } from '@/lib/language';
import { readWhen } from '@/lib/language/en/answers';
import { readForm } from '@/lib/language/en/words/form';
import { textBefore } from '@/lib/language/en/words/prose';
import type { TimeContext } from '@/lib/time/context';

const TAB = 'tab|page|article';
const FORM = 'please? ((bring|get) <name> back <time>?|(bring back|reopen) <name>) (right? now|instead)? please?';

export interface SnoozedTabCandidate {
  type: 'snoozed-tab';
  name: string;
  /** Without one, now. */
  time?: string;
}

export function readSnoozedTab(text: string, context: TimeContext): SnoozedTabCandidate[] {
  const { name: words, time } = readForm(text, FORM) ?? {};
  if (!words) return [];
  const timed = time ? undefined : splitClosingTime(words, () => true, context);
  const name = timed?.rest ?? words;
  return [{ type: 'snoozed-tab', name: textBefore(name, TAB) ?? name, time: time ?? timed?.words }];
}

export async function decideSnoozedTab(
  { name, time }: SnoozedTabCandidate,
  { present }: ChatContext,
): Promise<Decision | undefined> {
  const [tab, another] = (await searchByName(name)).filter(({ kind }) => kind === 'tab');
  const [oldMs] = tab && !another ? upcomingMoments(tab, present, 1) : [];
  if (!tab || oldMs === undefined) return undefined;
  const atMs = time ? (correctedMoment(time, oldMs, present) ?? readWhen(time, present)?.when.atMs) : present.nowMs;
  if (atMs === undefined || atMs < present.nowMs) return undefined;
  const { changes, items } = chatWordingOf(present);
  return {
    preview: items.previewAbout([tab.title]),
    async carryOut() {
      const change = await apply([{ type: 'move', id: tab.id, to: { atMs, basis: 'clock' } }], present);
      const state = items.state({ title: tab.title, is: 'ahead', atMs, reopensTab: true }, present);
      return {
        reply: changes.changed('move', [state]),
        timers: [onlyTimer(change)],
        changed: [tab.id],
        undoId: change.undoId,
      };
    },
  };
}
