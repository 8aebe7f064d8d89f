import { growl, rush, type Tone, thud, tune } from './tones.ts';

/** All that rings on a floor is in one pentatonic scale, so whatever sounds together agrees. Step 0 is middle C. */
export function note(step: number): number {
  const octave = Math.floor(step / 5);
  return 261.63 * 2 ** (octave + [0, 2, 4, 7, 9][step - 5 * octave] / 12);
}

function bells(steps: number[], gap: number, tone: Partial<Tone> = {}): Tone[] {
  return tune(steps.map(note), gap, { wave: 'sine', struck: true, release: 0.5, loudness: 0.45, ...tone });
}

function delayed(tone: Tone, by: number): Tone {
  return { ...tone, at: by + (tone.at ?? 0) };
}

function ripple(notes: number): Tone[] {
  const steps = Array.from({ length: notes }, (_, index) => 4 + index);
  return bells(steps, 0.06, { release: 0.35, loudness: 0.35 });
}

/** A peg knocked in, and its ring. */
function chart(step: number): Tone[] {
  return [{ ...thud(170, 0.45), release: 0.05 }, ...bells([step], 0, { wave: 'triangle', loudness: 0.75 })];
}

export const FLOOR_CUES = {
  enter: [
    { pitch: 240, release: 0.07, slide: -1, struck: true, loudness: 0.6 },
    { ...rush(90, 0.04, 400), loudness: 0.3 },
  ],
  'ripple-short': ripple(2),
  'ripple-middle': ripple(4),
  'ripple-long': ripple(7),
  'chart-0': chart(2),
  'chart-1': chart(3),
  'chart-2': chart(4),
  'chart-3': chart(5),
  'chart-4': chart(6),
  'chart-last': [...chart(5), ...bells([8, 10], 0.09, { at: 0.1, release: 0.8, loudness: 0.3 })],
  settle: bells([0], 0, { at: 0.1, attack: 0.02, release: 0.3, loudness: 0.3 }),
  slip: [thud(110, 1), { ...rush(160, 0.3, 500), loudness: 0.6 }, ...tune([233, 220], 0.12, { loudness: 0.45 })],
  rope: [{ pitch: 150, at: 0.28, wave: 'saw', release: 0.25, slide: 0.3, flutter: 0.03, muffle: 600, loudness: 0.5 }],

  breath: [{ ...rush(500, 0.2, 450), attack: 0.08, loudness: 0.45 }],
  glimmer: bells([10, 13], 0.05, { release: 0.35, loudness: 0.16 }),
  gale: [
    { ...rush(700, 0.2, 900), attack: 0.1, loudness: 0.3 },
    { pitch: note(5), attack: 0.1, release: 0.2, slide: 0.2, loudness: 0.07 },
  ],
  drip: [{ pitch: note(7), at: 0.03, release: 0.09, slide: 9, struck: true, loudness: 0.4 }],
  echo: [0.35, 0.17, 0.08].flatMap((loudness, index) => bells([3], 0, { at: 0.14 * index, release: 0.2, loudness })),
  reek: [{ ...growl(58, 0.05), release: 0.2, flutter: 0.09, loudness: 0.4 }],

  focus: bells([12], 0, { at: 0.14, release: 0.3, loudness: 0.16 }),
  spend: bells([12, 10, 8], 0.04, { release: 0.2, loudness: 0.22 }),
  bulwark: [thud(130, 0.8), ...bells([-2, 3, 8], 0.005, { wave: 'triangle', release: 0.6, loudness: 0.4 })],
  cleave: [
    { ...rush(600, 0.12, 1600), attack: 0.12, loudness: 0.6 },
    { ...thud(95, 1), at: 0.14, release: 0.3 },
  ],
  pin: [
    { pitch: 260, wave: 'triangle', release: 0.08, slide: 6, loudness: 0.7 },
    { pitch: note(4), at: 0.1, wave: 'triangle', release: 0.4, flutter: 0.035, struck: true, loudness: 0.8 },
  ],
  chest: [
    { pitch: 120, wave: 'saw', attack: 0.05, release: 0.2, slide: 0.5, flutter: 0.025, muffle: 500, loudness: 0.45 },
    ...bells([5, 7, 8, 10], 0.07).map((tone) => delayed(tone, 0.22)),
  ],
  sealed: [thud(150, 0.6), { ...thud(125, 0.7), at: 0.13 }],
  charm: bells([5, 8, 10, 12, 13], 0.06, { release: 0.9, loudness: 0.35 }),
  /** A fanfare, and a growl from the dragon under it. */
  crown: [
    ...bells([3, 5, 8], 0.1, { wave: 'triangle', release: 0.3, loudness: 0.7 }),
    ...bells([5, 8, 10, 13], 0, { at: 0.32, release: 1.1, loudness: 0.35 }),
    { ...rush(70, 0.5, 220), at: 0.45, attack: 0.15, loudness: 0.5 },
  ],
  /** A start, steps on tiptoe, and the Focus coming home. */
  outwit: [
    { pitch: note(3), wave: 'triangle', release: 0.12, slide: 5, loudness: 0.5 },
    ...bells([2, 1, 0, -1], 0.11, { wave: 'triangle', release: 0.08 }).map((tone) => delayed(tone, 0.22)),
    ...bells([8, 10, 12, 15], 0.05, { release: 0.7, loudness: 0.3 }).map((tone) => delayed(tone, 0.72)),
  ],
  /** A held breath, three soft steps, and the clue coming to light. */
  sneak: [
    { ...rush(900, 0.25, 1400), attack: 0.08, loudness: 0.2 },
    ...bells([0, 2, 1], 0.12, { wave: 'triangle', release: 0.07, loudness: 0.5 }),
    ...bells([10], 0, { at: 0.4, loudness: 0.25 }),
  ],
  /** A net thrown, its weights landing, and a flourish. */
  corner: [
    { ...rush(500, 0.1, 1500), attack: 0.14, loudness: 0.45 },
    { ...thud(120, 0.7), at: 0.22 },
    ...bells([3, 5, 8, 10], 0.06, { wave: 'triangle', release: 0.6 }).map((tone) => delayed(tone, 0.3)),
  ],
  favour: bells([9, 11], 0.07, { loudness: 0.3 }),
  brazier: [
    { ...rush(200, 0.5, 900), attack: 0.07, loudness: 0.7 },
    ...bells([-2, 3], 0, { attack: 0.1, release: 0.9, loudness: 0.4 }),
  ],
  doors: [{ ...rush(70, 0.35, 220), attack: 0.1 }, ...bells([-1, 2], 0.15, { wave: 'triangle', release: 0.7 })],
  stairs: [
    ...[0, 0.14, 0.28, 0.42].map((at) => ({ ...rush(90, 0.05, 380), at, loudness: 0.7 - at })),
    ...bells([3, 2, 0, -2], 0.14, { wave: 'triangle', release: 0.7, loudness: 0.6 }),
  ],
  solved: [
    ...bells([3, 5, 7, 8], 0.1, { wave: 'triangle', loudness: 0.6 }),
    ...bells([0, 5, 7, 8, 10], 0, { at: 0.45, release: 1.8, loudness: 0.25 }),
  ],
} satisfies Record<string, readonly Tone[]>;

type FloorCue = keyof typeof FLOOR_CUES;

/** Pit by pit they make a tune that wanders up and down, and comes home on the last. */
const CHARTING = ['chart-4', 'chart-2', 'chart-3', 'chart-1', 'chart-2', 'chart-0', 'chart-1', 'chart-3'] as const;

export function chartCue(pitsLeft: number): FloorCue {
  return pitsLeft === 0 ? 'chart-last' : CHARTING[(pitsLeft - 1) % CHARTING.length];
}

export function rippleCue(waves: number): FloorCue {
  if (waves === 1) return 'ripple-short';
  return waves < 4 ? 'ripple-middle' : 'ripple-long';
}
