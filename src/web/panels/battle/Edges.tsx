import type { JSX } from 'preact';
import type { Power } from '../../../core/rules/powers.ts';
import type { Battle } from '../../../core/rules/round.ts';
import type { Foe } from '../../../core/rules/scenario.ts';
import { crownsWorn, hoardOf } from '../../../core/view/crowns.ts';
import { powersAgainst } from '../../../core/view/foes.ts';
import type { Hero, View } from '../../../core/view/view.ts';
import { tellAdded, tellCurseBriefly, tellEdges } from '../../../text/edges.ts';
import { listed } from '../../../text/words.ts';
import { CrownPicture } from '../descent/Crown.tsx';
import { Emblem } from '../descent/Emblem.tsx';

function PowerPicture({ view, power }: { view: View; power: Power }): JSX.Element {
  const option = hoardOf(view).findIndex(({ boon, curse }) => power === boon || power === curse);
  if (option >= 0) return <CrownPicture option={option} />;
  return <Emblem of={power === view.floor?.omen ? 'omen' : 'charm'} id={power.id} />;
}

/** Focus, and what the charms, the crowns and the omen come to in this battle. */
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
            <PowerPicture key={power.id} view={view} power={power} />
          ))}
          <span class="unseen">{listed(charms.map(({ name }) => name))}: </span>
          {text}
        </li>
      ))}
    </ul>
  );
}

/** Its trait or curses, and how the floor has changed it from its `plain` figures. */
export function FoeEdges({ view, foe, plain }: { view: View; foe: Foe; plain: Foe }): JSX.Element | null {
  const { trait } = foe;
  const added = tellAdded(view, foe, plain);
  const curses = foe.victory ? crownsWorn(view).map(({ curse }) => curse) : [];
  if (!trait && !added && curses.length === 0) return null;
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
      {curses.map((curse) => (
        <li key={curse.id} title={curse.text}>
          <PowerPicture view={view} power={curse} />
          <span>
            <b>{curse.name}</b> {tellCurseBriefly(curse)}
          </span>
        </li>
      ))}
      {added && <li>{added}</li>}
    </ul>
  );
}
