/** Sound for the fake microphone. The same script always gives the same samples. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import { VOICE_PATH } from '../../../scripts/test-speech';

/** A sentence to say, seconds of silence, or seconds of a kitchen's noise. */
export type Sound = string | number | { noiseSeconds: number };

const RATE = 22_050;

let voice: Promise<InferenceSession> | undefined;

async function samplesOf(sound: Sound): Promise<Float32Array> {
  if (typeof sound === 'string') return speech(sound);
  return typeof sound === 'number' ? new Float32Array(Math.round(sound * RATE)) : noise(sound.noiseSeconds);
}

/** A 16-bit mono .wav file of the sounds, one after the other. */
export async function wavOf(script: Sound[]): Promise<Buffer> {
  const parts: Buffer[] = [];
  for (const sound of script) {
    parts.push(Buffer.from(Int16Array.from(await samplesOf(sound), (sample) => sample * 0x7fff).buffer));
  }
  const data = Buffer.concat(parts);
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + data.length, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE * 2, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(data.length, 40);
  return Buffer.concat([header, data]);
}

async function speech(sentence: string): Promise<Float32Array> {
  const config = JSON.parse(readFileSync(`${VOICE_PATH}.json`, 'utf8'));
  const idOf: Record<string, number[]> = config.phoneme_id_map;
  const phonemes = execFileSync('espeak-ng', ['-q', '--ipa', '-v', config.espeak.voice, sentence], {
    encoding: 'utf8',
  });
  const marked = ['^', ...`${phonemes.trim().replaceAll('\n', ', ')}${sentence.endsWith('?') ? '?' : '.'}`];
  const ids = [...marked.flatMap((sign) => [sign, '_']), '$'].flatMap((sign) => idOf[sign] ?? []);

  env.wasm.numThreads = 1;
  voice ??= InferenceSession.create(readFileSync(VOICE_PATH));
  const { output } = await (await voice).run({
    input: new Tensor('int64', ids.map(BigInt), [1, ids.length]),
    input_lengths: new Tensor('int64', [BigInt(ids.length)]),
    // No random variation, at the usual pace.
    scales: new Tensor('float32', [0, 1, 0]),
  });
  return output?.data as Float32Array;
}

/** A fan's hum and a tap's hiss, with a pan's clang each second. */
function noise(seconds: number): Float32Array {
  let seed = 1;
  const tone = (hertz: number, at: number): number => Math.sin(2 * Math.PI * hertz * at);
  return Float32Array.from({ length: seconds * RATE }, (_, index) => {
    const at = index / RATE;
    seed = (seed * 48_271) % 0x7fff_ffff;
    const clang = Math.exp(-12 * (at % 1)) * (tone(830, at) + tone(2210, at));
    return 0.05 * tone(100, at) + 0.2 * (seed / 0x7fff_ffff - 0.5) + 0.3 * clang;
  });
}
