import type { PracticeRequest } from '../../../learn/learner.ts';
import type { PracticeResult } from '../../../learn/practice.ts';
import { nextEntry } from '../../shared/learn-menu.ts';
import { LEARN } from '../../shared/menus.ts';
import { levelName } from '../../shared/words.ts';
import { Button } from '../parts/button.tsx';
import { Figures } from '../parts/figures.tsx';
import { Icon } from '../parts/icon.tsx';
import { Page } from '../parts/page.tsx';
import { addressToStart } from '../play/addresses.ts';
import { addressOfPractice, LEARN_ADDRESS } from './addresses.ts';

interface Props {
  request: PracticeRequest;
  title: string;
  result: PracticeResult;
  again(): void;
}

export function ResultPage({ request, title, result, again }: Props) {
  const { headline, figures, playNext } = result;
  const next = nextEntry(request, result);
  return (
    <Page title={title} class="narrow">
      <section class="panel practice-result">
        <h2>
          <Icon name="check" />
          {headline}
        </h2>
        <Figures figures={figures} />
        <div class="buttons">
          {playNext && (
            <a class="button primary" href={addressToStart(playNext)}>
              Play {levelName(playNext.level)}
            </a>
          )}
          {next?.request === request && (
            <Button class="button primary" onClick={again}>
              {next.label}
            </Button>
          )}
          {next && next.request !== request && (
            <a
              class={playNext ? 'button' : 'button primary'}
              href={addressOfPractice(next.request)}
            >
              {next.label}
            </a>
          )}
          <a class="button" href={LEARN_ADDRESS}>
            {LEARN}
          </a>
        </div>
      </section>
    </Page>
  );
}
