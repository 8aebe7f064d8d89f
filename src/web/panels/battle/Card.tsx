import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { fullHealing } from '../../../core/advise/battle.ts';
import type { BattleActionType } from '../../../core/rules/actions.ts';
import { missingRelics, type Round, skillPrice } from '../../../core/rules/round.ts';
import { fullTake, wastesPotion } from '../../../play/perils.ts';
import { tellForecast } from '../../../text/battle.ts';
import { ENCOUNTER_OPTIONS } from '../../../text/slayer-letters.ts';
import { ACTION_NAMES } from '../../../text/words.ts';
import { BATTLE_COMMANDS } from '../../input/commands.ts';
import type { OpenGame } from '../../play/open-game.ts';
import type { ComingRound } from '../../play/snapshot.ts';
import { playCard } from '../../play/turns.ts';
import { Emblem } from '../descent/Emblem.tsx';
import { Icon, Sprite } from '../parts/Art.tsx';
import { Key } from '../parts/Button.tsx';

const PICTURES: Record<Exclude<BattleActionType, 'skill'>, string> = {
  hit: 'sword',
  guard: 'shield',
  potion: 'potion',
  shoot: 'arrows',
  run: 'boot',
  wait: 'wait',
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

function focusGained(before: ComingRound, { action, hero, battle }: Round): number {
  const cost = action === 'skill' ? (battle.skill?.cost ?? 0) : 0;
  return hero.focus - Math.max(0, before.hero.focus - cost);
}

/** A card never deals more than the foe has left, so its figure cannot tell whether a kill earns the Focus for being exact. */
function exactnessOf(before: ComingRound, round: Round): string | null {
  const { foe, foeHealth, edges } = round.battle;
  if (foeHealth > 0 || foe.victory || round.shoved || edges['exact-focus'] === 0) return null;
  return focusGained(before, round) > 0 ? 'Exact' : 'Wins, not exact';
}

function flagOf(
  game: OpenGame,
  { action, hero, battle, shoved, heal }: Round,
  exactness: string | null,
): [text: string, tone: 'good' | 'bad'] | null {
  if (action === 'run') return game.match.view.retreat === null ? ['Forfeits', 'bad'] : null;
  if (battle.foeHealth === 0)
    return hero.health === 0 ? ['Both fall', 'bad'] : [shoved ? 'Shoves it in' : (exactness ?? 'Wins'), 'good'];
  if (hero.health === 0) return ['Fatal', 'bad'];
  const spilt = action === 'potion' && game.match.view.run ? fullHealing(hero.maxHealth) - heal : 0;
  if (spilt > 0) return [`Wastes ${spilt}`, 'bad'];
  return battle.stunned ? ['Stuns', 'good'] : null;
}

/** What a round does in a run that its two figures do not tell. */
function extrasOf(before: ComingRound, round: Round): string[] {
  const { action, hero, battle, heal, lastBlow } = round;
  const skill = action === 'skill' ? battle.skill : null;
  const gained = focusGained(before, round);
  return [
    lastBlow !== null && `last blow ${lastBlow}`,
    skill && heal > 0 && `+${heal} health`,
    gained > 0 && `+${gained} Focus`,
    action === 'shoot' && battle.foeHealth === 0 && hero.arrows === before.hero.arrows && 'arrow back',
  ].filter((extra) => typeof extra === 'string');
}

/** Why a card cannot be played, if it cannot. */
function lackOf({ hero, battle, rounds }: ComingRound, action: BattleActionType): string | null {
  const round = rounds[action];
  if (round) return wastesPotion(round) ? 'Full health' : null;
  return action === 'skill' && battle.skill ? `${battle.skill.cost - hero.focus} Focus short` : 'None left';
}

export function Card({ game, action, considered }: Props): JSX.Element {
  const coming = game.director.coming.value;
  const { heroes, player, battle } = game.director.shown.value;
  const hero = coming?.hero ?? heroes[player];
  const forecast = coming?.rounds[action] ?? null;
  const lack = coming && lackOf(coming, action);
  const round = lack ? null : forecast;

  const skill = action === 'skill' ? battle?.skill : null;
  const blood = (skill && coming && skillPrice(hero, coming.battle)) || 0;
  const focus = skill && (blood > 0 ? hero.focus : skill.cost);
  const price = skill && `Costs ${focus} Focus${blood > 0 ? ` and ${blood} health` : ''}. ${skill.text}`;
  const extras = coming && round ? extrasOf(coming, round) : [];

  const { scripted } = game.match.mode;
  const name = scripted && action === 'hit' ? 'Hit the enemy' : (skill?.name ?? ACTION_NAMES[action]);
  const letter = Object.keys(ENCOUNTER_OPTIONS).find((option) => ENCOUNTER_OPTIONS[option] === action);
  const key =
    scripted || action === 'wait' ? (letter ?? '').toUpperCase() : game.session.keys.label(BATTLE_COMMANDS[action]);
  const stock = { potion: hero.potions, shoot: hero.arrows }[action as string];
  const advice = game.advice.value;
  const advised = round && (advice?.stage === 'move' ? advice.hint : game.lesson?.step.value)?.action?.type === action;
  const isDoomed = coming && missingRelics(hero, coming.battle.foe).length > 0;
  const exactness = coming && round && exactnessOf(coming, round);
  const flag = round && flagOf(game, round, exactness);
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
      aria-description={
        [round ? tellForecast(game.match.view, round) : lack, exactness, price].filter(Boolean).join('. ') || undefined
      }
      title={skill?.text}
      aria-keyshortcuts={key}
      data-first={action === (isDoomed ? 'run' : 'hit') || undefined}
      onFocus={consider}
      onPointerMove={round ? consider : undefined}
      onClick={() => playCard(game, action)}
    >
      <span class="card-head">
        {action === 'skill' ? (
          <Emblem of="skill" id={skill?.id ?? ''} />
        ) : (
          <Sprite frame={`item-${PICTURES[action]}`} />
        )}
        <span class="card-name">
          {name} {stock !== undefined && <small>×{stock} </small>}
          {skill && (
            <small class="price">
              <Icon name="focus" />
              {focus}
              {blood > 0 && (
                <>
                  <Icon name="health" />
                  {blood}
                </>
              )}
            </small>
          )}
        </span>
        <Key name={key} />
      </span>
      <span class="forecast">
        {round && (
          <Forecast
            word={action === 'potion' ? 'heal' : 'deal'}
            amount={action === 'potion' ? round.heal : round.deal}
          />
        )}
        {coming && round ? (
          <Forecast word="take" amount={fullTake(hero, coming.battle, round, game.match.view.rules)} />
        ) : (
          <span class="nothing">
            {lack}
            {lack && skill && <small class="effect">{skill.text}</small>}
          </span>
        )}
      </span>
      {flag && <span class={`flag ${flag[1]}`}>{[flag[0], ...extras].join(', ')}</span>}
    </button>
  );
}
