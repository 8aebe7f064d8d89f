import '../../styles/descent-stake.css';
import type { JSX } from 'preact';
import { prizeTaken } from '../../../core/rules/prizes.ts';
import type { Prize } from '../../../core/rules/scenario.ts';
import { isJoined } from '../../../core/view/floor.ts';
import { heroOnTurn, type View } from '../../../core/view/view.ts';
import { cheaperWays, type FightInRoom } from '../../../play/fights.ts';
import type { Stealth } from '../../../play/stealth.ts';
import { tellShove, tellWay } from '../../../text/fights.ts';
import { tellLongShot } from '../../../text/floor-rooms.ts';
import {
  SNEAK_GIVES,
  tellBarred,
  tellHealthAsked,
  tellOnceCornered,
  tellSneakRisk,
  tellWayToCorner,
  YIELDS_AT_ONCE,
} from '../../../text/stealth.ts';
import { prizeName } from '../../../text/words.ts';
import { Icon, Sprite } from '../parts/Art.tsx';
import { Emblem } from './Emblem.tsx';

interface Props {
  readonly view: View;
  readonly fight: FightInRoom;
  readonly stealth: Stealth;
}

/** What a sneak would cost. Null where none is offered: a cornered monster that costs no health is as good as a way through. */
export function offeredSneak({ cost }: FightInRoom, { price, ransom, onceCornered }: Stealth): number | null {
  return cost === 0 && !onceCornered && !ransom ? null : price;
}

function Won({ view, prize }: { view: View; prize: Prize }): JSX.Element {
  const taken = prizeTaken(heroOnTurn(view), prize);
  // Arrows shot in the fight make room for the rest.
  const part = taken.amount < prize.amount ? `${taken.amount} of ` : '';
  const label = `${taken.amount > 0 ? `For ${part}` : 'No room for '}${prizeName(prize)} `;
  return (
    <p class="reward won">
      <Sprite frame={`item-${prize.kind}`} class="prize" />
      <b key={label}>{label}</b>
    </p>
  );
}

/** Beside a ransom the next line tells a gain, which may be health too. */
function Pay(): JSX.Element {
  return <b class="pay">Pay </b>;
}

function ByForce({ view, fight, stealth }: Props): JSX.Element {
  const { cost, isDeadly } = fight;
  const ways = cheaperWays(view, fight).map((way) => `Or ${tellWay(way)}.`);
  const shove = tellShove(view, fight.room);
  const when = isJoined(view, fight.room) ? 'now' : 'later';
  const isToldBelow = tellLongShot(view, fight) !== '';
  const warning = cost !== null || isToldBelow ? '' : isDeadly ? 'It would kill you.' : 'Too much for Hit and Guard.';
  return (
    <div class="by-force">
      <h3>{stealth.onceCornered ? `Fight ${when} ` : `Cornered: fight ${when} `}</h3>
      <p class="reward">
        {isDeadly ? <Sprite frame="skull" /> : <Icon name="health" />}
        {stealth.ransom && Boolean(fight.damage) && <Pay />}
        <b>{`${tellHealthAsked(fight)} `}</b>
      </p>
      {stealth.ransom && fight.foe.prize && <Won view={view} prize={fight.foe.prize} />}
      {warning && <p key={warning} class="price">{`${warning} `}</p>}
      {shove && <p class="price">{`${shove} `}</p>}
      {ways.map((way) => (
        <p key={way}>{`${way} `}</p>
      ))}
    </div>
  );
}

function ByStealth({ view, fight, stealth }: Props): JSX.Element | null {
  const { ransom, onceCornered } = stealth;
  const price = offeredSneak(fight, stealth);
  if (price === null && !onceCornered) return null;
  const { focus } = heroOnTurn(view);
  const [way, outcome, barred, risk] = [
    tellWayToCorner(view, fight.room),
    tellOnceCornered(stealth, heroOnTurn(view)),
    tellBarred(view, fight.room),
    tellSneakRisk(view, fight.room),
  ];
  return (
    <div class={onceCornered || ransom ? 'by-wit' : 'by-wit quiet'}>
      <h3>
        <span class="or">or </span>
        <span key={price}>{price === null ? 'Corner it ' : 'Sneak past '}</span>
      </h3>
      {price !== null && (
        <p class="reward">
          <Emblem of="run" id="focus" />
          {ransom && <Pay />}
          <b key={price}>{`${price} Focus `}</b>
        </p>
      )}
      {price !== null && price > focus && <p key={focus} class="price">{`You have ${focus}. `}</p>}
      {ransom && <Won view={view} prize={ransom} />}
      {price !== null && risk && <p class="price risk">{`${risk} `}</p>}
      {ransom && !onceCornered && <p>{`${YIELDS_AT_ONCE} `}</p>}
      {price !== null && !ransom && (
        <p key={Boolean(onceCornered)} class="gives">
          {onceCornered ? `${SNEAK_GIVES} ` : 'It only opens the way through. '}
        </p>
      )}
      {onceCornered && (
        <>
          <p key={way}>{`${way} `}</p>
          {barred && <p key={barred} class="barred">{`${barred} `}</p>}
        </>
      )}
      {onceCornered && !ransom && <p key={outcome} class="outcome">{`${outcome} `}</p>}
    </div>
  );
}

/** The two ways past a monster, side by side, in figures and with no verdict. */
export function StealthOffers(props: Props): JSX.Element {
  // It is too long for the fight's narrow column.
  const longShot = tellLongShot(props.view, props.fight);
  return (
    <>
      <div class={`stake-offers stealth-offers ${props.stealth.ransom ? 'even' : ''}`}>
        <ByForce {...props} />
        <ByStealth {...props} />
      </div>
      {longShot && <p key={longShot} class="ties long-shot">{`${longShot} `}</p>}
    </>
  );
}
