import type { Power } from '../../../core/rules/powers.ts';
import { heroOnTurn } from '../../../core/view/view.ts';
import { printable } from '../../../settings/quote.ts';
import { tellCharm } from '../../../text/charms.ts';
import { tellBehindDoor } from '../../../text/doors.ts';
import { biomeName } from '../../../text/floors.ts';
import { REFUSALS } from '../../../text/refusals.ts';
import type { Session } from '../session.ts';

export function tellPower({ name, text }: Pick<Power, 'name' | 'text'>): string {
  return `${printable(name)}: ${printable(text)}`;
}

export function listCharms({ match: { view } }: Session): string {
  if (!view.run) return 'There are no charms in this game.';
  const skill = view.battle?.skill ?? view.run.skill;
  const { charms } = heroOnTurn(view);
  const held =
    charms.length > 0
      ? charms.map((charm) => `${printable(charm.name)}: ${tellCharm(charm, skill)}`)
      : ['You have no charm yet. Each chest offers one, and so does a sentry that you beat.'];
  return [`${tellPower(skill)} It costs ${skill.cost} Focus.`, ...held].join('\n');
}

export function listDoors({ match: { view } }: Session): string {
  const doors = view.floor?.doors.map((door) => `${biomeName(door.biome)}. ${tellBehindDoor(view, door)}`);
  return doors ? doors.join('\n') || REFUSALS['no-stairs'] : REFUSALS['no-floor'];
}
