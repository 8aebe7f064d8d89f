import type { Match } from '../../play/match.ts';
import { CROWN_POINTS } from '../../play/runs.ts';
import { rulesOn } from '../../text/floor-rules.ts';
import { tellRule } from './floor/panels.ts';

const CAVE = `A draft counts the pits in adjacent rooms, and wings count the rooms with bats.
A stench means that the Wumpus is adjacent. Pits and the Wumpus kill; bats may
carry you off. An arrow follows tunnels, crosses rooms in a straight line, and
kills only in the room where it lands.

  M, S                  move or shoot, one question at a time
  north, n, m s, 3,4    move at once (S alone is shoot, so south is m s)
  s 2 east              shoot 2 rooms east at once
  back                  leave a half-answered turn
  explore               walk through every room that is plainly safe
  notes off|plain|full  how much is worked out for you beside each exit
  map on|off            draw your surroundings on every turn`;

const BATTLE = `In battle, damage is strength minus defense, and the faster acts first. Every
forecast is exact. Give an action's number, name or first letter. Guard halves
the damage, and a guarded heavy blow costs the foe its next move. F, or fight,
plays out a fight that Hit and Guard alone can win, for the least health.`;

const MAP = `
  map, map ROW,COL      draw what is known of the cave`;

const SCRIPTED = `Find the sword and the shield, then slay the dragon.

  U, D, L, R            move
  A, B, C               do nothing, hit or run away`;

const FLOOR = `Rooms are named ROW,COL, counted from 0,0. A clue counts the pits in certain
rooms, and no guess is ever needed. Entering a hazard, or charting a room that
holds no pit, is a slip. Each verb may be cut to its first letter.

  enter 2,3             enter a room that a passage joins to a visited one
  chart 2,3 4,0         chart pits; enter, mark and look take several rooms too
  chart all             chart the last pits, once every hidden room must be one
  open 2,3              enter the rest of a clue whose pits are all charted
  look 2,3              a room's clue, and the rooms that it counts
  mark 2,3 red          a free pencil mark: red, green, off, or else the next`;

const DEN = `
  shoot 2,3             shoot the Wumpus there; a miss is a slip`;

const RUN = `
  fight 2,3             enter a monster's room and play the fight out
  focus 2,3, ff 2,3     the same, spending Focus to lose the least health
  arrows 2,3, fa 2,3    the same, spending arrows too
  sneak 2,3             pay Focus to read a monster's clue and pass it by
  descend               take the stairs, once their guardian is beaten
  potion, trade         drink; or, with the charm, trade Focus for health
  crowns, crown 1       list the lair's hoard; take a crown, by number or name
  foes, charms, doors   the monsters in full; your powers; the floors below`;

const ROPES = `Each pit charted gives 1 Focus, which pays for your skill: 6 or K in battle.
A slip costs a rope and Focus, and seals the floor's chest; with no rope left it
ends the run. A monster hides its room's clue, and its figure on the map is the
health that it would cost. Fight it now, or pay Focus to sneak past and think
on. Once you enter or chart every room that its clue counts, it is cornered: it
yields a ransom, but its own prize is lost. A guardian, or a monster that you
did not sneak past, stays to fight with half its health. Arrows ignore defense.

A sentry gives one of two things. Beat it for its charm and its clue. Or outwit
it for a prize or Focus: enter or chart every room that it watches, marked e on
the map, and it leaves with the charm. Each floor has an omen, told under the
map. It changes a rule there, even what a pit gives, but never the dragon's
battle.

The lair has a hoard of crowns, each worth ${CROWN_POINTS} points if you win wearing it.
Each brazier that you light lets you take one, then and there, for good. Any
other move but a drink shuts the hoard, and a slip in the lair seals it. A
crown's boon helps you from then on, but not against the dragon, where its curse
holds instead. A curse overrides the rules above, even what Guard does or your
skill costs. After the first rounds against the dragon, fight finishes it.`;

const FLOOR_MAP = `
  map, map on|off       draw the floor, now or on every turn`;

function howToPlay({ mode, hasMap, view }: Match): string {
  const floor = `${rulesOn(view).map(tellRule).join('\n')}\n\n${FLOOR}`;
  if (view.run) return `${BATTLE}\n\n${ROPES}\n\n${floor}${RUN}${FLOOR_MAP}`;
  if (view.floor) return floor + (view.wumpus === 'none' ? '' : DEN) + FLOOR_MAP;
  if (mode.scripted) return SCRIPTED + MAP;
  if (!hasMap) return `${BATTLE}\n`;
  if (view.rules.battleActions.length === 0) return CAVE + MAP;
  return `${BATTLE}\n\n${CAVE}${MAP}\n  P                     drink a potion
  foes                  list the monsters met, and what each fight would cost`;
}

function undoReach({ view }: Match): string {
  if (view.run) return 'a round of a battle that goes on';
  return view.floor ? 'your last action, unless it was a slip' : 'your last action, or a whole explore or fight';
}

export function help(match: Match): string {
  return `
${howToPlay(match)}
  hint                  where to look; again for the proof and the move
  look                  show this turn again
  undo                  take back ${undoReach(match)}
  redo                  play again what undo took back
  save FILE             save the game; continue it with --load FILE
  resign                give up
  restart               play this game again from its first move
  new                   choose another game
  quit                  leave
`;
}
