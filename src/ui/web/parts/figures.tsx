import type { Figure } from '../../../core/words.ts';

export function Figures({
  figures,
  class: kind = 'figures',
}: {
  figures: Figure[];
  class?: string;
}) {
  return (
    <dl class={kind}>
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
