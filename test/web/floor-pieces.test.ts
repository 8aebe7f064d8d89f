import { expect, test, vi } from 'vitest';
import marks from '../../assets/baked/floor/marks.json';
import terrain from '../../assets/baked/floor/terrain.json';
import sprites from '../../assets/baked/sprites.json';
import { BIOMES, SCENERIES } from '../../src/content/biomes.ts';
import { TRAITS } from '../../src/content/powers.ts';
import { DIRECTIONS, hasExit } from '../../src/core/cave/grid.ts';
import { type Clue, roomsShowing } from '../../src/core/view/clues.ts';
import { isHidden, roomsOf, shownClues } from '../../src/core/view/floor.ts';
import { artUrl } from '../../src/web/art.ts';
import { floorPieces } from '../../src/web/map/floor/floorPieces.ts';
import { guidePieces } from '../../src/web/map/floor/guidePieces.ts';
import { MARKS, SPRITES } from '../../src/web/map/floor/pieces.ts';
import { halfwayOut, spotOf } from '../../src/web/map/layout.ts';
import { Pointers } from '../../src/web/map/proofMarkers.ts';
import { twinOf } from '../browser/plans.ts';

vi.mock('phaser', () => ({ default: {} }));

const FRAMES = { [MARKS]: marks.frames, [SPRITES]: sprites.frames };
const TRIALS = BIOMES.map((biome) => ({ mode: 'trial', biome, size: 7, grade: 1, seed: 'pieces' }));

test.each([...TRIALS, { mode: 'descent', seed: 'pieces' }])('all that is drawn of %o was baked', (given) => {
  const match = twinOf(given);
  const { view } = match;
  const missing = new Set<string>();
  while (!view.ending) {
    const hint = match.advisor.explainedHint();
    const proof = hint.proof.length > 0 ? new Pointers().step(hint.proof, 0) : new Pointers();
    const guides = guidePieces(view, { proof, pointed: hint.target, badge: hint.target, cursor: hint.target });
    for (const { sheet = MARKS, frame } of [...floorPieces(match, view.floor), ...guides]) {
      if (!(frame in (FRAMES[sheet] ?? terrain.frames))) missing.add(`${sheet} ${frame}`);
    }
    match.play(hint.action);
  }
  expect([...missing]).toEqual([]);
});

test('every biome has its art, and every trait its badge', () => {
  expect(SCENERIES.filter((biome) => !artUrl(`floor/${biome}.webp`))).toEqual([]);
  const unbadged = TRAITS.map(({ id }) => id).filter((id) => !(`badge-${id}` in marks.frames));
  // Its count stands for it.
  expect(unbadged).toEqual(['pit-fed']);
});

test.each(TRIALS)('in the $biome one wall stands wherever a room has no passage', (given) => {
  const match = twinOf(given);
  const { view } = match;
  const walls = floorPieces(match, view.floor).filter(({ frame }) => frame.startsWith('wall'));
  for (const room of roomsOf(view)) {
    for (const dir of DIRECTIONS) {
      const side = halfwayOut(spotOf(view, room), dir);
      expect(walls.filter(({ x, y }) => x === side.x && y === side.y)).toHaveLength(hasExit(view, room, dir) ? 0 : 1);
    }
  }
});

test('hazards that were never found are drawn only with the reveal', () => {
  const match = twinOf(TRIALS.find(({ biome }) => biome === 'den'));
  const { view } = match;
  const hazardsDrawn = () =>
    floorPieces(match, view.floor, match.reveal())
      .filter(({ frame }) => frame === 'pit' || frame === 'token-wumpus')
      .map(({ room }) => room);
  expect(hazardsDrawn()).toEqual([]);
  match.play({ type: 'resign' });
  const { hazards } = match.reveal();
  expect(hazardsDrawn()).toEqual(roomsOf(view).filter((room) => hazards[room] && isHidden(view, room)));
  expect(hazardsDrawn()).toHaveLength(view.totals.pits + 1);
});

test('a den shows fumes just where it reeks, and no room with a draft keeps its stench to itself', () => {
  const match = twinOf(TRIALS.find(({ biome }) => biome === 'den'));
  const { view } = match;
  while (match.advisor.hint().action.type !== 'shoot') match.play(match.advisor.hint().action);
  const showing = (holds: (clue: Clue) => boolean) => roomsShowing(shownClues(view).filter(holds));
  const fumes = floorPieces(match, view.floor).filter(({ frame }) => frame === 'fumes');
  expect(fumes).not.toEqual([]);
  expect(fumes.map(({ room }) => room)).toEqual(showing(({ kind, count }) => kind === 'reek' && count > 0));
  expect(showing(({ kind }) => kind === 'reek')).toEqual(showing(({ kind }) => kind === 'draft'));
});
