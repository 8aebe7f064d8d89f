import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** It waits for whatever is fading in, since text that is half there has too little contrast. */
export async function violationsOn(page: Page) {
  await page.evaluate(() => {
    const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    return Promise.allSettled(ending.map(({ finished }) => finished));
  });
  return (await new AxeBuilder({ page }).analyze()).violations;
}
