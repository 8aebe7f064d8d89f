import type { Power } from '../../core/rules/powers.ts';
import type { Foe, Prize, Stake } from '../../core/rules/scenario.ts';
import { battleBelow } from '../../core/view/foes.ts';
import { storiesOf } from '../../core/view/stories.ts';
import { type Choice, type Door, type FloorStory, heroOnTurn, type RunView, type View } from '../../core/view/view.ts';
import { fateOfSentry } from '../../play/sentries.ts';
import { tellBehindDoor } from '../../text/doors.ts';
import { tellDragonMargin } from '../../text/fights.ts';
import { biomeName } from '../../text/floors.ts';
import { figuresOf } from './figures.ts';

export function runState(view: View, run: RunView): object {
  const skill = view.battle?.skill ?? run.skill;
  return {
    floors: run.floors,
    skill: { ...powerState(skill), cost: skill.cost },
    charms: heroOnTurn(view).charms.map(powerState),
    story: storiesOf(view).map(storyState),
  };
}

function storyState(story: FloorStory): object {
  const { beaten, outwitted, charm, omen, ...figures } = story;
  const sentry = fateOfSentry(story);
  return {
    ...figures,
    beaten: beaten.map(({ name }) => name),
    omen: omen?.name ?? null,
    charm: charm?.name ?? null,
    outwitted: outwitted?.name ?? null,
    sentryCharm: sentry?.fate === 'beaten' ? sentry.stake.charm.name : null,
  };
}

export function forecastState(margin: number | null, bestMargin: number | null): object {
  return { margin, bestMargin, text: tellDragonMargin(margin) };
}

export function stakeState({ charm, focus, prize }: Stake): object {
  return { charm: powerState(charm), focus, prize: prize ? prizeState(prize) : null };
}

export function choiceState(view: View, { of, options }: Choice): object {
  return { of, options: of === 'charm' ? options.map(powerState) : options.map((door) => doorState(view, door)) };
}

export function doorState(view: View, door: Door): object {
  const { biome, guardian, prizes, either, omen } = door;
  return {
    name: biomeName(biome),
    text: tellBehindDoor(view, door),
    biome,
    omen: omenState(omen),
    guardian: foeState(battleBelow(view, guardian).foe),
    prizes: prizes.map(prizeState),
    either: either.map(prizeState),
  };
}

export function foeState(foe: Foe): object {
  const { pattern, prize, role = null, trait } = foe;
  return {
    ...figuresOf(foe),
    pattern,
    prize: prize && prizeState(prize),
    role,
    trait: trait ? powerState(trait) : null,
  };
}

export function omenState(omen: Power | undefined): object | null {
  return omen ? powerState(omen) : null;
}

function prizeState({ kind, amount }: Prize): object {
  return { kind, amount };
}

export function powerState({ name, text }: Pick<Power, 'name' | 'text'>): object {
  return { name, text };
}
