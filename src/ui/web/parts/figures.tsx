import { useState } from 'preact/hooks';
import type { Figure } from '../../../core/words.ts';
import { TERMS } from '../../shared/terms.ts';
import { Button } from './button.tsx';

/** A label that is a term has a question mark, and a press explains it. */
export function Figures({
  figures,
  class: kind = 'figures',
}: {
  figures: Figure[];
  class?: string;
}) {
  const [asked, setAsked] = useState('');
  const term = (label: string) => (
    <Button
      class="term"
      aria-expanded={label === asked}
      leavesFocus
      onClick={() => setAsked(label === asked ? '' : label)}
    >
      {label}
    </Button>
  );
  return (
    <>
      <dl class={kind}>
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{TERMS[label] ? term(label) : label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {figures.some(({ label }) => TERMS[label]) && (
        <p class="meaning" aria-live="polite">
          {TERMS[asked]}
        </p>
      )}
    </>
  );
}
