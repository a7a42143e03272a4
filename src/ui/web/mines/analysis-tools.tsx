import { useLayoutEffect, useRef } from 'preact/hooks';
import { positionLink } from '../../../games/mines/position-link.ts';
import {
  ANALYSIS_KEYS,
  type AnalysisControls,
  BOARD_FIELDS,
  BRUSHES,
} from '../../shared/mines/analysis-controls.ts';
import { Button } from '../parts/button.tsx';
import { KeyList } from '../parts/key-list.tsx';
import { useLinkField } from '../parts/use-link-field.tsx';
import { tileName, tileStyle } from './tile.tsx';
import { loadFile } from './use-position-input.ts';

interface Props {
  controls: AnalysisControls;
}

export function Brushes({ controls }: Props) {
  return (
    <fieldset class="brushes">
      <legend>Choose what to draw, then choose cells</legend>
      {BRUSHES.map((brush) => (
        <Button
          key={brush}
          class="brush"
          aria-label={`Draw ${tileName(brush)}`}
          aria-pressed={brush === controls.brush}
          onClick={() => controls.choose(brush)}
        >
          <div class={tileStyle(brush)}>{/\d/.test(brush) && brush}</div>
        </Button>
      ))}
    </fieldset>
  );
}

export function AnalysisTools({ controls }: Props) {
  const { drawing, position, showsOdds } = controls;
  const runs = (command: string) => () => controls.run(command);
  return (
    <>
      <div class="buttons">
        <Button disabled={!drawing.canUndo} onClick={runs('undo')}>
          Undo
        </Button>
        <Button disabled={!drawing.canRedo} onClick={runs('redo')}>
          Redo
        </Button>
        <Button disabled={drawing.isBlank} onClick={runs('clear')}>
          Clear
        </Button>
        <Button class="button tool" aria-pressed={showsOdds} onClick={runs('odds')}>
          Odds
        </Button>
      </div>
      <div class="board-fields">
        {BOARD_FIELDS.map(({ name, label }) => (
          <NumberField
            key={name}
            label={label}
            value={position[name]}
            change={(value) => controls.resize({ ...controls.position, [name]: value })}
          />
        ))}
      </div>
      <Sources controls={controls} />
      <Link link={positionLink(position, location.href.split('#')[0])} />
      <details>
        <summary>Keys</summary>
        <KeyList bindings={ANALYSIS_KEYS} />
      </details>
    </>
  );
}

interface FieldProps {
  label: string;
  value: number;
  change(value: number): void;
}

function NumberField({ label, value, change }: FieldProps) {
  const field = useRef<HTMLInputElement>(null);
  // Written only when it changes, so that an answer from the solver wipes no half-typed number.
  useLayoutEffect(() => {
    if (field.current) field.current.value = `${value}`;
  }, [value]);
  return (
    <label>
      <small>{label}</small>
      <input
        ref={field}
        type="number"
        min="0"
        onChange={({ currentTarget }) => {
          const typed = currentTarget.valueAsNumber;
          // A number that is refused must not stay on show.
          currentTarget.value = `${value}`;
          change(typed);
        }}
      />
    </label>
  );
}

/** A paste counts anywhere on the page, but a phone offers one only in a field. */
function Sources({ controls }: Props) {
  return (
    <div class="sources">
      <textarea
        rows={1}
        aria-label="Paste a position or a link"
        placeholder="Paste a position"
        onKeyDown={(event) => event.stopPropagation()}
        onChange={({ currentTarget }) => {
          if (currentTarget.value) void controls.load(currentTarget.value);
        }}
      />
      <label class="button">
        Open a file
        <input
          class="unseen"
          type="file"
          onChange={async ({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) await loadFile(controls, file);
            currentTarget.value = '';
          }}
        />
      </label>
    </div>
  );
}

function Link({ link }: { link: string }) {
  const { field, answer, copy } = useLinkField('Link to this position', link);
  return (
    <div class="sources">
      {field}
      <Button onClick={copy}>Copy the link</Button>
      <small role="status">{answer}</small>
    </div>
  );
}
