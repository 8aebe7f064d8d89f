import { expect, test, vi } from 'vitest';
import charms from '../../assets/baked/charms.json';
import marks from '../../assets/baked/floor/marks.json';
import terrain from '../../assets/baked/floor/terrain.json';
import sprites from '../../assets/baked/sprites.json';
import { BIOMES, SCENERIES } from '../../src/content/biomes.ts';
import { TRAITS } from '../../src/content/powers.ts';
import { DIRECTIONS, hasExit } from '../../src/core/cave/grid.ts';
import { type Clue, roomsShowing } from '../../src/core/view/clues.ts';
import { foeRooms, isHidden, roomsOf, shownClues } from '../../src/core/view/floor.ts';
import { fightAt } from '../../src/play/fights.ts';
import { artUrl } from '../../src/web/art.ts';
import { inHighContrast } from '../../src/web/map/floor/contrast.ts';
import { floorPieces, withoutDetails } from '../../src/web/map/floor/floorPieces.ts';
import { guidePieces } from '../../src/web/map/floor/guidePieces.ts';
import { CHARMS, MARKS, SPRITES } from '../../src/web/map/floor/pieces.ts';
import { stakeParts } from '../../src/web/map/floor/sentryParts.ts';
import { targetAt } from '../../src/web/map/floor/targets.ts';
import { halfwayOut, spotOf } from '../../src/web/map/layout.ts';
import { Pointers } from '../../src/web/map/proofMarkers.ts';
import { twinOf } from '../browser/plans.ts';
import { charm, orc, run, trait } from '../descent/table.ts';
import { drawnRun, prizeRun, runScenario, stakedRun } from '../support/drawn-floors.ts';
import { OGRE, RAT, waryRun, waryScenario } from '../support/drawn-sneaks.ts';

vi.mock('phaser', () => ({ default: {} }));

const FRAMES = { [CHARMS]: charms.frames, [MARKS]: marks.frames, [SPRITES]: sprites.frames };
const POTION = { kind: 'potion', amount: 1 } as const;
const TRIALS = BIOMES.map((biome) => ({ mode: 'trial', biome, size: 7, grade: 1, seed: 'pieces' }));

test.each([...TRIALS, { mode: 'descent', seed: 'pieces' }])('all that is drawn of %o was baked', (given) => {
  const match = twinOf(given);
  const { view } = match;
  const missing = new Set<string>();
  while (!view.ending) {
    const hint = match.advisor.explainedHint();
    const proof = hint.proof.length > 0 ? new Pointers().step(hint.proof, 0) : new Pointers();
    const guides = guidePieces(view, {
      proof,
      pointed: hint.target,
      badge: hint.target,
      ready: foeRooms(view),
      cursor: hint.target,
    });
    const pieces = floorPieces(match, view.floor);
    for (const { sheet = MARKS, frame } of [...pieces, ...inHighContrast(pieces), ...guides]) {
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

test.each([false, true])('a pool’s number takes no press from any room, by touch: %s', (touch) => {
  const match = twinOf(TRIALS.find(({ biome }) => biome === 'grotto'));
  const { view } = match;
  const pieces = floorPieces(match, view.floor);
  const drops = pieces.filter(({ frame, room }) => frame === 'plate-pool' && isHidden(view, room));
  expect(drops).not.toEqual([]);
  for (const { x, y, room } of drops) {
    for (const [right, down] of [
      [0, 0],
      [-18, 0],
      [18, 0],
      [0, -22],
      [0, 20],
    ]) {
      expect(targetAt(view, pieces, { x: x + right, y: y + down }, touch)).toEqual({ cell: room, part: 'clue' });
    }
    const middle = spotOf(view, room);
    for (let right = -60; right <= 60; right += 5) {
      for (let down = -60; down <= 60; down += 5) {
        const point = { x: middle.x + right, y: middle.y + down };
        expect(targetAt(view, pieces, point, touch)?.cell).toBe(targetAt(view, [], point, touch)?.cell);
      }
    }
  }
  for (const room of roomsOf(view)) {
    expect(targetAt(view, pieces, spotOf(view, room), touch)).toEqual({ cell: room, part: 'room' });
  }
});

test('a monster’s badges keep a press from the hidden rooms that they reach over', () => {
  const match = drawnRun().after('c02 c08');
  const { view } = match;
  const [guardian, below] = [7, 11];
  const { x, y } = spotOf(view, guardian);
  const at = (down: number, touch: boolean) =>
    targetAt(view, floorPieces(match, view.floor), { x, y: y + down }, touch);
  expect(isHidden(view, below)).toBe(true);
  expect(at(52, true)).toEqual({ cell: guardian, part: 'label' });
  expect([at(31, false).part, at(52, false).cell]).toEqual(['cost', below]);
});

test('the price of sneaking keeps a press from the hidden room that it reaches over', () => {
  const scenario = waryScenario();
  scenario.foes[1].wariness = 1;
  const { view } = waryRun(scenario).after('i05');
  const { x, y } = spotOf(view, OGRE);
  const at = (pointing: object) =>
    targetAt(view, guidePieces(view, { proof: new Pointers(), pointed: null, ...pointing }), { x, y: y - 54 }, false);
  expect(isHidden(view, 3)).toBe(true);
  expect(at({})).toEqual({ cell: 3, part: 'room' });
  expect([at({ pointed: OGRE }), at({ isStalled: true })]).toEqual(Array(2).fill({ cell: OGRE, part: 'sneak' }));
});

test('a monster that would kill still wears its figure, unless no health would do', () => {
  const worn = (hero: object) => {
    const scenario = runScenario();
    Object.assign(scenario.heroes[0], hero);
    const match = drawnRun(scenario);
    const badge = floorPieces(match, match.view.floor).filter(({ room, y }) => room === 7 && y === 178);
    return [fightAt(match.view, 7).damage, badge.map(({ frame }) => frame)];
  };
  expect(worn({ health: 3, potions: 0 })).toEqual([4, ['pill-deadly', 'skull', 'digit-−', 'digit-4']]);
  expect(worn({ health: 3, strength: 12 })).toEqual([4, ['pill-deadly', 'digit-−', 'digit-4']]);
  expect(worn({ strength: 1, arrows: 0 })).toEqual([null, ['pill-deadly', 'skull']]);
});

test.each([
  [60, 'ribbon-spare stark-9'],
  [47, 'ribbon-short stark-4'],
])('with %i health, the dragon wears its forecast and no cost to press', (health, frames) => {
  const { match, view } = run('\n  @-D\n', { hero: { health } });
  const badge = floorPieces(match, view.floor).filter(({ room, y }) => room === 1 && y === 82);
  expect(badge.map(({ frame }) => frame).join(' ')).toBe(frames);
  expect(badge.some(({ sign }) => sign?.deed)).toBe(false);
});

test('high contrast redraws every wall, dark room and faint numeral', () => {
  const match = drawnRun().after('c02 c08');
  const isSoft = ({ frame }) => /^(wall|joined|far|faint)-/.test(frame);
  const pieces = floorPieces(match, match.view.floor);
  expect(new Set(pieces.filter(isSoft).map(({ frame }) => frame.split('-')[0])).size).toBe(4);
  expect(inHighContrast(pieces).filter(isSoft)).toEqual([]);
});

test('each room that a sentry watches has an eye, and the last a stronger one', () => {
  const match = stakedRun();
  const eyes = () =>
    floorPieces(match, match.view.floor).flatMap(({ frame, room }) =>
      frame.startsWith('watched') ? `${frame} ${room}` : [],
    );
  expect(eyes().sort()).toEqual(['watched 2', 'watched 5']);
  match.do('i05');
  expect(eyes()).toEqual(['watched-last 2']);
  match.do('c02');
  expect(eyes()).toEqual([]);
});

test('a sentry wears a stand-in for a charm that has no picture', () => {
  const match = stakedRun();
  expect(floorPieces(match, match.view.floor).filter(({ sheet }) => sheet === CHARMS)).toMatchObject([
    { frame: 'charm-unknown', room: 1 },
  ]);
});

test.each(['potion', 'health', 'arrows', 'defense', 'speed', 'strength'])(
  'a sentry wears its %s on its gem, in place of a figure',
  (kind) => {
    const { view } = prizeRun({ kind, amount: 1, upTo: 9 });
    const parts = stakeParts(view.met.get(1).stake);
    expect(parts.map(({ frame }) => frame)).toEqual(['charm-setting', 'charm-unknown', 'focus-offer', `item-${kind}`]);
    expect(parts.filter(({ sheet = MARKS, frame }) => !(frame in FRAMES[sheet]))).toEqual([]);
  },
);

test('a small screen keeps a monster’s cost and prize, and its trait once it is within reach', () => {
  const foe = orc({ trait: trait('vengeful'), prize: { kind: 'potion', amount: 1 } });
  const { match, view } = run('\n  @-a-b-S\n', { foes: { a: foe, b: foe } });
  const all = floorPieces(match, view.floor);
  const worn = (pieces, at: number) =>
    pieces
      .filter(({ room, frame }) => room === at && /^(pill|item|badge|plate)/.test(frame))
      .map(({ frame }) => frame.split('-')[0]);
  expect(worn(all, 2)).toEqual(['item', 'badge', 'pill']);
  expect([1, 2].map((room) => worn(withoutDetails(all), room))).toEqual([
    ['item', 'badge', 'pill'],
    ['item', 'pill'],
  ]);
});

test.each([
  ['a monster with a trait', { trait: trait('vengeful'), wariness: 12 }, ['item', 'badge', 'pill', 'pill']],
  ['a pit-fed monster', { trait: trait('pit-fed'), wariness: 12 }, ['item', 'pill', 'plate', 'pill']],
  [
    'a sentry',
    { role: 'sentry', prize: null, stake: { charm: charm('still-mind'), focus: 0, prize: POTION } },
    ['charm', 'item', 'pill'],
  ],
])('the badges of %s keep clear of its face and of each other', (_, more, kinds) => {
  const { match, view } = run('\n  @-a-.-S\n', { foes: { a: orc({ prize: POTION, ...more }) } });
  view.heroes[0].focus = 12;
  const pieces = [...floorPieces(match, view.floor), ...guidePieces(view, { proof: new Pointers(), pointed: 1 })];
  const worn = pieces.filter(({ room, frame }) => room === 1 && /^(pill|item|badge|plate|charm-setting)/.test(frame));
  expect(worn.map(({ frame }) => frame.split('-')[0])).toEqual(kinds);
  const face = pieces.find(({ frame }) => frame === 'token-orc');
  // Each is taken for a bar with round ends, as a sign is.
  const bars = [...worn, { ...face, sign: { radius: 20 } }].map(({ frame, x, y, scale = 1, sign }) => ({
    frame,
    x,
    y,
    radius: (sign?.radius ?? 18) * scale,
    half: (sign?.halfLength ?? 0) * scale,
  }));
  const touching = bars.flatMap((one, index) =>
    bars.slice(index + 1).flatMap((other) => {
      const apart = Math.hypot(Math.max(0, Math.abs(one.x - other.x) - one.half - other.half), one.y - other.y);
      return apart < one.radius + other.radius - 2 ? `${one.frame} ${other.frame}` : [];
    }),
  );
  expect(touching).toEqual([]);
});

const dimmedIn = (game, room: number): string[] =>
  floorPieces(game, game.view.floor)
    .filter((piece) => piece.room === room && piece.layer === 'badges' && piece.alpha < 1)
    .map(({ frame }) => frame);

test('a monster’s cost is dimmed until it is within reach', () => {
  expect(dimmedIn(waryRun(), OGRE)).toEqual(['pill', 'cost-−', 'cost-4']);
  expect(dimmedIn(waryRun().after('i05'), OGRE)).toEqual([]);
});

test.each([
  [2, []],
  [3, ['item-potion']],
])('with %i potions of 3, the prizes of a monster and a sentry that are dimmed are %j', (potions, dimmed) => {
  const prize = { kind: 'potion', amount: 1, upTo: 3 } as const;
  const scenario = waryScenario();
  Object.assign(scenario.foes[0], { prize });
  Object.assign(scenario.heroes[0], { potions });
  expect(dimmedIn(waryRun(scenario), RAT)).toEqual(dimmed);
  expect(dimmedIn(prizeRun(prize, { potions }), RAT)).toEqual(dimmed);
});
