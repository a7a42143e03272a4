import { Button } from '../parts/button.tsx';
import { Icon, type IconName } from '../parts/icon.tsx';
import type { Play } from './use-play.ts';

interface Props {
  icon?: IconName;
  label: string;
  pressed?: boolean;
  asking?: boolean;
  class?: string;
  press(): unknown;
}

export function Tool({ icon, label, pressed, asking, press, class: kind = '' }: Props) {
  return (
    <Button
      class={`tool ${kind}`}
      aria-pressed={pressed}
      asking={asking}
      leavesFocus
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      <span class={icon ? 'tool-label' : ''}>{label}</span>
    </Button>
  );
}

export function GiveUpTool({ play: { pending, actions } }: { play: Play }) {
  return <Tool icon="close" label="Give up" asking={pending === 'giveUp'} press={actions.giveUp} />;
}
