import { hinted } from './plans.ts';
import { expect, Player, test } from './player.ts';

/** As Chrome's translator does: each text node makes way for an element that holds the translation. */
function translateForGood() {
  const translate = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(({ data, parentElement }) => data.trim() && !parentElement.closest('font'))) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}

for (const given of [
  { mode: 'hunt', seed: 'words', difficulty: 'easy' },
  { mode: 'quest', seed: 'words', rows: 5, cols: 5, pits: 2, bats: 0 },
]) {
  test(`a translated ${given.mode} says at every turn what the untranslated one does`, async ({ player, context }) => {
    const original = new Player(await context.newPage(), player.url);
    const words = async ({ page }) => (await page.locator('main').textContent()).toUpperCase();
    for (const tab of [original, player]) await tab.start(given);
    await player.page.evaluate(translateForGood);
    for (const action of hinted(given).slice(0, 40)) {
      for (const tab of [original, player]) await tab.play([action]);
      expect(await words(player)).toBe(await words(original));
    }
    await expect(player.page.locator('main font').first()).toBeAttached();
  });
}
