/** The one place that chooses a language. */

import type { ChatWording } from '@/lib/language/core/wording/chat/index';
import type { Clock } from '@/lib/time/clock';
import { LANGUAGES, type LanguageCode, type TimeContext } from '@/lib/time/context';
import { languageOf } from '@/lib/time/locale-habits';
import type { When } from '@/lib/time/when';
import type { Wording } from './core/language';
import { wordingIn } from './wording/languages';

/** All of a context that the choice depends on. */
export type Localised = Pick<TimeContext, 'language' | 'wordedIn'>;

export { grammarOf } from './grammars';

export function languageWordedIn({ language = 'en', wordedIn = language }: Localised): LanguageCode {
  return wordedIn;
}

export function wordingOf(context: Localised): Wording {
  return wordingIn(languageWordedIn(context));
}

/** For the parts of Bellhop that are English only. What the user types is still read in their language. */
export function inEnglish<Context extends Localised>(context: Context): Context {
  return { ...context, wordedIn: 'en' };
}

export const ENGLISH: Localised = { language: 'en' };

/** For what must be said without waiting for the database, which has the setting and may be what has failed. */
export function systemLanguage(clock: Clock): Localised {
  return { language: languageOf('auto', clock.locale()) };
}

export function systemWording(clock: Clock): Wording {
  return wordingOf(systemLanguage(clock));
}

export function chatWordingOf(context: TimeContext): ChatWording {
  return wordingOf(context).chat;
}

/** A repeat's rule, or else the moment. */
export function whenLabel({ atMs, repeat }: When, context: TimeContext): string {
  const { time } = wordingOf(context);
  return repeat ? time.describeRecurrence(repeat, context) : time.exactLabel(atMs, context);
}

/** A stored title stays in the language that it was set in. */
export function isUntitledReminder(title: string): boolean {
  return LANGUAGES.some((language) => wordingIn(language).timers.untitled.reminder === title);
}

// A title has no language of its own, so titles are compared in one way whatever is being read.
export { keyWords, tellingWords } from './en/words/key-words';
export { meansAnyDose, meansAnyMeeting, speaksOf } from './en/words/naming';
