import { UserFacingError } from '../../../core/result.ts';
import { reviewGame } from '../../shared/review.ts';
import { ReviewedPage } from '../pages/review.tsx';
import { useNeeded } from '../parts/loading.tsx';
import { MissingPage, WaitingPage } from '../parts/page.tsx';
import { player } from '../state.ts';
import { VIEWS } from '../views.ts';
import { recordToReplay } from './visits.ts';

interface Props {
  id: string;
  isWatched: boolean;
  /** The room's address. */
  back: string;
}

/** A game of the last round. The player stays in the room meanwhile. */
export function RoomReplay({ id, isWatched, back }: Props) {
  const { value, failure } = useNeeded(() => load(id));
  const wayBack = <a href={back}>Back to the room</a>;
  if (failure) {
    return (
      <MissingPage>
        {failure.problem} {wayBack}
      </MissingPage>
    );
  }
  if (!value) return <WaitingPage />;
  return (
    <ReviewedPage {...value} isWatched={isWatched}>
      {wayBack}
    </ReviewedPage>
  );
}

async function load(id: string) {
  const record = recordToReplay(id);
  if (!record) throw new UserFacingError('That game is no longer at hand.');
  return {
    reviewed: await reviewGame(player, record),
    pages: await VIEWS[record.game].loadPages(),
  };
}
