import { batch, effect, untracked } from '@preact/signals';
import { dailySettings, dayOf } from '../../modes/daily.ts';
import { lessonMatch } from '../../modes/lesson.ts';
import { Match } from '../../modes/match.ts';
import { MOST_SAVE_BYTES, readSave, TOO_LARGE } from '../../modes/save/file.ts';
import { type GivenSettings, resolveSettings } from '../../modes/settings/resolve.ts';
import type { Mode } from '../../modes/settings/settings.ts';
import { openSettings, rememberedSettings } from '../state/draft.ts';
import { prefer, preferences } from '../state/preferences.ts';
import { dialog, type Notice, notice, screen } from '../state/screen.ts';
import { Autosave, type LogEnd } from '../storage/autosave.ts';
import { type DailyTry, database } from '../storage/database.ts';
import { listGames, loadGame, storedGames } from '../storage/games.ts';
import { build } from './builder.ts';
import { beatsOf } from './director.ts';
import { Replay } from './replay.ts';
import { Session, session } from './session.ts';
import { exportGame } from './sharing.ts';

/** The tab's history entry survives a reload and nothing else, which is just when to return to the same game. */
function rememberInTab(game: string | null): void {
  history.replaceState({ game }, '');
}

/** The link that opened the page must not outlive the game that it started. */
function forgetLink(): void {
  history.replaceState(null, '', location.pathname);
}

function show(next: Session | null): void {
  session.peek()?.replay?.pause();
  session.peek()?.director.skip();
  batch(() => {
    dialog.value = null;
    session.value = next;
  });
  if (!next) return;
  const { match, director } = next;
  if (match.actions.length === 0) director.play(beatsOf(match.opening), 0);
  else director.play(beatsOf(match.opening.slice(0, 1)), 0);
}

export function followGame(): void {
  effect(() => {
    const current = session.value;
    if (!current) return;
    current.director.settled.value;
    const { ending, battle } = current.match.view;
    untracked(() => {
      screen.value = ending ? 'game-over' : battle ? 'battle' : 'dungeon';
    });
  });
}

async function playMatch(match: Match, daily: DailyTry = null, end?: LogEnd): Promise<void> {
  const next = new Session(match);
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
  next.autosave = new Autosave(await database, match, daily, { onNamed: rememberInTab, onTrouble }, end);
  show(next);
}

/** Gives false if the settings are bad or the build is cancelled. */
export async function startGame(
  given: GivenSettings,
  { fromLink = false, daily = null as DailyTry } = {},
): Promise<boolean> {
  const { settings, problems } = resolveSettings(given);
  const scenario = problems.length === 0 && (await build(settings));
  if (!scenario) return false;
  if (!fromLink) forgetLink();
  await playMatch(new Match(settings, scenario), daily);
  return true;
}

/** A mode's card on the menu: the remembered settings play at once, after the lesson if this is a first Quest. */
export function startMode(mode: Mode): void {
  const given = rememberedSettings(mode);
  prefer({ mode });
  if (mode === 'duel' || resolveSettings(given).problems.length > 0) openSettings(given);
  else if (mode === 'quest' && !preferences.value.taught) startLesson();
  else startGame(given);
}

export function startLesson(): void {
  forgetLink();
  show(Object.assign(new Session(lessonMatch()), { isLesson: true }));
}

export function leaveLesson(): void {
  prefer({ taught: true });
  startMode('quest');
}

export async function startDaily(): Promise<void> {
  const day = dayOf(Date.now());
  const begun = storedGames.value.find(
    ({ daily, state }) => state === 'playing' && daily?.day === day && !daily.practice,
  );
  if (begun) return resumeGame(begun.id);
  const practice = preferences.value.dailyBegun >= day;
  if (await startGame(dailySettings(day), { daily: { day, practice } })) prefer({ dailyBegun: day });
}

export function restartGame({ match, autosave, isLesson }: Session): void {
  const daily = autosave?.daily ? { ...autosave.daily, practice: true } : null;
  if (isLesson) startLesson();
  else playMatch(match.restarted(), daily);
}

export async function resumeGame(id: string): Promise<void> {
  const game = await loadGame(id);
  if (game && 'match' in game) return playMatch(game.match, game.daily, game.end);
  notice.value = {
    text: game ? `${game.error} It is set aside under Saved games.` : 'That game is no longer stored in this browser.',
  };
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
  const next = new Session(recorded.restarted());
  next.match.undos = recorded.undos;
  next.match.hints = recorded.hints;
  next.replay = new Replay(next.match, next.director, recorded.actions);
  show(next);
}

export function takeOver({ match, replay }: Session): void {
  replay?.pause();
  match.letRivalPlay();
  forgetLink();
  playMatch(match);
}

export function leaveGame(): void {
  forgetLink();
  show(null);
}

export function openMenu(): void {
  batch(() => {
    leaveGame();
    screen.value = 'menu';
  });
  listGames();
}

export function openSettingsFor(mode: Mode): void {
  batch(() => {
    leaveGame();
    openSettings(rememberedSettings(mode));
  });
}
