import { useWindowEvent } from './hooks.ts';

const NAMES: Record<string, string> = {
  ' ': 'space',
  arrowup: 'up',
  arrowdown: 'down',
  arrowleft: 'left',
  arrowright: 'right',
};

export interface KeyPress {
  /** As the shared key tables name it. */
  key: string;
  /** What the same physical key types on a QWERTY keyboard. */
  position: string;
  repeat: boolean;
}

/** Hands over the keys that belong to neither the browser nor a control. True means it was used. */
export function useKeys(handle: (press: KeyPress) => boolean): void {
  useWindowEvent('keydown', (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
    const typed = event.key.toLowerCase();
    const key = NAMES[typed] ?? typed;
    const target = event.target instanceof Element ? event.target : document.body;
    const activates = (key === 'space' || key === 'enter') && target.closest('button, a, summary');
    if (activates || (target.closest('input, select') && key !== 'escape')) return;
    const position = event.code.replace(/^(Key|Digit)/, '').toLowerCase();
    if (handle({ key, position, repeat: event.repeat })) event.preventDefault();
  });
}
