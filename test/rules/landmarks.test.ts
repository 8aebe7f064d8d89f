import { expect, test } from 'vitest';
import { lessonMatch } from '../../src/play/lesson.ts';
import { explainRoom } from '../../src/text/legend.ts';
import { playChart } from '../../src/web/map/playChart.ts';
import { transcript } from '../cli/harness.ts';
import { foe, QUEST } from '../support/maps.ts';
import { Table } from '../support/table.ts';

const foes = {
  d: foe({ name: 'Dragon', demands: ['sword', 'shield'], victory: 'slew-dragon' }),
  h: foe({ prize: { kind: 'shield', amount: 1 } }),
  m: foe({ prize: { kind: 'strength', amount: 1 } }),
  s: foe({ health: 1, prize: { kind: 'sword', amount: 1 } }),
};
const quest = () => Table.drawn('@-s-o-m-h-d-W', { foes, rules: { ...QUEST, showsLandmarks: true } });

test('a quest shows its guardians and its dragon, and nothing else about their rooms', () => {
  const game = quest();
  expect(game.view.landmarks).toEqual([
    { room: 1, holds: 'sword' },
    { room: 4, holds: 'shield' },
    { room: 5, holds: 'dragon' },
  ]);
  expect(game.lit).toEqual(['0,0', '0,1']);
});

test('only a quest has them', () => {
  const counts = ['quest', 'hunt', 'slayer', 'duel'].map((mode) => Table.generated({ mode }).view.landmarks.length);
  expect([...counts, lessonMatch().view.landmarks.length]).toEqual([3, 0, 0, 0, 0]);
});

test('the terminal names them, and maps those not yet won', async () => {
  const opening = await transcript(quest(), 'map');
  expect(opening).toContain('Your map shows the sword at 0,1, the shield at 0,4 and the dragon at 0,5.');
  expect(opening).toMatch(/\[ @ \]─\(Sw \) +\(Sh \) \( D \)/);
  expect(await transcript(quest().after('e h e'), 'map')).toMatch(/\[ {3}\]─\[ {3}\]─\[ @ \]─\(ok \) \(Sh \)/);
});

test('no note doubts a landmark, even beside a draft', () => {
  const game = Table.drawn('P-@-s-h-d-W', { foes, rules: { ...QUEST, showsLandmarks: true } });
  expect(explainRoom(game, 0, 'plain')[1]).toContain('It may hold a pit');
  expect(explainRoom(game, 2, 'plain').slice(1)).toEqual([
    'The guardian of the sword waits here.',
    'A monster’s room holds no hazard.',
  ]);
});

test('a mark on a landmark is drawn', () => {
  const game = quest();
  game.marks.set(1, 'deadly');
  expect(
    playChart(game, 'plain')
      .picture(1)
      .markers.map(({ frame }) => frame),
  ).toContain('mark-deadly');
});
