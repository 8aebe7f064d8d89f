import type { JSX } from 'preact';
import { isJoined } from '../../../core/view/floor.ts';
import { refusalOf } from '../../../core/view/options.ts';
import { watchedRooms } from '../../../core/view/sentries.ts';
import { canFightOut, fightAt, isFinale } from '../../../play/fights.ts';
import { stealthAt } from '../../../play/stealth.ts';
import { printable } from '../../../settings/quote.ts';
import { tellPrice } from '../../../text/battle.ts';
import { tellPaid, tellSpent } from '../../../text/fights.ts';
import { tellCostPress } from '../../../text/floor-play.ts';
import { advisesDrink, OUT_OF_REACH, tellFoeFacts, tellFoeTies } from '../../../text/floor-rooms.ts';
import { tellWayToOutwit } from '../../../text/sentries.ts';
import { tellBarred } from '../../../text/stealth.ts';
import { perform } from '../../input/commands.ts';
import type { FloorControls } from '../../play/floor-controls.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { StakeOffers } from '../descent/StakeOffers.tsx';
import { offeredSneak, StealthOffers } from '../descent/StealthOffers.tsx';
import { Button } from '../parts/Button.tsx';
import { Note, once } from './Note.tsx';

/** The card of the monster that the player studies, if there is one. */
export function foeNote(game: OpenGame, floor: FloorControls): JSX.Element | null {
  const { view } = game.match;
  const room = floor.studied.value;
  const fight = room === null ? null : fightAt(view, room);
  if (!fight) return null;
  const { foe, cost, withFocus, withArrows } = fight;
  const stealth = stealthAt(view, fight.room);
  const price = stealth && offeredSneak(fight, stealth);
  // Cornered and with no ransom, it leaves nothing to weigh.
  const isPlain = stealth?.onceCornered === null && !stealth.ransom;
  const drink = (): void => {
    perform(game, 'drink');
    // A move closes the card, but this one is made for the fight's sake.
    floor.pointAt(fight.room);
  };
  const buttons = game.allows.turns && !refusalOf(view, { type: 'enter', at: fight.room }) && (
    <>
      <Button onClick={once(game, () => floor.act(fight.room, 'enter'))}>Battle</Button>
      {!isFinale(view, foe) && (
        <Button
          class={isPlain && cost !== null ? 'gold' : ''}
          command="fight"
          disabled={cost === null}
          onClick={once(game, () => floor.fightOut(fight.room))}
        >
          Fight it out
        </Button>
      )}
      {advisesDrink(view, fight) && (
        <Button class="gold" onClick={once(game, drink)}>
          Drink
        </Button>
      )}
      {withFocus && (
        <Button
          class="with-focus"
          command="fight-with-focus"
          onClick={once(game, () => floor.fightOut(fight.room, { withFocus: true }))}
        >
          With {withFocus.focus > 0 ? `${withFocus.focus} Focus` : 'the skill'}{' '}
          <small>{tellPrice(withFocus.cost) + tellPaid(withFocus)}</small>
        </Button>
      )}
      {withArrows && (
        <Button
          class="with-arrows"
          command="fight-with-arrows"
          onClick={once(game, () => floor.fightOut(fight.room, { withArrows: true }))}
        >
          <span>
            <span class={withArrows.focus > 0 ? 'unseen' : undefined}>With </span>
            {`${tellSpent(withArrows)} `}
          </span>
          <small>{tellPrice(withArrows.cost) + tellPaid(withArrows)}</small>
        </Button>
      )}
      {price !== null && (
        <Button
          class={isPlain ? 'sneak quiet' : 'sneak'}
          command="sneak"
          disabled={refusalOf(view, { type: 'sneak', at: fight.room }) !== null}
          onClick={once(game, () => floor.sneak(fight.room))}
        >
          Sneak past <span key={price} class="sneak-price">{`${price} Focus`}</span>
        </Button>
      )}
    </>
  );
  const reach = !isJoined(view, fight.room) && <p class="out-of-reach">{`${OUT_OF_REACH} `}</p>;
  const pressing = game.allows.turns && canFightOut(view, fight.room) && tellCostPress(floor.fightsAtOnce(fight.room));
  const press = pressing && <p key={pressing} class="cost-press muted">{`${pressing} `}</p>;
  const figures = `Strength ${foe.strength} · defense ${foe.defense} · health ${foe.health} · speed ${foe.speed}`;
  if (stealth) {
    return (
      <Note key="foe" kind="foe note-offers" title={printable(foe.name)} aside={figures} buttons={buttons}>
        {reach}
        <StealthOffers view={view} fight={fight} stealth={stealth} />
        {/* Beside a ransom, the offers have shown its prize. */}
        <div class="ties">
          {tellFoeTies(view, stealth.ransom ? { ...fight, foe: { ...foe, prize: null } } : fight).map((fact) => (
            <p key={fact}>{`${fact} `}</p>
          ))}
          {press}
        </div>
      </Note>
    );
  }
  const facts = tellFoeFacts(view, fight).map((fact, index) => (
    <p key={fact} class={index === 0 ? 'price' : undefined}>
      {fact}{' '}
    </p>
  ));
  if (!foe.stake) {
    return (
      <Note key="foe" kind="foe" title={printable(foe.name)} buttons={buttons}>
        {reach}
        {facts}
        {press}
        <small class="muted">{figures}</small>
      </Note>
    );
  }
  return (
    <Note
      key="foe"
      kind="foe note-offers note-sentry"
      title={`${printable(foe.name)} sentry`}
      aside={figures}
      buttons={buttons}
    >
      {reach}
      <StakeOffers
        game={game}
        stake={foe.stake}
        way={tellWayToOutwit(watchedRooms(view, fight.room).length)}
        warning={tellBarred(view, fight.room)}
      >
        {facts}
      </StakeOffers>
      {press && <div class="ties">{press}</div>}
    </Note>
  );
}
