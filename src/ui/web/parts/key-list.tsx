import { type Binding, keyHelp } from '../../shared/keys.ts';

export function KeyList({ bindings }: { bindings: readonly Binding<string>[] }) {
  return (
    <ul class="key-list">
      {keyHelp(bindings).map(({ keys, does }) => (
        <li key={keys}>
          <kbd>{keys}</kbd> {does}
        </li>
      ))}
    </ul>
  );
}
