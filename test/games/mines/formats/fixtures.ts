// One small game, written in each format by the format's own description.
import { range } from '../../../../src/core/numbers.ts';

const ROWS = ['*000', '0000', '00*0'];
const [WIDTH, HEIGHT] = [4, 3];
const MINES = [
  [0, 0],
  [2, 2],
];

/** Time, kind, column and row: an opening, a flag, a wasted click, two chords, and the last cells. */
const SCRIPT = [
  [0, 'lc', 3, 0],
  [0, 'lr', 3, 0],
  [500, 'mv', 1, 0],
  [1000, 'rc', 0, 0],
  [1100, 'rr', 0, 0],
  [1200, 'lc', 3, 0],
  [1300, 'lr', 3, 0],
  [2000, 'mc', 1, 0],
  [2100, 'mr', 1, 0],
  [2500, 'lc', 0, 1],
  [2550, 'rc', 0, 1],
  [2600, 'rr', 0, 1],
  [2650, 'lr', 0, 1],
  [3000, 'lc', 3, 2],
  [3250, 'lr', 3, 2],
] as const;

export const FIGURES = {
  width: 4,
  height: 3,
  mines: 2,
  won: true,
  timeMs: 3250,
  left: 3,
  right: 1,
  chord: 2,
};

const EVENTS = SCRIPT.map(([ms, kind, column, row]) => ({
  ms,
  kind,
  x: column * 16 + 8,
  y: row * 16 + 8,
}));
const code = (kind: string) => ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'].indexOf(kind) + 1;

type Part = number | string | readonly Part[];

const bytes = (...parts: Part[]): number[] =>
  parts.flatMap((part) => {
    if (typeof part === 'string') return [...Buffer.from(part, 'latin1')];
    return typeof part === 'number' ? [part & 255] : bytes(...part);
  });
const uint = (length: number, value: number) =>
  range(length).map((place) => Math.floor(value / 256 ** (length - 1 - place)) & 255);
const u16 = (value: number) => uint(2, value);
const zeros = (length: number) => range(length).map(() => 0);
const board = (first: number) => [
  WIDTH,
  HEIGHT,
  u16(2),
  MINES.map(([x, y]) => [x + first, y + first]),
];
const MINE_MAP = [0b1000_0000, 0b0010_0000];

/** The buttons held after each event, as MVF samples them. */
function samples() {
  const held = { l: 0, r: 0, m: 0 };
  return EVENTS.map((event) => {
    if (event.kind !== 'mv') held[event.kind[0]] = Number(event.kind[1] === 'c');
    return { ...event, ...held };
  });
}

function avf(name: string, version = 52) {
  const kinds = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65 };
  const info = '[3|W4H3M2|17.4.2018.19:45:57:5503|17.19:46:00:5576|B5T4.25]';
  return bytes(
    [version, zeros(4), 6, WIDTH - 1, HEIGHT - 1, u16(2), MINES.map(([x, y]) => [y + 1, x + 1])],
    ['[x', 127, info.length, info, 9, 9, 9, 9, 9],
    EVENTS.map(({ ms, kind, x, y }) => [
      kinds[kind],
      0,
      Math.floor(ms / 1000) + 1,
      x,
      (ms % 1000) / 10,
      0,
      0,
      y,
    ]),
    [
      zeros(8),
      'cs=',
      zeros(version === 0 ? EVENTS.length : 0),
      'x'.repeat(17),
      `Skin: 1\r${name}\rArbiter`,
    ],
  );
}

function evf(version: number, name: string) {
  const start = [version, 0x88, version >= 3 ? [0] : [], HEIGHT, WIDTH, u16(2), 16, u16(0), u16(5)];
  if (version < 4) {
    const texts = `Test\0${name}\0\0\0${1.7e15}\0${1.7e15}\0XX\0${version >= 2 ? 'device\0' : ''}`;
    const events = EVENTS.map(({ ms, kind, x, y }) => [code(kind), uint(3, ms), u16(x), u16(y)]);
    return bytes(start, uint(3, 3250), texts, MINE_MAP, events, version === 0 ? 255 : zeros(33));
  }
  const events = EVENTS.map(({ ms, kind, x, y }, index) => {
    const before = EVENTS[index - 1] ?? { ms: 0, x: 0, y: 0 };
    return [
      255,
      u16(ms - before.ms),
      code(kind),
      0,
      u16(x - before.x),
      u16(y - before.y),
      101,
      0,
      1,
      1,
    ];
  });
  return bytes(
    [
      start,
      uint(4, 3250),
      'XX',
      uint(8, 1.7e15),
      uint(8, 1.7e15),
      `Test\0Converter\0gbk\0${name}\0\0\0`,
    ],
    [
      u16(1),
      7,
      MINE_MAP,
      u16(1),
      'measure\0',
      events,
      200,
      zeros(11),
      201,
      0,
      u16(10_000),
      'text\0',
      82,
      0,
    ],
    [0, u16(2), 7, 7],
  );
}

function rmv(version: number, name: string) {
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const common = [
    'Test',
    [u16(1), name.length, name],
    [uint(4, 1.7e9), board(0)],
    [],
    [0, 0, 0, 3, 5, 0, 16],
  ];
  const sections = (version === 1 ? ['3BV:5#', ...common] : [...common, u16(0)]).map((part) =>
    bytes(part),
  );
  return bytes(
    [
      '*rmv',
      u16(version),
      zeros(version === 1 ? 4 : 6),
      sections.map(({ length }) => u16(length)),
      zeros(6),
      sections,
    ],
    EVENTS.slice(1).map(({ ms, kind, x, y }) => [
      code(kind),
      uint(3, ms),
      0,
      u16(x + left),
      u16(y + top),
      18,
      0,
      0,
    ]),
    [16, uint(3, 3250), zeros(5)],
  );
}

function mvf(name: string, is097: boolean) {
  const key = 1234;
  const length = is097 ? 5 : 6;
  const [a, b] = [key, key + 1000].map(Math.sqrt);
  const [c, d] = [a + 1000, b + 1000].map(Math.sqrt);
  const waves = [
    Math.cos(c + 1000),
    Math.sin(b ** 0.5),
    Math.cos(c),
    Math.sin(a ** 0.5 + 1000),
    Math.cos(d),
    Math.sin(d),
  ];
  const digits = waves.map((wave) => Math.abs(wave).toFixed(8).slice(2)).join('');
  const order = range(10).flatMap((digit) =>
    range(8 * length).filter((place) => digits[place] === `${digit}`),
  );
  const shuffled = samples().map(({ ms, x, y, l, r, m }) => {
    const place = is097
      ? [
          [y, 9],
          [x, 9],
          [(ms % 1000) / 10, 7],
          [Math.floor(ms / 1000), 10],
        ]
      : [
          [y + 32, 11],
          [x + 32, 11],
          [ms, 22],
        ];
    const bits = [
      r,
      m,
      l,
      ...place.flatMap(([value, count]) => range(count).map((bit) => (value >> bit) & 1)),
    ];
    const sample = zeros(length);
    for (const [index, bit] of bits.entries())
      sample[order[index] >> 3] |= bit << (order[index] & 7);
    return sample;
  });
  return bytes(
    [
      0x11,
      0x4d,
      zeros(25),
      is097 ? '5' : '7',
      zeros(is097 ? 46 : 43),
      7,
      3,
      u16(2010),
      12,
      0,
      0,
      4,
      1,
    ],
    [
      zeros(is097 ? 13 : 3),
      0,
      board(1),
      name.length,
      name,
      u16(key),
      uint(3, shuffled.length),
      shuffled,
    ],
  );
}

function oldMvf(name: string) {
  const plain = samples().map(({ ms, x, y, l, r, m }) => [
    Math.floor(ms / 1000),
    (ms % 1000) / 10,
    l + 2 * m + 4 * r,
    u16(x),
    u16(y),
    0,
  ]);
  return bytes(board(0), 0, 0, plain, u16(3), 25, name.padEnd(100), 'x'.repeat(22));
}

export function rawvfText(name = 'Ana'): string {
  const events = EVENTS.map(
    ({ ms, kind, x, y }) => `${(ms / 1000).toFixed(2)} ${kind} (${x} ${y})`,
  );
  return [
    `Player: ${name}`,
    'Width: 4',
    'Height: 3',
    'Time: 3.25',
    'Board:',
    ...ROWS,
    'Events:',
    '0.00 start',
    ...events,
    '',
  ].join('\n');
}

/** The name is given a byte a character, so that it can be in any encoding. */
export function replays(name = 'Ana'): [string, Uint8Array][] {
  const files = {
    'game.avf': avf(name),
    'freesweeper.avf': avf(name, 0),
    ...Object.fromEntries(range(5).map((version) => [`v${version}.evf`, evf(version, name)])),
    'v1.rmv': rmv(1, name),
    'v2.rmv': rmv(2, name),
    '097.mvf': mvf(name, true),
    '2007.mvf': mvf(name, false),
    '096.mvf': oldMvf(name),
    'game.rawvf': bytes(rawvfText(name)),
  };
  return Object.entries(files).map(([file, content]) => [file, Uint8Array.from(content)]);
}

export const MBF = Uint8Array.from(bytes(board(0)));

/** A sitting's replays in one file, each with a name before it and a checksum of two bytes after it. */
export function evfs(games: Uint8Array[]): Uint8Array {
  const entries = games.flatMap((game, index) => {
    const size = Buffer.alloc(4);
    size.writeUInt32BE(game.length);
    return [Buffer.from(`game${index}\0`), size, game, Buffer.from('cs')];
  });
  return Buffer.concat([Uint8Array.of(0, 0, 2), ...entries]);
}
