import { useRef, useState } from 'preact/hooks';

const COPIED_MS = 2000;

/** Copies the link in a field, and says for a moment how that went. */
export function useCopy() {
  const field = useRef<HTMLInputElement>(null);
  const [answer, setAnswer] = useState('');
  const copy = async () => {
    setAnswer((await copyFrom(field.current)) ? 'Copied.' : 'Copy the selected link by hand.');
    setTimeout(() => setAnswer(''), COPIED_MS);
  };
  return { field, answer, copy };
}

async function copyFrom(field: HTMLInputElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field?.value ?? '');
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but still copies what is selected.
    field?.select();
    return document.execCommand('copy');
  }
}
