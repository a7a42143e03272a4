// Records are compared as text, since parsing would hide a change of key order or of spelling.

export const linesOf = (text: string) => text.split('\n').filter(Boolean);

/** Blanks the id, which is random. */
export const withoutId = (line: string) => line.replace(/"id":"[0-9a-f]{32}"/, '"id":""');

/** Blanks what a running clock decides. A value of any other form stays, and so fails. */
export const withoutTimes = (line: string) =>
  line
    .replace(/"startedAt":"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z"/, '"startedAt":""')
    .replace(/"(atMs|elapsedMs)":\d+(?=[,}])/g, '"$1":0');
