/** Whether stored data has a text in each of some fields. It serves where a schema would load zod. */
export function hasTexts<Key extends string>(
  data: unknown,
  ...keys: Key[]
): data is Record<Key, string> {
  return keys.every((key) => typeof Object(data)[key] === 'string');
}
