/** One look at a watched page. Its text is compared and quoted, and is never read as a command. */
import type { Device, PageText } from '@/lib/engine/device';
import type { Assistant, Attempt, Ending } from '@/lib/features/schedules/attempt';
import { SCHEDULE_LIMITS } from '@/lib/features/schedules/limits';
import { asSentence, quoted, shorten } from '@/lib/language/core/text';
import type { WatchJob } from '@/lib/store/schedule';
import { type Condition, readCondition } from './condition';
import { describeChange, withoutNoise } from './difference';
import { describeProduct, numberOn } from './findings';
import { readPage } from './read-page';
import { byNumber, byWords, type Verdict } from './verdict';
import { nameFromTitle } from './watch';

const LONGEST_PART_SHOWN = 100;

export async function checkWatch(attempt: Attempt<WatchJob>, assistant: Assistant, device: Device): Promise<Ending> {
  const { seen, selector, condition: words } = attempt.schedule.job;
  const condition = readCondition(words);
  const isEnough = (page: PageText): boolean =>
    condition.type !== 'number' || typeof numberOn(page, condition.amount.currency, Boolean(selector)) !== 'string';
  const read = await readPage({ ...attempt.schedule.job, isEnough }, device, attempt.signal);
  const page = selector ? { ...read, product: undefined } : read;
  const { text } = page;
  const job = { ...attempt.schedule.job, ...learntFrom(read, attempt) };
  // Within a part that the user picked, even a counter is what they want to know about.
  const change = seen && describeChange(seen.text, text, selector ? (line) => line : withoutNoise);

  if (condition.type === 'change') {
    const result = change ?? (seen ? 'No change.' : firstLook(page, Boolean(selector)));
    return { status: change ? 'ok' : 'quiet', result, job: { ...job, seen: { text, holds: false } } };
  }
  const { holds, evidence, shown } = await verdictOn(condition, page, Boolean(change), attempt, assistant);
  const hasTurned = holds && !seen?.holds;
  const isInChange = shown !== undefined && change?.split('It was')[0]?.includes(shown);
  const result = hasTurned ? [!isInChange && evidence, change] : [holds ? 'Still so.' : 'Not yet.', evidence];
  return {
    status: hasTurned ? 'ok' : 'quiet',
    result: result.filter(Boolean).join(' '),
    job: { ...job, seen: { text, holds } },
  };
}

function firstLook({ text, product }: PageText, isPickedPart: boolean): string {
  if (isPickedPart) return asSentence(`First look taken. It says ${quoted(shorten(text, LONGEST_PART_SHOWN))}`);
  const found = product && describeProduct(product);
  return found ? `First look taken. It is ${found}.` : 'First look taken.';
}

/** The product's name, and its price if that has moved. */
function learntFrom(
  page: PageText,
  { schedule: { job }, run }: Attempt<WatchJob>,
): Pick<WatchJob, 'productName' | 'prices'> {
  const { product } = page;
  const found = job.selector || product ? numberOn(page, undefined, Boolean(job.selector)) : undefined;
  const price = typeof found === 'object' && (found.currency || !job.selector) ? found : undefined;
  const prices = job.prices ?? [];
  const point = price &&
    price.value !== prices.at(-1)?.value && { atMs: run.startedAtMs, value: price.value, text: price.text };
  const isProduct = price !== undefined || product?.isDeclared || product?.isOffered;
  return {
    productName: (isProduct && product?.name) || job.productName || nameFromTitle(page.title),
    prices: point ? [...prices, point].slice(-SCHEDULE_LIMITS.pricesKept) : job.prices,
  };
}

async function verdictOn(
  condition: Exclude<Condition, { type: 'change' }>,
  page: PageText,
  hasChanged: boolean,
  { schedule: { job }, signal }: Attempt<WatchJob>,
  assistant: Assistant,
): Promise<Verdict> {
  if (condition.type === 'number') return byNumber(condition, page, job);
  if (condition.type === 'text') return byWords(condition, page);
  // A model that wavers over the same text must not ring for that.
  const holds = job.seen && !hasChanged ? job.seen.holds : await assistant.judge(condition.text, page.text, signal);
  return { holds, evidence: `The model finds ${quoted(condition.text)} ${holds ? 'true' : 'false'}.` };
}
