import type { ExtraPing, NewItem } from '@/lib/language/core/reading';
import { BLANK_ITEM } from '@/lib/language/core/reading';
import { fromNow } from '@/lib/language/core/resolve/resolved';
import { endsWith, find, removeAll, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { type Token, without } from '@/lib/language/core/tokens';
import { COUNTDOWN } from '../changes/nouns';
import { scanPhrases, type TimePhrase, tokensOf } from '../phrases/scan';
import type { Sentence } from '../sentence';
import { isRunOnList, lineEnds, splitClauses } from './clauses';
import type { Draft } from './draft';
import { lengthIn, type StatedLength } from './stated-length';
import { titleOf } from './title';

interface Countdown extends StatedLength {
  clause: Token[];
  /** Until the one that it follows has ended. */
  waitSeconds: number;
  pings: { ping: ExtraPing; clause: Token[]; tokens: Token[] }[];
}

const MOST_CLAUSES = 40;
const BEFORE_NAME = 'set|start|a|an|another|one|the other|the|my|long|on|with|from|for|of';
const AFTER_NAME = 'on|with|to|from|of|again';

/** "flip at 10", "stir after 5 minutes", "turn it halfway": a ping on the way, rather than another countdown. */
function pointOnTheWay(clause: Token[], stated: StatedLength | null, totalSeconds: number): StatedLength | null {
  const halfway = find(clause, 'at? (halfway|half way|half time) through?');
  if (halfway) return { seconds: Math.round(totalSeconds / 2), tokens: halfway.match };
  return stated && stated.seconds < totalSeconds && startsWith(stated.tokens, 'at|after|in') ? stated : null;
}

function findCountdowns(clauses: Token[][], phrases: TimePhrase[], { text, tokens }: Sentence): Countdown[] {
  const countdowns: Countdown[] = [];
  for (const clause of clauses) {
    const latest = countdowns.at(-1);
    const stated = lengthIn(clause, phrases, latest?.seconds);
    const point = latest && pointOnTheWay(clause, stated, latest.seconds);
    if (latest && point) {
      const { title } = titleOf(trimStart(without(clause, point.tokens), '(remind|tell|ping|warn) me'), text);
      latest.pings.push({
        ping: { from: 'start', seconds: latest.waitSeconds + point.seconds, text: title },
        clause,
        tokens: point.tokens,
      });
    } else if (stated && !(latest && startsWith(stated.tokens, 'at'))) {
      // In "wash 40 min then dry 60 min", the drying ends in 100 minutes.
      const follows = endsWith(tokens.slice(0, tokens.indexOf(clause[0] as Token)), 'then');
      const waitSeconds = follows && latest ? latest.waitSeconds + latest.seconds : 0;
      countdowns.push({ ...stated, clause, waitSeconds, pings: [] });
    }
  }
  return countdowns;
}

function itemOf(countdown: Countdown | undefined, words: Token[], { text, context }: Sentence): NewItem {
  const name = trimEnd(trimStart(removeAll(words, COUNTDOWN), BEFORE_NAME), AFTER_NAME);
  const item: NewItem = { ...BLANK_ITEM, kind: 'countdown', ...titleOf(name, text) };
  if (!countdown) return item;
  const { waitSeconds, pings } = countdown;
  const seconds = waitSeconds + countdown.seconds;
  const when = fromNow(seconds, context);
  return { ...item, when, seconds, extraPings: pings.map(({ ping }) => ping) };
}

/** A countdown starts now and runs once, so any other time beside it would be lost. */
function wouldBeLost({ parts, isDescriptive }: TimePhrase): boolean {
  return (
    !isDescriptive && Boolean(parts.isUnreadable ?? parts.clocks ?? parts.repeats ?? parts.offset ?? parts.daysAhead)
  );
}

/** "pasta 11m", "eggs 7 minutes and toast 3", "20 minute timer, flip at 10". `tokens` are what the command has left. */
export function draftCountdowns(tokens: Token[], sentence: Sentence): Draft {
  const phrases = scanPhrases(tokens, { context: sentence.context, expectsTime: false });
  const ends = isRunOnList(tokens, phrases)
    ? phrases.map((phrase) => phrase.tokens.at(-1))
    : lineEnds(phrases, sentence.text);
  const clauses = splitClauses(tokens, new Set(tokensOf(phrases)), ends).slice(0, MOST_CLAUSES);
  const countdowns = findCountdowns(clauses, phrases, sentence);
  const [first, ...others] = countdowns;
  const pings = countdowns.flatMap((countdown) => countdown.pings);

  // Clauses with no length of their own are part of the first name: "mac and cheese".
  const firstName = without(tokens, first?.tokens ?? [], ...[...others, ...pings].map(({ clause }) => clause));
  const inName = new Set(firstName);
  const lost = phrases.filter((phrase) => wouldBeLost(phrase) && phrase.tokens.every((token) => inName.has(token)));
  const firstItem = itemOf(first, firstName, sentence);
  // "Take samples at 30 min, 2h and 6h" names them all.
  const later = others.map((it) => itemOf(it, without(it.clause, it.tokens), sentence));
  const sharesName = later.every(({ title }) => title === null);
  return {
    items: [firstItem, ...later.map((item) => (sharesName ? { ...item, title: firstItem.title } : item))],
    read: [...countdowns, ...pings].map((it) => it.tokens),
    unread: lost.map((phrase) => phrase.tokens),
  };
}
