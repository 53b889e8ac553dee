import { MESSAGE_BOX, PREVIEW, typeMessage } from '../browser/support/controls';
import type { Contenders, Install } from './install';
import { type Figure, under } from './report';
import { TYPICAL_SENTENCES } from './sentences';

const SENTENCES_TYPED = 8;
/** A fast typist's pace. */
const KEY_GAP_MS = 60;

export async function measureKeystroke({ installs }: Contenders): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const install of installs) figures.push(await typeInto(install));
  return figures;
}

async function typeInto({ browser, subject }: Install): Promise<Figure> {
  const popup = await browser.openPopup();
  // The language code loads after the popup opens, and until then a key has no preview to wait for.
  await typeMessage(popup, 'tea at 5');
  await popup.waitForSelector(PREVIEW);
  const timings = await popup.evaluateHandle(timeKeys);
  for (const sentence of TYPICAL_SENTENCES.slice(0, SENTENCES_TYPED)) {
    await popup.evaluate(() => document.querySelector('textarea')?.select());
    await popup.keyboard.type(sentence, { delay: KEY_GAP_MS });
  }
  const samples = await timings.jsonValue();
  await popup.locator(MESSAGE_BOX).fill('');
  await popup.close();
  return { what: 'Keystroke to preview laid out', subject, samples, aims: [under(samples, 'p99', 16)] };
}

/** Runs in the popup, and fills its answer as keys arrive. */
function timeKeys(): number[] {
  const samplesMs: number[] = [];
  let pressedAtMs = 0;
  addEventListener('keydown', ({ timeStamp }) => {
    pressedAtMs = timeStamp;
  });
  // React has rendered by the time an input event reaches the window.
  addEventListener('input', () => {
    document.body.getBoundingClientRect();
    samplesMs.push(performance.now() - pressedAtMs);
  });
  return samplesMs;
}
