import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, launchChromium } from '../support/browser.ts';
import { device, startClub } from './club.ts';

/** A leaderboard whose API answers only with redirects. */
async function movedClub(status: number, target: (path: string) => string) {
  const club = await startClub();
  club.meddle = async (request, pass) => {
    const { pathname } = new URL(request.url);
    if (!pathname.startsWith('/api/')) return pass();
    return new Response('', { status, headers: { Location: target(pathname) } });
  };
  return club;
}

it.for([301, 302, 303, 307, 308])(
  'says where a %i leads, and does not go there',
  async (status) => {
    const other = await startClub();
    const club = await movedClub(status, (path) => new URL(path, other.url).href);
    const joining = device().membership.join(club.url, 'Ana');
    await expect(joining).rejects.toThrow(`redirects to ${new URL(other.url).origin}, and`);
    expect(other.requests).toEqual([]);
  },
);

it('does not repeat an endless address', async () => {
  const club = await movedClub(307, () => `/${'far'.repeat(1000)}`);
  await expect(device().membership.join(club.url, 'Ana')).rejects.toThrow('redirects elsewhere');
});

describeInBrowser('a redirect in a browser', () => {
  it('is named as one', async () => {
    const club = await movedClub(308, () => '/elsewhere');
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${club.url}#/leaderboard/account`);
    await page.fill('input[name=Name]', 'Ana');
    await page.click('button[type=submit]');
    await expect.poll(() => page.textContent('main')).toContain('redirects elsewhere');
    expect(club.requests.join()).not.toContain('/elsewhere');
  });
});
