import type { Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { ENGLISH, wordingOf } from '@/lib/language';
import { quoted } from '@/lib/language/core/text';
import type { StoredPlan } from '@/lib/store/plan';
import type { Choice } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { optionsFor } from '../options';
import type { Replanned } from '../repository';
import { effectWords, healthWords, latestStartWords, nextWords, tasksLeft } from '../wording';

/** The plan's health, with its options as answers that can be clicked. */
export function planStatus(plan: StoredPlan, context: TimeContext, ...more: string[]): Outcome {
  const choices: Outcome['choices'] = optionsFor(plan, context).map(
    ({ label, status, slackMs, working, ...change }) => ({
      label: `${label} (${effectWords({ status, slackMs, working })})`,
      option: { planId: plan.id, change },
    }),
  );
  const lines = choices.map(({ label }, index) => `${index + 1}. ${label}`);
  return {
    reply: [[healthWords(plan, context), ...more].filter(Boolean).join(' '), ...lines].join('\n'),
    choices: plan.state === 'draft' ? [...choices, { label: 'Start the plan', startsPlan: plan.id }] : choices,
    timers: [],
  };
}

export function offerPlan(plan: StoredPlan, context: TimeContext): Outcome {
  const estimates = plan.isDrafted
    ? 'Its tasks and lengths are the model’s estimates: check them in the side panel.'
    : '';
  const starts = plan.backwards ? `\n${latestStartWords(plan, context)}` : `\n${tasksLeft(plan)}`;
  return {
    ...planStatus(plan, context, estimates, `Nothing rings until you say “start”.${starts}`),
    changed: [plan.id],
  };
}

export function replanned({ plan, undoId }: Replanned, lead: string, context: TimeContext): Outcome {
  const stored = { changed: [plan.id], undoId };
  if (plan.state === 'stopped') return { reply: `Stopped ${quoted(plan.title)}.`, ...stored };
  const status = planStatus(plan, context, plan.state === 'running' ? nextWords(plan, context) : '');
  return { ...status, reply: `${lead} ${status.reply}`, ...stored };
}

/** A question that "yes" answers. */
export function offer(reply: string, choice: Choice): Outcome {
  return { reply, choices: [{ ...choice, agrees: true }], timers: [] };
}

export function aboutPlan({ title }: StoredPlan, carryOut: Decision['carryOut']): Decision {
  return { preview: wordingOf(ENGLISH).chat.items.previewAbout([title]), carryOut };
}
