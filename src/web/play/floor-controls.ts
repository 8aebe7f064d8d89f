import { batch, computed, signal } from '@preact/signals';
import { COL_STEP, type Direction, ROW_STEP, rowCol } from '../../core/cave/grid.ts';
import type { Action, RoomAction } from '../../core/rules/actions.ts';
import { type Clue, cluesAt } from '../../core/view/clues.ts';
import {
  areStairsWon,
  isDimmed,
  isFoothold,
  isHidden,
  isShownSafe,
  isSneakedPast,
  shownClues,
  thingAt,
} from '../../core/view/floor.ts';
import { refusalOf } from '../../core/view/options.ts';
import { sentryRoom } from '../../core/view/sentries.ts';
import { sneakPrice } from '../../core/view/stealth.ts';
import { foeAt, heroOnTurn, type View } from '../../core/view/view.ts';
import { chord, cluesOver, unchartedIn } from '../../play/chord.ts';
import { canFightOut, fightAt, fightOut, isFinale, type Means } from '../../play/fights.ts';
import { chartLastPits } from '../../play/last-pits.ts';
import { nextPencilMark, takesPencil } from '../../play/pencil.ts';
import { sentrySentAwayBy } from '../../play/perils.ts';
import { secondPressFor } from '../../play/second-press.ts';
import { travel } from '../../play/travel.ts';
import { NO_FINALE_PLAY_OUT, tellNoWay } from '../../text/battle.ts';
import { IDLE_CHORDS, NO_PENCIL, tellNoLastPits, tellPoolPressed, tellPressAgain } from '../../text/floor-play.ts';
import { tellRoom } from '../../text/floor-rooms.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { REACH_TIP } from '../../text/tips.ts';
import { capitalised, theFoe } from '../../text/words.ts';
import { GLANCE } from '../state/attention.ts';
import { Hoard } from './hoard.ts';
import type { OpenGame } from './open-game.ts';
import { attempt, takesTurn } from './turns.ts';

/** In milliseconds: a mouse that stays this still over a monster is not just crossing it. */
const RESTING = 140;
const NO_MONSTER = 'Point at a monster first.';

export type Tool = RoomAction['type'] | 'pencil';
/** A right click or a long press is `secondary`, and does the other of Enter and Chart. */
export type How = 'primary' | 'secondary' | 'pencil';

/** What every input does on a floor. */
export class FloorControls {
  /** The room of the keyboard's and the gamepad's cursor. */
  readonly cursor = signal<number | null>(null);
  /** The room whose clues are tinted. */
  readonly pointed = signal<number | null>(null);
  readonly tool = signal<Tool>('enter');
  /** The monster last pointed at. It outlasts the pointer, which must be able to reach the buttons about it. */
  readonly studied = signal<number | null>(null);
  /** Where the rule card has no place of its own, whether it was asked for. */
  readonly showsRules = signal(false);
  /** The last action was a slip, which can be looked into. */
  readonly hasSlipped = signal(false);
  /** The player looks at what lies below, and at what would be left behind. */
  readonly atStairs = signal(false);
  /** The move that would send the sentry away, while the player is asked about it. */
  readonly outwitting = signal<RoomAction | null>(null);
  /** For a screen reader alone. A new object each time, so that the same words are read again. */
  readonly spoken = signal({ text: '' });
  readonly tools = computed((): Tool[] => [
    'enter',
    'chart',
    'pencil',
    ...(this.#game.director.settled.value.match.view.wumpus === 'alive' ? (['shoot'] as const) : []),
  ]);
  /** The monster whose sneaking has had the first of its two presses. */
  readonly poised = signal<number | null>(null);
  readonly hoard: Hoard;
  readonly #game: OpenGame;
  #stopResting?: () => void;
  #lastPress: { readonly room: number; readonly how: How; readonly time: number } | null = null;
  /** The room whose cost or pool's number has had the first of its two presses. */
  readonly #pressedOnce = signal<number | null>(null);
  #plan: View['floor'];

  constructor(game: OpenGame) {
    this.#game = game;
    this.#plan = game.match.view.floor;
    this.hoard = new Hoard(game);
    this.pointed.subscribe(() => {
      this.#pressedOnce.value = null;
      this.poised.value = null;
      this.#stopResting?.();
    });
  }

  get #view(): View {
    return this.#game.match.view;
  }

  /** The room that a key for a monster means. The pointer may be ahead of the card. */
  get meant(): number | null {
    const pointed = this.pointed.value;
    return pointed !== null && foeAt(this.#view, pointed) ? pointed : (this.studied.value ?? this.cursor.value);
  }

  /** A monster that the mouse only crosses, on its way to another's card, does not take that card's place. */
  hover(room: number | null): void {
    this.pointed.value = room;
    this.#stopResting?.();
    if (room === null || !foeAt(this.#view, room)) return;
    const study = (): void => {
      this.studied.value = room;
    };
    if (this.studied.value === null) study();
    else this.#stopResting = this.#game.session.platform.clock.after(RESTING, study);
  }

  /** A press of the mouse or a finger. */
  press(room: number, how: How, { touch = false, isOnClue = false } = {}): void {
    const isFirstLook = touch && how === 'primary' && this.pointed.value !== room;
    const pool = isHidden(this.#view, room) && cluesAt(this.#view, room).find(({ kind }) => kind === 'pool');
    if (pool && how === 'primary' && isOnClue && this.#onlyShows(pool, touch)) {
      if (this.#isSecondHalf(room, how)) return;
      this.pointAt(room);
      this.#pressedOnce.value = room;
      this.#game.director.remark(`${tellPoolPressed(pool)}${touch ? ' From now on, one tap will.' : ''}`);
      return;
    }
    batch(() => {
      this.cursor.value = null;
      if (touch) this.pointed.value = room;
      this.studied.value = foeAt(this.#view, room) ? room : null;
    });
    if (isOnClue && how !== 'pencil' && isSneakedPast(this.#view, room)) this.act(room, 'chart', how, isFirstLook);
    else this.use(room, how, isFirstLook);
  }

  /** A press that only looks. It plays nothing. */
  pointAt(room: number): void {
    batch(() => {
      this.cursor.value = null;
      this.pointed.value = room;
      this.studied.value = foeAt(this.#view, room) ? room : null;
    });
  }

  /**
   * Whether the next press on this monster's cost fights it out. A fight is final, so it must be easy or have had a
   * first press, and a finger, which cannot hover, must have looked at the monster.
   */
  fightsAtOnce(room: number, touch = this.#game.session.platform.isTouched()): boolean {
    const [pressedOnce, pointed] = [this.#pressedOnce.value, this.pointed.value];
    if (!this.#game.allows.turns || !canFightOut(this.#view, room)) return false;
    return pressedOnce === room || ((!touch || pointed === room) && !secondPressFor(this.#view, room));
  }

  pressCost(room: number, { touch = false } = {}): void {
    if (this.fightsAtOnce(room, touch)) this.fightOut(room);
    else if (!this.#isSecondHalf(room, 'primary')) {
      this.pointAt(room);
      this.#pressedOnce.value = room;
      if (this.#game.allows.turns) this.#game.director.remark(tellPressAgain(secondPressFor(this.#view, room)));
    }
  }

  /** Sneaking is final, so where a press could have been meant for something else it takes a second. */
  pressSneak(room: number | null): void {
    const view = this.#view;
    if (room === null || this.poised.value === room || refusalOf(view, { type: 'sneak', at: room })) this.sneak(room);
    else if (!this.#isSecondHalf(room, 'primary') && this.#game.allows.turns) {
      this.pointed.value = room;
      this.studied.value = room;
      this.poised.value = room;
      this.#game.director.remark(`Press again to sneak past for ${sneakPrice(view, room)} Focus.`);
    }
  }

  sneak(room: number | null): void {
    if ((room !== null && this.#isSecondHalf(room, 'primary')) || !this.#takesTurn()) return;
    if (room === null) this.#game.refuse(NO_MONSTER);
    else attempt(this.#game, [{ type: 'sneak', at: room }]);
  }

  /** Uses the chosen tool. A finger cannot hover, so its first tap on a monster or the stairs is only a look. */
  use(room: number, how: How, isFirstLook = false): void {
    const tool = how === 'pencil' ? how : this.tool.value;
    if (tool === 'pencil' && (how === 'pencil' || isHidden(this.#view, room))) {
      this.pencil(room, how === 'secondary' ? -1 : 1);
    } else if (how === 'secondary') this.act(room, tool === 'chart' ? 'enter' : 'chart', how);
    // Whatever the tool, all that can be done with a safe room is to enter it.
    else this.act(room, tool === 'pencil' || isShownSafe(this.#view, room) ? 'enter' : tool, how, isFirstLook);
  }

  /** On a clue, any deed is the chord, except that entering a monster's room is a fight. */
  act(room: number, type: RoomAction['type'], how: How = 'primary', isFirstLook = false): void {
    const view = this.#view;
    if (this.#isSecondHalf(room, how) || !this.#takesTurn()) return;
    if (type === 'chart' && isSneakedPast(view, room)) this.#chord(room, isFirstLook);
    else if (foeAt(view, room)) {
      if (!isFirstLook) attempt(this.#game, [{ type, at: room }]);
    } else if (this.#isClue(room, type)) this.#chord(room, isFirstLook);
    else {
      const isCovered = this.hasSlipped.value || this.#game.advice.value;
      if (refusalOf(view, { type, at: room }) === 'not-joined' && !isCovered) this.#game.teacher?.offer(REACH_TIP);
      const action = { type, at: room };
      const { asksBeforeOutwitting } = this.#game.session.preferences.value;
      if (asksBeforeOutwitting && sentrySentAwayBy(view, action) !== undefined) this.outwitting.value = action;
      else attempt(this.#game, [action]);
    }
  }

  /** Answers the question about the sentry: with the move that raised it, or by entering its room. */
  answerSentry(way: 'outwit' | 'fight'): void {
    const [action, at] = [this.outwitting.value, sentryRoom(this.#view)];
    if (!action || at === undefined || !takesTurn(this.#game)) return;
    this.outwitting.value = null;
    attempt(this.#game, [way === 'outwit' ? action : { type: 'enter', at }]);
  }

  pencil(room: number, by: 1 | -1 = 1): void {
    const game = this.#game;
    if (!this.#takesTurn()) return;
    if (takesPencil(this.#view, room)) game.mark(room, nextPencilMark(game.match, room, by));
    else game.refuse(NO_PENCIL);
  }

  /** Enters a monster's room and beats it by the cheapest way, as one gesture. */
  fightOut(room: number | null, means: Means = {}): void {
    const game = this.#game;
    if ((room !== null && this.#isSecondHalf(room, 'primary')) || !this.#takesTurn()) return;
    const fight = room === null ? null : fightAt(this.#view, room);
    const refusal = fight && refusalOf(this.#view, { type: 'enter', at: fight.room });
    const journey = fight && fightOut(game.match, fight.room, means);
    if (journey) game.show(journey);
    else if (!fight) game.refuse(NO_MONSTER);
    else if (refusal) game.refuse(REFUSALS[refusal]);
    else if (isFinale(this.#view, fight.foe)) game.refuse(NO_FINALE_PLAY_OUT);
    else if (means.withFocus || means.withArrows) game.refuse(tellNoWay(means));
    else game.refuse(`Hit and Guard alone cannot beat ${theFoe(fight.foe)}. Enter its room to try more.`);
  }

  /** Charts the last pits, once every hidden room must be one. */
  chartAll(): void {
    const game = this.#game;
    if (!takesTurn(game) || this.#view.battle || this.#view.ending) return;
    const journey = chartLastPits(game.match);
    if (journey) game.show(journey);
    else game.refuse(this.#view.choice ? REFUSALS['must-choose'] : tellNoLastPits(this.#view));
  }

  choose(option: number): void {
    this.#play({ type: 'choose', option });
  }

  /** Opens the stairs' question, or again the choice that is waiting. */
  visitStairs(): void {
    if (!takesTurn(this.#game)) return;
    const refusal = !this.#view.choice && refusalOf(this.#view, { type: 'descend' });
    if (refusal) this.#game.refuse(REFUSALS[refusal]);
    else this.atStairs.value = true;
  }

  /** The answer to the stairs' question, so it asks no other. */
  descend(): void {
    this.#play({ type: 'descend' });
  }

  trade(times = 1): void {
    const game = this.#game;
    if (!takesTurn(game)) return;
    const legs = Array.from({ length: times }, (_, made) =>
      travel(game.match, [{ type: 'trade' }], { laterLeg: made > 0 }),
    );
    game.show({ ...legs[0], turns: legs.flatMap(({ turns }) => turns) });
  }

  pickTool(tool: Tool): void {
    if (!this.tools.value.includes(tool)) {
      this.#game.refuse(REFUSALS['no-wumpus']);
      return;
    }
    this.tool.value = tool;
    this.spoken.value = { text: `${capitalised(tool)} is chosen.` };
  }

  pickNextTool(): void {
    const tools = this.tools.value;
    this.pickTool(tools[(tools.indexOf(this.tool.value) + 1) % tools.length]);
  }

  /** A hidden cursor comes back where the hero stands. It crosses rock, so that every move is one cell. */
  moveCursor(dir: Direction): void {
    const view = this.#view;
    const from = this.cursor.value ?? heroOnTurn(view).at;
    const [row, col] = rowCol(view, from);
    const [toRow, toCol] = [row + ROW_STEP[dir], col + COL_STEP[dir]];
    if (toRow >= 0 && toCol >= 0 && toRow < view.rows && toCol < view.cols) this.putCursor(toRow * view.cols + toCol);
    else this.putCursor(from, 'The edge. ');
  }

  putCursor(room = heroOnTurn(this.#view).at, preface = ''): void {
    batch(() => {
      this.studied.value = foeAt(this.#view, room) ? room : null;
      this.cursor.value = room;
      this.pointed.value = room;
      this.spoken.value = { text: preface + tellRoom(this.#game.match, room) };
    });
  }

  /** Moves the cursor to the next clue, in reading order, that still counts a hidden room. */
  seekClue(): void {
    const view = this.#view;
    const rooms = shownClues(view).flatMap((clue) => (isDimmed(view, clue) ? [] : clue.at));
    const next = rooms.find((room) => room > (this.cursor.value ?? -1)) ?? rooms.at(0);
    if (next === undefined) this.#game.director.remark('No clue has more to tell.');
    else this.putCursor(next);
  }

  /** Closes the innermost thing that is open, and gives whether there was one. */
  cancel(): boolean {
    if (this.showsRules.value) this.showsRules.value = false;
    else if (this.tool.value !== 'enter') this.pickTool('enter');
    else if (this.#game.teacher?.showsRule) this.#game.teacher.dismiss();
    else return false;
    return true;
  }

  /** Call after every change of the game. */
  catchUp(hasSlipped = false): void {
    const view = this.#view;
    this.#pressedOnce.value = null;
    this.poised.value = null;
    this.#stopResting?.();
    this.outwitting.value = null;
    this.hoard.catchUp();
    this.hasSlipped.value = hasSlipped;
    this.showsRules.value = false;
    const cursor = this.cursor.peek();
    if (this.#plan !== view.floor) {
      this.#plan = view.floor;
      this.#lastPress = null;
      this.tool.value = 'enter';
      this.cursor.value = cursor === null ? null : heroOnTurn(view).at;
      this.pointed.value = null;
    }
    this.studied.value = null;
    if (this.tool.peek() === 'shoot' && view.wumpus !== 'alive') this.tool.value = 'enter';
  }

  #play(action: Action): void {
    if (takesTurn(this.#game)) this.#game.play([action]);
  }

  #takesTurn(): boolean {
    const isOnBoard = takesTurn(this.#game, { byRoom: true }) && !this.#view.battle && !this.#view.ending;
    // The hoard's dialog may still be on its way to cover the board.
    return isOnBoard && !this.hoard.isOpen.value;
  }

  /** Rooms are smaller than the reach of a double click, so only the same press on the same room can be its second half. */
  #isSecondHalf(room: number, how: How): boolean {
    const { platform, attention } = this.#game.session;
    const [last, time] = [this.#lastPress, platform.clock.now()];
    this.#lastPress = { room, how, time };
    return last?.room === room && last.how === how && (time - last.time < GLANCE || attention.isDouble());
  }

  /**
   * A press on a number is safe anywhere else, so one on a pool's must not slip unawares. A mouse can aim beside the
   * number, but a finger cannot, so it is stopped only until it has been told.
   */
  #onlyShows(pool: Clue, touch: boolean): boolean {
    const view = this.#view;
    const cannotSlip = this.tool.value === 'enter' && unchartedIn(view, pool) === 0 && view.wumpus !== 'alive';
    if (cannotSlip || this.#pressedOnce.value === pool.at) return false;
    return !touch || Boolean(this.#game.teacher?.tellsOnce('pool-number'));
  }

  #isClue(room: number, type: RoomAction['type']): boolean {
    const view = this.#view;
    if (isFoothold(view, room)) return true;
    const isSpent =
      refusalOf(view, { type, at: room }) !== null && refusalOf(view, { type: 'enter', at: room }) !== null;
    return !isHidden(view, room) && isSpent && cluesOver(view, room).some(({ at }) => at === room);
  }

  #chord(room: number, isFirstLook: boolean): void {
    const game = this.#game;
    const journey = chord(game.match, room);
    if (typeof journey !== 'string') game.show(journey);
    else if (isFirstLook) return;
    else if (thingAt(this.#view, room)?.kind === 'stairs' && areStairsWon(this.#view)) this.atStairs.value = true;
    else game.director.remark(IDLE_CHORDS[journey]);
  }
}
