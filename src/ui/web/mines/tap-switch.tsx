import { Tool } from '../play/tool.tsx';

/** Says whether a tap digs or flags, and swaps that with a long press. */
export function TapSwitch({ flags, press }: { flags: boolean; press(): void }) {
  return (
    <Tool
      class="touch-only"
      icon={flags ? 'flag' : 'dig'}
      label={flags ? 'Flag' : 'Dig'}
      pressed={flags}
      press={press}
    />
  );
}
