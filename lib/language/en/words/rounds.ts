export const ROUNDS = 'round|rounds|set|sets|cycles|circuits|intervals|repeats';

/** The line that heads a workout. */
export const COUNT_OF_ROUNDS = `DIGITS (${ROUNDS}) (of|for time)?`;
