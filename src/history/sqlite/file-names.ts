/** A database's log, the log's index, and last the database itself, which is the order to remove them in. */
export function filesOfDatabase(path: string): string[] {
  return [`${path}-wal`, `${path}-shm`, path];
}

/** A name under which a file is kept out of the way. */
export function asidePath(path: string, why: 'damaged' | 'replaced'): string {
  return `${path}.${why}-${new Date().toISOString().replace(/\D/g, '')}`;
}
