import { useLayoutEffect, useRef } from 'preact/hooks';
import { InputError } from '../../../core/result.ts';
import { decodeText } from '../../../core/text.ts';
import { checkPositionSize } from '../../../games/mines/pasted-position.ts';
import { positionLink } from '../../../games/mines/position-link.ts';
import type { AnalysisControls } from '../../shared/mines/analysis-controls.ts';
import { useWindowEvent } from '../hooks.ts';
import { remember, route } from '../router.ts';

/** These hold whole games, and are imported here as on any page. */
const GAME_FILE = /\.(avf|evfs?|rmv|mvf|rawvf|zip)$/i;

export function loadFile(controls: AnalysisControls, file: File): Promise<void> {
  return controls.load(textOf(file), file.name);
}

async function textOf(file: File): Promise<string> {
  checkPositionSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('it is a folder, or is out of reach');
  });
  return decodeText(new Uint8Array(bytes));
}

/** Takes a position that is pasted or dropped anywhere on the page. */
export function usePasteAndDrop(controls: AnalysisControls): void {
  const take = (event: Event, data: DataTransfer | null) => {
    event.preventDefault();
    const file = data?.files[0];
    void (file ? loadFile(controls, file) : controls.load(data?.getData('text/plain') ?? ''));
  };
  useWindowEvent('paste', (event) => {
    if (!(event.target instanceof HTMLInputElement)) take(event, event.clipboardData);
  });
  useLayoutEffect(() => {
    // It is caught on the way down, before the import that takes every other page's drops.
    const drop = (event: DragEvent) => {
      if (GAME_FILE.test(event.dataTransfer?.files[0]?.name ?? '')) return;
      event.stopPropagation();
      take(event, event.dataTransfer);
    };
    addEventListener('drop', drop, { capture: true });
    return () => removeEventListener('drop', drop, { capture: true });
  }, [controls]);
}

/** Opens the position in the address, and then keeps the address the link to what is drawn. */
export function usePositionInAddress(controls: AnalysisControls): void {
  const own = useRef<string>(null);
  const { position, findings } = controls;
  const write = () => {
    // Another address means that the player is on the way to another page.
    if (own.current !== location.hash || controls.problem) return;
    try {
      remember(positionLink(controls.position));
      own.current = location.hash;
    } catch {
      // Safari refuses many changes in a row. The solver's answer brings another try.
    }
  };
  useLayoutEffect(() => {
    const { hash } = location;
    const loading = route.peek().query.toString() ? controls.load(hash, 'This address') : undefined;
    void Promise.resolve(loading).then(() => {
      own.current = hash;
      write();
    });
  }, []);
  useLayoutEffect(write, [position, findings]);
}
