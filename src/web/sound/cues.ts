import { FLOOR_CUES } from './floor-cues.ts';
import { growl, rush, type Tone, thud, tune } from './tones.ts';

export const CUES = {
  ...FLOOR_CUES,
  step: [
    { ...rush(90, 0.05, 350), loudness: 0.7 },
    { ...rush(80, 0.05, 280), at: 0.09, loudness: 0.5 },
  ],
  draft: [
    { ...rush(500, 0.5, 700), attack: 0.3, loudness: 0.6 },
    { pitch: 620, attack: 0.3, release: 0.4, slide: 0.15, loudness: 0.1 },
  ],
  wings: [
    { ...rush(200, 0.15, 600), hold: 0.35, flutter: 0.07 },
    { pitch: 2600, at: 0.2, release: 0.05, slide: 8, loudness: 0.15 },
  ],
  stench: [{ ...growl(52, 0.35), flutter: 0.11, loudness: 0.8 }],
  duck: [{ ...rush(900, 0.2, 1500), attack: 0.12, flutter: 0.05 }],
  ride: [
    { ...rush(220, 0.3, 900), hold: 0.6, flutter: 0.06 },
    ...tune([2200, 2700, 2400], 0.18, { wave: 'sine', release: 0.06, slide: 9, loudness: 0.2 }),
  ],
  fall: [{ pitch: 760, hold: 0.4, release: 0.5, slide: -0.5, loudness: 0.5 }],
  jaws: [
    { ...growl(70, 0.35), loudness: 0.8 },
    { ...thud(120, 0.9), at: 0.42 },
    { ...rush(300, 0.15, 1400), at: 0.42, loudness: 0.7 },
  ],
  bow: [
    { pitch: 190, wave: 'triangle', release: 0.12, slide: 2 },
    { ...rush(1400, 0.25, 2500), at: 0.03, loudness: 0.4 },
  ],
  miss: [
    { pitch: 900, at: 0.3, wave: 'triangle', release: 0.04, loudness: 0.5 },
    { pitch: 700, at: 0.38, wave: 'triangle', release: 0.04, loudness: 0.3 },
  ],
  howl: [{ ...growl(190, 0.4), at: 0.25, slide: -0.08, muffle: 900 }],
  foe: [
    { ...growl(98, 0.15), loudness: 0.6 },
    { ...growl(104, 0.15), at: 0.02, loudness: 0.6 },
  ],
  hit: [
    { ...rush(1100, 0.1, 3000), loudness: 0.7 },
    { ...thud(210, 1), at: 0.08 },
  ],
  strike: [{ ...thud(140, 1.05), at: 0.08 }],
  heavy: [
    { ...thud(85, 1.15), at: 0.08, release: 0.4 },
    { ...rush(120, 0.35, 500), at: 0.08, loudness: 0.7 },
  ],
  guard: tune([1240, 1870, 2490], 0.004, { wave: 'sine', release: 0.25, loudness: 0.25 }),
  'wind-up': [{ pitch: 110, wave: 'saw', attack: 0.25, release: 0.08, slide: 0.4, muffle: 600, loudness: 0.6 }],
  brace: tune([160, 130], 0.09, { release: 0.07, loudness: 0.9 }),
  stunned: tune([1320, 1100, 1320, 1100], 0.07, { wave: 'sine', release: 0.08, loudness: 0.2 }),
  fire: [{ ...rush(140, 0.7, 1100), attack: 0.1, hold: 0.3, loudness: 1.4 }],
  potion: tune([330, 392, 494, 587], 0.07, { wave: 'sine', release: 0.07, slide: 3 }),
  run: [0, 0.07, 0.14, 0.21].map((at) => ({ ...rush(110, 0.04, 450), at })),
  slain: [{ ...growl(150, 0.1), slide: -0.25 }],
  prize: tune([784, 1047], 0.09),
  relic: tune([523, 659, 784, 1047, 1319], 0.08, { release: 0.6 }),
  turn: tune([440, 554], 0.08, { loudness: 0.3, release: 0.15 }),
  hint: tune([988, 1319], 0.06, { wave: 'sine', loudness: 0.25 }),
  undo: tune([494, 370], 0.06, { release: 0.1, loudness: 0.35 }),
  mark: tune([660], 0, { release: 0.05, loudness: 0.35 }),
  refusal: tune([130, 123], 0.07, { release: 0.06 }),
  won: [
    ...tune([392, 523, 659, 784], 0.14),
    ...tune([523, 659, 784, 1047], 0, { at: 0.62, hold: 0.35, release: 1, loudness: 0.3 }),
  ],
  lost: tune([330, 294, 262, 196], 0.3, { release: 0.7 }),
  draw: tune([392, 349, 392], 0.25, { release: 0.5 }),
} satisfies Record<string, readonly Tone[]>;

export type Cue = keyof typeof CUES;
