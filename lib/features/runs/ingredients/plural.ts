/** "1 egg", doubled, is "2 eggs". Only known nouns change, since most foods are not counted. */

const KIND = 'large|medium|small|big|ripe|whole|fresh|red|green|yellow|white|brown|spring|sweet|garlic|egg|bay|chicken';
const HOLDER = 'cup|tablespoon|teaspoon|clove|tin|can|jar|stick|slice|sprig|pint|pound|ounce';
const FOOD = `egg|yolk|white|onion|shallot|leek|carrot|pepper|courgette|aubergine|cucumber|avocado|lemon|lime|orange
  |apple|pear|banana|breast|thigh|potato|tomato`.replace(/\s/g, '');
/** A food must end its name: in "1 lemon tart" the lemon is not counted. */
const COUNTED = new RegExp(`^( (?:(?:${KIND}) ){0,3})(?:(${HOLDER})s?\\b|(${FOOD})(?:e?s)?(?=$|,| \\())`, 'i');

/** @param words What follows the amount. */
export function agreeing(words: string, amount: number): string {
  return words.replace(COUNTED, (_, kinds: string, holder?: string, food?: string) => {
    const noun = holder ?? food ?? '';
    const ending = /ato$/i.test(noun) ? 'es' : 's';
    return kinds + noun + (amount > 1 ? ending : '');
  });
}
