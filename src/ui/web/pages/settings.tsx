import { useState } from 'preact/hooks';
import type { Setting, SettingValue } from '../../../core/setting.ts';
import { SETTINGS, type SettingKey } from '../../../session/settings.ts';
import {
  parseSetting,
  RESET_ALL,
  RESET_QUESTION,
  SETTINGS_NOTE,
  SETTINGS_UNKNOWN,
  settingGroupsIn,
  showValue,
} from '../../../session/settings-screen.ts';
import { useAttempt, useRedraw } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Problem } from '../parts/form.tsx';
import { OutOfReach } from '../parts/loading.tsx';
import { Page } from '../parts/page.tsx';
import { Select } from '../parts/select.tsx';
import { changeSettings, player, reloadSettings, settings } from '../state.ts';
import { Transfer } from '../transfer/transfer.tsx';
import { useSecondPress } from '../use-second-press.ts';

export function SettingsPage() {
  const redraw = useRedraw();
  const retry = () => player.guard.retry().then(reloadSettings).then(redraw);
  return (
    <Page title="Settings" class="narrow">
      <p class="lead">{SETTINGS_NOTE}</p>
      {!player.knowsSettings && <OutOfReach problem={SETTINGS_UNKNOWN} retry={retry} />}
      {settingGroupsIn('web')
        .toReversed()
        .map(({ title, keys }) => (
          <section key={title}>
            <h2>{title}</h2>
            <div class="panel rows">
              {keys.map((key) => (
                <SettingRow key={key} name={key} />
              ))}
            </div>
          </section>
        ))}
      <ResetAll />
      <Transfer />
    </Page>
  );
}

function ResetAll() {
  const { secondPress, pending } = useSecondPress();
  const press = () => secondPress.confirms('reset', RESET_QUESTION) && changeSettings(RESET_ALL);
  return (
    <Button asking={pending !== undefined} onClick={press}>
      Reset all to their defaults
    </Button>
  );
}

function SettingRow({ name }: { name: SettingKey }) {
  const setting: Setting = SETTINGS[name];
  const { problem, attempt } = useAttempt();
  const change = (typed: string) =>
    attempt(() => changeSettings({ [name]: parseSetting(name, typed, setting.label) }));
  return (
    <div class="row">
      <div>
        <label for={name}>{setting.label}</label>
        <small id={`${name}-help`}>
          {setting.help} Default: {showValue(setting, setting.default)}.
        </small>
        <Problem>{problem}</Problem>
      </div>
      <Control name={name} change={change} />
    </div>
  );
}

function Control({ name, change }: { name: SettingKey; change(typed: string): unknown }) {
  const { range, choices = [] }: Setting = SETTINGS[name];
  const value = settings.value[name];
  const labelled = { id: name, 'aria-describedby': `${name}-help` };
  if (typeof value === 'boolean') {
    const toggle = () => change(`${!value}`);
    return <input {...labelled} class="switch" type="checkbox" checked={value} onChange={toggle} />;
  }
  if (range) {
    return (
      <span class="amount">
        <NumberField
          {...labelled}
          name={name}
          min={range.min}
          max={range.max}
          onChange={({ currentTarget }) => change(currentTarget.value)}
        />
        {range.unit}
      </span>
    );
  }
  const options = choices.map((choice) => ({ value: `${choice}`, label: `${choice}` }));
  return <Select {...labelled} options={options} value={`${value}`} choose={change} />;
}

interface NumberProps {
  name: SettingKey;
  min: number;
  max: number;
  onChange(event: { currentTarget: { value: string } }): unknown;
}

/** Keeps a number as it is typed, since Back and a reload leave a field without confirming it. */
function NumberField({ name, ...rest }: NumberProps) {
  const value = settings.value[name];
  const [editing, setEditing] = useState<{ typed: string; before: SettingValue }>();
  const type = (typed: string) => {
    const before = editing?.before ?? value;
    setEditing({ typed, before });
    try {
      void changeSettings({ [name]: parseSetting(name, typed) });
    } catch {
      // Its first digits were allowed, but were never meant on their own.
      if (value !== before) void changeSettings({ [name]: before });
    }
  };
  return (
    <input
      {...rest}
      type="number"
      value={editing?.typed ?? `${value}`}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onBlur={() => setEditing(undefined)}
    />
  );
}
