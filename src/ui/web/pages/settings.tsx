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
import { useAttempt } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Problem } from '../parts/form.tsx';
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
  const { problem, attempt } = useAttempt();
  const change = (typed: string) =>
    attempt(() => changeSettings({ [name]: parseSetting(name, typed) }));

  const shared = { id: name, 'aria-describedby': `${name}-help` };
  const onChange = ({ currentTarget }: { currentTarget: { value: string } }) =>
    change(currentTarget.value);
  const control = () => {
    if (typeof value === 'boolean') {
      const toggle = () => change(`${!value}`);
      return <input {...shared} class="switch" type="checkbox" checked={value} onChange={toggle} />;
    }
    if (setting.range) {
      const { min, max, unit } = setting.range;
      return (
        <span class="amount">
          <input {...shared} type="number" min={min} max={max} value={value} onChange={onChange} />
          {unit}
        </span>
      );
    }
    return (
      <select {...shared} value={value} onChange={onChange}>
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
        <Problem>{problem}</Problem>
      </div>
      {control()}
    </div>
  );
}
