import { describe, expect, test, vi } from 'vitest';
import { SCENERIES } from '../../src/content/biomes.ts';
import { SKILLS } from '../../src/content/powers.ts';
import { ambientLoops, LOOP_RATE } from '../../src/web/sound/ambient-loops.ts';
import { CUES } from '../../src/web/sound/cues.ts';
import { cuesOf } from '../../src/web/sound/event-cues.ts';
import { chartCue } from '../../src/web/sound/floor-cues.ts';
import { Page } from './page.ts';

// The synthesiser opens an audio context on import, though rendering needs none.
vi.stubGlobal('AudioContext', class {});
const { ZZFX } = await import('zzfx');
const { render } = await import('../../src/web/sound/render.ts');
vi.unstubAllGlobals();

/** The sliders reach 100, where 60 is as loud as a sound was made. */
const FULL_VOLUME = 100 / 60;

const decibels = (level: number) => 20 * Math.log10(level);
const peakOf = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** In decibels below full scale, of the loudest tenth of a second. */
function loudnessOf(samples: Float32Array, rate: number) {
  const window = rate / 10;
  let [sum, most] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    sum += sample ** 2 - (samples[index - window] ?? 0) ** 2;
    most = Math.max(most, sum);
  }
  return decibels(Math.sqrt(most / window));
}

const heard = Object.entries(CUES).map(([name, tones]) => {
  const samples = render(tones).map((sample) => sample * ZZFX.volume);
  return { name, samples, loudness: loudnessOf(samples, ZZFX.sampleRate) };
});
const usual = heard.map(({ loudness }) => loudness).sort((a, b) => a - b)[heard.length >> 1];

test.each(heard)(
  'the cue $name is heard, is not clipped or out of scale, and ends without a click',
  ({ samples, loudness }) => {
    expect(loudness).toBeGreaterThan(-50);
    expect(loudness - usual).toBeGreaterThan(-14);
    expect(loudness - usual).toBeLessThan(8);
    // A skipped turn sounds three or so at once.
    expect(3 * FULL_VOLUME * peakOf(samples)).toBeLessThan(1);
    expect(Math.abs(samples.at(-1))).toBeLessThan(0.002);
  },
);

test.each(SCENERIES)('the ambience of the %s lies beneath the cues, and loops with no seam', (biome) => {
  const loops = ambientLoops(biome);
  const loudness = Math.max(...loops.map((samples) => loudnessOf(samples, LOOP_RATE)));
  expect(loudness).toBeGreaterThan(-55);
  expect(loudness).toBeLessThan(usual - 3);
  for (const samples of loops) {
    const steps = samples.subarray(1).map((sample, index) => sample - samples[index]);
    expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThanOrEqual(peakOf(steps));
  }
});

test('no two pits in a row sound alike', () => {
  for (let left = 0; left < 30; left++) expect(chartCue(left)).not.toBe(chartCue(left + 1));
});

test('each biome’s clue and each skill has a sound of its own', () => {
  const kinds = { hollow: 'draft', crystal: 'glimmer', mine: 'row-gale', grotto: 'draft', crypt: 'echo', den: 'reek' };
  const clues = Object.entries(kinds).flatMap(([biome, kind]) =>
    cuesOf({ type: 'sensed', clues: [{ kind, count: 1 }] }, { floor: { biome } }),
  );
  const skills = Object.values(SKILLS).flatMap((skill) =>
    cuesOf({ type: 'chose', action: 'skill' }, { run: { skill } }),
  );
  expect(new Set([...clues, ...skills].filter((cue) => cue in CUES)).size).toBe(9);
});

describe('ambience', () => {
  const MINE = { mode: 'trial', biome: 'mine' };

  test('follows the floor, and stops in the menu and in a cave', async () => {
    const page = await new Page().start(MINE);
    expect(page.soundscape.ambience.biome).toBe('mine');
    page.session.showMenu();
    expect(page.soundscape.ambience).toBeNull();
    expect((await page.start({ mode: 'hunt' })).soundscape.ambience).toBeNull();
  });

  test.each([
    [{ muted: true }, false, false],
    [{ ambience: 0 }, true, false],
    [{ volume: 0 }, false, true],
  ])('has its own volume: %o', async (changes, hasCues, hasAmbience) => {
    const page = await new Page().start(MINE);
    page.session.preferences.change(changes);
    expect([page.soundscape.hasCues, page.soundscape.ambience !== null]).toEqual([hasCues, hasAmbience]);
  });
});
