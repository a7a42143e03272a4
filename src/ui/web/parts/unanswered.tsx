import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import { useLoaded } from '../hooks.ts';
import { Button } from './button.tsx';
import { Problem } from './form.tsx';

/** With neither a value nor a problem, it is still awaited. */
interface Answer<T> {
  value?: T;
  problem?: string;
  askAgain(): void;
}

/** What a server says to a question, which can be put again. */
export function useAnswer<T>(ask: () => Promise<T>): Answer<T> {
  const [tries, setTries] = useState(0);
  const loaded = useLoaded(
    () =>
      ask().then(
        (value) => ({ tries, value }),
        (error: unknown) => ({ tries, problem: messageOf(error) }),
      ),
    [tries],
  );
  return { ...(loaded?.tries === tries && loaded), askAgain: () => setTries(tries + 1) };
}

/** Stands where an answer will: first that it is awaited, and then why it did not come. */
export function Unanswered({ answer: { problem, askAgain } }: { answer: Answer<unknown> }) {
  if (problem !== undefined) return <Retry problem={problem} askAgain={askAgain} />;
  return (
    <p class="panel" role="status">
      Loading…
    </p>
  );
}

export function Retry({ problem, askAgain }: { problem: string; askAgain(): void }) {
  return (
    <div class="panel beside">
      <Problem>{problem}</Problem>
      <Button onClick={askAgain}>Try again</Button>
    </div>
  );
}
