import { resolveSettings } from '../../modes/resolve.ts';
import { lessonMatch } from '../../play/lesson.ts';
import { Match } from '../../play/match.ts';
import { MOST_SAVE_BYTES, readSave, TOO_LARGE } from '../../save/file.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { rememberedSettings } from '../state/draft.ts';
import { ask, dialog, type Notice, notice } from '../state/overlays.ts';
import { prefer, preferences } from '../state/preferences.ts';
import { Autosave, type LogEnd } from '../storage/autosave.ts';
import { type DailyTry, database } from '../storage/database.ts';
import { loadGame } from '../storage/games.ts';
import { build } from './builder.ts';
import { beginErrand, forgetLink, openMenu, openSettingsFor, rememberInTab, show } from './navigation.ts';
import { Session, session } from './session.ts';
import { exportGame } from './sharing.ts';

async function playMatch(match: Match, daily: DailyTry = null, end?: LogEnd): Promise<void> {
  const trouble: Notice = {
    text: 'This browser cannot save the game: its storage is full or blocked. You can play on, and keep the game as a file.',
    offer: { label: 'Export game', accept: () => exportGame(match) },
  };
  let warned = false;
  const onTrouble = (failed: boolean): void => {
    if (failed && !warned) notice.value = trouble;
    if (!failed && notice.value === trouble) notice.value = null;
    warned = failed;
  };
  show(new Session(match, new Autosave(await database, match, daily, { onNamed: rememberInTab, onTrouble }, end)));
}

/** Gives false if the settings are bad, the build is cancelled, or the player has moved on. */
export async function startGame(
  given: GivenSettings,
  { fromLink = false, daily = null as DailyTry } = {},
): Promise<boolean> {
  const stillWanted = beginErrand();
  const { settings, problems } = resolveSettings(given);
  const scenario = problems.length === 0 && (await build(settings));
  if (!scenario || !stillWanted()) return false;
  if (!fromLink) forgetLink();
  await playMatch(new Match(settings, scenario), daily);
  return true;
}

/** A mode's card on the menu: the remembered settings play at once, after the lesson if this is a first Quest. */
export function startMode(mode: string): void {
  const given = rememberedSettings(mode);
  prefer({ mode });
  if (mode === 'duel' || resolveSettings(given).problems.length > 0) openSettingsFor(mode);
  else if (mode === 'quest' && !preferences.value.taught) startLesson();
  else startGame(given);
}

export function startLesson(): void {
  forgetLink();
  show(new Session(lessonMatch(), 'lesson'));
}

export function leaveLesson(): void {
  prefer({ taught: true });
  startMode('quest');
}

export function restartGame(game: Session): void {
  const { match, autosave, isLesson } = game;
  const daily = autosave?.daily;
  const again = async (): Promise<void> => {
    await playMatch(match.restarted(), daily ? { ...daily, practice: true } : null);
    if (autosave && !match.view.ending)
      session.value?.director.say('Restarted. Your earlier try is under Saved games.');
  };
  if (isLesson) startLesson();
  else if (autosave && match.actions.length === 0) {
    dialog.value = null;
    game.director.say('You are at the start already.');
  } else if (daily && !daily.practice && !match.view.ending) {
    // Otherwise a practice run could scout the cave for the try that counts.
    const onYes = (): void => {
      game.play([{ type: 'resign' }]);
      again();
    };
    ask({
      title: 'Restart the daily cave?',
      text: 'This try counts as a loss, and the next is practice.',
      yes: 'Restart',
      onYes,
    });
  } else again();
}

export async function resumeGame(id: string): Promise<void> {
  const stillWanted = beginErrand();
  const game = await loadGame(id);
  if (!stillWanted()) return;
  if ('match' in game) return playMatch(game.match, game.daily, game.end);
  notice.value = { text: game.error };
  openMenu();
}

export async function importGame(file: File): Promise<void> {
  const loaded =
    file.size > MOST_SAVE_BYTES ? { error: TOO_LARGE } : readSave(new Uint8Array(await file.arrayBuffer()));
  dialog.value = null;
  notice.value = 'error' in loaded ? { text: loaded.error } : null;
  if ('match' in loaded) await playMatch(loaded.match);
}

export function watchReplay(recorded: Match): void {
  const match = recorded.restarted();
  match.undos = recorded.undos;
  match.hints = recorded.hints;
  show(new Session(match, recorded));
}

export function takeOver({ match, replay }: Session): void {
  replay?.pause();
  // Starting from moves that were only watched is help, like an undo.
  if (match.actions.length > 0) match.undos++;
  match.letRivalPlay();
  forgetLink();
  playMatch(match);
}
