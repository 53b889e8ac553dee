import { unquote } from '@/lib/language/core/quotes';
import { find, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { type Token, textOf } from '@/lib/language/core/tokens';
import type { Finding, Sentence } from '../sentence';
import { targetOf } from './target';

export function renameTo(subject: Token[], name: Token[], sentence: Sentence): Finding {
  const title = unquote(textOf(name, sentence.text)) || null;
  const request = { type: 'rename', target: targetOf(subject, sentence), title } as const;
  return { request, when: null, alternatives: [], spans: [], unread: [] };
}

/** "(rename) the pasta timer to rice", "(call it) eggs" */
export function rename(tokens: Token[], sentence: Sentence): Finding {
  if (startsWith(sentence.tokens, '(call|name|rename) (it|that)')) {
    const words = trimStart(sentence.tokens.slice(2), 'to|as');
    const old = find(words, 'instead of');
    return old ? renameTo(old.after, old.before, sentence) : renameTo([], trimEnd(words, 'instead'), sentence);
  }
  // The first "to" of "the reminder to call Bo to ring Bo" belongs to the reminder.
  const named = find(tokens, 'reminder to');
  const split = (named && find(named.after, 'to|as')) ?? find(tokens, 'to|as');
  return split
    ? renameTo(tokens.slice(0, -split.after.length - 1), split.after, sentence)
    : renameTo(tokens, [], sentence);
}
