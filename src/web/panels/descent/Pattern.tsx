import type { JSX } from 'preact';
import type { Foe } from '../../../core/rules/scenario.ts';
import { tellPattern } from '../../../text/battle.ts';
import { Sprite } from '../parts/Art.tsx';

/** The moves that a foe repeats, as the battle pictures them. */
export function Pattern({ foe }: { foe: Foe }): JSX.Element {
  const told = `Pattern: ${tellPattern(foe)}`;
  return (
    <span class="moves-row" role="img" aria-label={told} title={told}>
      {foe.pattern.map((move, place) => (
        <Sprite key={place} frame={`move-${move}`} />
      ))}
    </span>
  );
}
