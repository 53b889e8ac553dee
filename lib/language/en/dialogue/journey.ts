import { contains, isExactly } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { tokenise } from '../words/tokens';

export const JOURNEY = 'flight|plane|fly|flying|train (to|home)|(my|the) train|ferry|eurostar|surgery';
const ON_THE_WAY = `(taxi|cab|uber|lyft|shuttle|leave|leaving) for _? _? _? _? (${JOURNEY}|train|hospital)
  |(at|to|for) the? (airport|station|terminal)|bag drop|boarding`;
const SETS_OFF = 'taxi|cab|uber|lyft|shuttle|(leave|leaving) (home|the (house|hotel))?|set off|head out';
const IS_ANOTHER_ERRAND = 'pick|collect|book|order|call|arrange|from the';

export function leadsUpToJourney(title: Token[]): boolean {
  return (contains(title, ON_THE_WAY) || isExactly(title, SETS_OFF)) && !contains(title, IS_ANOTHER_ERRAND);
}

export function partInJourney(title: string): 'is-it' | 'leads-up' | undefined {
  const tokens = tokenise(title);
  if (leadsUpToJourney(tokens)) return 'leads-up';
  return (contains(tokens, JOURNEY) || isExactly(tokens, 'train')) &&
    !contains(tokens, `${IS_ANOTHER_ERRAND}|pack|check in|checkin`)
    ? 'is-it'
    : undefined;
}
