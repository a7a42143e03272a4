/** The oldest browsers that the web app runs in. The build and the linter both hold to them. */
export const OLDEST_BROWSERS = { chrome: 111, edge: 111, firefox: 128, safari: 16.4 };
