import { useState } from 'preact/hooks';
import { InputError } from '../../../core/result.ts';
import type { Setting } from '../../../core/setting.ts';
import {
  parseSetting,
  RESET_ALL,
  SETTING_GROUPS,
  SETTINGS,
  SETTINGS_NOTE,
  type SettingKey,
  showValue,
} from '../../../session/settings.ts';
import { Button } from '../parts/button.tsx';
import { Page } from '../parts/page.tsx';
import { changeSettings, settings } from '../state.ts';
import { Transfer } from './transfer.tsx';

export function SettingsPage() {
  return (
    <Page title="Settings" class="narrow">
      <p class="lead">{SETTINGS_NOTE}</p>
      {SETTING_GROUPS.toReversed().map(({ title, keys }) => (
        <section key={title}>
          <h2>{title}</h2>
          <div class="panel rows">
            {keys.map((key) => key !== 'ascii' && <SettingRow key={key} name={key} />)}
          </div>
        </section>
      ))}
      <Button onClick={() => changeSettings(RESET_ALL)}>Reset all to their defaults</Button>
      <Transfer />
    </Page>
  );
}

function SettingRow({ name }: { name: SettingKey }) {
  const setting: Setting = SETTINGS[name];
  const value = settings.value[name];
  const [problem, setProblem] = useState('');
  const change = (typed: string) => {
    try {
      void changeSettings({ [name]: parseSetting(name, typed) });
      setProblem('');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };

  const shared = { id: name, 'aria-describedby': `${name}-help` };
  const control = () => {
    if (typeof value === 'boolean') {
      return (
        <input
          {...shared}
          class="switch"
          type="checkbox"
          checked={value}
          onChange={() => change(`${!value}`)}
        />
      );
    }
    if (setting.range) {
      const { min, max, unit } = setting.range;
      return (
        <span class="amount">
          <input
            {...shared}
            type="number"
            min={min}
            max={max}
            value={value}
            onChange={(event) => change(event.currentTarget.value)}
          />
          {unit}
        </span>
      );
    }
    return (
      <select {...shared} value={value} onChange={(event) => change(event.currentTarget.value)}>
        {setting.choices?.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  };

  return (
    <div class="row">
      <div>
        <label for={name}>{setting.label}</label>
        <small id={`${name}-help`}>
          {setting.help} Default: {showValue(setting, setting.default)}.
        </small>
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
      {control()}
    </div>
  );
}
