import { ZZFX } from 'zzfx';
import type { Tone } from './tones.ts';

const WAVES = ['sine', 'triangle', 'saw', 'tan', 'noise'];

function samplesOf(tone: Tone): number[] {
  const { pitch, loudness = 1, attack = 0.004, hold = 0, release = 0.1, wave = 'sine', slide = 0 } = tone;
  const { roughness = 0, flutter = 0, muffle = 0 } = tone;
  const envelope = [loudness, 0, pitch, attack, hold, release];
  const colour = [
    WAVES.indexOf(wave),
    1,
    slide,
    0,
    0,
    0,
    flutter,
    roughness,
    0,
    0,
    0,
    1,
    0,
    flutter ? 0.5 : 0,
    -muffle,
  ];
  const samples = ZZFX.buildSamples(...envelope, ...colour);
  if (!tone.struck) return samples;
  return samples.map((sample, index) => sample * (1 - index / samples.length) ** 2);
}

export function render(tones: readonly Tone[]): Float32Array {
  const parts = tones.map((tone) => ({
    start: Math.round((tone.at ?? 0) * ZZFX.sampleRate),
    samples: samplesOf(tone),
  }));
  const mix = new Float32Array(Math.max(...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts) {
    for (let index = 0; index < samples.length; index++) mix[start + index] += samples[index];
  }
  return mix;
}
