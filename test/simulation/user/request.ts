import { DAY, HOUR, MINUTE, SECOND } from '../../unit/support/world';
import type { Chance } from '../chance';
import type { Oracle } from '../oracle/oracle';
import type { Now, Subject } from '../oracle/subject';

/** What the simulated user has to go on. */
export interface Scene extends Now {
  chance: Chance;
  oracle: Oracle;
  /** How far ahead this user tends to think. */
  horizonMs: number;
}

/** A call, and what it promises if it is acknowledged. */
export interface Request {
  tool: string;
  input: object;
  creates?: Subject;
  changes?: Subject;
  promise?(): void;
}

/** Undefined if there is nothing to do it to. */
export type Action = (scene: Scene) => Request | undefined;

export const TEMPOS = [HOUR, 6 * HOUR, 2 * DAY, 30 * DAY];

/** Often a round time, so that pings fall together. */
export function someMoment({ chance, nowMs, horizonMs }: Scene) {
  const gridMs = chance.pick([1, SECOND, MINUTE, horizonMs / 12, horizonMs / 4, horizonMs / 4]);
  return Math.ceil((nowMs + chance.roughly(horizonMs / 1000, horizonMs)) / gridMs) * gridMs;
}

/** A word that the chat takes for nothing but a title, and that no other holds. */
export function newName({ oracle }: Scene) {
  const syllables = [...String(oracle.subjects.length).padStart(3, '0')].map((digit) => `${'bdfgklnprv'[digit]}o`);
  return `z${syllables.join('')}x`;
}

/** Often the one that last rang or changed, since that is where one step meets what another left half done. */
export function someSubject({ chance, oracle }: Scene, fits: (subject: Subject) => unknown) {
  const fitting = oracle.subjects.filter(fits);
  return fitting.includes(oracle.latest) && chance.happens(0.6) ? oracle.latest : chance.pick(fitting);
}

/** An action on one of the subjects of a kind, which can be undone. */
export function changing<Kind extends Subject>(
  kind: new (...args) => Kind,
  isOpen: (subject: Kind) => unknown,
  request: (subject: Kind, scene: Scene) => Request,
): Action {
  return (scene) => {
    const subject = someSubject(scene, (own) => own instanceof kind && isOpen(own));
    if (!subject) return undefined;
    const { promise, ...call } = request(subject as Kind, scene);
    return {
      ...call,
      changes: subject,
      promise() {
        scene.oracle.latest = subject;
        subject.remember();
        promise();
      },
    };
  };
}
