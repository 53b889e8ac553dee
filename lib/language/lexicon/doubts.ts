/** Reasons to think that a new item is not what was meant. */

import type { DoubtedWords } from '@/lib/language/core/reading';
import { contains, findAll, startsWith } from '@/lib/language/core/search';
import { namesTimeOfDay } from '@/lib/language/core/time-parts';
import { isWord, spanOf, type Token } from '@/lib/language/core/tokens';
import type { Sentence } from './sentence';
import { anyOf } from './table';
import { namingWords } from './target';

import { type Leftovers, unusedTimes } from './unused-times';

function doubted(because: DoubtedWords['because'], runs: Token[][]): DoubtedWords[] {
  return runs.flatMap((tokens) => (tokens.length > 0 ? { ...spanOf(tokens), because } : []));
}

/** "Der Laden schließt um 8" has a subject and a verb, which no list could hold. */
function looksLikeRemark({ title, choice }: Leftovers, { lexicon }: Sentence): boolean {
  const { article, small, is, occasion } = lexicon.words;
  if (title.length === 0 || lexicon.isTask(title) || contains(title, occasion)) return false;
  const hasVerb = isWord(title[2]) && !startsWith(title.slice(2), `${small}|${is}|DIGITS`);
  if (startsWith(title, article)) return hasVerb;
  // People mention a day or a length in all kinds of talk, so with no hour only a plain name is a note.
  const hasNoHour = choice.groups.every((parts) => !namesTimeOfDay(parts) && !parts.repeats);
  const isFromNow = choice.used.some(({ groups }) => groups[0].offset);
  const hasDeed =
    title.length > 2 && title.some((token) => /^\p{Ll}/u.test(token.raw) && lexicon.stemOfDeed(token) !== null);
  return hasNoHour && !isFromNow && (startsWith(title, small) || contains(title, ',') || hasDeed);
}

/** An article or a unit just before the time shows that the time's first words were not understood. */
function danglingArticles({ title, choice }: Leftovers, { lexicon }: Sentence): Token[][] {
  const isBeforeTime = ({ place }: Token): boolean => choice.used.some(({ tokens }) => tokens[0]?.place === place + 1);
  return title
    .filter(
      (token) => isBeforeTime(token) && startsWith([token], `${lexicon.words.article}|${anyOf(lexicon.tables.units)}`),
    )
    .map((token) => [token]);
}

export function doubtsIn(leftovers: Leftovers, sentence: Sentence): DoubtedWords[] {
  const { title, isFramed, choice } = leftovers;
  const { words } = sentence.lexicon;
  const isFragment = !isFramed && startsWith(sentence.tokens, words.and) && title.length === 0;
  const all = [
    ...doubted('unused-time', unusedTimes(leftovers, sentence)),
    ...doubted(
      'two-readings',
      choice.used.flatMap(({ tokens, groups }) =>
        groups[0].isDoubtful && choice.groups[0]?.isDoubtful ? [tokens] : [],
      ),
    ),
    ...doubted('fragment', danglingArticles(leftovers, sentence)),
    ...doubted('fragment', title.some(isWord) && namingWords(title, sentence.lexicon).length === 0 ? [title] : []),
    ...doubted('negation', isFramed ? [] : findAll(title, words.negation)),
    ...doubted('report', isFramed ? [] : findAll(title, words.missed)),
    ...doubted('report', !isFramed && looksLikeRemark(leftovers, sentence) ? [title] : []),
    ...doubted(
      'fragment',
      isFragment ? [sentence.tokens.slice(0, 1)] : isFramed ? [] : findAll(title, words.correction),
    ),
  ];
  return all.filter(
    (doubt, at) => !all.slice(0, at).some(({ start, end }) => doubt.start >= start && doubt.end <= end),
  );
}
