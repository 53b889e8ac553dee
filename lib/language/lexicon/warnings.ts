/** "Flug um 6:40, erinnere mich 3 Stunden vorher" */

import { matchLength } from '@/lib/language/core/pattern';
import type { ExtraPing } from '@/lib/language/core/reading';
import { findAll } from '@/lib/language/core/search';
import { isPunctuation, type Token } from '@/lib/language/core/tokens';
import type { Lexicon } from './lexicon';
import { scanPhrases } from './phrases';

export interface Warning {
  tokens: Token[];
  ping: ExtraPing;
}

/** With more words after it, as in "antes de comer", the length counts from something else. */
export function findWarnings(tokens: Token[], lexicon: Lexicon): Warning[] {
  const { beforehand, dayBefore, and, remind } = lexicon.words;
  const endsClause = (end: number): boolean =>
    end === tokens.length || isPunctuation(tokens[end]) || matchLength(tokens, `${and}|${remind}`, end) > 0;
  const ofADay = findAll(tokens, dayBefore)
    .filter((words) => endsClause(tokens.indexOf(words.at(-1) as Token) + 1))
    .map((words): Warning => ({ tokens: words, ping: { from: 'end', seconds: 0, days: 1, text: null } }));
  const ofALength = scanPhrases(tokens, lexicon, 'length').flatMap((phrase) => {
    const { length, ...others } = phrase.groups[0];
    const start = tokens.indexOf(phrase.tokens[0] as Token);
    const wordsAfter = matchLength(tokens, beforehand, start + phrase.tokens.length);
    const end = start + phrase.tokens.length + wordsAfter;
    if (
      !length ||
      length.months ||
      length.workdays ||
      Object.keys(others).length > 0 ||
      !wordsAfter ||
      !endsClause(end)
    )
      return [];
    const ping: ExtraPing = {
      from: 'end',
      seconds: length.seconds,
      ...(length.days && { days: length.days }),
      text: null,
    };
    return { tokens: tokens.slice(start, end), ping };
  });
  const isApart = (warning: Warning): boolean =>
    !ofADay.some((day) => day.tokens.includes(warning.tokens.at(-1) as Token));
  return [...ofADay, ...ofALength.filter(isApart)];
}
