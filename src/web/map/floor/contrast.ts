import { MARKS, type Piece } from './pieces.ts';

function starkly(piece: Piece): Piece {
  const [look, detail] = piece.frame.split('-');
  const mark = { ...piece, sheet: MARKS };
  if (look === 'wall') return { ...mark, frame: 'stark-wall', turn: detail === 'down' ? Math.PI / 2 : 0 };
  if (look === 'joined' || look === 'far') return { ...mark, frame: `stark-${look}` };
  return look === 'faint' ? { ...mark, frame: `stark-${detail}` } : piece;
}

/** The same board with white walls, plain dark rooms, and spent clues in black. */
export function inHighContrast(pieces: readonly Piece[]): Piece[] {
  return pieces.map(starkly);
}
