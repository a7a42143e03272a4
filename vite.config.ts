import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { OLDEST_BROWSERS } from './scripts/browsers.js';

const INK = '#14161d';

const offline = VitePWA({
  // src/ui/web/offline.ts does it, in far fewer bytes.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Deduce',
    short_name: 'Deduce',
    description: manifest.description,
    categories: ['games'],
    theme_color: INK,
    background_color: INK,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-full-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
    // An update waits until every page has closed, so each page keeps the files of its own release.
    skipWaiting: false,
    clientsClaim: true,
    // The app has one page. Any other address belongs to the host.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
  },
});

/** Each is one file with all that it imports, which compresses far better than its parts. */
const CHUNKS = [
  { name: 'app', tags: ['$initial' as const], priority: 2 },
  { name: 'play', test: /\bplay-frame|use-play|keyboard|shared[\\/]keys/, priority: 1 },
  { name: 'mines-play', test: /mines-game/ },
  { name: 'set-play', test: /set-game/ },
];

export default defineConfig({
  root: 'src/ui/web',
  // Relative addresses let one build work on any host, in any folder.
  base: './',
  logLevel: 'warn',
  // As modules, the worker too can load its parts as they are needed.
  worker: { format: 'es' },
  plugins: [offline],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join('')),
    outDir: '../../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
});
