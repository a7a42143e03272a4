import { useRef, useState } from 'preact/hooks';

const COPIED_MS = 2000;

/** A field that shows a link, a way to copy it, and for a moment how that went. */
export function useLinkField(label: string, link: string) {
  const input = useRef<HTMLInputElement>(null);
  const [answer, setAnswer] = useState('');
  const copy = async () => {
    setAnswer((await copyFrom(input.current)) ? 'Copied.' : 'Copy the selected link by hand.');
    setTimeout(() => setAnswer(''), COPIED_MS);
  };
  const field = (
    <input
      ref={input}
      type="text"
      readOnly
      aria-label={label}
      value={link}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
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
