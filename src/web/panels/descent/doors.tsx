import type { JSX } from 'preact';
import type { Scenery } from '../../../content/biomes.ts';
import type { Prize } from '../../../core/rules/scenario.ts';
import { battleBelow } from '../../../core/view/foes.ts';
import type { Door, View } from '../../../core/view/view.ts';
import { doorFight, dragonMarginBelow } from '../../../play/fights.ts';
import { BIOME_GISTS } from '../../../text/choices.ts';
import { tellCorneredToll, tellToll } from '../../../text/doors.ts';
import { tellDragonMargin } from '../../../text/fights.ts';
import { biomeName } from '../../../text/floors.ts';
import { prizeName } from '../../../text/words.ts';
import { pictureKind } from '../../art.ts';
import { Icon, Sprite } from '../parts/Art.tsx';
import { Stats } from '../parts/Figures.tsx';
import { Emblem } from './Emblem.tsx';
import type { Offer } from './Offers.tsx';
import { Omen } from './Omen.tsx';
import { Pattern } from './Pattern.tsx';

function Spoil({ prize }: { prize: Prize }): JSX.Element {
  return (
    <span class="spoil">
      <Sprite frame={`item-${prize.kind}`} />
      {prizeName(prize)}{' '}
    </span>
  );
}

function Guardian({ view, door }: { view: View; door: Door }): JSX.Element {
  const guardian = battleBelow(view, door.guardian).foe;
  const { trait, prize } = guardian;
  return (
    <span class="guardian">
      <Sprite frame={`token-${pictureKind(guardian.kind, 'orc')}`} class="portrait" />
      <span class="guardian-name">
        <b>{guardian.name}</b>{' '}
        {prize ? (
          <>
            guards <Spoil prize={prize} />
          </>
        ) : (
          'waits here '
        )}
      </span>
      <span class="foe-figures">
        <p>
          <Icon name="health" />
          <span class="unseen">Health </span>
          <b>{guardian.health} </b>
        </p>
        <Stats of={guardian} />
      </span>
      <Pattern foe={guardian} />
      {trait && (
        <span class="guardian-note">
          <Emblem of="trait" id={trait.id} /> <b>{trait.name}.</b> {trait.text}{' '}
        </span>
      )}
      {guardian.victory ? (
        <b class="guardian-note">If you met it on arriving: {tellDragonMargin(dragonMarginBelow(view))}. </b>
      ) : (
        <b class="guardian-note tolls">
          <span>{`${tellToll(doorFight(view, door))} `}</span>
          <span>{`${tellCorneredToll(view, door)} `}</span>
        </b>
      )}
    </span>
  );
}

export function offerOfDoor(view: View, door: Door): Offer {
  const { biome, prizes, either, omen } = door;
  return {
    name: biomeName(biome),
    picture: <Emblem of="door" id={biome} />,
    details: (
      <>
        <span class="gist">{BIOME_GISTS[biome as Scenery]} </span>
        {omen && <Omen omen={omen} />}
        <Guardian view={view} door={door} />
        <span class="spoils">
          <b>Prizes </b>
          {prizes.map((prize, place) => (
            <Spoil key={place} prize={prize} />
          ))}
          {either.length > 0 && (
            <span class="either">
              {either.map((prize, place) => (
                <span key={place}>
                  <b>{place === 0 ? 'either' : 'or'}</b> <Spoil prize={prize} />
                </span>
              ))}
            </span>
          )}
        </span>
      </>
    ),
  };
}
