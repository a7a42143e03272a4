import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/result.ts';
import { type Query, rememberQuery, route } from './router.ts';

export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

const TICK_MS = 200;

/** Keeps a clock on show up to date. */
export function useTicking(isRunning: boolean): void {
  const redraw = useRedraw();
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(redraw, TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
}

/** The result of a load, or undefined while it runs. It loads again when an input changes. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let current = true;
    void load().then((loaded) => current && setValue(() => loaded));
    return () => {
      current = false;
    };
  }, inputs);
  return value;
}

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  }, [name]);
}

export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = () => setSize({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Takes the focus when it appears, so that keyboards and screen readers follow the page. */
export function useFocusOnShow<Element extends HTMLElement>(): RefObject<Element | null> {
  const element = useRef<Element>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}

export interface QueryProps {
  query: URLSearchParams;
  change(changes: Query): void;
}

/** The choices on a page, kept in its address so that a reload and Back find them as they were. */
export function useQuery(): QueryProps {
  const redraw = useRedraw();
  const [page] = useState(route.peek());
  const change = (changes: Query) => {
    rememberQuery(page, changes);
    redraw();
  };
  return { query: page.query, change };
}

export function useKeptSwitch(name: string): [isOn: boolean, set: (isOn: boolean) => void] {
  const { query, change } = useQuery();
  return [query.has(name), (isOn) => change({ [name]: isOn ? 'on' : undefined })];
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Deduce` : 'Deduce';
  }, [title]);
}

/** Runs what a player asks for, and keeps the reason if it fails. */
export function useAttempt() {
  const [problem, setProblem] = useState('');
  const attempt = async (work: () => unknown) => {
    try {
      await work();
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return { problem, attempt };
}
