import { capitalised } from '@/lib/language/core/text';
import { opensWith } from '@/lib/language/en/words/prose';
import type { DraftList } from '../draft-list';
import { type Draft, timedDraft } from '../kind';
import { tidy } from '../text/sentences';
import type { Pace } from './pace';
import type { Plan } from './plan';
import { restsBetween } from './rests';

const TABATA: Pace = { work: 20, rest: 10 };
const POMODORO: Pace = { work: 25 * 60, rest: 5 * 60 };
const LONG_BREAK = { every: 4, seconds: 15 * 60 };

function timed(text: string, seconds: number): Draft {
  return timedDraft(text, { seconds, upToSeconds: null });
}

function paced(text: string, { work, rest }: Pace): Draft[] {
  return rest > 0 ? [timed(text, work), timed('Rest', rest)] : [timed(text, work)];
}

/** "squats, lunges" names two exercises. */
function namesIn(body: Draft[]): string[] {
  const names = body
    .flatMap(({ text }) => text.split(/[,;] /))
    .map(tidy)
    .filter(Boolean);
  return names.length > 0 ? names.map(capitalised) : ['Work'];
}

function plainRound(plan: Plan, body: Draft[]): (round: number) => Draft[] {
  const { pace } = plan;
  const breather = body.find(({ text }) => restsBetween(text) === 'exercises');
  const pauses = [
    ...body.filter(({ text }) => restsBetween(text) === 'rounds'),
    ...(plan.between ? [plan.between] : []),
  ];
  const work = body.filter(({ text }) => !restsBetween(text));
  let steps = work;
  if (pace && work.length === 0) steps = paced('Work', pace);
  else if (pace) steps = work.flatMap((it) => (it.seconds ? [it] : namesIn([it]).flatMap((name) => paced(name, pace))));
  else if (breather) steps = work.flatMap((draft, index) => (index > 0 ? [breather, draft] : [draft]));
  const withPauses = [...steps, ...(pauses.length === 0 && breather && !pace ? [breather] : pauses)];
  return (round) => (round < plan.rounds ? withPauses : steps);
}

function roundMaker(plan: Plan, body: Draft[]): (round: number) => Draft[] {
  const { format, pace, seconds } = plan;
  if (format === 'rounds' || format === 'capped') return plainRound(plan, body);
  const texts = body.map(({ text }) => text);
  const all = texts.join(', ');
  if (format === 'amrap') return () => [timed(`As many rounds as possible${all && `: ${all}`}`, seconds ?? 0)];
  if (format === 'pomodoro') {
    return (round) => [
      timed(`Focus${all && `: ${all}`}`, (pace ?? POMODORO).work),
      !pace && round % LONG_BREAK.every === 0
        ? timed('Long break', LONG_BREAK.seconds)
        : timed('Break', (pace ?? POMODORO).rest),
    ];
  }
  const takesTurns = format === 'tabata' || opensWith(all, 'odd|odds|even|evens|(min|minute) DIGITS');
  const turns = takesTurns ? namesIn(body) : [all || 'Work'];
  return (round) => {
    const text = turns[(round - 1) % turns.length] ?? '';
    return format === 'tabata' ? paced(text, pace ?? TABATA) : [timed(text, seconds ?? 0)];
  };
}

export function unroll(list: DraftList, plan: Plan, body: Draft[]): void {
  // A step has one clock, so a cap gives way to lengths inside the rounds.
  if (plan.format === 'capped' && !plan.pace && !plan.between && body.every(({ seconds }) => seconds === null)) {
    const all = body.map(({ text }) => text).join(', ');
    list.add(timed(`${plan.rounds} round${plan.rounds === 1 ? '' : 's'}${all && `: ${all}`}`, plan.seconds ?? 0));
    return;
  }
  const stepsOf = roundMaker(plan, body);
  for (let round = 1; round <= plan.rounds; round++) {
    const steps = stepsOf(round);
    if (steps.length === 0) return;
    list.addRound(steps, round, plan.rounds);
  }
}
