import { useWindowEvent } from './hooks.ts';

const NAMES: Record<string, string> = {
  ' ': 'space',
  arrowup: 'up',
  arrowdown: 'down',
  arrowleft: 'left',
  arrowright: 'right',
};

const LATIN = /^[ -~\p{Script=Latin}]$/u;

export interface KeyPress {
  /** As the shared key tables name it. */
  key: string;
  /** What the same physical key types on a QWERTY keyboard. */
  position: string;
  shift: boolean;
  repeat: boolean;
}

/** Hands over the keys that belong to neither the browser nor a control. True means it was used. */
export function useKeys(handle: (press: KeyPress) => boolean): void {
  useWindowEvent('keydown', (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
    const position = event.code.replace(/^(Key|Digit)/, '').toLowerCase();
    const typed = event.key.toLowerCase();
    // A letter of another script, as on a Russian layout, stands for the Latin one on its key.
    const isForeign = event.code.startsWith('Key') && !LATIN.test(typed);
    const key = isForeign ? position : (NAMES[typed] ?? typed);
    const target = event.target instanceof Element ? event.target : document.body;
    const activates = (key === 'space' || key === 'enter') && target.closest('button, a, summary');
    const isField = target.closest('input:not([type=range]), select');
    if (target.closest('dialog') || activates || (isField && key !== 'escape')) return;
    const { shiftKey: shift, repeat } = event;
    if (handle({ key, position, shift, repeat })) event.preventDefault();
  });
}
