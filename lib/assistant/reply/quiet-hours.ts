import { quietUntil } from '@/lib/engine/delivery/attention';
import { chatWordingOf } from '@/lib/language';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';

/** "Monday morning" may fall in quiet hours, and then does not ring at the hour that the reply names. */
export function quietSentences(timers: Timer[], present: Present): string[] {
  const held = timers.filter(({ priority, deferMaxSeconds }) => priority === 'normal' && deferMaxSeconds === undefined);
  const endsMs = held.map(({ listing }) => listing && quietUntil({ ...present, nowMs: listing.mainAtMs }));
  const untilMs = endsMs.find(Boolean);
  return untilMs ? [chatWordingOf(present).changes.heldByQuietHours(untilMs, present)] : [];
}
