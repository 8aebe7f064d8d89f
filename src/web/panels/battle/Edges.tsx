import type { JSX } from 'preact';
import type { Battle } from '../../../core/rules/round.ts';
import type { Foe } from '../../../core/rules/scenario.ts';
import { powersAgainst } from '../../../core/view/foes.ts';
import type { Hero, View } from '../../../core/view/view.ts';
import { tellAdded, tellEdges } from '../../../text/edges.ts';
import { listed } from '../../../text/words.ts';
import { Emblem } from '../descent/Emblem.tsx';

/** Focus, and what the charms and the omen come to in this battle. */
export function HeroEdges({ view, hero, battle }: { view: View; hero: Hero; battle: Battle }): JSX.Element {
  const omen = view.floor?.omen;
  return (
    <ul class="edges">
      <li class="focus">
        <Emblem of="run" id="focus" />
        <b>{hero.focus}</b> Focus
      </li>
      {tellEdges(powersAgainst(view, battle.foe, omen), hero, battle).map(({ charms, text }) => (
        <li key={text} title={charms.map((charm) => `${charm.name}: ${charm.text}`).join('\n')}>
          {charms.map((power) => (
            <Emblem key={power.id} of={power === omen ? 'omen' : 'charm'} id={power.id} />
          ))}
          <span class="unseen">{listed(charms.map(({ name }) => name))}: </span>
          {text}
        </li>
      ))}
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
