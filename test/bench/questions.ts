import { type Contenders, sampleInTurn } from './install';
import { besideFirst, type Figure } from './report';
import { timeCall } from './time-call';

const CALLS = 15;
const QUESTIONS = [
  'what is set for 7:03pm',
  'what is due tomorrow?',
  'am I free on friday at 3pm?',
  'when is call Dana 56?',
  'do I have anything about the passport?',
  'do I have anything about Dana?',
];
/** One item has the first. Few have all of the second, but many have each of its words, and a seventh have the third. */
const SEARCHES = ['passport', 'call Dana 56', 'call'];

export async function measureQuestions({ installs }: Contenders): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { browser } of installs) await browser.call('add_item', { title: 'renew passport', when: 'in 30 days' });
  for (const text of QUESTIONS) {
    const taken = await sampleInTurn(installs, CALLS, (install) => timeCall(install, 'say', { text }));
    figures.push(...besideFirst(`“${text}”`, taken, 3));
  }
  for (const query of SEARCHES) {
    const taken = await sampleInTurn(installs, CALLS, (install) =>
      timeCall(install, 'check_timers', { query, limit: 20 }),
    );
    figures.push(...besideFirst(`Search for “${query}”`, taken, 3));
  }
  for (const { browser } of installs) await browser.call('clear_conversation', {});
  return figures;
}
