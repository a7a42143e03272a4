import { useEffect, useState } from 'preact/hooks';
import { SETTLED_MS } from '../offline.ts';

/**
 * What draws a hint, which no first game waits for. It is fetched when it is needed, or else once the
 * page has settled. Until it comes, a hint's sentences are shown plain.
 */
export function useHintDrawing(isNeeded: boolean) {
  const [drawing, setDrawing] = useState<typeof import('./hint.tsx')>();
  useEffect(() => {
    const load = () => import('./hint.tsx').then(setDrawing, () => undefined);
    const timer = setTimeout(load, isNeeded ? 0 : SETTLED_MS);
    return () => clearTimeout(timer);
  }, [isNeeded]);
  return drawing;
}
