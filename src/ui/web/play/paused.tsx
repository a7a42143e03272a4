import { useLayoutEffect, useRef } from 'preact/hooks';
import { PAUSE_MENU } from '../../shared/play-controls.ts';
import { describeGame, variantIn } from '../../shared/words.ts';
import { Button } from '../parts/button.tsx';
import { address } from '../router.ts';
import { notices } from '../state.ts';
import { addressOfHelp } from './addresses.ts';
import type { Play } from './use-play.ts';

export function Paused({ play: { session, actions, pending } }: { play: Play }) {
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => buttons.current?.querySelector('button')?.focus(), []);
  return (
    <section class="panel paused" aria-labelledby="paused">
      <h2 id="paused">Paused</h2>
      <p role="status">{pending ? notices.value.at(-1)?.text : describeGame(session)}</p>
      <div ref={buttons} class="buttons">
        {PAUSE_MENU.map(({ label, command }, index) => (
          <Button
            key={label}
            class={index === 0 ? 'button primary' : 'button'}
            asking={pending === command}
            onClick={actions[command]}
          >
            {label}
          </Button>
        ))}
      </div>
      <div class="links">
        <Button class="link" asking={pending === 'giveUp'} onClick={actions.giveUp}>
          Give up
        </Button>
        <a href={addressOfHelp(session.game, variantIn(session))}>How to play</a>
        <a href={address('settings')}>Settings</a>
      </div>
    </section>
  );
}
