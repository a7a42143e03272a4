import { useEffect, useState } from 'preact/hooks';
import { SETTLED_MS } from '../offline.ts';

/**
 * What draws a hint, which no first game waits for. It is fetched when it is needed, or else once the
 * page has settled. Until it comes, a hint's sentences are shown plain.
 */
export function useHintDrawing(isNeeded: boolean) {
  const [drawing, setDrawing] = useState<typeof import('./hint.tsx')>();
  useEffect(() => {
    // Not `then`: the build would put a failure to fetch its styles beyond that handler's reach.
    const load = async () => setDrawing(await import('./hint.tsx').catch(() => undefined));
    const timer = setTimeout(load, isNeeded ? 0 : SETTLED_MS);
    return () => clearTimeout(timer);
  }, [isNeeded]);
  return drawing;
}
