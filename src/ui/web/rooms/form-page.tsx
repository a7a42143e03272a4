import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import type { Form } from '../../shared/form.ts';
import type { WayIn } from '../../shared/rooms/ways-in.ts';
import { Page } from '../parts/page.tsx';
import { rememberQuery, route } from '../router.ts';
import { FormView } from './form.tsx';

/** Keeps a form's values in the page's address, so that a reload and Back find them as they were. */
export function useKeptForm(form: Form<unknown>): (key: string, value: string) => void {
  const page = route.peek();
  useMemo(() => {
    for (const [key, value] of page.query) form.set(key, value);
  }, [form]);
  return (key, value) => rememberQuery(page, { [key]: value });
}

interface Props {
  form: WayIn;
  enter(arriving: Promise<RoomVisit>): unknown;
  /** Stands under the heading, in the place of the form's help. */
  children?: ComponentChildren;
}

export function FormPage({ form, enter, children = form.help }: Props) {
  const keep = useKeptForm(form);
  useLayoutEffect(() => {
    const fields = document.querySelectorAll<HTMLInputElement>('.room-form input[type=text]');
    [...fields].find(({ value }) => !value)?.focus();
  }, []);
  return (
    <Page title={form.title} class="narrow">
      {children && <p class="lead">{children}</p>}
      <div class="panel">
        <FormView form={form} submitted={enter} changed={keep} />
      </div>
    </Page>
  );
}
