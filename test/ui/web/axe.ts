import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Waits for a screen, which a selector names, and has axe check it. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  await page.locator(screen).first().waitFor();
  // The app has no frames, and this mode saves opening a tab for each check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect.soft(faults, screen).toEqual([]);
}
