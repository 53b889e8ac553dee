/** "Focus for 50 minutes". It is timed by a countdown, so it can be paused, lengthened and undone like any other. */

import { apply } from '@/lib/engine/commands/apply';
import { focusUntil, setFocus } from '@/lib/engine/delivery/focus';
import { onlyTimer } from '@/lib/engine/items/change';
import { namesATimer } from '@/lib/engine/items/match';
import { type ChatContext, type Decision, replyWith } from '@/lib/features/decision';
import { contains, find, isExactly, startsWith } from '@/lib/language/core/search';
import { textOf } from '@/lib/language/core/tokens';
import { readLength, readWhen } from '@/lib/language/en/answers';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import { readForm } from '@/lib/language/en/words/form';
import { tokenise } from '@/lib/language/en/words/tokens';
import type { Present } from '@/lib/store/settings';
import type { TimeContext } from '@/lib/time/context';
import { SECOND_MS } from '@/lib/time/durations';
import type { When } from '@/lib/time/when';

export type FocusIntent = { type: 'start-focus'; seconds: number } | { type: 'ask-focus'; isForLater?: true };

/** With focus off, "cancel deep work" is about a reminder of that `name`, if there is one. */
export interface EndFocusCandidate {
  type: 'end-focus';
  name: string;
}

export const FOCUS_TITLE = 'Focus';

const FOCUS = '((focus|focusing) (mode|time)?|(do not|dont) disturb me?|dnd|deep work|concentrate)';
const STARTS = `please? (start|begin|turn on|let me|help me|i (need|want) to)? ${FOCUS} on?
  (until <until>|(for (the next)?)? <length>)`;
const ENDS = `please? ((stop|end|cancel|exit|leave|turn off|im? done) (my|the)? ${FOCUS}|turn? ${FOCUS} off)`;
const ASKS = `(is|am i still? (in|on)?) ${FOCUS} still? (on|off|active)?
  |how (much|long) (of|is)? (my|the)? ${FOCUS} (is|do i have|have i got)? left|how (long|much time) is? left (of|in|on) my? ${FOCUS}
  |when does my? ${FOCUS} end`;
const FOR_LATER = `(focus mode?|(do not|dont) disturb me?|dnd|quiet mode) (today|tomorrow|every _)? from DIGITS <rest>`;
const WHAT_RINGS = 'Timers, urgent pings and reminders for a stated time still ring; the rest wait.';

export function readFocus(text: string, context: TimeContext): FocusIntent | undefined {
  if (readForm(text, ASKS)) return { type: 'ask-focus' };
  if (readForm(text, FOR_LATER) && !contains(tokenise(text), 'on (the|my)? _'))
    return { type: 'ask-focus', isForLater: true };
  const { until, length } = readForm(text, STARTS) ?? {};
  const seconds = (until && secondsUntil(until, context)) || (length && secondsIn(length));
  return seconds && seconds > 0 ? { type: 'start-focus', seconds } : undefined;
}

export function readEndOfFocus(text: string): EndFocusCandidate[] {
  const tokens = tokenise(text);
  const name = isExactly(tokens, ENDS) ? find(tokens, FOCUS)?.match : undefined;
  return name ? [{ type: 'end-focus', name: textOf(name, text) }] : [];
}

function secondsUntil(words: string, context: TimeContext): number | undefined {
  const when = readWhen(words, context)?.when;
  return when && !when.repeat ? (when.atMs - context.nowMs) / SECOND_MS : undefined;
}

function secondsIn(words: string): number | null {
  // "Focus in 10 minutes" is a reminder to focus.
  if (startsWith(tokenise(words), 'in')) return null;
  return readLength(words, 60) ?? readLength(`an ${words}`, 60);
}

export function decideFocus(intent: FocusIntent, { present }: ChatContext): Decision {
  if (intent.type === 'ask-focus' && intent.isForLater)
    return replyWith(
      'Nothing is set: focus can only start now, as in “focus until 4”. For the same hours each day, set quiet hours in the settings.',
    );
  if (intent.type === 'ask-focus')
    return { preview: 'Says whether focus is on.', carryOut: async () => ({ reply: await focusState(present) }) };
  const when: When = { atMs: Math.round(present.nowMs + intent.seconds * SECOND_MS), basis: 'elapsed' };
  return {
    preview: `Focus ends ${momentPhrase(when.atMs, present)}. ${WHAT_RINGS}`,
    async carryOut() {
      const change = await apply([{ type: 'create', kind: 'countdown', title: FOCUS_TITLE, when }], present);
      const { id } = onlyTimer(change);
      await setFocus({ timerId: id }, present.nowMs);
      return { reply: await focusState(present), timers: change.timers, undoId: change.undoId, changed: [id] };
    },
  };
}

async function focusState(present: Present): Promise<string> {
  const untilMs = await focusUntil();
  return untilMs > present.nowMs
    ? `Focus is on, and ends ${momentPhrase(untilMs, present)}. ${WHAT_RINGS}`
    : 'Focus is off.';
}

export async function decideEndFocus(
  { name }: EndFocusCandidate,
  { present }: ChatContext,
): Promise<Decision | undefined> {
  const isOn = (await focusUntil()) > present.nowMs;
  if (!isOn && (await namesATimer(name))) return undefined;
  return {
    preview: 'Ends focus.',
    async carryOut() {
      await setFocus(undefined, present.nowMs);
      return { reply: isOn ? 'Focus is off.' : 'Focus wasn’t on.' };
    },
  };
}
