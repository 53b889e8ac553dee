/** The chat turn with nobody there. It has no thread, so "it" and an open question stay the user's own. */

import type { Engine } from '@/lib/engine/engine';
import type { Outcome } from '@/lib/features/outcome';
import { openRuns } from '@/lib/features/runs/queries';
import { type Attempt, RunFailure, type StepResult } from '@/lib/features/schedules/attempt';
import { NotAllowed, restricted } from '@/lib/features/schedules/restricted';
import { isBuiltIn, isSlashCommand, skillNamedBy } from '@/lib/features/schedules/skill-name';
import { inEnglish } from '@/lib/language';
import { quoted } from '@/lib/language/core/text';
import type { HeldChange, JobStep } from '@/lib/store/schedule';
import type { Present } from '@/lib/store/settings';
import { HOUR_MS } from '@/lib/time/durations';
import { respond } from '../decide/decide';
import { hear } from '../decide/heard';
import { applyProposals, timerIdOf } from '../model/proposals';
import { replyOf } from '../model/reply';
import type { Message } from '../read/intent';
import { turnRecord } from '../turn-record';
import { askModel } from './ask-model';

type Record = (result: StepResult) => Promise<void>;

/** Throws `NotAllowed` if the rules would do more than the given power lets them. */
export async function byRules(message: Message, power: 'read' | 'create', present: Present): Promise<Outcome> {
  const heard = { ...hear(message, {}, message.page, inEnglish(present)), isUnattended: true };
  const [inHand] = await openRuns();
  const outcome = await restricted(power, () => respond(heard));
  // "Next" must go on meaning the run that the user is in the middle of.
  const isBusy = inHand?.state === 'running' && present.nowMs - inHand.touchedAtMs < HOUR_MS;
  if (isBusy && (await openRuns())[0]?.id !== inHand.id) throw new NotAllowed();
  return outcome;
}

export async function takeStep(
  { text, by }: JobStep,
  attempt: Attempt,
  record: Record,
  engine: Engine,
): Promise<boolean> {
  if (by === 'nudge') await engine.write(() => record({ reply: text }));
  else if (by === 'model' || !(await tryRules(text, attempt, record, engine)))
    return byModel(text, attempt, record, engine);
  return true;
}

/** False if the rules hand it to the model. */
async function tryRules(
  text: string,
  { schedule: { job }, previous }: Attempt,
  record: Record,
  engine: Engine,
): Promise<boolean> {
  if (isSlashCommand(text) && !isBuiltIn(skillNamedBy(text))) throw new RunFailure(`There is no skill called ${text}.`);
  const message = { text, page: job.type === 'message' ? job.page : undefined, lastRunAtMs: previous?.startedAtMs };
  const proposal: StepResult = { reply: '', held: [{ line: quoted(text), state: 'open', change: { text } }] };
  try {
    return await engine.write(async (present) => {
      const outcome = await byRules(message, 'create', present);
      if (outcome.model) return false;
      const { reply, quotesPage } = turnRecord({ text, atMs: present.nowMs }, outcome, undefined);
      // A question waits for the user, just as a change does.
      await record(outcome.asks ? proposal : { reply, quotesPage, opens: outcome.opens });
      return true;
    });
  } catch (error) {
    if (!(error instanceof NotAllowed)) throw error;
    await engine.write(() => record(proposal));
    return true;
  }
}

async function byModel(text: string, attempt: Attempt, record: Record, engine: Engine): Promise<boolean> {
  const { ending, quotesPage } = await askModel(text, attempt, engine);
  const { proposals = [], lines = [], revisions = {} } = ending.card ?? {};
  const creations = proposals.filter((proposal) => timerIdOf(proposal) === undefined);
  const held = proposals.flatMap((proposal, index): HeldChange[] => {
    const id = timerIdOf(proposal);
    if (id === undefined) return [];
    const own = { [id]: revisions[id] ?? 0 };
    return [{ line: lines[index] ?? '', state: 'open', change: { proposal, revisions: own } }];
  });
  await engine.write(async (present) => {
    const made =
      creations.length > 0 ? await restricted('create', () => applyProposals(creations, {}, present)) : undefined;
    const reply = [replyOf({ ...ending, card: undefined }), made?.reply].filter(Boolean).join('\n');
    await record({ reply, held, quotesPage });
  });
  return ending.state === 'finished';
}
