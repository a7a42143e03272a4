/** What makes a request costly. */
export interface Cost {
  /** Of the JSON that it sent or was sent. */
  characters: number;
  movesReplayed: number;
}

/** So much of each takes about as long as a plain request does. */
const AS_ONE_REQUEST: Cost = { characters: 2048, movesReplayed: 25 };

/** How many more requests a costly one counts as. */
export function extraRequests({ characters, movesReplayed }: Cost): number {
  return Math.floor(
    characters / AS_ONE_REQUEST.characters + movesReplayed / AS_ONE_REQUEST.movesReplayed,
  );
}
