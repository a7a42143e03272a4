// Draws the PNG icons again after a change to icon.svg: node scripts/icons.js PATH_TO_CHROMIUM
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

const FOLDER = 'src/ui/web/public';
const svg = readFileSync(`${FOLDER}/icon.svg`, 'utf8');
const [, backdrop] = /fill="(.+?)"/.exec(svg);

const ICONS = [
  { name: 'icon-192', size: 192, style: '' },
  { name: 'icon-512', size: 512, style: '' },
  // Phones cut this one to a shape of their own, so it is filled to its corners.
  { name: 'icon-full-512', size: 512, style: `padding: 8%; background: ${backdrop}` },
];

const browser = await chromium.launch({ executablePath: process.argv[2] });
for (const { name, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; ${style}">${svg}</body>`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
