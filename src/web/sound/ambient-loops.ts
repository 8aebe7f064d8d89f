import type { Scenery } from '../../content/biomes.ts';
import { note } from './floor-cues.ts';

export const LOOP_RATE = 16_000;
/** In seconds. The two loops drift against each other, and line up again only after five minutes. */
const LENGTHS = { bed: 11, voices: 29 };

interface Ambience {
  /** Noise below `pitch` hertz, which rises and falls `swells` times in a loop. */
  readonly wind: { readonly pitch: number; readonly loudness: number; readonly swells: number };
  /** Steps of the scale that hum beneath it. */
  readonly drone: readonly number[];
  /** Sounds from afar, each with its echoes. `bend` is the share by which the pitch rises in a second. */
  readonly voices: {
    readonly count: number;
    readonly steps: readonly number[];
    readonly attack: number;
    readonly decay: number;
    readonly bend: number;
  };
}

const AMBIENCES: Record<Scenery, Ambience> = {
  hollow: {
    wind: { pitch: 260, loudness: 1, swells: 1 },
    drone: [-5],
    voices: { count: 4, steps: [0, 2, 3], attack: 0.8, decay: 0.8, bend: 0 },
  },
  crystal: {
    wind: { pitch: 180, loudness: 0.4, swells: 1 },
    drone: [0, 3],
    voices: { count: 9, steps: [10, 11, 12, 13, 14], attack: 0.01, decay: 0.7, bend: 0 },
  },
  mine: {
    wind: { pitch: 620, loudness: 1, swells: 2 },
    drone: [-7],
    voices: { count: 6, steps: [4, 6], attack: 0.002, decay: 0.04, bend: -0.3 },
  },
  grotto: {
    wind: { pitch: 900, loudness: 0.35, swells: 3 },
    drone: [-3],
    voices: { count: 16, steps: [6, 7, 8, 9, 11], attack: 0.002, decay: 0.035, bend: 5 },
  },
  crypt: {
    wind: { pitch: 150, loudness: 0.6, swells: 1 },
    drone: [-6, -3],
    voices: { count: 3, steps: [-1, 2], attack: 0.01, decay: 1.3, bend: 0 },
  },
  den: {
    wind: { pitch: 130, loudness: 1.3, swells: 3 },
    drone: [-8],
    voices: { count: 4, steps: [-6, -5], attack: 0.5, decay: 0.4, bend: -0.08 },
  },
  lair: {
    wind: { pitch: 110, loudness: 1.4, swells: 2 },
    drone: [-11, -6, -5],
    voices: { count: 22, steps: [9, 12, 14], attack: 0.001, decay: 0.005, bend: -20 },
  },
};

const TURN = 2 * Math.PI;
const LOUDNESS = { wind: 0.008, drone: 0.002, voice: 0.009 };
const ECHOES = [0, 0.31, 0.67, 1.09];

function bed({ wind, drone }: Ambience): Float32Array<ArrayBuffer> {
  const noise = Float32Array.from({ length: LENGTHS.bed * LOOP_RATE }, () => 2 * Math.random() - 1);
  const samples = new Float32Array(noise.length);
  const ease = (TURN * wind.pitch) / LOOP_RATE;
  // The filter lets less through the lower it is set.
  const gain = (LOUDNESS.wind * wind.loudness * 2) / Math.sqrt(ease);
  const cycles = drone.map((step) => Math.round(note(step) * LENGTHS.bed));
  let [once, twice] = [0, 0];
  // The filter warms up on the loop's end, and all else makes whole cycles, so that there is no seam.
  for (let index = -LOOP_RATE; index < noise.length; index++) {
    once += ease * ((noise.at(index) as number) - once);
    twice += ease * (once - twice);
    if (index < 0) continue;
    const phase = (TURN * index) / noise.length;
    samples[index] = gain * twice * (0.65 + 0.35 * Math.sin(phase * wind.swells));
    for (const [place, count] of cycles.entries()) {
      samples[index] += LOUDNESS.drone * Math.sin(phase * count) * (0.7 + 0.3 * Math.cos(phase * (place + 1)));
    }
  }
  return samples;
}

function voices({ voices: { count, steps, attack, decay, bend } }: Ambience): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(LENGTHS.voices * LOOP_RATE);
  for (let voice = 0; voice < count; voice++) {
    const start = ((voice + 0.7 * Math.random()) * LENGTHS.voices) / count;
    const pitch = note(steps[Math.floor(Math.random() * steps.length)]);
    const loudness = LOUDNESS.voice * (0.5 + 0.5 * Math.random());
    const starts = ECHOES.map((delay) => Math.round((start + delay) * LOOP_RATE));
    for (let index = 0; index < (attack + 6 * decay) * LOOP_RATE; index++) {
      const time = index / LOOP_RATE;
      const envelope = time < attack ? time / attack : Math.exp((attack - time) / decay);
      const sample = loudness * envelope * Math.sin(TURN * pitch * time * (1 + (bend * time) / 2));
      for (let echo = 0; echo < starts.length; echo++)
        samples[(starts[echo] + index) % samples.length] += sample / 3 ** echo;
    }
  }
  return samples;
}

/** Loops to be played together. A biome that a loaded file made up sounds like the hollow. */
export function ambientLoops(biome: string): Float32Array<ArrayBuffer>[] {
  const ambience = AMBIENCES[Object.hasOwn(AMBIENCES, biome) ? (biome as Scenery) : 'hollow'];
  return [bed(ambience), voices(ambience)];
}
