import assert from 'node:assert/strict';
import { ANY_HAZARD, MOST_CARRIED, PIT } from '../../src/core/rules/scenario.ts';
import { CLUE_KINDS, cluesAt } from '../../src/core/view/clues.ts';
import { isCharted, isHidden, isShownSafe, roomsOf } from '../../src/core/view/floor.ts';
import { legalActionTypes } from '../../src/core/view/options.ts';
import { storiesOf } from '../../src/core/view/stories.ts';
import { foeAt, isVisited, livingHazards } from '../../src/core/view/view.ts';
import type { Match } from '../../src/play/match.ts';
import { presentLevel } from './floor-games.ts';

/** A floor is small enough to check whole after every action. */
export function checkFloor(match: Match): void {
  const { view } = match;
  const { cave, hazards } = presentLevel(match);
  const rooms = roomsOf(view);
  assert.deepEqual(view.cells, cave.cells, 'the whole shape of a floor is shown');
  for (const room of rooms) checkRoom(match, room);
  checkHero(match);
  const isSolved = rooms.every((room) => (hazards[room] & PIT ? isCharted(view, room) : isVisited(view, room)));
  assert.equal(view.ending?.outcome === 'solved', isSolved && !view.run, 'a trial is won once it is settled');
  if (view.ending) return;
  assert(legalActionTypes(view).length > 0, 'something can be done');
  assert.equal(view.battle?.foe.name, foeAt(view, view.heroes[0].at)?.name, 'a battle is where a foe lives');
  assert(!(view.battle && view.choice), 'nothing is chosen in a battle');
  assert.equal(match.reveal(), null, 'nothing is revealed before the end');
}

function checkRoom(match: Match, room: number): void {
  const { view, advisor } = match;
  const { cave, hazards, clues, floor } = presentLevel(match);
  const living = livingHazards(view);
  assert.equal(view.known[room] & ANY_HAZARD, isHidden(view, room) ? 0 : hazards[room], 'hazards shown are real');
  if (isVisited(view, room) || isShownSafe(view, room)) assert.equal(hazards[room] & living, 0, 'a safe room is safe');
  else {
    const { certain, maybe } = advisor.note(room, 'full');
    assert.equal(certain & ~hazards[room], 0, 'the prover is certain only of what is there');
    assert.equal(hazards[room] & living & ~(certain | maybe), 0, 'the prover rules out nothing that is there');
  }
  const isOpen =
    [...floor.carved, ...view.floor.sneaked].includes(room) || (isVisited(view, room) && !foeAt(view, room));
  const due = clues.sets[clues.setOf[room]].filter((kind) => isOpen || CLUE_KINDS[kind].atOnce).toSorted();
  const truths = due.map((kind) => {
    const { rooms, hazard } = CLUE_KINDS[kind];
    return [kind, rooms(cave, room).filter((other) => hazards[other] & hazard & living).length];
  });
  const shown = cluesAt(view, room).map(({ kind, count }) => [kind, count]);
  assert.deepEqual(shown, truths, 'a room shows its true clues, once it is open and no sooner');
}

function checkHero(match: Match): void {
  const { view } = match;
  const [{ health, maxHealth, potions, arrows, focus, ropes, items, charms, out }] = view.heroes;
  assert(health >= 0 && health <= maxHealth, 'health is within its range');
  assert(health > 0 || view.ending, 'a hero in play is alive');
  assert(Math.min(potions, arrows, focus, ropes) >= 0, 'nothing is spent that was not held');
  assert(Math.max(potions, arrows) <= MOST_CARRIED, 'no more is carried than fits');
  assert.equal(new Set(items).size, items.length, 'no relic is held twice');
  if (!view.run) return;
  const slips = view.run.stories.reduce((sum, story) => sum + story.slips, view.floor.slips.length);
  const fatal = Number(out === 'pit' || out === 'slipped');
  assert.equal(ropes, view.run.ropes - slips + fatal, 'each slip costs one rope, and one more ends the run');
  assert.equal(view.run.stories.length, view.floor.number - 1, 'each floor left has its story');
  const won = storiesOf(view).flatMap(({ beaten, charm }) => [...beaten.map(({ stake }) => stake?.charm), charm]);
  const idsOf = (powers) => powers.flatMap((power) => power?.id ?? []).sort();
  assert.deepEqual(idsOf(charms), idsOf([...view.run.charms, ...won]), 'each charm is a chest’s or a beaten sentry’s');
}
