/** As Arbiter writes it, in local time: 17.4.2018.19:45:57:5503. */
const DAY_FIRST = /(?:^|\|)(\d\d?)\.(\d\d?)\.(\d{4})[. ]+(\d+):(\d+):(\d+)/;

/** No count of seconds since 1970 is this large, and no count of a smaller unit is smaller. */
const MOST_SECONDS = 1e11;

/** A file's timestamp, which has no fixed form. Only those that cannot be misread are taken. */
export function dateFrom(text: string): Date | undefined {
  if (/^\d{9,19}(\.\d+)?$/.test(text)) return dateSince1970(Number(text));
  if (/^\d{4}[-/]\d\d?[-/]\d\d?/.test(text)) return new Date(text);
  const [, ...fields] = DAY_FIRST.exec(text) ?? [];
  const [day, month, year, hour, minute, second] = fields.map(Number);
  return year ? new Date(year, month - 1, day, hour, minute, second) : undefined;
}

/** The count may be of seconds, milliseconds or microseconds. Its size tells which. */
export function dateSince1970(count: number): Date {
  let ms = count * 1000;
  while (ms >= MOST_SECONDS * 1000) ms /= 1000;
  return new Date(ms);
}
