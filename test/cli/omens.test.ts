import { expect, test } from 'vitest';
import { OMENS } from '../../src/content/omens.ts';
import { runUnder } from '../support/drawn-omens.ts';
import { states, transcript } from './harness.ts';

const [FLOOD, GIRTH] = [
  {
    id: 'flood',
    name: 'Flood',
    text: 'Pits pay.',
    effects: [
      { hook: 'pit-focus', amount: 1 },
      { hook: 'carry', amount: 1 },
    ],
  },
  { id: 'girth', name: 'Girth', text: 'Monsters swell.', effects: [{ hook: 'health', amount: 3 }] },
];

test('a run under omens reads as recorded', async () => {
  const script = 'e 1,1|c 0,2|f 1,3|doors|descend|1|resign';
  await expect(await transcript(runUnder(FLOOD, GIRTH), script)).toMatchFileSnapshot('transcripts/floors/omens.txt');
});

test('an omen’s words from a save reach the terminal as plain text', async () => {
  const text = await transcript(runUnder({ ...OMENS[0], name: 'A\u001b[2Jb', text: 'C\u001b[2Jd' }), 'resign');
  expect(text).toContain('Omen: A');
  expect(text).not.toContain('\u001b');
});

test('the protocol tells the omen of the floor, of each door and of each story', async () => {
  const [above, , below] = await states(runUnder(FLOOD, GIRTH).after('i05c02i07hh'), [
    { type: 'descend' },
    { type: 'choose', option: 0 },
  ]);
  const girth = { name: 'Girth', text: 'Monsters swell.' };
  expect(above.floor.omen).toEqual({ name: 'Flood', text: 'Pits pay.' });
  expect(above.floor.doors).toMatchObject([
    { omen: girth, guardian: { health: 15 } },
    { omen: null, guardian: { health: 12 } },
  ]);
  expect([below.floor.omen, below.heroes[0].focus]).toEqual([girth, 1]);
  expect(below.events.slice(0, 3).map(({ type }) => type)).toEqual(['drained', 'descended', 'foretold']);
  expect(below.run.story).toMatchObject([{ omen: 'Flood' }, { omen: 'Girth' }]);
});
