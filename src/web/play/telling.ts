import { computed } from '@preact/signals';
import type { Hindsight } from '../../core/advise/hint.ts';
import { heroOnTurn, type View } from '../../core/view/view.ts';
import { fixedTrial } from '../../modes/fixed-trial.ts';
import { dragonMargin } from '../../play/fights.ts';
import { offeredLastPits } from '../../play/last-pits.ts';
import { wastesPotion } from '../../play/perils.ts';
import { standstillOf } from '../../play/standstill.ts';
import { canSneak } from '../../play/stealth.ts';
import { tellForecast, tellThreat } from '../../text/battle.ts';
import { tellFromHere } from '../../text/fights.ts';
import { tellLastPits } from '../../text/floor-play.ts';
import { nameRoom, tellFloor, tellOptions } from '../../text/floor-rooms.ts';
import { CLUE_RULES, type FloorClue, rulesOn } from '../../text/floor-rules.ts';
import { tellHindsight } from '../../text/hindsight.ts';
import { nameOf } from '../../text/hints.ts';
import { tellImpasse } from '../../text/impasses.ts';
import { tellSurroundings } from '../../text/legend.ts';
import { tellStep } from '../../text/proofs.ts';
import { tellStake } from '../../text/sentries.ts';
import { tellSneakInstead } from '../../text/stealth.ts';
import { tellAdvice } from './advice.ts';
import { tellAim } from './aiming.ts';
import type { OpenGame } from './open-game.ts';

// What a screen reader is told.

export function tellSlipStage(view: View, hindsight: Hindsight, step: number | null, coordinates: boolean): string {
  if (step === null) return tellHindsight(view, hindsight, { coordinates });
  return tellStep(view, hindsight.proof[step], { coordinates });
}

function tellRules(kinds: readonly FloorClue[]): string {
  return kinds.map((kind) => `${CLUE_RULES[kind].name}: ${CLUE_RULES[kind].text}`).join(' ');
}

/** `isNew` for a floor that has not been described yet. */
function tellBoard({ match, floor, session, allows }: OpenGame, isNew: boolean): string {
  const { view } = match;
  if (view.choice) return tellOptions(view.choice);
  const impasse = standstillOf(match);
  return [
    isNew && fixedTrial(match.settings)?.lead,
    isNew && `${tellFloor(view)} You stand at ${nameRoom(match, heroOnTurn(view).at)}`,
    isNew && allows.turns && floor?.hoard.isHere && `Press ${session.keys.label('hoard')} for the hoard’s crowns.`,
    floor?.hasSlipped.value && `Press ${session.keys.label('follow')} to hear why.`,
    impasse && tellImpasse(view, impasse),
    impasse && canSneak(view) && `On a monster, press ${session.keys.label('sneak')} to sneak past.`,
    allows.turns &&
      offeredLastPits(match).length > 0 &&
      `${tellLastPits(view)} Press ${session.keys.label('chart-all')} for Chart all.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function tellPosition(game: OpenGame, isNew: boolean): string {
  const { session, match, director } = game;
  const { view } = match;
  if (view.ending) return '';
  if (!view.battle)
    return view.floor ? tellBoard(game, isNew) : tellSurroundings(match, session.preferences.value.notes);
  const choices = Object.values(director.coming.value?.rounds ?? {}).flatMap((round) => {
    if (!round || wastesPotion(round)) return [];
    return [`${nameOf(view, { type: round.action })}: ${tellForecast(view, round)}`];
  });
  const outlook = view.run && view.battle.foe.victory ? ` ${tellFromHere(dragonMargin(view))}.` : '';
  const offers = view.battle.round === 0 ? tellStake(view, heroOnTurn(view).at) : [];
  return `Your health ${heroOnTurn(view).health}, the foe’s ${view.battle.foeHealth}.${outlook} ${[...offers, tellSneakInstead(view), tellThreat(view)].filter(Boolean).join(' ')} ${choices.join('; ')}.`;
}

function newsOf(game: OpenGame) {
  const { director, floor, match } = game;
  return {
    aim: game.aim.value,
    advice: game.advice.value,
    slip: game.slipShown.value,
    step: game.hindsightStep.value,
    spoken: floor?.spoken.value,
    showsRules: floor?.showsRules.value,
    teaching: game.teacher?.teaching.value,
    playing: director.playing.value,
    plan: match.view.floor,
    settled: director.settled.value,
    log: director.log.value,
    repeats: game.session.repeats.value,
  };
}

type News = ReturnType<typeof newsOf>;

/** Null where nothing that changed needs words. */
function tellNews(game: OpenGame, news: News, last: News | null): string | null {
  const { view } = game.match;
  const changed = (...keys: (keyof News)[]): boolean => keys.some((key) => news[key] !== last?.[key]);
  const { aim, advice, spoken, teaching, log } = news;
  if (aim && changed('aim')) return `Aiming. ${tellAim(view, aim)}`;
  if (advice && changed('advice')) return `Hint: ${tellAdvice(view, advice, true)}`;
  if (last && spoken && changed('spoken')) return spoken.text;
  if (news.showsRules && changed('showsRules')) return tellRules(rulesOn(view));
  const hindsight = !view.ending && changed('slip', 'step') && game.hindsight.value;
  if (hindsight) return tellSlipStage(view, hindsight, news.step, true);

  const isTaught = teaching && changed('teaching');
  const tip = isTaught ? ('rule' in teaching ? tellRules([teaching.rule]) : `Tip: ${teaching.text}`) : null;
  if (!changed('settled', 'log', 'repeats', 'aim', 'advice')) return tip;
  const result = log.filter(({ batch }) => batch === log.at(-1)?.batch).map(({ text }) => text);
  return [...result, tellPosition(game, changed('plan')), game.lesson?.step.value?.text, tip].filter(Boolean).join(' ');
}

/** Speaks whichever changed last, such as the turn, the hint or the cursor. Gives the function that stops it. */
export function listen(game: OpenGame, say: (text: string) => void): () => void {
  let last: News | null = null;
  return computed(() => newsOf(game)).subscribe((news) => {
    if (news.playing) return;
    const text = tellNews(game, news, last);
    last = news;
    if (text !== null) say(text);
  });
}
