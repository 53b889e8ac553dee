const IRREGULAR_PAST = new Map(
  Object.entries({
    fed: 'feed',
    paid: 'pay',
    bought: 'buy',
    sent: 'send',
    rang: 'ring',
    wrote: 'write',
    written: 'write',
    built: 'build',
    found: 'find',
    made: 'make',
    got: 'get',
    went: 'go',
    gave: 'give',
    hung: 'hang',
    ate: 'eat',
    drank: 'drink',
    brought: 'bring',
    told: 'tell',
    met: 'meet',
    swept: 'sweep',
    put: 'put',
    had: 'take',
    took: 'take',
    taken: 'take',
    swallowed: 'take',
    given: 'give',
    did: 'do',
    done: 'do',
    ran: 'run',
    spoke: 'speak',
    sold: 'sell',
    left: 'leave',
  }),
);

/** What the present tense begins with: "drop" of "dropped", "empt" of "emptied". */
export function stemOf(verb: string): string | undefined {
  return IRREGULAR_PAST.get(verb) ?? /^(\w{2,}?(\w))\2?i?ed$/.exec(verb)?.[1];
}
