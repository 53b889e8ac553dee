/** Counts at the notification daemon, and not by what the extension says of itself. */
import type { Notification } from '../browser/support/bus-log';
import type { Played } from './play';

interface Counted extends Played {
  text: string;
  /** After its due moment, for each time that it reached the daemon. */
  lagsMs: number[];
  hasOneRecord: boolean;
}

function countsBy<Item>(items: Item[], kindOf: (item: Item) => string, more = (_some: Item[]) => ''): string[] {
  return [...new Set(items.map(kindOf))].sort().map((kind) => {
    const some = items.filter((item) => kindOf(item) === kind);
    return `  ${String(some.length).padStart(5)} ${kind}${more(some)}`;
  });
}

export function report(
  rounds: Played[],
  received: Notification[],
  history: { timerId: string }[],
): { lines: string[]; hasPassed: boolean } {
  const pingsOf = (some: Played[]): Counted[] =>
    some.flatMap((round) =>
      round.texts.map((text) => ({
        ...round,
        text,
        lagsMs: received.filter(({ body }) => body.includes(text)).map(({ atMs }) => atMs - round.dueAtMs),
        hasOneRecord: history.filter(({ timerId }) => timerId === round.timerId).length === round.texts.length,
      })),
    );
  const latest = (some: Played[]): string => {
    const lagMs = Math.max(0, ...pingsOf(some).map(({ lagsMs }) => lagsMs[0] ?? 0));
    return ` (the latest ping after ${(lagMs / 1000).toFixed(1)} s)`;
  };
  const kills = rounds.filter(({ fault }) => fault === 'kill');
  const crashes = rounds.filter(({ fault }) => fault === 'crash');
  const pings = pingsOf(rounds);
  const isRepeated = ({ lagsMs }: Counted): boolean => lagsMs.length > 1;
  const faults = Object.entries({
    Lost: pings.filter(({ lagsMs }) => lagsMs.length === 0),
    'Doubled by a kill': pingsOf(kills).filter(isRepeated),
    Early: pings.filter(({ lagsMs }) => lagsMs.some((lagMs) => lagMs < 0)),
    'Not once in the history': pings.filter(({ hasOneRecord }) => !hasOneRecord),
  });
  const describe = ({ text, fault, struckAtMs, dueAtMs, lagsMs }: Counted): string =>
    `  ${text}: ${fault} at ${struckAtMs - dueAtMs} ms, shown at [${lagsMs.join(', ')}] ms`;

  const lines = [
    `${kills.length} workers killed, each seen to end, as ${pingsOf(kills).length} pings fell due. They ended:`,
    ...countsBy(kills, ({ stage }) => stage ?? 'at a stage not seen, as the next worker had started'),
    'The delivery was finished:',
    ...countsBy(kills, ({ finished }) => finished, latest),
    `${crashes.length} browsers crashed, as ${pingsOf(crashes).length} pings fell due. The delivery was finished:`,
    ...countsBy(crashes, ({ finished }) => finished, latest),
    '',
    ...faults.flatMap(([name, found]) => [`${name}: ${found.length}`, ...found.map(describe)]),
    `Repeated after a crash, which is allowed: ${pingsOf(crashes).filter(isRepeated).length}`,
  ];
  const isAnyStuck = rounds.some(({ finished }) => finished === 'never');
  return { lines, hasPassed: !isAnyStuck && faults.every(([, found]) => found.length === 0) };
}
