import { expect, test } from 'vitest';
import { PRIZES } from '../../src/content/bestiary.ts';
import { RELICS } from '../../src/core/rules/scenario.ts';
import { dragonFight, fightOut, fightsMet, playOut } from '../../src/play/fights.ts';
import { tellEvent } from '../../src/text/events.ts';
import { prizeFor } from '../../src/text/words.ts';
import { foe } from '../support/maps.ts';
import { Table } from '../support/table.ts';

const foes = {
  a: foe({ strength: 8, pattern: ['heavy', 'strike'], prize: PRIZES.arrows }),
  b: foe({ strength: 30, prize: PRIZES.potion }),
  c: foe({ defense: 9 }),
  d: foe({ name: 'Dragon', strength: 9, demands: RELICS, victory: 'slew-dragon' }),
};
const drawn = () => Table.drawn('a-@-b\n  |\nd-c-W', { foes, hero: { arrows: 6, potions: 4 } });

test('each monster met has its cost and the prize as it would be gained', () => {
  const table = drawn().after('wr er sr');
  expect(
    fightsMet(table.view).map(({ room, cost, damage, prize }) => [table.place(room), cost, damage, prize?.amount]),
  ).toEqual([
    // Guarding each of the three heavy blows costs 7 and wins a free hit, and the fourth hit is struck first.
    ['0,0', 21, 21, 1],
    ['0,2', null, 81, 0],
    ['1,1', null, null, undefined],
  ]);
  expect(table.assisted).toBe(false);
});

test('the dragon is costed before it is met, with what the relics add', () => {
  // Three hits of 8, and two blows of 5 between them.
  expect(dragonFight(drawn()).cost).toBe(10);
});

test('a fight is played out from where it stands, as one gesture', () => {
  const table = drawn().after('wh');
  const [health, actions] = [table.hero.health, table.actions.length];
  const { cost } = playOut(table);
  expect(fightOut(table).turns.flat()).toContainEqual(expect.objectContaining({ type: 'gained', amount: 1 }));
  expect(table.hero).toMatchObject({ health: health - cost, arrows: 7, potions: 4 });
  expect(fightsMet(table.view)).toEqual([]);
  table.undo();
  expect([table.hero.health, table.actions.length]).toEqual([health, actions]);
  expect(fightOut(table.after('r e'))).toBeNull();
});

test('no prize is promised that the hero has no room for', () => {
  const table = drawn();
  const events = table.do('w');
  expect(tellEvent(table, events.at(-1), events)).toBe(
    'You face the Orc, and stand to win 1 arrow (which fills your pack).',
  );
  expect(prizeFor(table.hero, PRIZES.potion)).toBe('nothing (no room for a potion)');
  expect(prizeFor({ ...table.hero, arrows: 5 }, PRIZES.arrows)).toBe('2 arrows');
});
