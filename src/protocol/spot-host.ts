/** Who can reach a server that is started on the spot. */
export const REACHES = ['machine', 'network'] as const;
export type Reach = (typeof REACHES)[number];

/**
 * Starts a server for rooms on this machine. `server/local/spot-host.ts` does the work, and a page
 * asks that one through `deduce web`.
 */
export interface SpotHost {
  /**
   * Gives the server's address as friends would open it, which this device calls too. It starts
   * the server if none with that reach is running. Throws a UserFacingError if it cannot.
   */
  start(reach: Reach): Promise<string>;
  /** Starts a server again, if it is one that this machine started before and nothing has its port. */
  resume(server: string): Promise<void>;
  /** The addresses of the servers that end when this program does. */
  readonly running?: readonly string[];
}
