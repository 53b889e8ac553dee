import { startsWith } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';

/** Verbs that open a task. */
export const TASK_VERB = `call|ring|phone|text|email|message|write|send|post|pay|book|order|get|check|take|make|do|go|clean
  |cook|read|watch|finish|start|fix|print|sign|ask|tell|meet|charge|lock|put|bring|study|plan|prepare|review|back up|buy
  |pick up|drop|collect|water|feed|walk|wash|pack|return|renew|submit|visit|file|mail|give|leave`;

/** Verbs of work that the user does, and that nobody asks of an assistant in passing. */
export const OWN_WORK = `buy|pick up|drop off|collect|water|feed|walk|wash|iron|mow|defrost|thaw|tidy|sweep|mop|pack
  |unpack|unload|empty|return|renew|submit|visit|practise|practice|revise|take out|put out|hang|follow up|reply to
  |respond to|bake|fix|repair|mend|replace|clean|vacuum|hoover|declutter|sort|organize|organise|paint|wrap|sign|print
  |scan|file|fill (in|out)|chase|invoice|draft|proofread|review|prepare|prep|finalize|finalise|study|research
  |look into|ask|thank|invite|rsvp|confirm|register|apply for|refill|restock|reorder|reschedule|rebook
  |sell (the|my|our|old)|donate|recycle|ship|mail|post|install|descale|deposit|back up|service|sharpen|plant|prune
  |weed|trim|sew|borrow|talk to|speak to|contact|reach out to|catch up with|arrange|edit|update|upload|write up
  |work on|finish|figure out|think about|decide on|go through|get back to|hand in|claim|grade`;

/** Verbs that open a to-do, though an assistant might be asked the same. */
const ERRAND = `call|ring|phone|text|email|message|write|send|pay|book|order|get|check|take|make|do|cook|read|watch|meet
  |charge|bring|plan|give|change|grab`;

export const TO_DO_VERB = `${OWN_WORK}|${ERRAND}`;

export function opensWithWork(tokens: Token[]): boolean {
  return startsWith(tokens, `(${TO_DO_VERB}) _`);
}
