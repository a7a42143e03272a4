import { useState } from 'preact/hooks';
import type { AccountAction, AccountMenu } from '../../shared/account-menu.ts';
import { useAttempt } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Problem, valuesOf } from '../parts/form.tsx';

export function Account({ menu, changed }: { menu: AccountMenu; changed(): void }) {
  const { joined, summary, actions } = menu;
  const [opened, setOpened] = useState<string>();
  const [outcome, setOutcome] = useState('');
  const { problem, attempt } = useAttempt();
  const [busy, setBusy] = useState(false);
  const action = actions.find(({ label }) => label === opened) ?? (joined ? undefined : actions[0]);

  const run = async (chosen: AccountAction, values: string[]) => {
    setBusy(true);
    await attempt(async () => {
      setOutcome(await chosen.run(values));
      setOpened(undefined);
      changed();
    });
    setBusy(false);
  };
  const choose = (chosen: AccountAction) => {
    setOutcome('');
    if (chosen.fields.length === 0 && !chosen.warning) void run(chosen, []);
    else void attempt(() => setOpened(chosen.label));
  };

  return (
    <section>
      <h2>{joined ? 'Your account' : 'Take part'}</h2>
      <p>{summary}</p>
      <div class="chips">
        {actions.map((each) => (
          <Button
            key={each.label}
            class="chip"
            aria-pressed={each === action}
            onClick={() => choose(each)}
          >
            {each.label}
          </Button>
        ))}
      </div>
      {action && (
        <form
          key={action.label}
          class="panel account-form"
          onSubmit={(event) => run(action, valuesOf(event))}
        >
          <p>{action.warning ?? action.help}</p>
          {action.fields.map(({ label, value }) => (
            <label key={label} class="field">
              {label}
              <input name={label} type="text" defaultValue={value} autocapitalize="off" required />
            </label>
          ))}
          <button type="submit" class="button primary" disabled={busy}>
            {action.warning ? 'Go on' : 'Confirm'}
          </button>
        </form>
      )}
      <Problem>{problem}</Problem>
      <p class="outcome won" role="status">
        {outcome}
      </p>
    </section>
  );
}
