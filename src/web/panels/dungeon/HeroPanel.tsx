import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { missingRelics } from '../../../core/rules/round.ts';
import { RELICS } from '../../../core/rules/scenario.ts';
import { exitsOf } from '../../../core/view/options.ts';
import { type Hero, heroOnTurn, isVisited } from '../../../core/view/view.ts';
import { dragonFight } from '../../../play/fights.ts';
import { leftToMark } from '../../../play/marks.ts';
import { capitalised, count, DIRECTION_NAMES, place } from '../../../text/words.ts';
import { perform } from '../../input/commands.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Sprite } from '../parts/Art.tsx';
import { Key } from '../parts/Button.tsx';
import { Health, Stats } from '../parts/Figures.tsx';
import { Minimap } from './Minimap.tsx';
import { SlayerStatus } from './SlayerStatus.tsx';
import { warningOf } from './warnings.ts';

function Slot({ item, figure, label }: { item: string; figure: string | number; label: string }): JSX.Element {
  return (
    <>
      <Sprite frame={`item-${item}`} />
      <span class={`slot-text ${typeof figure}`}>
        <b>{figure}</b> <small>{label}</small>
      </span>
    </>
  );
}

function Pack({ game, hero }: { game: OpenGame; hero: Hero }): JSX.Element {
  return (
    <div class="pack">
      <div class="slot">
        <Slot item="arrows" figure={hero.arrows} label="Arrows" />
      </div>
      <button
        type="button"
        class="slot"
        aria-label={`Drink: ${hero.potions} Potions`}
        onClick={() => perform(game, 'drink')}
      >
        <Slot item="potion" figure={hero.potions} label="Potions" />
        <Key name={game.session.keys.label('drink')} />
      </button>
      {RELICS.map((relic) => (
        <div key={relic} class={`slot ${hero.items.includes(relic) ? 'found' : 'missing'}`}>
          <Slot item={relic} figure={capitalised(relic)} label={hero.items.includes(relic) ? 'Found' : 'Not yet'} />
        </div>
      ))}
    </div>
  );
}

function Hunter({ hero, onTurn }: { hero: Hero; onTurn: boolean }): JSX.Element {
  return (
    <div class={`identity hunter ${onTurn ? 'on-turn' : ''} ${hero.out ? 'out' : ''}`}>
      <Sprite frame={`token-${hero.kind}`} class="portrait" />
      <div>
        <h2>{hero.name}</h2>
        <p>
          <Sprite frame="item-arrows" />
          {hero.out ? 'Out' : count(hero.arrows, 'arrow')}
        </p>
      </div>
    </div>
  );
}

function Exits({ game }: { game: OpenGame }): JSX.Element {
  const { match } = game.director.settled.value;
  const { at } = heroOnTurn(match.view);
  return (
    <div class="exits">
      <h3>Room {place(match.view, at)}</h3>
      <ul>
        {exitsOf(match.view, at).map(({ dir, room }) => {
          const { words, tone } = warningOf(game, room);
          const mark = isVisited(match.view, room) ? undefined : match.marks.get(room);
          return (
            <li key={dir}>
              {capitalised(DIRECTION_NAMES[dir])}{' '}
              <b class={tone}>
                {mark ? `Marked ${mark}` : words.join(' ') || (isVisited(match.view, room) ? 'Visited' : 'Unknown')}
              </b>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** With Hit and Guard alone, and as if with both relics. */
function DragonCost({ game }: { game: OpenGame }): JSX.Element | null {
  const { match } = game.director.settled.value;
  const hero = heroOnTurn(match.view);
  const { strength, defense, speed, health, items } = hero;
  const fight = useMemo(() => dragonFight(match), [match, strength, defense, speed, health, items]);
  if (!fight) return null;
  if (fight.damage === null) return <small class="problem">Too tough to hurt yet</small>;
  if (missingRelics(hero, fight.foe).length > 0) return <small>With both relics: −{fight.damage} health</small>;
  return <small class={fight.cost === null ? 'problem' : 'fair'}>Hit and Guard: −{fight.damage} health</small>;
}

function Legend({ game }: { game: OpenGame }): JSX.Element {
  const { match } = game.director.settled.value;
  const { pits, bats } = leftToMark(match);
  const clues = [
    ['draft', count(pits, 'pit')],
    ['stench', match.view.wumpus === 'alive' ? '1 Wumpus' : 'Slain'],
    ['wings', count(bats, 'bat')],
  ];
  return (
    <ul class="legend" aria-label="Left to mark">
      {clues.map(([clue, total]) => (
        <li key={clue} class={clue}>
          <Sprite frame={`clue-${clue}`} />
          <b>{capitalised(clue)} </b>
          <small>{total}</small>
        </li>
      ))}
    </ul>
  );
}

export function HeroPanel({ game }: { game: OpenGame }): JSX.Element {
  const { view, mode } = game.match;
  const { heroes, player } = game.director.shown.value;
  const hero = heroes[player];
  const fights = view.rules.battleActions.length > 0;
  const hasGear = fights && !mode.scripted;
  const dragon = hasGear && view.finalFoe?.victory === 'slew-dragon' && view.finalFoe;
  return (
    <section class="panel hero-panel" aria-label="Hero">
      {!fights ? (
        <div class="hunters">
          {heroes.map((hunter, index) => (
            <Hunter key={hunter.name} hero={hunter} onTurn={heroes.length > 1 && index === player} />
          ))}
        </div>
      ) : (
        <div class="identity">
          <Sprite frame={`token-${hero.kind}`} class="portrait" />
          <h2>{hero.name}</h2>
          <Health health={hero.health} most={hero.maxHealth} />
        </div>
      )}
      {!fights && <Exits game={game} />}
      {mode.scripted && <SlayerStatus game={game} />}
      {hasGear && (
        <div class="belongings">
          <Stats of={hero} />
          <Pack game={game} hero={hero} />
        </div>
      )}
      {dragon && (
        <div class="quarry">
          <Sprite frame="token-dragon" />
          <p>
            <b>{dragon.name}</b> <span class="muted">{dragon.health} health</span>
          </p>
          <Stats of={dragon} />
          <DragonCost game={game} />
        </div>
      )}
      {!mode.scripted && <Minimap game={game} />}
      {view.wumpus !== 'none' && <Legend game={game} />}
    </section>
  );
}
