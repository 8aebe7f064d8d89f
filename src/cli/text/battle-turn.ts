import type { Skill } from '../../core/rules/powers.ts';
import type { Battle, Round } from '../../core/rules/round.ts';
import type { Figures } from '../../core/rules/scenario.ts';
import { forecast } from '../../core/view/options.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import { dragonMargin, isFinale, playOut } from '../../play/fights.ts';
import type { Match } from '../../play/match.ts';
import { printable, quote } from '../../settings/quote.ts';
import { tellForecast, tellPattern, tellRoundsByHand, tellThreat, tellWayOut } from '../../text/battle.ts';
import { tellCrownsOn } from '../../text/crowns.ts';
import { tellDrinkingFirst, tellFromHere, tellKeptPotions, tellPaid, tellSpent } from '../../text/fights.ts';
import { tellStake } from '../../text/sentries.ts';
import { ACTION_NAMES, capitalised, count, tellStats } from '../../text/words.ts';
import type { Colours } from '../terminal.ts';
import { fightItOut, SPENDING_WAYS, spendingWay } from './fights.ts';
import { tellPower } from './floor/inventory.ts';
import { type Prompt, tidy } from './prompt.ts';
import { act, isWithheld, type Session } from './session.ts';

const BAR_LENGTH = 12;
const FIGHT = `  F) ${'Fight'.padEnd(12)}`;

export function battlePanel(session: Session, battle: Battle): string[] {
  const { view } = session.match;
  const { colours } = session.terminal;
  const hero = heroOnTurn(view);
  const { foe, foeHealth } = battle;
  const nameWidth = Math.max(hero.name.length, foe.name.length);
  const healthWidth = 2 * String(Math.max(hero.maxHealth, foe.health)).length + 1;
  const fighter = (who: Figures, health: number, full: number): string =>
    [
      colours.bold(printable(who.name).padEnd(nameWidth)),
      `${healthBar(colours, health / full)} ${`${health}/${full}`.padStart(healthWidth)}`,
      tellStats(who),
    ].join('  ');

  const stock: Record<string, number> = { potion: hero.potions, shoot: hero.arrows };
  const { skill } = battle;
  const cards = view.rules.battleActions.flatMap((type, index) => {
    const round = forecast(view, type);
    if (type === 'skill' && skill) return skillCard(session, skill, `  ${index + 1}) `);
    if (!round || isWithheld(session, { type })) return [];
    const name = ACTION_NAMES[type] + (type in stock ? ` (${stock[type]})` : '');
    const flight = view.retreat === null ? 'forfeits the duel' : 'costs nothing, but the foe recovers';
    return tinted(
      colours,
      round,
      `  ${index + 1}) ${name.padEnd(12)}${type === 'run' ? flight : tellForecast(view, round)}`,
    );
  });
  const wayOut = tellDrinkingFirst(view) || tellWayOut(view);
  return [
    fighter(hero, hero.health, hero.maxHealth),
    fighter(foe, foeHealth, foe.health),
    ...(foe.trait ? [tellPower(foe.trait)] : []),
    ...(foe.victory ? tellCrownsOn(view, hero.at).map((curse) => `Curse of ${curse}`) : []),
    ...(battle.round === 0 ? tellStake(view, hero.at) : []),
    `Its pattern repeats: ${tellPattern(foe, battle)}.`,
    colours.yellow(tellThreat(view)),
    ...(view.run && foe.victory ? [`${tellFromHere(dragonMargin(view))}. ${tellKeptPotions(view)}`.trim()] : []),
    ...(wayOut ? [wayOut] : []),
    ...cards,
    ...(isFinale(view, foe) ? finaleCard(session) : [...fightCard(session.match), ...spendingCards(session.match)]),
  ];
}

function fightCard(match: Match): string[] {
  const way = playOut(match);
  if (!way) return [];
  return [`${FIGHT}play it out with Hit and Guard: take ${way.cost} in ${count(way.actions.length, 'round')}`];
}

/** The dragon has one way only, which spends everything. */
function finaleCard({ match, terminal: { colours } }: Session): string[] {
  const wait = tellRoundsByHand(match.view);
  if (wait) return [colours.dim(`${FIGHT}not yet. ${wait}`)];
  const way = playOut(match);
  return way ? [`${FIGHT}play it out with all that you have: win in ${count(way.actions.length, 'round')}`] : [];
}

function spendingCards(match: Match): string[] {
  if (!match.view.run) return [];
  return SPENDING_WAYS.flatMap(({ letters, name, means }) => {
    const way = playOut(match, means);
    if (!way) return [];
    const price = `take ${way.cost}${tellPaid(way)} in ${count(way.actions.length, 'round')}`;
    return ` ${letters.toUpperCase()}) ${capitalised(name).padEnd(12)}play it out with ${tellSpent(way)}: ${price}`;
  });
}

function skillCard({ match: { view }, terminal: { colours } }: Session, skill: Skill, number: string): string {
  const round = forecast(view, 'skill');
  const { focus } = heroOnTurn(view);
  const heading = number + `${printable(skill.name)} `.padEnd(12);
  if (!round)
    return colours.dim(`${heading}needs ${skill.cost} Focus, and you have ${focus}. ${printable(skill.text)}`);
  const blood = round.paid > 0 ? ` and ${round.paid} of that health` : '';
  const price = `${Math.min(focus, skill.cost)} of your ${focus} Focus${blood}`;
  return tinted(colours, round, `${heading}${tellForecast(view, round)}, for ${price}`);
}

function tinted(colours: Colours, { hero, battle }: Round, card: string): string {
  if (hero.health === 0) return colours.red(card);
  return battle.foeHealth === 0 ? colours.green(card) : card;
}

function healthBar(colours: Colours, share: number): string {
  const filled = Math.ceil(share * BAR_LENGTH);
  return (
    (share > 1 / 3 ? colours.green : colours.red)('█'.repeat(filled)) + colours.dim('░'.repeat(BAR_LENGTH - filled))
  );
}

export function battlePrompt(session: Session): Prompt {
  return {
    question: 'What do you do?',
    answer(text) {
      if (text === 'f' || text === 'fight') return fightItOut(session);
      const skill = session.match.view.battle?.skill;
      const way = skill && spendingWay(text);
      if (way) return fightItOut(session, way.means);
      if (skill && (text === 'k' || text === tidy(skill.name))) return act(session, { type: 'skill' });
      const type = session.match.view.rules.battleActions.find((action, index) =>
        [String(index + 1), action, action[0], ACTION_NAMES[action].toLowerCase()].includes(text),
      );
      return type ? act(session, { type }) : `${quote(text)} is not a choice. Give an action’s number or its name.`;
    },
  };
}
