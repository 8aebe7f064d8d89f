import { ZZFX } from 'zzfx';
import { CUES, type Cue } from './cues.ts';
import { render } from './render.ts';

/** The same cue twice within this many milliseconds, as when a walk is skipped, is heard once. */
const ECHO = 70;

/** Cues with no tune, which are heard so often that they would grate if each were the same. */
const VARIED: readonly Cue[] = ['step', 'enter', 'breath', 'gale', 'drip', 'reek', 'hit', 'strike'];

const rendered = new Map<Cue, Float32Array>();
const lastPlayed = new Map<Cue, number>();

export function sound(cue: Cue, volume: number): void {
  const now = performance.now();
  if (now - (lastPlayed.get(cue) ?? -ECHO) < ECHO) return;
  lastPlayed.set(cue, now);
  const samples = rendered.get(cue) ?? render(CUES[cue]);
  rendered.set(cue, samples);
  ZZFX.audioContext.resume();
  ZZFX.playSamples([samples], volume, VARIED.includes(cue) ? 0.9 + 0.2 * Math.random() : 1);
}

/** Lets the audio device sleep until the next cue. */
export function rest(): void {
  ZZFX.audioContext.suspend();
}
