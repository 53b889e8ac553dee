import type { Draft } from './kind';
import { checkLimit } from './limits';

/** Steps as they are gathered. It refuses at the first one past a limit, so no repeat is unrolled far. */
export class DraftList {
  readonly drafts: Draft[] = [];
  private textLength = 0;

  get length(): number {
    return this.drafts.length;
  }

  add(draft: Draft): void {
    this.textLength += draft.text.length;
    checkLimit('steps', this.drafts.length + 1);
    checkLimit('unrolledTextLength', this.textLength);
    this.drafts.push(draft);
  }

  /** Adds copies, each marked with where it stands: "Plank (2 of 3)". */
  addRound(drafts: Draft[], round: number, rounds: number): void {
    for (const [index, { heading: _, cuedBy: __, ...draft }] of drafts.entries()) {
      const text = rounds > 1 ? `${draft.text} (${round} of ${rounds})` : draft.text;
      this.add({ ...draft, text, isInRound: true, opensRound: round > 1 && index === 0 });
    }
  }
}
