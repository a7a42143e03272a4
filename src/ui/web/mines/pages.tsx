import { useMemo, useRef } from 'preact/hooks';
import { PATH_UNITS } from '../../../core/record.ts';
import { leftOutOf } from '../../../games/mines/formats/left-out.ts';
import type { WrittenFormat } from '../../../games/mines/formats/write-file.ts';
import { writeForeign } from '../../../games/mines/formats/write-file.ts';
import { centreOf } from '../../../games/mines/grid.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { commandFor } from '../../shared/keys.ts';
import { MINES_KEYS } from '../../shared/mines/keys.ts';
import { ReplayHint } from '../../shared/mines/replay-hint.ts';
import { ReplayOdds } from '../../shared/mines/replay-odds.ts';
import { linkToMoment } from '../../shared/mines/replay-position.ts';
import type { ReviewedGame } from '../../shared/review.ts';
import { download } from '../files.ts';
import type { ReplayProps, WebPages } from '../game-view.ts';
import { useKeys } from '../keyboard.ts';
import { Button } from '../parts/button.tsx';
import { ReplayFrame } from '../replay/replay-frame.tsx';
import { player } from '../state.ts';
import { Board, type BoardProps } from './board.tsx';
import { HintPanel, withPage } from './hint.tsx';
import { looksOf } from './looks.ts';
import { Rulers } from './rulers.tsx';
import { BoardPicture } from './tile.tsx';

export const minesPages: WebPages<MinesTypes> = {
  bindings: MINES_KEYS,
  controlsHelp:
    'With a mouse, left opens, right or Ctrl+click flags, and the middle button or both together chord. With a finger, tap to dig and hold to flag, or switch the two. Slide to pan, and pinch to zoom. The hint key takes a hint a step at a time, and B goes back.',
  illustrations: () => [
    <BoardPicture key="covered" rows={['.....', '.....', '.....']} />,
    <BoardPicture key="numbers" rows={['01110', '01*10', '01110']} />,
    <BoardPicture key="flags" rows={['001F.', '0012.', '0001F']} />,
    <BoardPicture
      key="chord"
      rows={['1F1..', '111..']}
      marks={{ 2: 'clue', 3: 'safe', 8: 'safe' }}
    />,
  ],
  Replay: MinesReplay,
  ReviewEnd: Downloads,
};

function MinesReplay(props: ReplayProps<MinesTypes>) {
  const { playback, redraw } = props;
  const odds = useMemo(() => new ReplayOdds(player, playback, redraw), [playback]);
  const hint = useMemo(() => new ReplayHint(playback), [playback]);
  const { unfolding } = hint;
  const turn = (command: string) => {
    hint.run(command);
    redraw();
  };
  useKeys(({ key }) => {
    const command = commandFor(MINES_KEYS, key);
    const turnsPage = command === 'hint' || command === 'hintBack';
    if (turnsPage) turn(command);
    return turnsPage;
  });

  const { view, next, trail, playing } = playback;
  const target = next && 'cell' in next ? next.cell : undefined;
  const isReading = unfolding?.isFolded === false;
  const overlay = odds.overlay();
  const cursor = isReading || (playing && trail.length > 0) ? undefined : target;
  const [, x, y] = trail.at(-1) ?? [];
  const board: BoardProps = {
    size: view,
    use: 'replay',
    cursor: target ?? centreOf(view),
    Surround: Rulers,
    following: target !== undefined,
    lookOf: looksOf(view, { cursor, chanceAt: overlay?.chanceAt }),
    children: trail.length > 0 && !isReading && (
      <svg
        class="trail"
        viewBox={`0 0 ${view.width * PATH_UNITS} ${view.height * PATH_UNITS}`}
        aria-hidden="true"
      >
        <polyline points={trail.map(([, ...point]) => point).join(' ')} />
        <circle cx={x} cy={y} r="2.5" />
      </svg>
    ),
  };
  // Once a proof has been opened its room is kept, so that stepping on moves no button.
  const hasRead = useRef(false);
  hasRead.current ||= isReading;
  const explanation = (
    <div class={hasRead.current ? 'replay-hint roomy' : 'replay-hint'}>
      {unfolding && <HintPanel unfolding={unfolding} board={view} turn={turn} />}
    </div>
  );
  return (
    <ReplayFrame
      {...props}
      odds={odds}
      analysisAddress={() => linkToMoment(playback)}
      remark={overlay?.legend}
      explanation={explanation}
    >
      <Board {...withPage(board, unfolding?.page, isReading)} />
    </ReplayFrame>
  );
}

function Downloads({ reviewed: { record } }: { reviewed: ReviewedGame }) {
  if (!record.deal) return null;
  const save = (format: WrittenFormat) => {
    download(`${record.id}.${format}`, [writeForeign(record, format)]);
    const leftOut = leftOutOf(record, format);
    if (leftOut) player.notices.say(leftOut);
  };
  return (
    <div class="buttons">
      <Button onClick={() => save('rawvf')}>Save as RAWVF</Button>
      <Button onClick={() => save('mbf')}>Save as MBF</Button>
    </div>
  );
}
