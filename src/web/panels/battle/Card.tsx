import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BattleActionType } from '../../../core/rules/actions.ts';
import { missingRelics, type Round } from '../../../core/rules/round.ts';
import { wastesPotion } from '../../../play/perils.ts';
import { tellForecast } from '../../../text/battle.ts';
import { ENCOUNTER_OPTIONS } from '../../../text/slayer.ts';
import { ACTION_NAMES } from '../../../text/words.ts';
import { BATTLE_COMMANDS } from '../../input/commands.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { playCard } from '../../play/turns.ts';
import { Sprite } from '../parts/Art.tsx';
import { Key } from '../parts/Button.tsx';

const PICTURES: Record<BattleActionType, string> = {
  hit: 'sword',
  guard: 'shield',
  potion: 'potion',
  shoot: 'arrows',
  run: 'boot',
  wait: 'wait',
  skill: 'sword',
};

interface Props {
  readonly game: OpenGame;
  readonly action: BattleActionType;
  /** The card whose cost the health bars show. */
  readonly considered: Signal<BattleActionType>;
}

function Forecast({ word, amount }: { word: string; amount: number }): JSX.Element {
  return (
    <span class={amount > 0 ? word : 'nothing'}>
      {word} <b>{amount}</b>{' '}
    </span>
  );
}

function flagOf(game: OpenGame, { action, hero, battle }: Round): [text: string, tone: 'good' | 'bad'] | null {
  if (action === 'run') return game.match.view.retreat === null ? ['Forfeits', 'bad'] : null;
  if (battle.foeHealth === 0) return hero.health === 0 ? ['Both fall', 'bad'] : ['Wins', 'good'];
  if (hero.health === 0) return ['Fatal', 'bad'];
  return battle.stunned ? ['Stuns', 'good'] : null;
}

export function Card({ game, action, considered }: Props): JSX.Element {
  const coming = game.director.coming.value;
  const { heroes, player } = game.director.shown.value;
  const hero = coming?.hero ?? heroes[player];
  const forecast = coming?.rounds[action] ?? null;
  const lack = coming && (forecast ? wastesPotion(forecast) && 'Full health' : 'None left');
  const round = lack ? null : forecast;

  const { scripted } = game.match.mode;
  const name = scripted && action === 'hit' ? 'Hit the enemy' : ACTION_NAMES[action];
  const letter = Object.keys(ENCOUNTER_OPTIONS).find((option) => ENCOUNTER_OPTIONS[option] === action);
  const key =
    scripted || action === 'wait' ? (letter ?? '').toUpperCase() : game.session.keys.label(BATTLE_COMMANDS[action]);
  const stock = { potion: hero.potions, shoot: hero.arrows }[action as string];
  const advice = game.advice.value;
  const advised = round && (advice?.stage === 'move' ? advice.hint : game.lesson?.step.value)?.action?.type === action;
  const isDoomed = coming && missingRelics(hero, coming.battle.foe).length > 0;
  const flag = round && flagOf(game, round);
  const consider = (): void => {
    considered.value = action;
  };
  return (
    <button
      type="button"
      class={`card ${round && considered.value === action ? 'considered' : ''} ${advised ? 'advised' : ''}`}
      disabled={Boolean(lack)}
      // While the last blows land, a card keeps the focus, and a press on it skips them.
      aria-disabled={coming ? undefined : true}
      aria-label={name}
      aria-description={round ? tellForecast(round) : lack || undefined}
      aria-keyshortcuts={key}
      data-first={action === (isDoomed ? 'run' : 'hit') || undefined}
      onFocus={consider}
      onPointerMove={round ? consider : undefined}
      onClick={() => playCard(game, action)}
    >
      <span class="card-head">
        <Sprite frame={`item-${PICTURES[action]}`} />
        <span class="card-name">
          {name} {stock !== undefined && <small>×{stock} </small>}
        </span>
        <Key name={key} />
      </span>
      <span class="forecast">
        {round && <Forecast word={action === 'potion' ? 'heal' : 'deal'} amount={round.heal + round.deal} />}
        {round ? <Forecast word="take" amount={round.take} /> : <span class="nothing">{lack}</span>}
      </span>
      {flag && <span class={`flag ${flag[1]}`}>{flag[0]}</span>}
    </button>
  );
}
