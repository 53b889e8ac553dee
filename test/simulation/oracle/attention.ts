import { DAY, MINUTE, SECOND } from '../../unit/support/world';
import { place, wallAt } from './calendar';
import type { Now, Ring } from './subject';

const CONVERSATION_LIMIT_MS = 20 * SECOND;

/** How the user has asked not to be interrupted, and so how long a ping may wait. */
export class Attention {
  focusUntilMs = 0;
  typingUntilMs = 0;
  quietHours: { from: number; to: number } | null = null;

  /** The last moment at which it may ring, if nothing changes from now on. */
  lastMoment(ring: Ring, { nowMs, zone }: Now, isSpeaking: boolean) {
    const { dueAtMs, isCritical, limitMs, expiresAtMs = Infinity } = ring;
    let atMs = Math.max(dueAtMs, nowMs);
    if (isCritical) return atMs;
    const talkMs = Math.min(isSpeaking ? Infinity : this.typingUntilMs, dueAtMs + (limitMs ?? CONVERSATION_LIMIT_MS));
    for (;;) {
      const busyMs = Math.min(
        Math.max(this.focusUntilMs, this.#quietUntil(atMs, zone)),
        dueAtMs + (limitMs ?? Infinity),
      );
      const untilMs = Math.min(Math.max(talkMs, busyMs), expiresAtMs);
      if (untilMs <= atMs) return atMs;
      atMs = untilMs;
    }
  }

  #quietUntil(atMs: number, zone: string) {
    if (!this.quietHours) return 0;
    const { from, to } = this.quietHours;
    const wall = wallAt(atMs, zone);
    const sinceStartMs = (wall - from * MINUTE) % DAY;
    const lengthMs = ((to - from) * MINUTE + DAY) % DAY;
    if (sinceStartMs >= lengthMs) return 0;
    return place(wall - sinceStartMs + lengthMs, zone);
  }
}
