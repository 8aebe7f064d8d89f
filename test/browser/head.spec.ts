import { expect, test } from './player.ts';

test('the page asks for its script before its styles, and later sheets still come after those', async ({
  player,
  page,
}) => {
  await player.visit();
  await player.button('Codex').click();
  await page.waitForSelector('.codex');
  const tags = await page
    .locator('head > :is(script[type=module], style, link[rel=stylesheet])')
    .evaluateAll((all) => all.map(({ localName }) => localName));
  expect(tags.slice(0, 3)).toEqual(['script', 'style', 'link']);
});
