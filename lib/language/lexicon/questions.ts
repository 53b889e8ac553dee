/** "wie lange noch?", "¿qué tengo mañana?", "montre mes rappels" */

import { Cursor } from '@/lib/language/core/cursor';
import { pastPeriod } from '@/lib/language/core/resolve/past';
import { contains, removeAll, startsWith } from '@/lib/language/core/search';
import { type Token, without } from '@/lib/language/core/tokens';
import { startOfDayMs } from '@/lib/time/wall-clock';
import { findNoun } from './nouns';
import { scanPhrases, tokensOf } from './phrases';
import type { Finding, Sentence } from './sentence';
import { anyOf, take } from './table';
import { targetOf } from './target';

/** "hat Mama ihre Tablette bekommen?", "¿le he dado el antibiótico hoy?" */
function readWasDone(sentence: Sentence): Finding | undefined {
  const { tokens, lexicon, isQuestion, context } = sentence;
  const { hadDose, hadDoseFiller, questionFiller, asking, negation } = lexicon.words;
  if (!isQuestion || !contains(tokens, hadDose) || contains(tokens, negation)) return undefined;
  const phrases = scanPhrases(tokens, lexicon, null);
  const others = without(tokens, tokensOf(phrases));
  const naming = removeAll(others, `${asking}|${hadDose}|${hadDoseFiller}|${questionFiller}`);
  const target = targetOf(without(tokens, without(others, naming)), sentence);
  const period =
    target.period &&
    (pastPeriod(Object.assign({}, ...phrases.map(({ groups }) => groups[0])), context) ?? target.period);
  const isToCome = period && period.fromMs >= startOfDayMs(context.nowMs, context.zone, 1);
  return target.name && !isToCome ? { request: { type: 'was-done', target: { ...target, period } } } : undefined;
}

export function readQuestion(sentence: Sentence): Finding | undefined {
  const { tokens, lexicon, isQuestion } = sentence;
  const { words, tables } = lexicon;
  const cursor = new Cursor(tokens);
  const asks = take(cursor, tables.clockQuestions);
  if (asks && cursor.isDone) return { request: { type: 'time-now', asks, zone: null } };

  const noun = findNoun(tokens, lexicon);
  const wasDone = noun ? undefined : readWasDone(sentence);
  if (wasDone) return wasDone;
  const about = (asking: string): Token[] =>
    removeAll(removeAll(tokens, asking), `${words.questionFiller}|${words.asking}|${words.show}`);
  const isBareNoun =
    noun?.isPlural &&
    targetOf(tokens, sentence).name === null &&
    !startsWith(tokens, `${words.set}|${anyOf(tables.leadingVerbs)}`);
  if (contains(tokens, words.timeLeft) && (isQuestion || noun || startsWith(tokens, words.timeLeft))) {
    return { request: { type: 'time-left', target: targetOf(about(words.timeLeft), sentence) } };
  }
  const isAboutNoun =
    noun && (startsWith(tokens, `${words.asking}|${words.show}`) || contains(noun.after, words.show) || isBareNoun);
  if (!isAboutNoun && !contains(tokens, words.agenda)) return undefined;
  const target = targetOf(about(words.agenda), sentence);
  // "Qué tengo que comprar" and "was steht im Brief" are about other things.
  return target.name && !noun && !isQuestion ? undefined : { request: { type: 'list', target } };
}
