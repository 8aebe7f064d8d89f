import type { JSX } from 'preact';
import { foeRooms } from '../../../core/view/floor.ts';
import { heroOnTurn, type View } from '../../../core/view/view.ts';
import { dragonFight, type Fight, type FightInRoom, fightAt, fightsMet } from '../../../play/fights.ts';
import { tellPattern } from '../../../text/battle.ts';
import { tellCost } from '../../../text/fights.ts';
import { tellFoeFacts } from '../../../text/floor-rooms.ts';
import { tellBearing } from '../../../text/legend.ts';
import { capitalised, place, prizeFor, tellStats } from '../../../text/words.ts';
import { pictureKind } from '../../art.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { travelTo } from '../../play/turns.ts';
import { Sprite } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';

/** A huge cave holds thousands, of which the latest met lie nearest. */
const MOST_LISTED = 40;

function Row({ game, fight, room }: { game: OpenGame; fight: Fight; room?: number }): JSX.Element {
  const { view } = game.match;
  const { foe, cost } = fight;
  const go = (): void => {
    game.session.closeDialog();
    travelTo(game, room as number);
  };
  return (
    <li>
      <Sprite frame={`token-${pictureKind(foe.kind, 'orc')}`} />
      <p>
        <b>
          {foe.name}
          {foe.prize && `, for ${prizeFor(heroOnTurn(view), foe.prize)}`}
        </b>
        <small class="muted">
          {capitalised(tellStats(foe, { health: true }))}. {capitalised(tellPattern(foe))}.
        </small>
        <small class={cost === null ? 'problem' : 'fair'}>
          {foe.victory ? `With the sword and the shield, it ${tellCost(fight)}` : capitalised(tellCost(fight))}.
          {room !== undefined && <span class="muted"> {capitalised(tellBearing(view, room))}.</span>}
        </small>
      </p>
      {room !== undefined && !view.battle && (
        <Button label={`Go to the ${foe.name}, ${tellBearing(view, room)}`} onClick={go}>
          Go
        </Button>
      )}
    </li>
  );
}

function FloorRow({ game, view, fight }: { game: OpenGame; view: View; fight: FightInRoom }): JSX.Element {
  const { foe, room, cost } = fight;
  const [price, ...facts] = tellFoeFacts(view, fight);
  const show = (): void => {
    game.session.closeDialog();
    game.floor?.putCursor(room);
  };
  return (
    <li>
      <Sprite frame={`token-${pictureKind(foe.kind, 'orc')}`} />
      <p>
        <b>
          {foe.name}
          {foe.role === 'guardian' && ', on the stairs'}
        </b>
        <small class="muted">
          {capitalised(tellStats(foe, { health: true }))}. {capitalised(tellPattern(foe))}.
        </small>
        <small class={cost === null ? 'problem' : 'fair'}>{price}</small>
        <small>{facts.join(' ')}</small>
      </p>
      {!view.battle && (
        <Button label={`Show the ${foe.name}, in room ${place(view, room)}`} onClick={show}>
          Show
        </Button>
      )}
    </li>
  );
}

/** The sums that a player could do: what each fight would cost now with Hit and Guard alone. */
export function Foes({ game }: { game: OpenGame }): JSX.Element {
  const { view } = game.match;
  const met = fightsMet(view);
  const fights = met.slice(-MOST_LISTED).sort((a, b) => (a.damage ?? Infinity) - (b.damage ?? Infinity) || 0);
  const dragon = dragonFight(game.match);
  const lair = view.floor && foeRooms(view).find((room) => view.met.get(room)?.victory);
  const inLair = typeof lair === 'number' && fightAt(view, lair);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="dialog-body scrolls" tabIndex={0} aria-label="Foes met">
      <p class="muted">
        The least health that each would cost you now, with Hit and Guard alone. Potions and arrows can do better.
        {met.length === 0 && (view.floor ? ' No monster is left on this floor.' : ' You have met no monster yet.')}
        {met.length > MOST_LISTED && ` These are the latest ${MOST_LISTED} of ${met.length}.`}
      </p>
      <ul class="rows">
        {fights.map((fight) =>
          view.floor ? (
            <FloorRow key={fight.room} game={game} view={view} fight={fight} />
          ) : (
            <Row key={fight.room} game={game} fight={fight} room={fight.room} />
          ),
        )}
        {inLair ? <FloorRow game={game} view={view} fight={inLair} /> : dragon && <Row game={game} fight={dragon} />}
      </ul>
    </section>
  );
}
