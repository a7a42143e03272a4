import manifest from '../../package.json' with { type: 'json' };
import { type LocalSpotHost, spotHost } from '../server/local/spot-host.ts';
import { roomsFolder, WEB_FOLDER } from './places.ts';

export interface SpotFlags {
  host?: string;
  port?: number;
}

/** What starts a server for rooms on the spot, with its files beside the person's own. */
export function ownSpotHost({ host, port }: SpotFlags = {}): LocalSpotHost {
  const { version } = manifest;
  return spotHost({ folder: roomsFolder(), webFolder: WEB_FOLDER, version, host, port });
}
