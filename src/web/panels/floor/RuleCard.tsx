import '../../styles/rule-card.css';
import type { JSX } from 'preact';
import { CLUE_RULES, type FloorClue } from '../../../text/floor-rules.ts';
import { artUrl } from '../../art.ts';

/** `@` shows the clue. It counts `+`, the pits `O` and the Wumpus `W`, but not `.` or the pits `o`. `#` is rock. */
interface Picture {
  readonly rows: readonly string[];
  /** The cells that have a wall on their east side. */
  readonly walls?: readonly number[];
}

const AROUND: Picture = { rows: ['O++', '+@O', '+++'], walls: [4] };
const PICTURES: Record<FloorClue, Picture> = {
  draft: { rows: ['oO.', '+@o', '.+.'], walls: [4] },
  glimmer: AROUND,
  hunger: AROUND,
  'row-gale': { rows: ['..o..', '.....', 'O+@O#', '.....', '...o.'] },
  'column-gale': { rows: ['..O..', 'o.+..', '..@.o', '..O..', '..#..'] },
  echo: { rows: ['..O..', '.o+..', '++@+O', '..+o.', '..+..'], walls: [13] },
  pool: { rows: ['@O.', '++o', '.O+'] },
  reek: { rows: ['..+..', '.++W.', '++@++', '.+++.', '..+..'] },
};

const CELL_CLASSES: Record<string, string> = {
  '@': 'rule-clue',
  '+': 'counted',
  O: 'counted rule-pit',
  W: 'counted rule-wumpus',
  o: 'rule-pit',
  '#': 'rule-rock',
};

function RulePicture({ kind }: { kind: FloorClue }): JSX.Element {
  const { rows, walls } = PICTURES[kind];
  const cells = [...rows.join('')];
  const pits = cells.filter((cell) => cell === 'O').length;
  return (
    <div class={`rule-picture of-${kind}`} style={{ '--side': rows.length }} aria-hidden="true">
      {cells.map((cell, index) => (
        <span key={index} class={`${CELL_CLASSES[cell] ?? ''} ${walls?.includes(index) ? 'walled' : ''}`}>
          {cell === '@' && (
            <b style={{ backgroundImage: `url("${artUrl(`floor/plate-${kind}.webp`)}")` }}>{pits || ''}</b>
          )}
        </span>
      ))}
    </div>
  );
}

/** One picture and one sentence for each of these kinds of clue. */
export function ClueRules({ kinds }: { kinds: readonly FloorClue[] }): JSX.Element {
  return (
    <ul class="clue-rules">
      {kinds.map((kind) => (
        <li key={kind}>
          <RulePicture kind={kind} />
          <p>
            <b>{CLUE_RULES[kind].name}</b> {CLUE_RULES[kind].text}
            {kind === 'pool' && ' The room under the drop may be a pit.'}
          </p>
        </li>
      ))}
    </ul>
  );
}
