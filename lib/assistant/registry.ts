/** Every tool. The chat's own are added here, since they sit above the others. */
import * as z from 'zod';
import { db } from '@/lib/store/database';
import { setMeta } from '@/lib/store/meta';
import { everydayTools } from '@/lib/tools/everyday-tools';
import { exchangeTools } from '@/lib/tools/exchange-tools';
import * as field from '@/lib/tools/fields';
import { approvalTools } from '@/lib/tools/guest-tools';
import { modelTools } from '@/lib/tools/model-tools';
import { planTools } from '@/lib/tools/plan-tools';
import { plannerTools } from '@/lib/tools/planner-tools';
import { runTools } from '@/lib/tools/run-tools';
import { stepTools } from '@/lib/tools/step-tools';
import { type Caller, tool } from '@/lib/tools/tool';
import { stopTurns } from './model/model-turn';
import { turnTools } from './model/turn-tools';
import { historyTools } from './schedules/history-tools';
import { say } from './schedules/say';
import { scheduleTools } from './schedules/schedule-tools';
import { skillTools } from './schedules/skill-tools';

const MAX_PLAIN_SPANS = 100;
/** Chrome ends a worker whose one event has lasted five minutes. */
const MAX_BUDGET_SECONDS = 280;
const offset = z.int().min(0);

const chatTools = {
  say: tool({
    description: 'One chat turn, as if typed in the popup. `changed` lists the timers that it stored.',
    input: z.strictObject({
      text: field.words,
      plain: z
        .array(z.strictObject({ start: offset, end: offset }))
        .max(MAX_PLAIN_SPANS)
        .optional()
        .describe('Parts of the text that must not be read as a time'),
      alternative: offset.optional().describe('Takes this one of the reading’s alternatives'),
      timerId: field.id.optional().describe('Answers “which one?”'),
      page: field.page.optional().describe('The page that a new reminder leads back to'),
      spoken: z.boolean().optional().describe('It came from the microphone, so the reply is spoken'),
      budgetSeconds: z
        .number()
        .positive()
        .max(MAX_BUDGET_SECONDS)
        .optional()
        .describe('The model’s time limit; 180 by default'),
    }),
    result: z.object({ reply: z.string(), changed: z.array(z.string()), keepsText: z.boolean().optional() }),
    async run(message, engine) {
      const { reply, changed = [], keepsText } = await say(message, engine);
      return { reply, changed, keepsText };
    },
  }),

  clear_conversation: tool({
    description: 'Forgets the conversation. Timers stay.',
    input: field.nothing,
    result: field.nothing,
    async run(_input, engine) {
      stopTurns(engine);
      await engine.write(async ({ nowMs }) => {
        await db.conversation.clear();
        await setMeta('conversationClearedAtMs', nowMs);
      });
      return {};
    },
  }),
};

export const tools = {
  ...chatTools,
  ...turnTools,
  ...everydayTools,
  ...stepTools,
  ...plannerTools,
  ...approvalTools,
  ...exchangeTools,
  ...runTools,
  ...planTools,
  ...scheduleTools,
  ...historyTools,
  ...skillTools,
  ...modelTools,
};

export type CallTool = Caller<typeof tools>;
