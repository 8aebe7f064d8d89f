import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BattleActionType } from '../../../core/rules/actions.ts';
import type { Round } from '../../../core/rules/round.ts';
import { tellForecast } from '../../../text/battle.ts';
import { ENCOUNTER_OPTIONS } from '../../../text/slayer.ts';
import { ACTION_NAMES } from '../../../text/words.ts';
import { BATTLE_COMMANDS, chooseInBattle } from '../../input/commands.ts';
import { keyLabel } from '../../input/keys.ts';
import type { Session } from '../../play/session.ts';
import { Sprite } from '../parts/Art.tsx';
import { Key } from '../parts/Button.tsx';

const PICTURES: Record<BattleActionType, string> = {
  hit: 'sword',
  guard: 'shield',
  potion: 'potion',
  shoot: 'arrows',
  run: 'boot',
  wait: 'wait',
};

interface Props {
  readonly game: Session;
  readonly action: BattleActionType;
  /** Null where the action is not legal. */
  readonly round: Round | null;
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

function flagOf(game: Session, action: BattleActionType, { hero, battle }: Round): string | null {
  if (action === 'run') return game.match.view.retreat === null ? 'Forfeits' : null;
  if (battle.foeHealth === 0) return hero.health === 0 ? 'Both fall' : 'Wins';
  return hero.health === 0 ? 'Fatal' : battle.stunned ? 'Stuns' : null;
}

export function Card({ game, action, round, considered }: Props): JSX.Element {
  const { heroes, player } = game.director.shown.value;
  const slayer = game.match.settings.mode === 'slayer';
  const name = slayer && action === 'hit' ? 'Hit the enemy' : ACTION_NAMES[action];
  const letter = Object.keys(ENCOUNTER_OPTIONS).find((option) => ENCOUNTER_OPTIONS[option] === action);
  const key = slayer || action === 'wait' ? (letter ?? '').toUpperCase() : keyLabel(BATTLE_COMMANDS[action]);
  const stock = { potion: heroes[player].potions, shoot: heroes[player].arrows }[action as string];
  const advice = game.advice.value;
  const advised = (advice?.told ? advice.hint : game.lessonStep)?.action.type === action;
  const flag = round && flagOf(game, action, round);
  const consider = (): void => {
    considered.value = action;
  };
  return (
    <button
      type="button"
      class={`card ${considered.value === action ? 'considered' : ''} ${advised ? 'advised' : ''}`}
      disabled={!round}
      aria-label={name}
      aria-description={round ? tellForecast(round) : 'None left'}
      aria-keyshortcuts={key}
      data-first={action === 'hit' || undefined}
      onFocus={consider}
      onPointerMove={round ? consider : undefined}
      onClick={() => chooseInBattle(action)}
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
        {round ? <Forecast word="take" amount={round.take} /> : <span class="nothing">None left</span>}
      </span>
      {flag && <span class={`flag ${flag === 'Wins' || flag === 'Stuns' ? 'good' : 'bad'}`}>{flag}</span>}
    </button>
  );
}
