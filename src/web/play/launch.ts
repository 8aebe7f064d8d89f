import type { Scenario } from '../../core/rules/scenario.ts';
import type { Mode } from '../../modes/mode.ts';
import { resolveSettings } from '../../modes/resolve.ts';
import { dailyTitle } from '../../play/daily.ts';
import { lessonMatch } from '../../play/lesson.ts';
import { Match } from '../../play/match.ts';
import { MOST_SAVE_BYTES, readingSave, TOO_LARGE } from '../../save/file.ts';
import { readReplay } from '../../save/link.ts';
import type { GivenSettings, Settings } from '../../settings/settings.ts';
import type { Notice } from '../state/overlays.ts';
import { Autosave, type AutosaveHost, type LogEnd } from '../storage/autosave.ts';
import type { DailyTry } from '../storage/rows.ts';
import { inSlices } from '../storage/slices.ts';
import { OpenGame } from './open-game.ts';
import type { Session } from './session.ts';
import { exportGame } from './sharing.ts';

/** A build that ends within this many milliseconds shows no progress. */
const QUIET_WAIT = 250;

const COPIED =
  'Another tab changed this game, so this tab carries on with a copy. Nothing is lost: see Saved games on the menu.';

interface Origin {
  readonly daily?: DailyTry;
  /** The link that asked for the game. */
  readonly link?: string;
}

function storageReporter(session: Session, match: Match): AutosaveHost['report'] {
  const trouble: Notice = {
    text: 'This browser cannot save the game: its storage is full or blocked. You can play on, and keep the game as a file.',
    offer: { label: 'Export game', accept: () => exportGame(session, match) },
    lasting: true,
  };
  let warned = false;
  return (news) => {
    if (news === 'copied') session.notice.value = { text: COPIED };
    if (news === 'failed' && !warned) session.notice.value = trouble;
    if (news === 'stored' && session.notice.value === trouble) session.notice.value = null;
    // The menu may have read the stores before this write.
    if (news === 'stored' && session.screen.value === 'menu') session.games.refresh();
    warned = news === 'failed';
  };
}

function showKept(session: Session, match: Match, { daily = null, link }: Origin, end?: LogEnd): OpenGame {
  const { database, clock } = session.platform;
  const autosave = new Autosave({ database, clock, report: storageReporter(session, match) }, match, daily, end);
  const game = new OpenGame(session, match, { kind: 'kept', autosave });
  session.showGame(game, link);
  return game;
}

/** A duel can be drawn before its first round, so even a new game may have a result to record. */
function begin(session: Session, match: Match, origin: Origin = {}): OpenGame {
  const game = showKept(session, match, origin);
  game.save();
  return game;
}

async function build(session: Session, settings: Settings): Promise<Scenario | null> {
  const { buildProgress, platform } = session;
  const stopWaiting = platform.clock.after(QUIET_WAIT, () => {
    buildProgress.value = 0;
  });
  try {
    return await platform.builder.build(settings, (share) => {
      if (buildProgress.value !== null) buildProgress.value = share;
    });
  } catch {
    session.notice.value = { text: 'The cave could not be built. Check the connection and try again.' };
    return null;
  } finally {
    stopWaiting();
    buildProgress.value = null;
  }
}

/** Gives false if the settings are bad, the build is cancelled, or the player has moved on. */
export async function startGame(
  session: Session,
  given: GivenSettings,
  origin?: Origin | (() => Origin),
): Promise<boolean> {
  const stillWanted = session.beginErrand();
  const { settings, problems } = resolveSettings(given);
  const scenario = problems.length === 0 && (await build(session, settings));
  if (!scenario || !stillWanted()) return false;
  begin(session, new Match(settings, scenario), typeof origin === 'function' ? origin() : origin);
  return true;
}

/** A mode's card on the menu: the remembered settings play at once, after the lesson if this is a first game. */
export function startMode(session: Session, mode: Mode): void {
  const given = session.form.remembered(mode.id);
  session.preferences.change({ mode: mode.id });
  if (mode.hasLevelMap) session.openDialog({ kind: 'trials' });
  else if (mode.choosesMatch || resolveSettings(given).problems.length > 0) openOwnSettings(session, mode.id);
  else if (mode.hasLesson && !session.preferences.value.taught) resumeLesson(session);
  else startGame(session, given);
}

export function openOwnSettings(session: Session, mode: string): void {
  session.form.showOwn(mode);
  session.showSettings();
}

export function openSettingsOf({ session, match, lesson }: OpenGame): void {
  if (lesson) session.form.showOwn(match.mode.id);
  else session.form.showGame(match.settings);
  session.showSettings();
}

export function startLesson(session: Session, lessonSteps = 0): void {
  session.preferences.change({ lessonSteps });
  session.showGame(new OpenGame(session, lessonMatch(lessonSteps), { kind: 'lesson' }));
}

export function resumeLesson(session: Session): void {
  startLesson(session, session.preferences.value.lessonSteps);
}

export function leaveLesson({ session, match }: OpenGame): void {
  session.preferences.change({ taught: true });
  startMode(session, match.mode);
}

export function restartGame(game: OpenGame): void {
  const { session, match, autosave } = game;
  const daily = autosave?.daily;
  const again = (): void => {
    const { director } = begin(session, match.restarted(), { daily: daily && { ...daily, practice: true } });
    if (autosave && !match.view.ending) director.say('Restarted. Your earlier try is under Saved games.');
  };
  game.interrupt();
  if (game.lesson) startLesson(session);
  else if (autosave && match.actions.length === 0) {
    session.closeDialog();
    game.director.say('You are at the start already.');
  } else if (daily && !daily.practice && !match.view.ending) {
    // Otherwise a practice run could scout the cave for the try that counts.
    const onYes = (): void => {
      game.play([{ type: 'resign' }]);
      again();
    };
    const text = 'This try counts as a loss, and the next is practice.';
    session.ask({
      title: `Restart the ${dailyTitle(match.mode.id).replace('Daily', 'daily')}?`,
      text,
      yes: 'Restart',
      onYes,
    });
  } else again();
}

export async function resumeGame(session: Session, id: string, link?: string): Promise<void> {
  const stillWanted = session.beginErrand();
  const stored = await session.games.load(id);
  if (!stillWanted()) return;
  if ('match' in stored) showKept(session, stored.match, { daily: stored.daily, link }, stored.end);
  else giveUp(session, stored.error);
}

/** Goes to the menu, and says why. */
export function giveUp(session: Session, text: string): void {
  session.showMenu();
  session.notice.value = { text };
}

/** An ending that a file holds was not reached here, so it is no result. */
export function openImported(session: Session, match: Match): void {
  showKept(session, match, {}).autosave?.save();
}

export async function importGame(session: Session, file: Blob): Promise<void> {
  if (file.size > MOST_SAVE_BYTES) return giveUp(session, TOO_LARGE);
  const stillWanted = session.beginErrand();
  const loaded = await inSlices(readingSave(new Uint8Array(await file.arrayBuffer())));
  if (!stillWanted()) return;
  if ('match' in loaded) openImported(session, loaded.match);
  else giveUp(session, loaded.error);
}

export function watchReplay(session: Session, code: string, link: string): void {
  const loaded = readReplay(code);
  if (!('match' in loaded)) {
    giveUp(session, loaded.error);
    return;
  }
  const recorded = loaded.match;
  const match = recorded.restarted();
  match.undos = recorded.undos;
  match.hints = recorded.hints;
  session.showGame(new OpenGame(session, match, { kind: 'replay', recorded }), link);
}

export function takeOver(game: OpenGame): void {
  const { session, match } = game;
  game.interrupt();
  // The recorded player's help was their own. Starting from moves that were only watched is help, like an undo.
  match.hints = 0;
  match.undos = Number(match.actions.length > 0);
  match.letRivalPlay();
  begin(session, match);
}
