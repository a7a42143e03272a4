import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { wasPlayed } from '../../../games/summary.ts';
import type { Ending } from '../../../session/ending.ts';
import type { Notice } from '../../../session/notices.ts';
import type { GameControls } from '../../shared/play-controls.ts';
import { HOME } from '../../shared/play-controls.ts';
import { useFocusOnShow } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Figures } from '../parts/figures.tsx';
import { Icon } from '../parts/icon.tsx';
import { NoticeBar } from '../parts/notices.tsx';
import { address } from '../router.ts';
import { useArrival } from '../stray-presses.ts';
import { linkToDeal } from './addresses.ts';
import type { Play } from './use-play.ts';

/** A reason that unfolds a press at a time. While it is open, it takes the place of other words. */
export interface Explanation {
  panel: ComponentChildren;
  isOpen: boolean;
  /** What is said of it while it is folded. */
  summary: string;
}

interface Props {
  play: Play;
  ending: Ending;
  controls: GameControls;
  notice?: Notice;
  explanation?: Explanation;
}

export function Result({ play, ending, controls, notice, explanation }: Props) {
  const { session, rankReport } = play;
  // The heading takes the focus, not a button, so that a key held from play dismisses nothing.
  const heading = useFocusOnShow<HTMLHeadingElement>();
  const arrival = useArrival();
  const remark = explanation?.summary ?? controls.message;
  const share = rankReport?.share;
  const link = linkToDeal(session, ending.record);
  return (
    <section class={`panel result ${ending.outcome}`} aria-labelledby="result" {...arrival}>
      <h2 id="result" ref={heading} tabIndex={-1}>
        {ending.headline}
      </h2>
      {ending.note && (
        <p class={ending.isNewBest ? 'new-best' : 'note'}>
          {ending.isNewBest && <Icon name="trophy" />}
          {ending.note}
        </p>
      )}
      {notice && (
        <div class="notices" role="status">
          <NoticeBar notice={notice} />
        </div>
      )}
      <div class={explanation ? 'findings explained' : 'findings'}>
        <div class="facts" style={{ visibility: explanation?.isOpen ? 'hidden' : undefined }}>
          <Figures figures={ending.figures} />
          {rankReport?.text && <p role="status">{rankReport.text}</p>}
          {remark && <p class="remark">{remark}</p>}
        </div>
        {explanation?.panel}
      </div>
      <div class="buttons">
        {controls.nextGames(ending).map(({ label, detail, request }, index) => (
          <Button
            key={label}
            class={index === 0 ? 'button primary' : 'button'}
            onClick={() => play.restart(request)}
          >
            {label}
            {detail && (
              <span class="detail" aria-hidden="true">
                {detail}
              </span>
            )}
          </Button>
        ))}
        <Button onClick={play.actions.back}>{HOME.label}</Button>
      </div>
      <div class="links">
        {wasPlayed(ending.record) && <a href={address(`review/${session.id}`)}>Review this game</a>}
        {share && <Copy text={share}>Copy your result</Copy>}
        {link && <Copy text={link}>Copy a link to this deal</Copy>}
      </div>
    </section>
  );
}

const COPIED_MS = 2000;

/** Where there is no clipboard, as over plain HTTP, the text is shown to be copied by hand. */
function Copy({ text, children }: { text: string; children: string }) {
  const [state, setState] = useState<'copied' | 'shown'>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState('copied');
      setTimeout(() => setState(undefined), COPIED_MS);
    } catch {
      setState('shown');
    }
  };
  if (state === 'shown') {
    return (
      <input ref={select} class="to-copy" type="text" readOnly aria-label={children} value={text} />
    );
  }
  return (
    <Button class="link" aria-live="polite" onClick={copy}>
      {state === 'copied' ? 'Copied.' : children}
    </Button>
  );
}

function select(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
