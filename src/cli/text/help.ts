import type { Match } from '../../play/match.ts';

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

function howToPlay({ mode, hasMap, view }: Match): string {
  if (mode.scripted) return SCRIPTED + MAP;
  if (!hasMap) return `${BATTLE}\n`;
  if (view.rules.battleActions.length === 0) return CAVE + MAP;
  return `${BATTLE}\n\n${CAVE}${MAP}\n  P                     drink a potion
  foes                  list the monsters met, and what each fight would cost`;
}

export function help(match: Match): string {
  return `
${howToPlay(match)}
  hint                  where to look; again for the proof and the move
  look                  show this turn again
  undo                  take back your last action, or a whole explore or fight
  save FILE             save the game; continue it with --load FILE
  resign                give up
  restart               play this game again from its first move
  new                   choose another game
  quit                  leave
`;
}
