import type { JSX } from 'preact';
import { HERO_KINDS, HEROES } from '../../../content/bestiary.ts';
import { DESCENT } from '../../../modes/descent.ts';
import { resolveSettings } from '../../../modes/resolve.ts';
import { launch } from '../../play/launcher.ts';
import { Sprite } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';
import { ModePicture } from './ModeCard.tsx';

/** One press starts a Descent, as the hero and at the rank shown beneath. */
export function NewRun({ leads }: { leads: boolean }): JSX.Element {
  const session = useSession();
  const given = session.form.remembered(DESCENT.id);
  const { hero, rank, seed } = resolveSettings(given).settings;
  return (
    <section class="new-run" aria-label="New run">
      <button
        type="button"
        class={`button lead ${leads ? 'gold' : ''}`}
        aria-label={DESCENT.title}
        aria-describedby="pitch-run"
        data-first={leads || undefined}
        onClick={() => launch(session, ({ startMode }) => startMode(session, DESCENT))}
      >
        <ModePicture mode={DESCENT} />
        <span>
          {DESCENT.title}{' '}
          <small id="pitch-run">{given.seed?.trim() ? `With your seed, ${seed}.` : DESCENT.pitch}</small>
        </span>
      </button>
      {HERO_KINDS.map((kind) => (
        <Button
          key={kind}
          class="pick"
          pressed={kind === hero}
          onClick={() => session.form.remember(DESCENT.id, { hero: kind })}
        >
          <Sprite frame={`token-${kind}`} />
          {HEROES[kind].name}
        </Button>
      ))}
      <Button
        class="pick"
        onClick={() => launch(session, ({ openOwnSettings }) => openOwnSettings(session, DESCENT.id))}
      >
        Rank {rank}
      </Button>
    </section>
  );
}
