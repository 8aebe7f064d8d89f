/** One tone of a cue. Times are in seconds. */
export interface Tone {
  readonly pitch: number;
  readonly at?: number;
  readonly loudness?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly release?: number;
  readonly wave?: 'sine' | 'triangle' | 'saw' | 'noise';
  readonly slide?: number;
  readonly roughness?: number;
  /** Seconds between beats of a tremolo. */
  readonly flutter?: number;
  /** Cuts what lies above this many hertz. */
  readonly muffle?: number;
  /** It dies away as a bell does, quickly at first. */
  readonly struck?: boolean;
}

export function tune(pitches: number[], gap: number, tone: Partial<Tone> = {}): Tone[] {
  return pitches.map((pitch, index) => ({
    pitch,
    at: index * gap,
    wave: 'triangle',
    release: 0.35,
    loudness: 0.6,
    ...tone,
  }));
}

export const thud = (pitch: number, loudness: number): Tone => ({
  pitch,
  loudness,
  release: 0.16,
  slide: -1.2,
  roughness: 0.6,
});
export const rush = (pitch: number, release: number, muffle: number): Tone => ({
  pitch,
  release,
  muffle,
  wave: 'noise',
});
export const growl = (pitch: number, hold: number): Tone => ({
  pitch,
  hold,
  wave: 'saw',
  attack: 0.05,
  release: 0.3,
  roughness: 0.8,
  muffle: 500,
});
