import type { Caller } from '../../shared/rooms/one-screen.ts';
import { Button } from '../parts/button.tsx';

/** The buttons along one side of a shared screen. */
export function Callers({ callers, side }: { callers: Caller[]; side: 'near' | 'far' }) {
  return (
    <div class={`callers ${side}`}>
      {callers.map((caller) => (
        <Button
          key={caller.id}
          class={`caller player-${caller.colour}`}
          aria-pressed={caller.isPicking}
          aria-disabled={!caller.canCall && !caller.isPicking}
          aria-keyshortcuts={caller.key}
          // The first finger down has called, and a second finger makes no click.
          onPointerDown={() => caller.call()}
          onClick={(click) => click.detail === 0 && caller.call()}
        >
          <bdi>{caller.name}</bdi> <strong>{caller.score}</strong> <kbd>{caller.key}</kbd>
        </Button>
      ))}
    </div>
  );
}
