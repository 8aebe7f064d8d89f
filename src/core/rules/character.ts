import type { Figures } from './scenario.ts';

/** How a blow meets its target: `braced` doubles defense, `pierced` ignores it, and `guarding` halves the damage. */
type Stance = 'open' | 'braced' | 'pierced' | 'guarding';

export class Character {
  readonly #name: string;
  readonly #strength: number;
  readonly #defense: number;
  readonly #speed: number;
  #health: number;

  constructor(figures: Figures);
  constructor(name: string, strength: number, defense: number, health: number, speed: number);
  constructor(first: Figures | string, strength = 0, defense = 0, health = 1, speed = 0) {
    const figures = typeof first === 'string' ? { name: first, strength, defense, health, speed } : first;
    this.#name = figures.name;
    this.#strength = figures.strength;
    this.#defense = figures.defense;
    this.#health = figures.health;
    this.#speed = figures.speed;
  }

  getName(): string {
    return this.#name;
  }

  getStrength(): number {
    return this.#strength;
  }

  getDefense(): number {
    return this.#defense;
  }

  getHealth(): number {
    return this.#health;
  }

  getSpeed(): number {
    return this.#speed;
  }

  isAlive(): boolean {
    return this.#health > 0;
  }

  /** What a blow would deal: the attacker's strength, less defense. */
  damageFrom(strength: number, stance: Stance = 'open'): number {
    const defense = stance === 'pierced' ? 0 : this.#defense * (stance === 'braced' ? 2 : 1);
    const damage = Math.max(0, strength - defense);
    return stance === 'guarding' ? Math.ceil(damage / 2) : damage;
  }

  /** Takes a blow, and gives the health lost. */
  takeDamage(strength: number, stance: Stance = 'open'): number {
    const lost = Math.min(this.#health, this.damageFrom(strength, stance));
    this.#health -= lost;
    return lost;
  }

  heal(amount: number): void {
    this.#health += amount;
  }
}
