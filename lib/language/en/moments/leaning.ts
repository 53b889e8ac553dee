import type { Leaning } from '@/lib/language/core/resolve/leaning';
import { contains, startsWith } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';

const MORNING_WORDS =
  'wake|wakeup|waking|woken|awake|(get|be|im) (me|us|the kids|them|him|her)? up|breakfast|sunrise|dawn|morning|mornings';

const EVENING_WORDS = `dinner|supper|bed|bedtime|sleep|sunset|dusk|evening|evenings|night|nights|weeknight|weeknights
  |tonight|tonights|drinks|party|after (work|school)`;

const OPENS_A_MORNING =
  '(sleep|lie) in (until|to|on|tomorrow)|(let me)? sleep in? until|up (at|by)|early (start|shift|flight|train)';

export function leaningOf(tokens: Token[]): Leaning {
  if (contains(tokens, 'nap')) return null;
  if (contains(tokens, 'out of bed') || startsWith(tokens, OPENS_A_MORNING)) return 'am';
  const [isMorning, isEvening] = [contains(tokens, MORNING_WORDS), contains(tokens, EVENING_WORDS)];
  if (isMorning !== isEvening) return isMorning ? 'am' : 'pm';
  return contains(tokens, 'alarm|alarms') ? 'alarm' : null;
}
