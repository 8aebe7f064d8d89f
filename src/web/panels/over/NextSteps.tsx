import type { JSX } from 'preact';
import type { Ending } from '../../../core/view/view.ts';
import type { Offer } from '../../../modes/mode.ts';
import { restartLabel } from '../../../text/status.ts';
import { tellDaily } from '../../play/daily.ts';
import { openSettingsOf, restartGame, startGame } from '../../play/launch.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { shareDailyResult, shareRun, shareVerb } from '../../play/sharing.ts';
import { Button } from '../parts/Button.tsx';
import { useDate } from '../parts/DailyButton.tsx';
import { Sharing } from '../parts/Sharing.tsx';

interface Step {
  readonly label: string;
  readonly icon: string;
  take(): void;
}

/** What to play next, the likeliest first. */
function gamesAfter(game: OpenGame, { status }: Ending): Step[] {
  const { session, match } = game;
  const { mode, settings, view } = match;
  const won = status === 'won';
  const offered = (offer: Offer | null | undefined, icon: string): Step[] =>
    offer ? [{ label: offer.label, icon, take: () => startGame(session, offer.given) }] : [];
  // A list of matches is worked through in order.
  const next = won || !mode.choosesMatch ? offered(mode.next(settings), mode.choosesMatch ? 'play' : 'dice') : [];
  const harder = won ? offered(mode.harder?.(settings), 'star') : [];
  // A match that is over before its first round would only end the same way again.
  const restart =
    match.actions.length > 0 ? [{ label: restartLabel(match), icon: 'restart', take: () => restartGame(game) }] : [];
  // A run that is lost has shown its floors, so a fresh one is the better game.
  return won || view.run ? [...harder, ...next, ...restart] : [...restart, ...next];
}

export function NextSteps({ game, ending }: { game: OpenGame; ending: Ending }): JSX.Element {
  const { session, match, autosave } = game;
  const { mode, view } = match;
  const [lead, ...others] = gamesAfter(game, ending);
  const daily = autosave?.daily ?? null;
  const counted = daily && session.results.firstTries(mode.id).get(daily.day);
  const now = useDate(session.platform.clock);
  return (
    <>
      {lead && (
        <Button class="gold next-game" icon={lead.icon} first onClick={lead.take}>
          {lead.label}
        </Button>
      )}
      <div class="buttons next-steps">
        {others.map(({ label, icon, take }) => (
          <Button key={label} icon={icon} onClick={take}>
            {label}
          </Button>
        ))}
        {view.run ? (
          <Button icon="share" onClick={() => shareRun(session, match, daily)}>
            {shareVerb()} result
          </Button>
        ) : (
          <Button icon="undo" command="undo" disabled={match.undoRefusal() !== null}>
            Undo
          </Button>
        )}
        {mode.hasLevelMap ? (
          <Button icon="map" first={!lead} onClick={() => session.openDialog({ kind: 'trials' })}>
            Map of trials
          </Button>
        ) : (
          <Button class={lead ? '' : 'gold'} icon="settings" first={!lead} onClick={() => openSettingsOf(game)}>
            Settings
          </Button>
        )}
        <Button icon="menu" onClick={() => session.showMenu()}>
          Menu
        </Button>
        {counted && !view.run && (
          <Button icon="daily" onClick={() => shareDailyResult(session, daily.day, counted)}>
            {shareVerb()} daily result
          </Button>
        )}
      </div>
      {counted && <p class="muted">{tellDaily(session, now, mode.id).deadline}.</p>}
      <Sharing match={match} />
    </>
  );
}
