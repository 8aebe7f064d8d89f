import '../../styles/collections.css';
import type { JSX } from 'preact';
import { BIOMES } from '../../../content/biomes.ts';
import { TRIALS } from '../../../content/trials.ts';
import { TRIAL } from '../../../modes/trial.ts';
import { BIOME_GISTS } from '../../../text/choices.ts';
import { BIOME_NAMES } from '../../../text/floors.ts';
import { openOwnSettings, startGame } from '../../play/launch.ts';
import { Emblem } from '../descent/Emblem.tsx';
import { Icon } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';

const BADGES = { unsolved: null, solved: 'tick', perfect: 'star' };

export function TrialMap(): JSX.Element {
  const session = useSession();
  const trials = TRIALS.map(({ name, biome }, index) => {
    const given = { mode: TRIAL.id, trial: index + 1 };
    return { name, biome, given, standing: session.results.standing(TRIAL.id, TRIAL.level({ ...given, seed: '' })) };
  });
  const solved = trials.filter(({ standing }) => standing !== 'unsolved');
  const perfect = trials.filter(({ standing }) => standing === 'perfect');
  const next = trials.find((trial) => !solved.includes(trial)) ?? trials.find((trial) => !perfect.includes(trial));
  const chooseFloor = (): void => {
    openOwnSettings(session, TRIAL.id);
    if (session.form.resolved.value.settings.trial) session.form.replace({ mode: TRIAL.id, ...TRIAL.firstDraft });
  };
  return (
    <div class="dialog-body">
      <div class="buttons trial-actions">
        {next && (
          <Button class="gold" icon="play" first onClick={() => startGame(session, next.given)}>
            {next.standing === 'unsolved' ? 'Play' : 'Perfect'} trial {next.given.trial} <small>{next.name}</small>
          </Button>
        )}
        <Button class={next ? '' : 'gold'} icon="dice" first={!next} onClick={chooseFloor}>
          Endless floors <small>Any biome, size and grade</small>
        </Button>
      </div>
      <p class="tally">
        <span>
          <Icon name="tick" /> {solved.length} of {trials.length} solved
        </span>{' '}
        <span>
          <Icon name="star" /> {perfect.length} perfect: no slip and no hint
        </span>
      </p>
      <div class="trial-map">
        {BIOMES.map((biome) => (
          <section key={biome} class={`region biome-${biome}`} aria-label={BIOME_NAMES[biome]}>
            <Emblem of="door" id={biome} />
            <h3>{BIOME_NAMES[biome]}</h3>
            <small>{BIOME_GISTS[biome]}</small>
            <ul>
              {trials
                .filter((trial) => trial.biome === biome)
                .map(({ name, given, standing }) => (
                  <li key={name}>
                    <button
                      type="button"
                      class={`stone ${standing}`}
                      title={name}
                      aria-label={`Trial ${given.trial}, ${name}: ${standing}`}
                      aria-current={given === next?.given ? 'step' : undefined}
                      onClick={() => startGame(session, given)}
                    >
                      {given.trial}
                      {BADGES[standing] && <Icon name={BADGES[standing]} />}
                    </button>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}
