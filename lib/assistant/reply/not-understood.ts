import { timerSpokenOf } from '@/lib/engine/items/match';
import type { Outcome } from '@/lib/features/outcome';
import { type Clause, timeWords } from '@/lib/language/core/clause';
import { linesIn, MOST_LINES } from '@/lib/language/core/text';
import type { Lack } from '@/lib/language/core/wording/chat/talk';
import { chatWordingOf, grammarOf } from '@/lib/language/index';
import type { Present } from '@/lib/store/settings';
import type { TimeContext } from '@/lib/time/context';
import { keeping, offerReminder, offerToDo } from './ask';
import { stateSentence } from './describe';

/** The reply to a message that asks for nothing that the rules know. */
export async function notUnderstood(said: Clause, present: Present): Promise<Outcome> {
  const { text } = said;
  const { talk } = chatWordingOf(present);
  const { dialogue } = grammarOf(present);
  if (linesIn(text).length > MOST_LINES) return { reply: talk.notUnderstood(text, { of: 'room' }) };
  const smallTalk = dialogue.smallTalkIn(text);
  if (smallTalk === 'greeting' || smallTalk === 'help') return { reply: talk.smallTalk[smallTalk] };

  const isAFact = dialogue.tellsAFactToKeep(text);
  if (isAFact || dialogue.isAboutThePast(text, present)) {
    const choices = [{ ...offerToDo(keeping(text.trim()), present), agrees: true }];
    return { reply: isAFact ? talk.offerToNote : talk.offerToKeep, choices };
  }

  const choices = offerReminder(text, present);
  if (smallTalk === 'thanks' && !choices) return { reply: talk.smallTalk.thanks };

  const timer = await timerSpokenOf(text, dialogue.mayAnswerPing(text));
  if (!timer && smallTalk === 'assent') return { reply: talk.smallTalk.assent };
  if (!timer) {
    const lack = lackOf(said, choices !== undefined, present);
    const title = lack.of === 'time' ? dialogue.asToDo(text, present) : null;
    const toDo = title ? [{ ...offerToDo({ type: 'create-undated', title }, present), agrees: true }] : [];
    return { reply: talk.notUnderstood(text, lack), choices: choices && [...choices, ...toDo] };
  }
  const state = stateSentence(timer, present);
  const isRinging = Boolean(timer.listing?.unansweredCount);
  const { asksWhen, weighsAChange } = dialogue.cuesIn(text);
  if (asksWhen && !weighsAChange) return { reply: state, timers: [timer] };
  const reply = weighsAChange ? talk.onlyWondered(state) : talk.notUnderstoodAbout(text, state, isRinging);
  return { reply, timers: [timer], choices };
}

function lackOf(said: Clause, mayBeTask: boolean, context: TimeContext): Lack {
  if (grammarOf(context).dialogue.cuesIn(said.text).isQuestion) return { of: 'answer' };
  if (said.reading.spans.length > 0) return { of: 'task', timeWords: timeWords(said) };
  return { of: mayBeTask ? 'time' : 'sense' };
}
