export type ColourDepth = 'none' | 'basic' | 'indexed' | 'true';

export interface Capabilities {
  depth: ColourDepth;
  unicode: boolean;
  lightBackground: boolean;
}

export function capabilitiesOf(env: NodeJS.ProcessEnv, platform: string): Capabilities {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const onWindows = platform === 'win32';
  return {
    depth: depthOf(env, onWindows),
    unicode: onWindows || (env.TERM !== 'linux' && /utf-?8/i.test(locale)),
    // "foreground;background" as palette numbers, of which 7 and 15 are the pale ones.
    lightBackground: /;(7|15)$/.test(env.COLORFGBG ?? ''),
  };
}

/** Why no mouse will work here, if none will. Older Nodes on Windows drop its reports. */
export function whyNoMouse(platform: string, nodeVersion: string): string | undefined {
  const [major, minor] = nodeVersion.split('.').map(Number);
  const hasReports = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  if (platform !== 'win32' || hasReports) return undefined;
  return 'On Windows the mouse needs Node 22.17, 24.2 or later. Every key works.';
}

function depthOf(env: NodeJS.ProcessEnv, onWindows: boolean): ColourDepth {
  if (env.NO_COLOR) return 'none';
  if (env.TERM === 'linux') return 'basic';
  if (onWindows || /truecolor|24bit/.test(env.COLORTERM ?? '')) return 'true';
  return /256|kitty|alacritty|ghostty|foot|direct/.test(env.TERM ?? '') ? 'indexed' : 'basic';
}
