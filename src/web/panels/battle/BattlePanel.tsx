import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BattleActionType } from '../../../core/rules/actions.ts';
import type { GameEvent } from '../../../core/rules/events.ts';
import { strikesFirst } from '../../../core/rules/round.ts';
import type { Figures } from '../../../core/rules/scenario.ts';
import { watchedRooms } from '../../../core/view/sentries.ts';
import { isCornered } from '../../../core/view/stealth.ts';
import { allowsPlayOut, dragonMargin, drinkAndReturn, isFinale, isWin, playOut } from '../../../play/fights.ts';
import { tellPrice, tellRoundsByHand, tellWayOut } from '../../../text/battle.ts';
import { tellDrinkingFirst, tellFromHere, tellKeptPotions, tellPaid, tellSpent } from '../../../text/fights.ts';
import { tellWayToOutwit } from '../../../text/sentries.ts';
import { showEncounterMenu } from '../../../text/slayer.ts';
import { tellPromise } from '../../../text/status.ts';
import { tellSneakInstead } from '../../../text/stealth.ts';
import { prizeFor } from '../../../text/words.ts';
import { RUN_FIGHTS } from '../../input/floor-commands.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { takesTurn } from '../../play/turns.ts';
import type { Command } from '../../state/keys.ts';
import { Emblem } from '../descent/Emblem.tsx';
import { StakeOffers } from '../descent/StakeOffers.tsx';
import { Icon } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';
import { Health, Stats } from '../parts/Figures.tsx';
import { Frame, FreeArea } from '../parts/Frame.tsx';
import { HelpButtons } from '../parts/HelpButtons.tsx';
import { Log } from '../parts/Log.tsx';
import { Prompt } from '../parts/Prompt.tsx';
import { ReplayBar } from '../parts/ReplayBar.tsx';
import { Card } from './Card.tsx';
import { FoeEdges, HeroEdges } from './Edges.tsx';
import { Intent } from './Intent.tsx';

interface PlateProps {
  readonly side: 'hero' | 'foe';
  readonly fighter: Figures;
  readonly most: number;
  readonly loss?: number;
  readonly children?: ComponentChildren;
}

function Plate({ side, fighter, most, loss, children }: PlateProps): JSX.Element {
  return (
    <section class={`panel plate ${side}`} aria-label={side === 'hero' ? 'Hero' : 'Foe'}>
      <h2>{fighter.name}</h2>
      <Health health={fighter.health} most={most} loss={loss} />
      <Stats of={fighter} />
      {children}
    </section>
  );
}

const FAVOURS = { health: 'health', focus: 'focus', arrows: 'shoot', potions: 'health' };

function FloatingNumber({ event }: { event: GameEvent | null }): JSX.Element | null {
  if (event?.type === 'drank') return <b class="floating hero heal">+{event.healed}</b>;
  if (event?.type === 'favoured')
    return (
      <b class="floating hero heal">
        +{event.amount} <Icon name={FAVOURS[event.figure]} />
      </b>
    );
  if (event?.type === 'charmed') return <Emblem of="charm" id={event.charm.id} class="floating foe" />;
  if (event?.type === 'dealt' && event.shoved) return <b class="floating foe">Shoved!</b>;
  if (event?.type === 'dealt') return <b class="floating foe">{event.damage > 0 ? `−${event.damage}` : 'Blocked'}</b>;
  if (event?.type !== 'foe-acted' || (event.move !== 'strike' && event.move !== 'heavy')) return null;
  return <b class="floating hero">{event.damage > 0 ? `−${event.damage}` : 'Blocked'}</b>;
}

interface WayButton {
  readonly command: Command;
  readonly icon: 'sword' | 'focus' | 'shoot';
}

const WAYS: readonly WayButton[] = [{ command: 'play-out', icon: 'sword' }];
const RUN_WAYS: readonly WayButton[] = [
  { command: 'fight', icon: 'sword' },
  { command: 'fight-with-focus', icon: 'focus' },
  { command: 'fight-with-arrows', icon: 'shoot' },
];

/** The ways to finish the battle in one press. */
function FightOut({ game }: { game: OpenGame }): JSX.Element | null {
  const { match } = game;
  const coming = game.director.coming.value;
  const ways = useMemo(() => {
    if (!coming || !game.offersFightOut) return [];
    return (match.view.run ? RUN_WAYS : WAYS).flatMap((button) => {
      const way = playOut(match, RUN_FIGHTS[button.command]);
      return way ? { ...button, way } : [];
    });
  }, [coming]);
  // A card does as much as a way of one round, but beside a longer way that one must not seem to be missing.
  if (ways.every(({ way }) => way.actions.length === 1) || game.advice.value) return null;
  return (
    <div class="fight-out">
      {ways.map(({ command, icon, way }, index) => (
        <Button key={command} icon={icon} command={command}>
          {icon === 'sword' ? 'Fight it out' : `${index > 0 ? 'With' : 'Fight it out with'} ${tellSpent(way)}`}{' '}
          <small>{tellPrice(way.cost) + tellPaid(way)}</small>
        </Button>
      ))}
    </div>
  );
}

/** The one way to play out a run's dragon, which spends whatever the win needs. */
function Finish({ game }: { game: OpenGame }): JSX.Element | null {
  const coming = game.director.coming.value;
  const way = useMemo(() => coming && game.offersFightOut && playOut(game.match), [coming]);
  return way && !game.advice.value ? (
    <div class="fight-out">
      <Button class="gold" icon="sword" command="fight">
        Finish it
      </Button>
    </div>
  ) : null;
}

/** A battle that cannot be won as it stands, or the dragon's at first, has no way to fight it out, so this takes that place. */
function WayOut({ game }: { game: OpenGame }): JSX.Element | null {
  const coming = game.director.coming.value;
  const { view } = game.match;
  const drinking = useMemo(() => coming && tellDrinkingFirst(view), [coming]);
  const text = useMemo(() => coming && (drinking || tellWayOut(view)), [coming]);
  const drink = (): void => {
    const journey = takesTurn(game) && drinkAndReturn(game.match);
    if (journey) game.show(journey);
  };
  if (!coming || !game.allows.turns || game.advice.value) return null;
  const byHand = tellRoundsByHand(view);
  if (!text) return byHand ? <p class="panel way-out by-hand">{byHand}</p> : null;
  return (
    <p class="panel way-out" role="status">
      {`${text} `}
      {drinking && (
        <Button class="gold" onClick={drink}>
          Drink and return
        </Button>
      )}
    </p>
  );
}

/** It falls with a poor round and rises with its undo, so the winning line can be felt out. */
function Outlook({ game }: { game: OpenGame }): JSX.Element | null {
  const coming = game.director.coming.value;
  const margin = useMemo(() => coming && dragonMargin(game.match.view), [coming]);
  const kept = useMemo(() => coming && tellKeptPotions(game.match.view), [coming]);
  return (
    coming && (
      <>
        <p class={`stakes ${isWin(margin) ? 'fair' : 'problem'}`}>{tellFromHere(margin)}</p>
        {kept && (
          <p key={kept} class="stealth-line">
            {kept}
          </p>
        )}
      </>
    )
  );
}

/** The other way past this monster, or that it has been taken. */
function StealthLine({ game }: { game: OpenGame }): JSX.Element | null {
  const coming = game.director.coming.value;
  const { view } = game.match;
  const text = useMemo(
    () => coming && (isCornered(view, coming.hero.at) ? 'It is cornered.' : tellSneakInstead(view)),
    [coming],
  );
  return text ? (
    <p key={text} class="stealth-line">
      {text}
    </p>
  ) : null;
}

export function BattlePanel({ game }: { game: OpenGame }): JSX.Element | null {
  const { match, director, replay } = game;
  const { heroes, player, battle, objective } = director.shown.value;
  const coming = director.coming.value;
  const considered = useSignal<BattleActionType>('hit');
  // The view has no sentry any more while its last round is being shown.
  const watched = useMemo(() => watchedRooms(match.view, heroes[player].at).length, [battle?.foe]);
  if (!battle) return null;
  const hero = heroes[player];
  const { foe } = battle;
  const { blows, battleActions } = match.view.rules;
  const { run, met } = match.view;
  const playing = director.playing.value;
  const preview = playing ? null : coming?.rounds[considered.value];
  const first = strikesFirst(hero, foe, blows);
  const speeds =
    hero.speed === foe.speed
      ? 'a tie goes to the foe'
      : `speed ${Math.max(hero.speed, foe.speed)} beats ${Math.min(hero.speed, foe.speed)}`;
  const aim = foe.role === 'sentry' ? 'A sentry: win only its clue' : match.hasMap ? objective : tellPromise(match);
  const stakes = foe.prize ? `Win ${prizeFor(hero, foe.prize)}` : aim;
  const playsOut = game.offersFightOut && allowsPlayOut(match);
  return (
    <Frame name={`battle${run ? ' in-run' : ''}${playsOut ? ' plays-out' : ''}`}>
      <h1 class="unseen">Battle</h1>
      <Plate side="hero" fighter={hero} most={hero.maxHealth} loss={preview ? hero.health - preview.hero.health : 0}>
        {run && <HeroEdges view={match.view} hero={hero} battle={coming?.battle ?? battle} />}
      </Plate>
      <header class="order">
        <p class={`ribbon ${first ? '' : 'hostile'}`}>
          {blows === 'traded' ? 'Blows are traded' : first ? 'You strike first' : 'Foe strikes first'}
        </p>
        <p class="round">
          Round {(coming?.battle ?? battle).round + 1}
          {blows !== 'traded' && ` · ${speeds}`}
        </p>
        {foe.stake ? (
          <StakeOffers game={game} stake={foe.stake} way={tellWayToOutwit(watched, true)} />
        ) : isFinale(match.view, foe) ? (
          <Outlook game={game} />
        ) : (
          <p class="stakes">{stakes}</p>
        )}
        <StealthLine game={game} />
      </header>
      <Plate side="foe" fighter={{ ...foe, health: battle.foeHealth }} most={foe.health} loss={preview?.deal}>
        {run && <FoeEdges view={match.view} foe={foe} plain={met.get(hero.at) ?? foe} />}
      </Plate>
      <FreeArea>
        <div aria-hidden="true">
          <FloatingNumber key={director.log.value.at(-1)?.id} event={playing} />
        </div>
      </FreeArea>
      <div class="over-arena">
        {coming && <Intent hero={coming.hero} battle={coming.battle} />}
        <Prompt game={game} />
      </div>
      {isFinale(match.view, foe) ? <Finish game={game} /> : <FightOut game={game} />}
      <WayOut game={game} />
      {replay ? (
        <ReplayBar game={game} replay={replay} />
      ) : (
        <>
          <div class="cards">
            {match.mode.scripted && <p class="panel fixed-text">{showEncounterMenu()}</p>}
            {battleActions.map((action) => (
              <Card key={action} game={game} action={action} considered={considered} />
            ))}
          </div>
          <div class="tools">
            <HelpButtons game={game} />
          </div>
        </>
      )}
      <Log game={game} />
    </Frame>
  );
}
