import type { JSX } from 'preact';
import type { Battle } from '../../../core/rules/round.ts';
import type { Foe } from '../../../core/rules/scenario.ts';
import type { Hero } from '../../../core/view/view.ts';
import { tellAdded, tellEdge } from '../../../text/edges.ts';
import { Emblem } from '../descent/Emblem.tsx';

/** Focus, and what each charm comes to in this battle. */
export function HeroEdges({ hero, battle }: { hero: Hero; battle: Battle }): JSX.Element {
  return (
    <ul class="edges">
      <li class="focus">
        <Emblem of="run" id="focus" />
        <b>{hero.focus}</b> Focus
      </li>
      {hero.charms.map((charm) => {
        const edge = tellEdge(charm, hero, battle);
        return (
          edge && (
            <li key={charm.id} title={`${charm.name}: ${charm.text}`}>
              <Emblem of="charm" id={charm.id} />
              <span class="unseen">{charm.name}: </span>
              {edge}
            </li>
          )
        );
      })}
    </ul>
  );
}

/** Its trait, and how the floor has changed it from its `plain` figures. */
export function FoeEdges({ foe, plain }: { foe: Foe; plain: Foe }): JSX.Element | null {
  const { trait } = foe;
  const added = tellAdded(foe, plain);
  if (!trait && !added) return null;
  return (
    <ul class="edges">
      {trait && (
        <li title={trait.text}>
          <Emblem of="trait" id={trait.id} />
          <span>
            <b>{trait.name}</b> <span class="edge-text">{trait.text}</span>
          </span>
        </li>
      )}
      {added && <li>{added}</li>}
    </ul>
  );
}
