/** The questions that a part of a message could ask. Code answers each, from the clock and from what is stored. */

import type { Outcome } from '@/lib/features/outcome';
import { chatWordingOf } from '@/lib/language';
import { BARE_TARGET } from '@/lib/language/core/reading';
import { pastPeriod } from '@/lib/language/core/resolve/past';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import { contains } from '@/lib/language/core/search';
import type { OpenTimer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { MINUTE_MS } from '@/lib/time/durations';
import { detailSentences, stateSentence } from '../../reply/describe';
import { whatIsThen } from '../../reply/free';
import { listTimers, whatRang } from '../../reply/lookups';
import { wasDone, whatWasDone } from '../../reply/was-done';
import type { Option } from './option';
import type { Part } from './parts';
import { completedTimes, saidTimeOf } from './time-phrases';

const MOST_TIMES = 2;
const OF_THE_PAST = 'did|was|were|had|done|already|yet|been';
const OF_DISTANCE = 'how (long|many|much|far|soon)';

function asking(label: string, answer: () => Promise<Outcome>): Option {
  return { label: `asks ${label}`, does: 'answer', answer };
}

function aboutItem({ tokens }: Part, timer: OpenTimer, present: Present): Option[] {
  const reply = [stateSentence(timer, present), ...detailSentences(timer, present)].join(' ');
  const when = asking('about it', async () => ({ reply, timers: [timer] }));
  if (!timer.repeat || !contains(tokens, OF_THE_PAST)) return [when];
  return [
    when,
    asking('if it was done', () =>
      wasDone({ type: 'was-done', target: { ...BARE_TARGET, name: timer.title } }, undefined, present),
    ),
  ];
}

function aboutTimes({ phrases, message, tokens }: Part, present: Present): Option[] {
  const times = completedTimes(phrases.map((phrase) => saidTimeOf(phrase, message))).slice(0, MOST_TIMES);
  return times.flatMap(({ words, parts }) => {
    const when = resolvePhrase([parts], { context: present, leaning: null })[0]?.when;
    const period = resolvePeriod(parts, present);
    const past = contains(tokens, OF_THE_PAST) ? pastPeriod(parts, present) : null;
    const options: Option[] = [];
    if (when && parts.clocks) {
      const minute = { fromMs: when.atMs, untilMs: when.atMs + MINUTE_MS };
      options.push(asking(`what is planned ${words}`, () => whatIsThen(minute, present)));
    } else if (period)
      options.push(
        asking(`what is planned ${words}`, () => listTimers({ ...BARE_TARGET, period }, undefined, present)),
      );
    if (when && !when.repeat && contains(tokens, OF_DISTANCE)) {
      const reply = chatWordingOf(present).answerClock({ type: 'time-until', when }, present);
      options.push(asking(`how long until ${words}`, async () => ({ reply })));
    }
    if (past) options.push(asking(`what got done ${words}`, () => whatWasDone(past, present)));
    return options;
  });
}

async function theClock(present: Present): Promise<Outcome> {
  const { answerClock } = chatWordingOf(present);
  const answers = (['time', 'date'] as const).map((asks) =>
    answerClock({ type: 'time-now', asks, zone: null }, present),
  );
  return { reply: answers.join(' ') };
}

export function questionOptions(part: Part, present: Present): Option[] {
  if (part.timer) return aboutItem(part, part.timer, present);
  const ofTimes = aboutTimes(part, present);
  if (ofTimes.length > 0) return ofTimes;
  return [
    asking('what is coming up', () => listTimers(BARE_TARGET, undefined, present)),
    asking('what was missed', () => whatRang(null, present)),
    asking('the time or date', () => theClock(present)),
  ];
}
