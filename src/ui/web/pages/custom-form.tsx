import type { CustomLevel } from '../../../core/game-definition.ts';
import type { GameId } from '../../../games/registry.ts';
import { customFields, keepCustomValues } from '../../shared/custom-fields.ts';
import { useAttempt, useKeptSwitch, useLoaded } from '../hooks.ts';
import { Problem, valuesOf } from '../parts/form.tsx';
import { addressToStart } from '../play/addresses.ts';
import { go } from '../router.ts';
import { player } from '../state.ts';

export function CustomForm({ game, custom }: { game: GameId; custom: CustomLevel }) {
  const { problem, attempt } = useAttempt();
  const [isOpen, setIsOpen] = useKeptSwitch(`${game}-custom`);
  const fields = useLoaded(() => customFields(player, game, custom));
  const keep = (event: Event) =>
    attempt(() => void keepCustomValues(player, game, valuesOf(event)));
  const start = (event: Event) =>
    attempt(() => go(addressToStart({ game, level: custom.parse(valuesOf(event)) })));
  return (
    <details
      class="custom"
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>{custom.title}</summary>
      <form onInput={keep} onSubmit={start}>
        {fields?.map(({ label, value, max }) => (
          <label key={label} class="field">
            {label}{' '}
            <input name={label} type="number" min={1} max={max} defaultValue={value} required />
          </label>
        ))}
        <button type="submit" class="button primary">
          Play
        </button>
      </form>
      <Problem>{problem}</Problem>
    </details>
  );
}
