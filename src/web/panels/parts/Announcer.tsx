import { effect, untracked, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { heroOnTurn } from '../../../core/view/view.ts';
import { tellForecast, tellThreat } from '../../../text/battle.ts';
import { tellSurroundings } from '../../../text/legend.ts';
import { ACTION_NAMES } from '../../../text/words.ts';
import { repeats } from '../../input/commands.ts';
import { tellAim } from '../../play/aiming.ts';
import { type Session, session } from '../../play/session.ts';
import { preferences } from '../../state/preferences.ts';

function tellPosition({ match, director }: Session): string {
  const { view } = match;
  if (view.ending) return '';
  if (!view.battle) return tellSurroundings(match, preferences.value.notes);
  const { cards } = director.shown.value;
  const choices = cards.flatMap(({ action, round }) =>
    round ? [`${ACTION_NAMES[action]}: ${tellForecast(round)}`] : [],
  );
  return `Your health ${heroOnTurn(view).health}, the foe’s ${view.battle.foeHealth}. ${tellThreat(view)} ${choices.join('; ')}.`;
}

function tellTurn(game: Session): string {
  const lines = game.director.log.value;
  const result = lines.filter(({ batch }) => batch === lines.at(-1)?.batch).map(({ text }) => text);
  return [...result, tellPosition(game), game.lessonStep?.text].join(' ').trim();
}

/** Speaks whichever changed last: the turn, the hint or the aim. Gives the function that stops it. */
function listen(game: Session, say: (text: string) => void): () => void {
  const { director, match } = game;
  let [lastAim, lastAdvice] = [game.aim.peek(), game.advice.peek()];
  return effect(() => {
    const [aim, advice] = [game.aim.value, game.advice.value];
    [director.settled.value, director.log.value, repeats.value];
    if (director.playing.value) return;
    if (aim && aim !== lastAim) say(`Aiming. ${tellAim(match.view, aim)}`);
    else if (advice && advice !== lastAdvice) say(`Hint: ${advice.text}`);
    else say(untracked(() => tellTurn(game)));
    [lastAim, lastAdvice] = [aim, advice];
  });
}

/** Tells a screen reader each turn's result and where that leaves the player. It outlives the screens, so no word is cut off. */
export function Announcer(): JSX.Element {
  const said = useSignal({ text: '', count: 0 });
  const game = session.value;
  useLayoutEffect(() => {
    const say = (text: string): void => {
      said.value = { text, count: said.peek().count + 1 };
    };
    return game ? listen(game, say) : say('');
  }, [game]);
  // A new element each time, so that the same words are read again.
  return (
    <section class="unseen" aria-label="Announcements">
      <div role="status">
        <p key={said.value.count}>{said.value.text}</p>
      </div>
    </section>
  );
}
