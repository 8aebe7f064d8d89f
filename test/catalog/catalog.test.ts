import { expect, test } from 'vitest';
import { EAST, hasExit, isRoom, SOUTH } from '../../src/core/cave/grid.ts';
import { Game } from '../../src/core/game.ts';
import { buildScenario } from '../../src/modes/build.ts';
import { tellDepth } from '../../src/text/status.ts';
import { prizeName } from '../../src/text/words.ts';
import { followHints } from '../balance/guide.ts';
import { legalSettings } from '../support/table.ts';

// A shared seed must give the same cave everywhere. After a deliberate change: npx vitest run test/catalog -u
const CATALOG = {
  hunts: [
    { mode: 'hunt', seed: 'misty-otter', difficulty: 'easy' },
    { mode: 'hunt', seed: 'misty-otter' },
    { mode: 'hunt', seed: 'misty-otter', difficulty: 'hard' },
    { mode: 'hunt', seed: 'misty-otter', fair: false },
    { mode: 'hunt', seed: 'amber-crow', players: 2, wrap: true, rows: 8, cols: 10 },
    { mode: 'hunt', seed: 'amber-crow', rows: 10, cols: 10, walls: 81, pits: 5, bats: 2, start: '0,0' },
    { mode: 'hunt', seed: 'amber-crow', rows: 3, cols: 3, walls: 3, bats: 3, pits: 4, arrows: 3 },
  ],
  quests: [
    { mode: 'quest', seed: 'misty-otter', difficulty: 'easy' },
    { mode: 'quest', seed: 'misty-otter', hero: 'ranger' },
    { mode: 'quest', seed: 'misty-otter', difficulty: 'hard', hero: 'barbarian' },
    { mode: 'quest', seed: 'amber-crow', rows: 6, cols: 20, tunnels: false, monsters: 9 },
    { mode: 'slayer', seed: 'amber-crow' },
  ],
};

const LEGEND = `@ start   2 second start   o room   + tunnel   a-n foes, as strength/defense/health/speed
P pit   B bats   W Wumpus   Q bats over a pit   X bats over the Wumpus`;
const FOE_LETTERS = 'abcdefghijklmn';

function drawCave({ cave, hazards, occupants, heroes }, foeRooms: number[]): string[] {
  const letter = (cell: number) => {
    const player = heroes.findIndex(({ start }) => start === cell);
    if (player >= 0) return '@2'[player];
    if (occupants[cell]) return FOE_LETTERS[foeRooms.indexOf(cell)];
    return isRoom(cave, cell) ? 'oPBQW?X'[hazards[cell]] : '+';
  };
  return Array.from({ length: cave.rows }).flatMap((_, row) => {
    const cells = Array.from({ length: cave.cols }, (_, col) => row * cave.cols + col);
    const across = cells.map((cell) => letter(cell) + (hasExit(cave, cell, EAST) ? '-' : ' '));
    const down = cells.map((cell) => (hasExit(cave, cell, SOUTH) ? '| ' : '  '));
    return [across.join('').trimEnd(), down.join('').trimEnd()];
  });
}

function describeGame(given): string {
  const scenario = buildScenario(legalSettings(given));
  const foeRooms = [...scenario.occupants.keys()].filter((cell) => scenario.occupants[cell]);
  const foes = foeRooms.map((room, index) => {
    const { name, strength, defense, health, speed, prize } = scenario.foes[scenario.occupants[room] - 1];
    return `${FOE_LETTERS[index]}  ${name} ${[strength, defense, health, speed].join('/')}${prize ? ` with ${prizeName(prize)}` : ''}`;
  });
  const game = new Game(scenario);
  const { guesses } = followHints(scenario, game);
  const depth = tellDepth(game.view);
  return [
    `== ${new URLSearchParams(given)}`,
    `${scenario.fair ? 'Fair' : 'Wild'}${depth ? `, with ${depth}` : ''}. The hints end in ${game.view.ending.outcome}; guesses ${guesses}.`,
    '',
    ...drawCave(scenario, foeRooms),
    ...foes,
  ]
    .join('\n')
    .trimEnd();
}

test.each(Object.keys(CATALOG))('the pinned %s have not changed', async (name) => {
  await expect(`${[LEGEND, ...CATALOG[name].map(describeGame)].join('\n\n')}\n`).toMatchFileSnapshot(`${name}.txt`);
});
