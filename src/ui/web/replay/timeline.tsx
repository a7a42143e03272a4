import type { GameTypes } from '../../../core/game.ts';
import { ratio } from '../../../core/numbers.ts';
import type { ReplayProps } from '../game-view.ts';

const TICKS_DRAWN = 100;

export function Timeline({
  reviewed: { review, moments },
  playback,
  redraw,
}: ReplayProps<GameTypes>) {
  const { atMs, endMs, progress } = playback;
  const ticks = review.notes.filter((note) => note.tone !== 'plain' && !moments.includes(note));
  const place = (timeMs: number) => ({ '--at': ratio(timeMs, endMs) ?? 1 });
  return (
    <div class="timeline" style={place(atMs)}>
      <div aria-hidden="true">
        {ticks.slice(0, TICKS_DRAWN).map((note, index) => (
          <span key={index} class={`pin ${note.tone}`} style={place(note.atMs)} />
        ))}
        {moments.map((moment, index) => (
          <span
            key={moment}
            class={`pin ${moment.tone}`}
            style={{
              ...place(moment.atMs),
              '--before': index,
              '--after': moments.length - 1 - index,
            }}
          >
            {index + 1}
          </span>
        ))}
      </div>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={progress}
        max={endMs}
        step="any"
        value={atMs}
        onInput={(event) => {
          playback.seek(Number(event.currentTarget.value));
          redraw();
        }}
      />
    </div>
  );
}
