import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { useLoaded } from '../hooks.ts';
import { Button } from './button.tsx';

export interface Failure {
  problem: string;
  isRetrying?: boolean;
  retry(): unknown;
}

/** Like `useLoaded`, for a load that may fail. With neither a value nor a failure, it is waiting. */
export function useNeeded<T>(
  load: () => Promise<T>,
  inputs: unknown[] = [],
): { value?: T; failure?: Failure } {
  const [tries, setTries] = useState(0);
  const loaded = useLoaded(
    () =>
      load().then(
        (value) => ({ value }),
        (error: unknown) => ({ problem: messageOf(error), tries }),
      ),
    [...inputs, tries],
  );
  if (!loaded || 'value' in loaded) return loaded ?? {};
  const retry = () => setTries(tries + 1);
  return { failure: { problem: loaded.problem, isRetrying: loaded.tries < tries, retry } };
}

/** What stands in place of a list that could not be read. */
export function OutOfReach({ problem, isRetrying, retry }: Failure) {
  return (
    <div class="panel out-of-reach">
      <p role="alert">{problem}</p>
      <Button onClick={retry}>{isRetrying ? 'Trying…' : 'Try again'}</Button>
    </div>
  );
}
