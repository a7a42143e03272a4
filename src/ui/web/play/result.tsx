import { wasPlayed } from '../../../games/summary.ts';
import type { Ending } from '../../../session/ending.ts';
import type { AnySession } from '../../../session/game-session.ts';
import type { RankReport } from '../../../session/online.ts';
import { useFocusOnShow } from '../hooks.ts';
import { Figures } from '../parts/figures.tsx';
import { Icon } from '../parts/icon.tsx';
import { address } from '../router.ts';
import { notify } from '../state.ts';
import { linkToDeal } from './addresses.ts';

export interface Choice {
  label: string;
  detail?: string;
  press(): unknown;
}

interface Props {
  session: AnySession;
  ending: Ending;
  rankReport?: RankReport;
  remark: string;
  choices: Choice[];
}

export function Result({ session, ending, rankReport, remark, choices }: Props) {
  // The heading takes the focus, not a button, so that a key held from play dismisses nothing.
  const heading = useFocusOnShow<HTMLHeadingElement>();
  const share = rankReport?.share;
  const link = linkToDeal(session, ending.record);
  return (
    <section class={`panel result ${ending.outcome}`} aria-labelledby="result">
      <h2 id="result" ref={heading} tabIndex={-1}>
        {ending.headline}
      </h2>
      {ending.note && (
        <p class={ending.isNewBest ? 'new-best' : 'note'}>
          {ending.isNewBest && <Icon name="trophy" />}
          {ending.note}
        </p>
      )}
      <Figures figures={ending.figures} />
      {rankReport?.text && <p role="status">{rankReport.text}</p>}
      {remark && <p class="remark">{remark}</p>}
      <div class="buttons">
        {choices.map(({ label, detail, press }, index) => (
          <button
            key={label}
            type="button"
            class={index === 0 ? 'button primary' : 'button'}
            onClick={press}
          >
            {label}
            {detail && (
              <span class="detail" aria-hidden="true">
                {detail}
              </span>
            )}
          </button>
        ))}
      </div>
      <div class="links">
        {wasPlayed(ending.record) && <a href={address(`review/${session.id}`)}>Review this game</a>}
        {share && (
          <button type="button" onClick={() => copy(share)}>
            Copy your result
          </button>
        )}
        {link && (
          <button type="button" onClick={() => copy(link)}>
            Copy a link to this deal
          </button>
        )}
      </div>
    </section>
  );
}

/** Where there is no clipboard, as over plain HTTP, the text is shown to be copied by hand. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify('Copied.');
  } catch {
    notify(text);
  }
}
