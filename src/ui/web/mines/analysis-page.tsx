import '../styles/analysis.css';
import { useState } from 'preact/hooks';
import type { Tiled } from '../../../games/mines/position.ts';
import { ANALYSIS_TITLE } from '../../shared/analysis.ts';
import { commandFor } from '../../shared/keys.ts';
import { ANALYSIS_KEYS, AnalysisControls } from '../../shared/mines/analysis-controls.ts';
import { useRedraw, useWindowEvent } from '../hooks.ts';
import { useKeys } from '../keyboard.ts';
import { Problem } from '../parts/form.tsx';
import { Page } from '../parts/page.tsx';
import { player } from '../state.ts';
import { AnalysisTools, Brushes } from './analysis-tools.tsx';
import { Board, type BoardProps } from './board.tsx';
import type { CellLook } from './board-row.tsx';
import { HintPanel, withPage } from './hint.tsx';
import { loadWorker } from './load-worker.ts';
import { looksOf } from './looks.ts';
import { Rulers } from './rulers.tsx';
import { usePasteAndDrop, usePositionInAddress } from './use-position-input.ts';
import type { Viewport } from './use-viewport.ts';
import { ZoomButton } from './zoom-button.tsx';

const solveInWorker = async (position: Tiled) => (await loadWorker()).findings(position);

export function AnalysisPage() {
  const redraw = useRedraw();
  const [controls] = useState(() => new AnalysisControls(player, solveInWorker, () => redraw()));
  usePositionInAddress(controls);
  usePasteAndDrop(controls);
  const { view, verdict, problem, caveat, unfolding, page, odds, isReading } = controls;
  const board = withPage(useAnalysisBoard(controls), page, isReading);
  return (
    <Page title={ANALYSIS_TITLE} section="progress" class="broad analysis">
      <div class="board-and-tools">
        <section aria-label="Position">
          <div class="play-area">
            <Board {...board} cited={controls.revealsMarks ? board.cited : undefined} />
          </div>
          <div class="position-findings">
            {problem && <Problem>{problem}</Problem>}
            <div role="status" hidden={isReading || problem !== ''}>
              <p class={controls.isImpossible ? 'verdict impossible' : 'verdict'}>{verdict}</p>
              <small>{caveat || odds?.legend}</small>
            </div>
            {unfolding && (
              <HintPanel
                unfolding={unfolding}
                board={view}
                turn={(command) => controls.run(command)}
              />
            )}
          </div>
        </section>
        {/* The board keeps the browser's menu away, but pasting by mouse or finger needs it. */}
        <section
          class="panel"
          aria-label="Tools"
          onContextMenu={(event) => event.stopPropagation()}
        >
          <Brushes controls={controls} />
          <AnalysisTools controls={controls} />
        </section>
      </div>
    </Page>
  );
}

function RulersAndZoom(viewport: Viewport) {
  return (
    <>
      <Rulers {...viewport} />
      <ZoomButton {...viewport} />
    </>
  );
}

/** The board, with the keys, the mouse and fingers handed to the controls. */
function useAnalysisBoard(controls: AnalysisControls): BoardProps {
  const [usingKeys, setUsingKeys] = useState(false);
  useKeys(({ key: typed, position }) => {
    // On AZERTY the digits need Shift, so their keys count without it.
    const key = commandFor(ANALYSIS_KEYS, typed) || !/^\d$/.test(position) ? typed : position;
    const command = commandFor(ANALYSIS_KEYS, key);
    if (!command) return false;
    if (!command.startsWith('hint')) setUsingKeys(true);
    controls.run(command, key);
    return true;
  });
  useWindowEvent('keydown', (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
    if (!isUndo || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    controls.run(event.shiftKey ? 'redo' : 'undo');
  });

  const { view, cursor, findings, odds, isReading } = controls;
  const fault = findings?.fault;
  const marked = (look: CellLook): CellLook =>
    look.cell === fault
      ? { ...look, style: `${look.style} fault`, name: `${look.name}, cannot hold` }
      : look;
  const showsFault = findings && fault !== undefined;
  return {
    size: view,
    use: 'analysis',
    cursor,
    following: usingKeys,
    Surround: RulersAndZoom,
    cited: showsFault ? { corners: [fault, fault], by: findings, magnifies: false } : undefined,
    lookOf: looksOf(view, {
      cursor: usingKeys && !isReading ? cursor : undefined,
      chanceAt: odds?.chanceAt,
      marked,
    }),
    input: {
      press(button, cell, held) {
        setUsingKeys(false);
        controls.press(button, cell, held);
      },
      hover: (cell) => controls.hover(cell),
      release: () => controls.release(),
      cancel: () => controls.release(),
      rest: () => navigator.vibrate?.(15),
      endRest: () => controls.release(),
      lift(cell, wasHeld) {
        setUsingKeys(false);
        controls.tap(cell, wasHeld);
      },
    },
  };
}
