import type { ComponentProps } from 'preact';

interface Props
  extends Pick<ComponentProps<'select'>, 'id' | 'name' | 'aria-label' | 'aria-describedby'> {
  /** An option with no value stands for the empty text. */
  options: readonly { label: string; value?: string }[];
  value: string;
  choose(value: string): unknown;
}

export function Select({ options, choose, ...rest }: Props) {
  return (
    <select {...rest} onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {options.map(({ label, value = '' }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
