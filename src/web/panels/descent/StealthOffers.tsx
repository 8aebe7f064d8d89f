import '../../styles/descent-stake.css';
import type { JSX } from 'preact';
import { heroOnTurn, type View } from '../../../core/view/view.ts';
import type { FightInRoom } from '../../../play/fights.ts';
import type { Stealth } from '../../../play/stealth.ts';
import { tellPaid, tellSpent } from '../../../text/fights.ts';
import { tellLongShot } from '../../../text/floor-rooms.ts';
import { tellHealthAsked, tellOnceCornered, tellWayToCorner } from '../../../text/stealth.ts';
import { Icon, Sprite } from '../parts/Art.tsx';
import { Emblem } from './Emblem.tsx';

interface Props {
  readonly view: View;
  readonly fight: FightInRoom;
  readonly stealth: Stealth;
}

function ByForce({ view, fight, stealth }: Props): JSX.Element {
  const { cost, isDeadly, withFocus, withArrows } = fight;
  const ways = [withFocus, withArrows].flatMap((way) =>
    way ? `${way.cost}${tellPaid(way)} with ${tellSpent(way)}.` : [],
  );
  const warning =
    cost !== null ? '' : isDeadly ? 'It would kill you.' : tellLongShot(view, fight) || 'More than you have.';
  return (
    <div class="by-force">
      <h3>{stealth.onceCornered ? 'Fight now ' : 'Cornered: fight now '}</h3>
      <p class="reward">
        {isDeadly ? <Sprite frame="skull" /> : <Icon name="health" />}
        <b>{`${tellHealthAsked(fight)} `}</b>
      </p>
      {warning && <p key={warning} class="price">{`${warning} `}</p>}
      {ways.map((way) => (
        <p key={way}>{`${way} `}</p>
      ))}
    </div>
  );
}

function ByStealth({ view, stealth }: Props): JSX.Element | null {
  const { price, onceCornered, watched } = stealth;
  if (price === null && !onceCornered) return null;
  const { focus } = heroOnTurn(view);
  const outcome = onceCornered ? tellOnceCornered(stealth) : 'It opens the way through.';
  const way = tellWayToCorner(stealth);
  return (
    <div class="by-wit">
      <h3>
        <span class="or">or </span>
        <span key={price}>{price === null ? 'Corner it ' : 'Sneak past '}</span>
      </h3>
      {price !== null && (
        <p class="reward">
          <Emblem of="run" id="focus" />
          <b key={price}>{`${price} Focus `}</b>
        </p>
      )}
      {price !== null && price > focus && <p key={focus} class="price">{`You have ${focus}. `}</p>}
      <p key={outcome} class="outcome">{`${outcome} `}</p>
      {watched.length > 0 && <p key={way}>{`${way} `}</p>}
    </div>
  );
}

/** The two ways past a monster, side by side, in figures and with no verdict. */
export function StealthOffers(props: Props): JSX.Element {
  return (
    <div class="stake-offers stealth-offers">
      <ByForce {...props} />
      <ByStealth {...props} />
    </div>
  );
}
