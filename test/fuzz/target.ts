import fc from 'fast-check';

export interface Target<Input = unknown> {
  name: string;
  inputs: fc.Arbitrary<Input>;
  /** Tried first, in every run. */
  examples?: Input[];
  /** Throws at a fault. It may answer with a word for what happened, such as `refused`, and those are counted. */
  check(input: Input): unknown;
  /** It gets one input for this many of a plain parser's. */
  cost: number;
  /** It reads the processor's clock, so `npm test` leaves it out. */
  isTimed?: boolean;
}

export interface Options {
  runs: number;
  seed: number;
  /** Told of each input before it is tried. */
  onInput?(input: unknown): void;
}

/** For a plain parser. */
const SHRINKING_STEPS = 3000;

/** Stops at the first fault, and describes it by the smallest input found to cause it. */
export async function fuzz(
  { name, inputs, examples = [], check, cost, isTimed }: Target,
  { runs, seed, onInput }: Options,
) {
  const outcomes: Record<string, number> = {};
  let stepsLeft: number | undefined;
  const property = fc.asyncProperty(inputs, async (input) => {
    if (stepsLeft !== undefined && stepsLeft-- <= 0) return;
    onInput?.(input);
    try {
      const outcome = await check(input);
      if (typeof outcome === 'string' && stepsLeft === undefined) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    } catch (error) {
      stepsLeft ??= Math.ceil(SHRINKING_STEPS / cost);
      throw error;
    }
  });
  const result = await fc.check(property, {
    // Or tools with like schemas would all get the same inputs.
    seed: seed + fc.hash(name),
    numRuns: examples.length + Math.ceil(runs / cost),
    examples: examples.map((input) => [input]),
    unbiased: true,
    endOnFailure: isTimed,
  });
  const fault = result.failed ? `${show(result.counterexample[0])}\n${result.errorInstance.stack}` : undefined;
  return { tried: result.numRuns, outcomes, fault };
}

/** With long runs of one piece written as the piece and its count. */
export function show(input: unknown): string {
  return fc
    .stringify(input)
    .replace(/(.{1,40}?)\1{20,}/gs, (run, piece) => `‹${piece}›×${run.length / piece.length}`)
    .slice(0, 3000);
}
