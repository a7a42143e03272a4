import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { freshHome, run } from '../../support/command.ts';
import { describeBehindProxy, startBehindProxy } from '../../support/proxy.ts';
import { Terminal } from '../../support/terminal.ts';
import { CARDS, cardSelector, clickCards, readTable } from './card-table.ts';
import { openRoom, scoreOf } from './room-steps.ts';
import { appearing, read, textOf as textIn } from './smoke/driver.ts';
import { firefox } from './smoke/firefox.ts';
import { press, textOf, useBrowser } from './visit.ts';

const TITLE = 'Chromium, Firefox and a terminal play one table to its end, and agree on the result';

describeInBrowser('A whole room', () => {
  describeBehindProxy('through the proxy', () => {
    const visit = useBrowser();

    test.skipIf(firefox.missing)(
      firefox.missing ? `${TITLE} (${firefox.missing})` : TITLE,
      async () => {
        const { url, guest } = await startBehindProxy();
        const [ann, bo] = await Promise.all([
          visit(`${url}/#/together`),
          firefox.start(new URL(url)),
        ]);
        const link = await openRoom(ann, 'Ann', 'Set', 'One table', 'Puzzle');
        await bo.open(link);
        await appearing(bo, 'input[name=name]');
        await bo.type('input[name=name]', 'Bo');
        await bo.click('button[type=submit]');
        await textOf(ann, '.scores').toContain('Bo');
        const home = freshHome();
        const cy = new Terminal(['room', 'join', link, '--name', 'Cy'], {
          home,
          columns: 110,
          rows: 36,
        });
        await textOf(ann, '.scores').toContain('Cy');

        await press(ann, 'Start');
        await ann.locator(CARDS).first().waitFor();
        await appearing(bo, CARDS);
        await cy.waitFor('0 of 6');
        const { keys, sets } = await readTable(ann);
        const claims = {
          Ann: (cards) => clickCards(ann, cards),
          async Bo(cards) {
            for (const card of cards) await bo.click(cardSelector(card));
          },
          Cy: (cards) => cy.type(cards.map((card) => keys.get(card)).join('')),
        };
        for (const [index, finder] of ['Ann', 'Bo', 'Cy', 'Cy', 'Bo', 'Cy'].entries()) {
          if (index === 3) await bo.reload();
          await textOf(ann, '.counters').toContain(`${index} of 6`);
          await textIn(bo, '.counters').toContain(`${index} of 6`);
          await cy.waitFor(`${index} of 6`);
          await claims[finder](sets[index]);
        }

        await textOf(ann, '#result').toBe('Cy wins!');
        await textIn(bo, '.result').toContain('Cy wins!You came 2nd.');
        await cy.waitFor('You win!');
        const { players } = await guest.ask('room', { params: { code: link.split('/').at(-1) } });
        expect(players.map(({ name, score, place }) => [name, score, place])).toEqual([
          ['Ann', 1, 3],
          ['Bo', 2, 2],
          ['Cy', 3, 1],
        ]);
        for (const { name, score } of players) await scoreOf(ann, name).toBe(`${score}`);
        expect(await read(bo, '.scores li > strong', 'textContent')).toEqual(['3', '2', '1']);
        expect(cy.text).toMatch(/Cy +1st +3 .*Bo +2nd +2 .*Ann +3rd +1 /s);
        await expect
          .poll(async () => (await run(['history'], { home })).stdout)
          .toContain('1st of 3');
      },
    );
  });
});
