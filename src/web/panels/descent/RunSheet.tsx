import type { JSX } from 'preact';
import { RANKS } from '../../../content/descent.ts';
import type { Skill } from '../../../core/rules/powers.ts';
import type { Foe } from '../../../core/rules/scenario.ts';
import { finalBattle } from '../../../core/view/foes.ts';
import type { Hero, View } from '../../../core/view/view.ts';
import { isWin } from '../../../play/fights.ts';
import { charmsUnsettled } from '../../../play/uncounted.ts';
import { HOARD_AHEAD } from '../../../text/crowns.ts';
import { labelDragonMargin, tellBestDragonMargin, tellDragonMargin, tellHealing } from '../../../text/fights.ts';
import { tellFocusSource } from '../../../text/omens.ts';
import { capitalised, count } from '../../../text/words.ts';
import { pictureKind } from '../../art.ts';
import { perform } from '../../input/commands.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Icon, Sprite } from '../parts/Art.tsx';
import { Key } from '../parts/Button.tsx';
import { Health, Stats } from '../parts/Figures.tsx';
import { Change } from './Change.tsx';
import { Charms, heldCharms, heldCrowns } from './Charms.tsx';
import { Emblem } from './Emblem.tsx';
import { Pattern } from './Pattern.tsx';

/** More than these would not fit on a line. */
const MOST_PIPS = 14;

export interface Forecast {
  readonly dragon: Foe;
  /** Null where no amount of health would do. */
  readonly margin: number | null;
  /** The same with every pit charted and brazier lit. Null where none is left. */
  readonly bestMargin: number | null;
  /** What both leave out, in words. */
  readonly uncounted: string;
}

export interface RunProps {
  readonly game: OpenGame;
  readonly hero: Hero;
  readonly forecast: Forecast | null;
}

function Focus({ game, focus, skill }: { game: OpenGame; focus: number; skill: Skill }): JSX.Element {
  const cursed = finalBattle(game.match.view)?.skill?.cost ?? skill.cost;
  return (
    <div class="run-focus">
      <h3>Focus</h3>
      <p class="pips">
        {Array.from({ length: Math.min(MOST_PIPS, Math.max(focus, skill.cost)) }, (_, pip) => (
          <i key={pip} class={pip < focus ? 'held' : undefined} />
        ))}
        <b>
          {focus}
          <Change game={game} figure="focus" value={focus} />
        </b>
      </p>
      <div class="power">
        <Emblem of="skill" id={skill.id} />
        <p>
          <b>
            {skill.name} costs {skill.cost}
            {cursed !== skill.cost && `, or ${cursed} against the dragon`}
          </b>{' '}
          <small>
            {skill.text}
            {focus === 0 && ` ${tellFocusSource(game.match.view)}`}
          </small>
        </p>
      </div>
    </div>
  );
}

function Pack({ game, hero }: { game: OpenGame; hero: Hero }): JSX.Element {
  const stock = (figure: 'arrows' | 'potions' | 'ropes'): JSX.Element => (
    <b>
      {hero[figure]}
      <span class="unseen"> {figure}</span>
      <Change game={game} figure={figure} value={hero[figure]} />
    </b>
  );
  return (
    <div class="run-pack">
      <p class="slot" title="Arrows: they pierce defense in battle">
        <Sprite frame="item-arrows" />
        {stock('arrows')}
      </p>
      <button
        type="button"
        class="slot"
        title="Drink a potion"
        aria-label={`Drink: ${count(hero.potions, 'potion')}`}
        onClick={() => perform(game, 'drink')}
      >
        <Sprite frame="item-potion" />
        {stock('potions')}
        <span class="deed">Drink</span>
        <Key name={game.session.keys.label('drink')} />
      </button>
      <p class="slot" title="Ropes: a slip spends one, and with none left it ends the run">
        <Emblem of="run" id="rope" />
        {stock('ropes')}
      </p>
      <small class="muted healing">{tellHealing(hero)}</small>
    </div>
  );
}

export function Margin({
  game,
  margin,
  isBrief,
}: {
  game: OpenGame;
  margin: number | null;
  isBrief?: true;
}): JSX.Element {
  return (
    <b class={`margin ${isWin(margin) ? 'fair' : 'problem'}`}>
      {capitalised(isBrief ? labelDragonMargin(margin) : tellDragonMargin(margin))}
      {margin !== null && <Change game={game} figure={isBrief ? 'brief margin' : 'margin'} value={margin} inWords />}
    </b>
  );
}

/** What is `told` of the lair's charms, on the one line that a short column has room for. */
function Unsettled({ view, told }: { view: View; told: string }): JSX.Element | null {
  const { more, less } = charmsUnsettled(view);
  const charms = [...more, ...less];
  if (charms.length === 0) return null;
  const change = less.length === 0 ? 'may add more' : more.length === 0 ? 'will add less' : 'may change this';
  return (
    <small key={told} class="muted unsettled" title={told} aria-hidden="true">
      {charms.length === 1 ? charms[0].name : charms.map(({ id }) => <Emblem key={id} of="charm" id={id} />)} {change}
    </small>
  );
}

function Dragon({
  game,
  forecast: { dragon, margin, bestMargin, uncounted },
}: {
  game: OpenGame;
  forecast: Forecast;
}): JSX.Element {
  const isHoardAhead = Boolean(game.match.view.run?.crowns) && !game.floor?.hoard.isHere && isWin(bestMargin);
  return (
    <div class="run-dragon">
      <h3>{dragon.name}</h3>
      <Sprite frame={`token-${pictureKind(dragon.kind, 'dragon')}`} class="portrait" />
      <p title="With the sword and the shield, spending all that you carry as well as it can be spent">
        <small class="muted">If you met it now: </small>
        <Margin game={game} margin={margin} />
      </p>
      {bestMargin !== null && <small class="muted best">{tellBestDragonMargin(bestMargin)}</small>}
      {uncounted && <small class="muted uncounted">{uncounted}</small>}
      <Unsettled view={game.match.view} told={uncounted} />
      {isHoardAhead && <small class="muted hoard-ahead">{HOARD_AHEAD}</small>}
      <div class="foe-figures">
        <p>
          <Icon name="health" />
          <span class="unseen">Health </span>
          <b>{dragon.health}</b>
        </p>
        <Stats
          of={dragon}
          after={(stat) => <Change game={game} figure={`dragon ${stat}`} value={dragon[stat]} lessIsBetter />}
        />
      </div>
      <Pattern foe={dragon} />
    </div>
  );
}

/** All that there is to know of the hero of a run, and of the dragon ahead. */
export function RunSheet({ game, hero, forecast }: RunProps): JSX.Element {
  const { view, settings } = game.match;
  const { rank = 0 } = settings;
  const hardships = RANKS.slice(Math.min(rank, 1), rank + 1).map(({ text }) => text);
  return (
    <div class="run-sheet">
      <div class="run-hero">
        <Sprite frame={`token-${pictureKind(hero.kind, 'knight')}`} class="portrait" />
        <div>
          <h2>{hero.name}</h2>
          <p class="muted" title={hardships.join(' ')}>
            Rank {rank}
            {hero.items.map((relic) => (
              <span key={relic} role="img" aria-label={`, with the ${relic}`} title={`The ${relic}`}>
                <Sprite frame={`item-${relic}`} />
              </span>
            ))}
          </p>
        </div>
        <Health
          health={hero.health}
          most={hero.maxHealth}
          after={<Change game={game} figure="health" value={hero.health} />}
        />
        <Stats of={hero} after={(stat) => <Change game={game} figure={stat} value={hero[stat]} />} />
      </div>
      {view.run && <Focus game={game} focus={hero.focus} skill={view.run.skill} />}
      <Pack game={game} hero={hero} />
      <Charms charms={[...heldCharms(view, hero.charms), ...heldCrowns(view)]} />
      {forecast && <Dragon game={game} forecast={forecast} />}
    </div>
  );
}
