import '../../styles/descent.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { finalBattle } from '../../../core/view/foes.ts';
import type { View } from '../../../core/view/view.ts';
import { bestDragonMargin, dragonMargin } from '../../../play/fights.ts';
import { asDefended } from '../../../play/figures.ts';
import { tellUncounted } from '../../../text/fights.ts';
import { pictureKind } from '../../art.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Modal } from '../dialogs/Dialogs.tsx';
import { Icon, Sprite } from '../parts/Art.tsx';
import { Health } from '../parts/Figures.tsx';
import { lazily } from '../parts/lazily.tsx';
import { Change } from './Change.tsx';
import { CharmPicture, heldCharms } from './Charms.tsx';
import { Emblem } from './Emblem.tsx';
import { type Forecast, Margin, type RunProps, RunSheet } from './RunSheet.tsx';

const CrownTrack = lazily(async () => (await import('./CrownTrack.tsx')).CrownTrack);

function forecastOf(view: View): Forecast | null {
  const battle = finalBattle(view);
  return (
    battle && {
      dragon: battle.foe,
      margin: dragonMargin(view),
      bestMargin: bestDragonMargin(view),
      uncounted: tellUncounted(view),
    }
  );
}

/** Where the sheet has no room: what is needed at a glance, as a button that opens the rest. */
function Strip({ game, hero, forecast, onOpen }: RunProps & { onOpen(): void }): JSX.Element {
  const stock = (figure: 'focus' | 'ropes' | 'potions' | 'arrows', picture: JSX.Element): JSX.Element => (
    <b>
      {picture}
      {hero[figure]}
      <span class="unseen"> {figure}, </span>
      <Change game={game} figure={figure} value={hero[figure]} />
    </b>
  );
  return (
    <button type="button" class="run-strip" aria-haspopup="dialog" onClick={onOpen}>
      <Sprite frame={`token-${pictureKind(hero.kind, 'knight')}`} class="portrait" />
      <span class="unseen">Hero and dragon: </span>
      <Health
        health={hero.health}
        most={hero.maxHealth}
        after={<Change game={game} figure="health" value={hero.health} />}
      />
      <span class="stocks">
        {stock('focus', <Emblem of="run" id="focus" />)}
        {stock('ropes', <Emblem of="run" id="rope" />)}
        {stock('potions', <Sprite frame="item-potion" />)}
        {stock('arrows', <Sprite frame="item-arrows" />)}
      </span>
      <span class="might">
        {(['strength', 'defense', 'speed'] as const).map((stat) => (
          <b key={stat}>
            <Icon name={stat} />
            {hero[stat]}
            <span class="unseen"> {stat}, </span>
          </b>
        ))}
        {heldCharms(game.match.view, hero.charms).map((charm) => (
          <CharmPicture key={charm.id} charm={charm} />
        ))}
      </span>
      {forecast && (
        <span class="outlook">
          <Sprite frame={`token-${pictureKind(forecast.dragon.kind, 'dragon')}`} />
          <span>
            <span class="unseen">The dragon, </span>
            <small>{forecast.bestMargin === null ? 'If you met it now' : 'With every pit and brazier'}</small>
            <span class="unseen">: </span>
            <Margin game={game} margin={forecast.bestMargin ?? forecast.margin} isBrief />
          </span>
        </span>
      )}
    </button>
  );
}

/** The hero of a run: the left column, or a strip on a small screen. It fills the grid area `hero`. */
export function RunPanel({ game }: { game: OpenGame }): JSX.Element {
  const { heroes, player } = game.director.shown.value;
  const settled = game.director.settled.value;
  const forecast = useMemo(() => forecastOf(settled.match.view), [settled]);
  const isOpen = useSignal(false);
  const run = { game, hero: asDefended(heroes[player]), forecast };
  const show = (open: boolean) => (): void => {
    isOpen.value = open;
  };
  return (
    <section class="panel run-panel" aria-label="Hero">
      <RunSheet {...run} />
      <Strip {...run} onOpen={show(true)} />
      {game.floor?.hoard.isHere && <CrownTrack game={game} hoard={game.floor.hoard} />}
      {isOpen.value && (
        <Modal kind="run" title="Your run" onClose={show(false)}>
          <div class="dialog-body scrolls">
            <RunSheet {...run} />
          </div>
        </Modal>
      )}
    </section>
  );
}
