import { useEffect, useState } from 'preact/hooks';
import { type ApiError, api } from './api.ts';

export interface Data<T> {
  /** The last good answer. It stays while the next one loads, so that the page does not blink. */
  data?: T;
  error?: ApiError;
  loading: boolean;
  reload(): void;
}

export interface DataOptions {
  /** Makes the request a POST. */
  body?: unknown;
  /** Asks again this long after each answer. */
  refreshMs?: number;
  /** Waits this long before asking, as while the user types. */
  delayMs?: number;
  /** Starts from the answer that this path last had, so that going back finds the page as it was left. */
  remember?: boolean;
}

const REMEMBERED_ANSWERS = 40;
const remembered = new Map<string, unknown>();

function keep(path: string, answer: unknown): void {
  remembered.delete(path);
  remembered.set(path, answer);
  if (remembered.size > REMEMBERED_ANSWERS) remembered.delete(remembered.keys().next().value!);
}

/** Asks the API, and again whenever the request changes, aborting the one before. Without a path it asks nothing. */
export function useData<T>(
  path: string | undefined,
  { body, refreshMs, delayMs, remember }: DataOptions = {},
): Data<T> {
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ request?: string; data?: T; error?: ApiError }>({
    data: remember ? (remembered.get(path ?? '') as T) : undefined,
  });
  const request = path && `${round} ${path} ${JSON.stringify(body)}`;
  const reload = (): void => setRound((count) => count + 1);

  useEffect(() => {
    if (!path) return;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(async () => {
      const outcome = await api<T>(path, { body, signal }).then(
        (data) => ({ data }),
        (error: ApiError) => ({ error }),
      );
      if (remember && 'data' in outcome) keep(path, outcome.data);
      if (!signal.aborted) setLast(({ data }) => ({ request, data, ...outcome }));
    }, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [request]);

  useEffect(() => {
    if (!refreshMs || last.request !== request) return;
    const timer = setTimeout(reload, refreshMs);
    return () => clearTimeout(timer);
  }, [last, request, refreshMs]);

  if (!path) return { loading: false, reload };
  const loading = last.request !== request;
  return { data: last.data, error: loading ? undefined : last.error, loading, reload };
}
