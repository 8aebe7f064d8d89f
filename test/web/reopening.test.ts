import { expect, test } from 'vitest';
import { Page } from './page.ts';

test.each(['floors/run-in-battle.json', 'format-1/duel-playing.json'])(
  '%s names the foe at hand once',
  async (file) => {
    const { game, match } = await new Page().open(`test/saves/fixtures/${file}`);
    const lines = game.director.log.value;
    const sinceLastWin = lines.slice(lines.findLastIndex(({ event }) => event?.type === 'defeated') + 1);
    expect(sinceLastWin.filter(({ text }) => text.startsWith('You face')).map(({ text }) => text)).toEqual([
      expect.stringContaining(match.view.battle.foe.name),
    ]);
  },
);
