export type SettingValue = string | number | boolean;

export type Face = 'prompt' | 'terminal' | 'web';

export interface Setting<Value extends SettingValue = SettingValue> {
  readonly label: string;
  readonly help: string;
  readonly default: Value;
  /** Every allowed value, except for a number, which has a range. */
  readonly choices?: readonly Value[];
  readonly range?: { min: number; max: number; step?: number; unit?: string };
  /** Where it does something, if that is not everywhere. */
  readonly faces?: readonly Face[];
}

/** Settings by key, as they are described and as a player has them. */
export type SettingTable = Record<string, Setting>;
export type ValuesOf<Table extends SettingTable> = {
  readonly [Key in keyof Table]: Table[Key]['default'];
};

type Range = NonNullable<Setting['range']>;

export function amount(
  label: string,
  initial: number,
  range: Range,
  help: string,
): Setting<number> {
  return { label, help, default: initial, range };
}

export function choice<const Value extends string>(
  label: string,
  initial: NoInfer<Value>,
  choices: readonly Value[],
  help: string,
): Setting<Value> {
  return { label, help, default: initial, choices };
}

export function toggle(label: string, initial: boolean, help: string): Setting<boolean> {
  return { label, help, default: initial, choices: [false, true] };
}

export function onlyIn<Value extends SettingValue>(
  faces: Face[],
  setting: Setting<Value>,
): Setting<Value> {
  return { ...setting, faces };
}
