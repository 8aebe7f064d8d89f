import type { Figures } from '../../core/rules/scenario.ts';

export function figuresOf({ name, strength, defense, health, speed }: Figures): Figures {
  return { name, strength, defense, health, speed };
}
