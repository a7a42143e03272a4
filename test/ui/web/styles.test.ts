import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = 'src/ui/web/styles';
const rulesOf = (sheet: string) => readFileSync(`${FOLDER}/${sheet}`, 'utf8');

// A page's sheet stays loaded after the page is left, and would restyle the pages that follow.
test.each(['analysis.css', 'learn.css', 'progress.css', 'leaderboard.css'])(
  '%s has no rule for a bare class that another sheet uses',
  (sheet) => {
    const others = readdirSync(FOLDER).filter((other) => other !== sheet);
    const used = new Set(others.flatMap((other) => rulesOf(other).match(/\.[a-z][\w-]*/g)));
    const bare = rulesOf(sheet).match(/^\.[\w-]+(?= \{)/gm) ?? [];
    expect(bare).not.toEqual([]);
    expect(bare.filter((name) => used.has(name))).toEqual([]);
  },
);

test('nothing stays lit where a finger last was', () => {
  const sheets = readdirSync(FOLDER).map(rulesOf).join('\n');
  const guarded = sheets.match(/@media \(hover: hover\) \{\n.*:hover/g) ?? [];
  expect(guarded).not.toEqual([]);
  expect(sheets.match(/:hover/g)).toHaveLength(guarded.length);
});
