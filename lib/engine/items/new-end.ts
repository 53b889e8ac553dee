import { grammarOf } from '@/lib/language';
import { revisedRepeat } from '@/lib/language/core/resolve/repeat/revised-rule';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { occurrencesAfter } from '@/lib/time/recurrence';
import type { When } from '@/lib/time/when';

/**
 * The repeat with its times kept, if the words only say when it ends: "until sunday", "for 5 days". Read as a moment,
 * they would put off its next dose until then.
 */
export function withNewEnd(
  { kind, repeat, listing, createdAtMs }: Timer,
  words: string,
  context: TimeContext,
): When | undefined {
  if (!repeat || !listing) return undefined;
  const { mainAtMs, outOfTurn } = listing;
  const untitled = { title: '', isUntitled: true, isVague: false, isWaiting: false };
  const item = { ...untitled, kind, atMs: mainAtMs, setAtMs: createdAtMs, repeat };
  const read = grammarOf(context).dialogue.readRevision(
    words,
    item,
    { isSpokenOf: true, isLeftOpen: false, isJustSet: true },
    context,
  );
  if (read?.revision.type !== 'new-time' || read.unused) return undefined;
  const { until, lasting, count, repeats, ...others } = read.revision.parts;
  if (!(until ?? lasting ?? count) || Object.values(others).some((part) => part !== undefined)) return undefined;
  const when = revisedRepeat(repeat, read.revision, mainAtMs, context);
  if (!when?.repeat) return undefined;
  // What was taken early or skipped does not come back.
  const [nextMs] = outOfTurn || mainAtMs < when.atMs ? [] : occurrencesAfter(when.repeat, mainAtMs - 1, context, 1);
  return { ...when, atMs: nextMs ?? when.atMs };
}
