import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/result.ts';
import type { AccountAction, AccountMenu } from '../../shared/account-menu.ts';
import { Button } from '../parts/button.tsx';

export function Account({ menu, changed }: { menu: AccountMenu; changed(): void }) {
  const { joined, summary, actions } = menu;
  const [opened, setOpened] = useState<string>();
  const [outcome, setOutcome] = useState('');
  const [problem, setProblem] = useState('');
  const [busy, setBusy] = useState(false);
  const action = actions.find(({ label }) => label === opened) ?? (joined ? undefined : actions[0]);

  const run = async (chosen: AccountAction, values: string[]) => {
    setBusy(true);
    try {
      setOutcome(await chosen.run(values));
      setProblem('');
      setOpened(undefined);
      changed();
    } catch (error) {
      setProblem(messageOf(error));
    }
    setBusy(false);
  };
  const choose = (chosen: AccountAction) => {
    setOutcome('');
    setProblem('');
    if (chosen.fields.length === 0 && !chosen.warning) void run(chosen, []);
    else setOpened(chosen.label);
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const values = [...new FormData(event.target as HTMLFormElement).values()];
    if (action) void run(action, values.map(String));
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
        <form key={action.label} class="panel account-form" onSubmit={submit}>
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
      <p class="problem" role="alert">
        {problem}
      </p>
      <p class="outcome won" role="status">
        {outcome}
      </p>
    </section>
  );
}
