export interface Figure {
  what: string;
  /** What was measured: Bellhop with so many timers, or a peer. */
  subject: string;
  /** In milliseconds, unless `what` names another unit. */
  samples: number[];
  aims?: Aim[];
}

export interface Aim {
  words: string;
  isMet: boolean;
}

const SHARES = { min: 0, median: 0.5, p99: 0.99 };
const WHAT_WIDTH = 46;
const SUBJECT_WIDTH = 20;
const CELL_WIDTH = 9;

/** By nearest rank, so with under 100 samples the 99th percentile is the slowest. */
function percentile(samples: number[], share: number): number {
  const rank = Math.max(1, Math.ceil(share * samples.length));
  return samples.toSorted((a, b) => a - b)[rank - 1] ?? Number.NaN;
}

export function under(samples: number[], of: keyof typeof SHARES, limit: number): Aim {
  return { words: `${of} under ${limit}`, isMet: percentile(samples, SHARES[of]) < limit };
}

/** Each after the first is held to so many times the first's median. */
export function besideFirst(what: string, taken: Omit<Figure, 'what'>[], times: number): Figure[] {
  const [first, ...others] = taken.map((one) => ({ ...one, what }));
  if (!first) return [];
  const compared = others.map((other) => {
    const ratio = percentile(other.samples, SHARES.median) / percentile(first.samples, SHARES.median);
    const aim = { words: `${ratio.toFixed(2)} times, at most ${times}`, isMet: ratio <= times };
    return { ...other, aims: [aim, ...(other.aims ?? [])] };
  });
  return [first, ...compared];
}

function line(what: string, subject: string, cells: string[], remark: string): string {
  const numbers = cells.map((cell) => cell.padStart(CELL_WIDTH)).join('');
  return `${what.padEnd(WHAT_WIDTH)}${subject.padEnd(SUBJECT_WIDTH)}${numbers}  ${remark}`.trimEnd();
}

export const HEADING = line('Milliseconds', '', ['samples', ...Object.keys(SHARES)], '');

export function describeFigure({ what, subject, samples, aims = [] }: Figure): string {
  const spread = Object.values(SHARES).map((share) => percentile(samples, share));
  const cells = spread.map((value) => value.toFixed(Math.abs(value) < 2 ? 3 : 1));
  const verdicts = aims.map(({ words, isMet }) => `${words}: ${isMet ? 'met' : 'MISSED'}`);
  return line(what, subject, [String(samples.length), ...cells], verdicts.join('; '));
}
