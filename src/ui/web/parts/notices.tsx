import type { Notice } from '../../../session/notices.ts';
import { notices, player } from '../state.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

export function NoticeBar({ notice }: { notice: Notice }) {
  return (
    <p class="notice">
      <span>{notice.text}</span>
      {notice.lasts && (
        <Button
          class="icon-button"
          aria-label="Dismiss"
          onClick={() => player.notices.remove(notice)}
        >
          <Icon name="close" />
        </Button>
      )}
    </p>
  );
}

/** On a page they keep to the foot of the window, and the page can scroll clear of them. */
export function PageNotices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <NoticeBar key={notice.text} notice={notice} />
      ))}
    </div>
  );
}
