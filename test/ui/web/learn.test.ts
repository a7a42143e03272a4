import AxeBuilder from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { countOf, PHONE, press, textOf, useBrowser } from './visit.ts';

const link = (page, name: string | RegExp) => page.getByRole('link', { name });
const faultsOf = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

describeInBrowser('Learn in a browser', () => {
  const visit = useBrowser({ isSeeded: true });

  test('the first lesson is offered once, and a drill is answered, kept and shown under Skills', async () => {
    const page = await visit('', PHONE);
    await textOf(page, '.learn-note').toMatch(/first lesson/);
    await page.reload();
    await textOf(page, '.learn-note').toMatch(/No guessing by default/);

    await link(page, /^Learn/).tap();
    await countOf(page, '.course').toBe(2);
    expect(await faultsOf(page)).toEqual([]);
    await link(page, /^Skills/).tap();
    await link(page, /^1-2-1/).tap();
    // The drill is a fresh one, and may come with flags.
    await page.locator('.task-room .covered:not(.flag)').first().tap();
    await textOf(page, '.verdict').toMatch(/^(Right|Not that)\./);
    await press(page, 'Next');
    await textOf(page, '.practice h1').toMatch(/1 of 10 done/);
    await page.reload();
    await textOf(page, '.practice h1').toMatch(/1 of 10 done/);

    await page.goBack();
    await page.reload();
    await textOf(page, '.skill').toMatch(/1-2-1\d+% right in 1 try/);
    expect(await faultsOf(page)).toEqual([]);
  });

  test("a lesson's result outlasts a reload, and the lesson can still be taken again", async () => {
    const page = await visit('learn/lesson/features');
    // A wrong answer earns another task, so any answers end the lesson in time.
    const onward = page.locator('.task-answer button, .task-cards button, .practice-result');
    while (await onward.first().evaluate((element) => element.matches('button'))) {
      await onward.first().click();
      await press(page, 'Next');
    }
    await page.reload();
    await textOf(page, '.practice-result').toMatch(/Lesson done\..*Lessons done\s*1 of 6/);

    await page.goto('./#/learn');
    await link(page, /The four features/).click();
    await textOf(page, '.practice h1').toMatch(/0 of \d+ solved/);
  });

  test("a sprint's clock waits for Start, even after a reload", async () => {
    const page = await visit('learn/sprint/set');
    await press(page, 'Start');
    await textOf(page, '.practice .counters').toMatch(/[23]:\d\d/);
    await page.reload();
    await textOf(page, 'main').toMatch(/three minutes.*Start/s);
  });
});
