import { fetchSpeechModels, launchListening, talk, talkHandsFree } from '../browser/support/listening';
import { until } from '../browser/support/until';
import type { Figure } from './report';

const SAMPLES = 6;
/** Long enough for each command to be answered before the next. */
const GAP_SECONDS = 8;

/** In an install of its own, since the others have no microphone. */
export async function measureListening(): Promise<Figure[]> {
  if (!(await fetchSpeechModels())) return [];
  const listening = await launchListening({ packed: true });
  const { browser } = listening;
  await browser.call('update_settings', { speech: 'off' });
  const steps = Array.from({ length: SAMPLES + 1 }, (_, index) => `${index + 1}. Knead it until it is smooth.`);
  await browser.call('start_run', { title: 'Bread', text: steps.join('\n') });
  const panel = await browser.openSidePanel();
  const timings = await panel.evaluateHandle(timeReplies);
  async function samplesOnce(count: number): Promise<number[]> {
    const enough = (): Promise<boolean> => timings.evaluate((samples, wanted) => samples.length >= wanted, count);
    await until(`${count} replies`, enough, { timeoutMs: 180_000 });
    return timings.evaluate((samples) => samples.splice(0));
  }

  const spokenMs: number[] = [];
  for (let minutes = 10; spokenMs.length < SAMPLES; minutes += 10) {
    await talk(listening, panel, `Set a timer for ${minutes} minutes`);
    spokenMs.push(...(await samplesOnce(1)));
  }
  await talkHandsFree(listening, panel, ...spokenMs.flatMap(() => ['Next step', GAP_SECONDS]));
  const handsFreeMs = await samplesOnce(SAMPLES);
  await browser.close();
  return [
    { what: 'End of speech to a timer set', subject: 'push-to-talk', samples: spokenMs },
    { what: 'End of speech to the next step', subject: 'hands-free', samples: handsFreeMs },
  ];
}

/** Runs in the page. From the microphone's last loud moment to the turn, which is stored with its changes, on screen. */
function timeReplies(): number[] {
  const LOUD = 0.02;
  const APART_MS = 2000;
  const samplesMs: number[] = [];
  // One for each utterance, since a slow reply may come after the next has begun.
  const endsMs: number[] = [];
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    function write(sound: AudioData): void {
      const samples = new Float32Array(sound.numberOfFrames);
      sound.copyTo(samples, { planeIndex: 0, format: 'f32-planar' });
      sound.close();
      if (!samples.some((sample) => sample > LOUD)) return;
      if (performance.now() - (endsMs.at(-1) ?? -Infinity) < APART_MS) endsMs.pop();
      endsMs.push(performance.now());
    }
    new MediaStreamTrackProcessor({ track: stream.getTracks()[0] }).readable.pipeTo(new WritableStream({ write }));
    return stream;
  };
  let turns = document.querySelectorAll('.said').length;
  new MutationObserver(() => {
    const before = turns;
    turns = document.querySelectorAll('.said').length;
    if (turns > before) samplesMs.push(performance.now() - (endsMs.shift() ?? Number.NaN));
  }).observe(document.body, { childList: true, subtree: true });
  return samplesMs;
}
