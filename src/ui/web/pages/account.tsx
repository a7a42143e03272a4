import { useState } from 'preact/hooks';
import type { Report } from '../../../online/membership.ts';
import {
  type AccountAction,
  accountMenu,
  PHRASE_ADVICE,
  PHRASE_WRITTEN,
} from '../../shared/account-menu.ts';
import { useAttempt, useFocusOnShow, useQuery } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Problem, valuesOf } from '../parts/form.tsx';
import { NotLoaded, OutOfReach, useNeeded } from '../parts/loading.tsx';
import { Page } from '../parts/page.tsx';
import { address } from '../router.ts';
import { loadLeaderboard } from '../state.ts';
import { ownServer } from '../storage/host.ts';
import { useArrival } from '../stray-presses.ts';

export const ACCOUNT_ADDRESS = address('leaderboard/account');

async function loadAccount() {
  const leaderboard = await loadLeaderboard();
  const menu = await accountMenu(leaderboard, ownServer());
  return { ...menu, hasRankings: await leaderboard.hasRankings() };
}

export function AccountPage() {
  const { value: menu, failure, loadAgain } = useNeeded(loadAccount);
  const [report, setReport] = useState<Report>();
  const finish = (done: Report) => {
    setReport(done);
    loadAgain();
  };
  const phrase = report?.phrase ?? menu?.phrase;
  const notePhraseWritten = async () => {
    await (await loadLeaderboard()).membership.notePhraseWritten();
    finish({ text: report?.text ?? '' });
  };
  return (
    <Page
      title={menu?.joined === false ? 'Join a leaderboard' : 'Your account'}
      section="together"
      class="narrow account"
    >
      <p class="outcome won" role="status">
        {report?.text}
      </p>
      {phrase ? (
        <Phrase phrase={phrase} saved={notePhraseWritten} />
      ) : menu ? (
        <>
          <p>{menu.summary}</p>
          {menu.trouble && <OutOfReach problem={menu.trouble} retry={loadAgain} />}
          <Actions
            actions={menu.actions}
            opensFirst={!menu.joined}
            begin={() => setReport(undefined)}
            finish={finish}
          />
          {menu.hasRankings && (
            <a class="button" href={address('leaderboard')}>
              See the rankings
            </a>
          )}
        </>
      ) : (
        <NotLoaded failure={failure} />
      )}
    </Page>
  );
}

/** It has the page to itself, so that no other button can take it away unread. */
function Phrase({ phrase, saved }: { phrase: string; saved(): void }) {
  const panel = useFocusOnShow<HTMLElement>();
  const arrival = useArrival();
  return (
    <section ref={panel} tabIndex={-1} class="panel account-form" aria-label="Recovery phrase">
      <p>{PHRASE_ADVICE}</p>
      <p class="phrase" translate={false}>
        {phrase}
      </p>
      <Button {...arrival} class="button primary" onClick={(event) => event.detail < 2 && saved()}>
        {PHRASE_WRITTEN}
      </Button>
    </section>
  );
}

interface ActionsProps {
  actions: AccountAction[];
  opensFirst: boolean;
  begin(): void;
  finish(report: Report): void;
}

function Actions({ actions, opensFirst, begin, finish }: ActionsProps) {
  const [opened, setOpened] = useState(opensFirst ? actions[0] : undefined);
  const [busy, setBusy] = useState(false);
  const { problem, attempt } = useAttempt();

  const run = async (action: AccountAction, values: string[]) => {
    begin();
    setBusy(true);
    await attempt(async () => finish(await action.run(values)));
    setBusy(false);
  };
  const choose = (action: AccountAction) => {
    const asksFirst = action.fields.length > 0 || action.warning;
    void attempt(() => setOpened(asksFirst ? action : undefined));
    if (!asksFirst) void run(action, []);
  };

  return (
    <>
      <div class="chips">
        {actions.map((action) => (
          <Button
            key={action.label}
            class="chip"
            aria-pressed={action === opened}
            disabled={busy}
            onClick={() => choose(action)}
          >
            {action.label}
          </Button>
        ))}
      </div>
      {opened && (
        <form class="panel account-form" onSubmit={(event) => run(opened, valuesOf(event))}>
          <p>{opened.warning ?? opened.help}</p>
          {opened.fields.map(({ label, value }) => (
            <Field key={label} label={label} suggestion={value} />
          ))}
          <Problem>{problem}</Problem>
          <button type="submit" class="button primary" disabled={busy}>
            {busy ? 'Waiting…' : opened.warning ? 'Go on' : 'Confirm'}
          </button>
        </form>
      )}
      {!opened && (busy ? <p role="status">Waiting…</p> : <Problem>{problem}</Problem>)}
    </>
  );
}

/** A code or a phrase is a secret, and a link must not choose the server, so only this is in the address. */
const KEPT_FIELD = 'Name';

/** What is typed stays when the player turns to another form with the same field. */
function Field({ label, suggestion }: { label: string; suggestion: string }) {
  const { query, change } = useQuery();
  const isKept = label === KEPT_FIELD;
  return (
    <label class="field">
      {label}
      <input
        name={label}
        type="text"
        defaultValue={(isKept && query.get('name')) || suggestion}
        onInput={({ currentTarget }) => isKept && change({ name: currentTarget.value })}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        required
      />
    </label>
  );
}
