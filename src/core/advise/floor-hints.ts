import { Journal } from '../journal.ts';
import { verdictsOfWholeBoard } from '../reason/arrangements.ts';
import { readConnection } from '../reason/connection.ts';
import { type Fact, factOf } from '../reason/inferences.ts';
import { Knowledge } from '../reason/knowledge.ts';
import type { Grade, Proof } from '../reason/proof.ts';
import { easiestOf, proveHazard, proveSafe, safetyOf } from '../reason/shortest-proof.ts';
import type { RoomAction } from '../rules/actions.ts';
import { PIT, WUMPUS } from '../rules/scenario.ts';
import { foeRooms, isCharted, isHidden, isJoined, pitsLeft, roomsOf, thingAt } from '../view/floor.ts';
import { refusalOf } from '../view/options.ts';
import { foeAt, isVisited, type View } from '../view/view.ts';
import type { Hindsight, Hint } from './hint.ts';

/**
 * Why a player sees no move. At a `total` impasse only getting past a monster helps. At the others, so does a chained step
 * (`deep`), the safe rooms' being connected (`map`), or a step too `long` for any hint to tell.
 */
export type Impasse = 'total' | 'deep' | 'map' | 'long';

/** No step that a floor may ask for gets further, so the way on is past a monster. */
export function isGate(impasse: string | null): boolean {
  return impasse === 'total' || impasse === 'long';
}

/**
 * The proven moves that are legal now, but for entering the room of a monster or a thing. Chained steps are slower, and
 * are taken only where the others give no move.
 */
export function provenMoves(view: View, knowledge: Knowledge, highest: Grade = 3): RoomAction[] {
  if (highest === 1) return movesOf(view, afresh(view, { compares: false }));
  const moves = movesOf(view, knowledge);
  if (moves.length > 0 || highest === 2) return moves;
  return movesOf(
    view,
    chainedUntil(afresh(view), (prover) => movesOf(view, prover).length > 0),
  );
}

/** The proven move of the lowest grade, then with the shortest proof, then the nearest. Null where there is none. */
export function reasonOnFloor(view: View, knowledge: Knowledge, highest: Grade = 3): Hint | null {
  if (provenMoves(view, knowledge, highest).length === 0) return null;
  const prover = weakestThat(view, (weak) => movesOf(view, weak).length > 0);
  const moves = movesOf(view, prover);
  const claims = moves.map((move) => claimOf(view, move));
  const action = moves[easiestOf(view, prover, claims)];
  const hint = { action, certain: true, target: action.at, moves: [] };
  if (action.type === 'shoot') return { ...hint, reason: { kind: 'shot', suspects: [action.at], arrows: 1 } };
  return { ...hint, reason: { kind: action.type === 'chart' ? 'pit' : 'safe' } };
}

/** For a proven move: its shortest proof among those of the lowest grade. */
export function proofOnFloor(view: View, { type, at }: RoomAction): Proof {
  if (!isHidden(view, at)) return [];
  const prover = weakestThat(view, (weak) => deedFor(weak, at) === type);
  return type === 'enter' ? proveSafe(view, prover, at) : proveHazard(view, prover, at, HAZARD_SOUGHT[type]);
}

/** Asked just before a slip: what the room could have been proven to hold, or to lack. */
export function hindsightOnFloor(view: View, { type, at }: RoomAction): Pick<Hindsight, 'hazard' | 'lacked' | 'proof'> {
  const sought = type === 'enter' ? 0 : HAZARD_SOUGHT[type];
  const heldBy = (prover: Knowledge): Hindsight['hazard'] =>
    ([PIT, WUMPUS] as const).find((hazard) => prover.note(at).certain & hazard & ~sought) ?? null;
  const isLacking = (prover: Knowledge): boolean => {
    const { certain, maybe } = prover.note(at);
    return sought !== 0 && !((certain | maybe) & sought);
  };
  const prover = weakestThat(view, (weak) => heldBy(weak) !== null || isLacking(weak));
  const hazard = heldBy(prover);
  if (hazard) return { hazard, proof: proveHazard(view, prover, at, hazard) };
  if (sought && isLacking(prover)) return { hazard, lacked: sought, proof: proveHazard(view, prover, at, sought) };
  return { hazard, proof: [] };
}

/** Null outside a run, once every pit is charted, while an easier move is left, and where thought is the only way on. */
export function impasseOf(view: View, knowledge: Knowledge): Impasse | null {
  const { run, floor, battle, choice, ending } = view;
  if (!run || !floor || battle || choice || ending) return null;
  if (pitsLeft(view) === 0) return null;
  const isWaiting = (at: number): boolean => !foeAt(view, at) && !refusalOf(view, { type: 'enter', at });
  if (floor.things.some(({ room }) => isWaiting(room))) return null;
  if (provenMoves(view, knowledge, 2).length > 0) return null;
  if (provenMoves(view, knowledge).length === 0)
    return doesMapHelp(view, knowledge) ? 'map' : doesWholeBoardHelp(view) ? 'long' : 'total';
  return foeRooms(view).some((room) => isJoined(view, room) && !foeAt(view, room)?.victory) ? 'deep' : null;
}

function doesMapHelp(view: View, knowledge: Knowledge): boolean {
  const { pits, view: wiser } = readConnection(view, (room) => knowledge.isSafe(room));
  return pits.length > 0 || provenMoves(wiser, afresh(wiser)).length > 0;
}

function doesWholeBoardHelp(view: View): boolean {
  for (const { room, holdsPit } of verdictsOfWholeBoard(view)) if (holdsPit || isJoined(view, room)) return true;
  return false;
}

const HAZARD_SOUGHT = { chart: PIT, shoot: WUMPUS } as const;

function deedFor(prover: Knowledge, room: number): RoomAction['type'] | null {
  if (prover.pits.holds(room)) return 'chart';
  if (prover.isSafe(room)) return 'enter';
  return prover.suspects.length === 1 && prover.mayHoldWumpus(room) ? 'shoot' : null;
}

function movesOf(view: View, prover: Knowledge): RoomAction[] {
  const moves: RoomAction[] = [];
  for (const at of roomsOf(view)) {
    if (isVisited(view, at) || isCharted(view, at) || foeAt(view, at) || thingAt(view, at)) continue;
    const type = deedFor(prover, at);
    if (type && !refusalOf(view, { type, at })) moves.push({ type, at });
  }
  return moves;
}

function claimOf(view: View, { type, at }: RoomAction): Fact[] {
  return type === 'enter' ? safetyOf(view, at) : [factOf(at, HAZARD_SOUGHT[type])];
}

/** The game's own prover forgets how hard its verdicts were, so a floor is read again to grade them. */
function afresh(view: View, options?: { compares: boolean }): Knowledge {
  const prover = new Knowledge(view, new Journal(), options);
  prover.catchUp();
  return prover;
}

/** The prover of the lowest grade that is enough, or else the strongest. */
function weakestThat(view: View, isEnough: (prover: Knowledge) => boolean): Knowledge {
  const counting = afresh(view, { compares: false });
  return isEnough(counting) ? counting : chainedUntil(afresh(view), isEnough);
}

function chainedUntil(prover: Knowledge, isEnough: (prover: Knowledge) => boolean): Knowledge {
  while (!isEnough(prover) && prover.chain());
  return prover;
}
