import type { JSX } from 'preact';
import { storiesOf } from '../../../core/view/stories.ts';
import type { FloorStory } from '../../../core/view/view.ts';
import { type ScorePart, scoreOf, scoreParts } from '../../../play/runs.ts';
import { fateOfSentry } from '../../../play/sentries.ts';
import { printable } from '../../../settings/quote.ts';
import { biomeName } from '../../../text/floors.ts';
import { tellFate } from '../../../text/sentries.ts';
import { count, listed } from '../../../text/words.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Emblem } from '../descent/Emblem.tsx';
import { WitPicture } from '../descent/StakeOffers.tsx';
import { Icon, Sprite } from '../parts/Art.tsx';
import { CrownsWon } from './CrownsWon.tsx';

const PART_NAMES: Record<ScorePart['of'], (amount: number) => string> = {
  pits: (amount) => count(amount, 'pit'),
  floors: (amount) => count(amount, 'floor'),
  health: (amount) => `${amount} health with potions`,
  ropes: (amount) => count(amount, 'rope'),
  crowns: (amount) => count(amount, 'crown'),
  rank: (amount) => `Rank ${amount}`,
};

function Chapter({ story }: { story: FloorStory }): JSX.Element {
  const { number, biome, pits, charted, slips, beaten, charm, omen, health } = story;
  const sentry = fateOfSentry(story);
  const names = listed(beaten.map(({ name }) => printable(name)));
  return (
    <li>
      <Emblem of="door" id={biome} />
      <p>
        <b>
          {number}. {biomeName(biome)}
        </b>{' '}
        <small>
          {charted} of {pits} pits{slips > 0 && ` · ${count(slips, 'slip')}`}{' '}
          {omen && (
            <span class="taken" title={omen.text}>
              <Emblem of="omen" id={omen.id} /> {printable(omen.name)}
            </span>
          )}{' '}
          {charm && (
            <span class="taken" title={charm.text}>
              <Emblem of="charm" id={charm.id} /> {printable(charm.name)}
            </span>
          )}{' '}
          {sentry && (
            <span class="taken" title={sentry.fate === 'beaten' ? sentry.stake.charm.text : undefined}>
              {sentry.fate === 'beaten' ? (
                <Emblem of="charm" id={sentry.stake.charm.id} />
              ) : (
                <WitPicture stake={sentry.stake} />
              )}{' '}
              {tellFate(sentry)}
            </span>
          )}
        </small>
      </p>
      {beaten.length > 0 && (
        <span class="beaten" role="img" aria-label={`Beat ${names}.`} title={names}>
          {beaten.map(({ kind }, index) => (
            <Sprite key={index} frame={`token-${kind}`} />
          ))}
        </span>
      )}
      <b class="health-left">
        <Icon name="health" />
        <span class="unseen">Health </span>
        {health}
      </b>
    </li>
  );
}

export function RunStory({ game: { match, session, autosave } }: { game: OpenGame }): JSX.Element {
  const score = scoreOf(match);
  const best = session.results.bestScore();
  const isBest = autosave !== null && !autosave.daily?.practice && score === best && score !== 0;
  return (
    <>
      <CrownsWon view={match.view} />
      <section class="score" aria-label="Score">
        <p>
          <b>{score}</b> <small>{isBest ? 'Your best score' : best ? `Your best is ${best}` : 'Score'}</small>
        </p>
        <ul>
          {scoreParts(match)
            .filter(({ points }) => points > 0)
            .map(({ of, amount, points }) => (
              <li key={of}>
                <b>+{points}</b> <small>{PART_NAMES[of](amount)}</small>
              </li>
            ))}
        </ul>
      </section>
      <ul class="story" aria-label="The run, floor by floor">
        {storiesOf(match.view).map((story) => (
          <Chapter key={story.number} story={story} />
        ))}
      </ul>
    </>
  );
}
