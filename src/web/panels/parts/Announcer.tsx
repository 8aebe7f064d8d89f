import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { heroOnTurn } from '../../../core/view/view.ts';
import { tellSurroundings } from '../../../text/legend.ts';
import { tellForecast, tellThreat } from '../../../text/status.ts';
import { ACTION_NAMES } from '../../../text/words.ts';
import { repeats } from '../../input/commands.ts';
import { tellAim } from '../../play/aiming.ts';
import { type Session, session } from '../../play/session.ts';
import { preferences } from '../../state/preferences.ts';

function tellPosition({ match, director }: Session): string {
  const { view } = match;
  if (view.ending) return '';
  if (!view.battle) return tellSurroundings(match, preferences.peek().notes);
  const cards = director.shown
    .peek()
    .cards.flatMap(({ action, round }) => (round ? [`${ACTION_NAMES[action]}: ${tellForecast(round)}`] : []));
  return `Your health ${heroOnTurn(view).health}, the foe’s ${view.battle.foeHealth}. ${tellThreat(view)} ${cards.join('; ')}.`;
}

function announcement(game: Session): string {
  const lines = game.director.log.value;
  const [aim, advice] = [game.aim.value, game.advice.value];
  if (aim) return `Aiming. ${tellAim(game.match.view, aim)}`;
  if (advice) return `Hint: ${advice.text}`;
  const result = lines.filter(({ batch }) => batch === lines.at(-1)?.batch).map(({ text }) => text);
  return [...result, tellPosition(game), game.lessonStep?.text].join(' ').trim();
}

/** Tells a screen reader each turn's result and where that leaves the player. It outlives the screens, so no word is cut off. */
export function Announcer(): JSX.Element {
  const said = useSignal({ text: '', count: 0 });
  const announce = (): void => {
    const game = session.value;
    game?.director.settled.value;
    repeats.value;
    if (game?.director.playing.value) return;
    said.value = { text: game ? announcement(game) : '', count: said.peek().count + 1 };
  };
  useLayoutEffect(() => effect(announce), []);
  // A new element each time, so that the same words are read again.
  return (
    <section class="unseen" aria-label="Announcements">
      <div role="status">
        <p key={said.value.count}>{said.value.text}</p>
      </div>
    </section>
  );
}
