import { expect, test } from 'vitest';
import { SKILLS } from '../../src/content/powers.ts';
import { drawnRun, stakedScenario } from '../support/drawn-floors.ts';
import { states, transcript } from './harness.ts';

/** The Ogre at 1,3 can be sneaked past for 2 of the hero's 3 Focus. Its draft counts 0,3, 1,2 and 2,3. */
function waryRun() {
  const scenario = stakedScenario();
  Object.assign(scenario.foes[1], { wariness: 2 });
  Object.assign(scenario.run, { floorFocus: 3 });
  return drawnRun(scenario).after('i05');
}

test('a sneak reads as recorded', async () => {
  const script = 'look 1,3|sneak 1,3|sneak 1,3|f 1,3|descend|1|resign';
  await expect(await transcript(waryRun(), script)).toMatchFileSnapshot('transcripts/floors/sneaking.txt');
});

test.each(['s 1,3', 'SNEAK (1, 3)', 'sneak past 1 3', 'sneak|1,3'])('"%s" sneaks', async (line) => {
  expect(await transcript(waryRun(), `${line}|resign`)).toContain('You sneak past the Ogre for 2 Focus.');
});

test('the list of monsters warns of a sneak that takes the Focus that the guardian needs', async () => {
  const scenario = stakedScenario();
  const { skill } = scenario.run;
  // Only the skill ends this fight before the guardian's fatal blow, and it takes the Focus of all three pits too.
  Object.assign(scenario.run, { skill: { ...SKILLS.barbarian, cost: skill.cost + 3 }, floorFocus: skill.cost });
  Object.assign(scenario.foes[1], {
    wariness: 2,
    strength: 99,
    defense: 0,
    speed: 0,
    health: 4 * scenario.heroes[0].strength,
    pattern: ['strike'],
  });
  const warning = 'Sneaking leaves too little Focus to beat the guardian, even cornered.';
  expect(await transcript(drawnRun(scenario).after('i05'), 'resign')).toContain(warning);
  expect(await transcript(waryRun(), 'resign')).not.toContain(warning);
});

test('the protocol offers a sneak, plays it, and tells when the monster is cornered', async () => {
  const [before, sneaked] = await states(waryRun(), [{ type: 'sneak', at: [1, 3] }]);
  const ogre = ({ floor }) => floor.things.find(({ name }) => name === 'Ogre');
  const hasClue = ({ floor }) => floor.clues.some(({ at }) => `${at}` === '1,3');
  expect([before, sneaked].map(({ actions }) => actions.includes('sneak'))).toEqual([true, false]);
  expect(ogre(before).stealth).toMatchObject({ price: 2, cornered: false, onceCornered: { health: 6, cost: 2 } });
  expect(ogre(before).stealth.watches).toHaveLength(2);
  expect([hasClue(before), hasClue(sneaked), ogre(sneaked).hides, sneaked.heroes[0].focus]).toEqual([
    false,
    true,
    [],
    1,
  ]);
  expect(sneaked.events).toMatchObject([
    { type: 'sneaked', at: [1, 3] },
    { type: 'rippled' },
    { type: 'cornered', at: [1, 3] },
  ]);
  expect(ogre(sneaked)).toMatchObject({ health: 6, stealth: { price: null, cornered: true, onceCornered: null } });
});
