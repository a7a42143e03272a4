import { useState } from 'preact/hooks';
import { address, remember, route } from '../router.ts';

type Changes = Record<string, string | number | undefined>;

/** The choices on a page, kept in its address so that a reload and Back find them as they were. */
export function useQuery(): [query: URLSearchParams, change: (changes: Changes) => void] {
  const [query, setQuery] = useState(route.peek().query);
  const change = (changes: Changes) => {
    const next = address(route.peek().path.join('/'), { ...Object.fromEntries(query), ...changes });
    remember(next);
    setQuery(new URLSearchParams(next.split('?')[1]));
  };
  return [query, change];
}

export interface QueryProps {
  query: URLSearchParams;
  change(changes: Changes): void;
}
