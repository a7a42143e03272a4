/** Runs in a page, and makes the database of a dump. It must use nothing from outside itself. */
export function restoreDatabase({ name, version, stores }) {
  // IndexedDB keeps a property that is undefined, which JSON cannot spell.
  function revived(value) {
    if (value === '$undefined') return undefined;
    if (value === null || typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map(revived);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, revived(part)]));
  }

  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
        for (const { name, keyPath, ...options } of indexes) {
          store.createIndex(name, keyPath, options);
        }
        for (const [key, value] of rows) store.add(revived(value), keyPath ? undefined : key);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}
