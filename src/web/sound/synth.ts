import { ZZFX } from 'zzfx';
import { CUES, type Cue, type Tone } from './cues.ts';

const WAVES = ['sine', 'triangle', 'saw', 'tan', 'noise'];
/** The same cue twice within this many milliseconds, as when a walk is skipped, is heard once. */
const ECHO = 70;

const rendered = new Map<Cue, Float32Array>();
const lastPlayed = new Map<Cue, number>();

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
  return ZZFX.buildSamples(...envelope, ...colour);
}

function render(tones: readonly Tone[]): Float32Array {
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

export function sound(cue: Cue, volume: number): void {
  const now = performance.now();
  if (now - (lastPlayed.get(cue) ?? -ECHO) < ECHO) return;
  lastPlayed.set(cue, now);
  const samples = rendered.get(cue) ?? render(CUES[cue]);
  rendered.set(cue, samples);
  ZZFX.audioContext.resume();
  ZZFX.playSamples([samples], volume);
}
