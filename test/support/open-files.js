import { existsSync, readdirSync, readlinkSync } from 'node:fs';

const DESCRIPTORS = '/proc/self/fd';

export const CAN_LIST_OPEN_FILES = existsSync(DESCRIPTORS);

/** The paths of the files that this process holds open. */
export function openFiles() {
  return readdirSync(DESCRIPTORS)
    .map((descriptor) => `${DESCRIPTORS}/${descriptor}`)
    .filter((link) => existsSync(link))
    .map((link) => readlinkSync(link));
}
