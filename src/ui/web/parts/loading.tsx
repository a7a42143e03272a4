import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { useLoaded } from '../hooks.ts';
import { Button } from './button.tsx';
import { MissingPage, WaitingPage } from './page.tsx';

interface Failure {
  problem: string;
  isRetrying?: boolean;
  retry(): unknown;
}

/** Like `useLoaded`, for a load that may fail. With neither a value nor a failure, it is waiting. */
export function useNeeded<T>(
  load: () => Promise<T>,
  inputs: unknown[] = [],
): { value?: T; failure?: Failure; loadAgain(): void } {
  const [tries, setTries] = useState(0);
  const loadAgain = () => setTries(tries + 1);
  const loaded = useLoaded(
    () =>
      load().then(
        (value) => ({ value, tries }),
        (error: unknown) => ({ problem: messageOf(error), tries }),
      ),
    [...inputs, tries],
  );
  if (!loaded) return { loadAgain };
  const isRetrying = loaded.tries < tries;
  if ('value' in loaded) return { value: isRetrying ? undefined : loaded.value, loadAgain };
  return { failure: { problem: loaded.problem, isRetrying, retry: loadAgain }, loadAgain };
}

/** Stands in for a part of a page: first that it is awaited, and then why it did not come. */
export function NotLoaded({ failure }: { failure?: Failure }) {
  return failure ? <OutOfReach {...failure} /> : <p role="status">Loading…</p>;
}

/** The same, for a whole page. */
export function NotLoadedPage({ failure, title }: { failure?: Failure; title?: string }) {
  if (!failure || failure.isRetrying) return <WaitingPage />;
  return (
    <MissingPage title={title} retry={failure.retry}>
      {failure.problem}
    </MissingPage>
  );
}

export function OutOfReach({ problem, isRetrying, retry }: Failure) {
  return (
    <div class="panel beside out-of-reach">
      <p role="alert">{problem}</p>
      <Button onClick={retry}>{isRetrying ? 'Trying…' : 'Try again'}</Button>
    </div>
  );
}
