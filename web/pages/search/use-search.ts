import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DomainView, PrintedCondition, QueryView, Results } from '../../../src/server/views/schemas.ts';
import { type ApiError, api } from '../../lib/api.ts';
import { forReader, teachProfile } from '../../lib/reader.ts';
import type { Parameter } from '../../lib/router.ts';
import { settings } from '../../lib/settings.ts';
import { type Data, useData } from '../../lib/use-data.ts';
import { type Conjunct, conjunction, conjunctsOf, conjunctText } from './query/conjuncts.ts';
import { changeAddress, type SearchAddress } from './search-address.ts';

export const PAGE_SIZE = 24;

/** What the panels of the search page share. Each way of asking makes query text, which only the server parses. */
export interface Search {
  domain: DomainView;
  address: SearchAddress;
  page: number;
  results: Data<Results>;
  /** The query that was submitted, and its parts that must all hold. */
  query?: QueryView;
  conjuncts: PrintedCondition[];
  /** What stands in the search box, and what is wrong with it. */
  draft: string;
  problem?: ApiError;
  busy: boolean;
  setDraft(text: string): void;
  submit(text: string): void;
  refine(change: (conjuncts: PrintedCondition[]) => Conjunct[]): void;
  /** The address of a search route, for the submitted query unless `q` is given. */
  path(route: string, params?: Record<string, Parameter>): string;
}

/** A condition that stays through five refinements was wished for once. */
function teachNews(
  { name, operators }: DomainView,
  before: QueryView | undefined,
  after: QueryView,
  sort?: string,
): void {
  const textsOf = (view?: QueryView): string[] => conjunctsOf(view?.tree).map((one) => conjunctText(one, operators));
  const news = textsOf(after).filter((text) => !textsOf(before).includes(text));
  if (news.length > 0) teachProfile({ domain: name, q: conjunction(news, operators), sort });
}

export function useSearch(domain: DomainView, address: SearchAddress): Search {
  const { q = '', lang, sort } = address;
  const { language } = settings();
  const page = Math.max(1, Math.trunc(Number(address.page)) || 1);
  const path: Search['path'] = (route, params = {}) =>
    forReader(
      `/api/search/${encodeURIComponent(domain.name)}${route}`,
      'q' in params ? params : { q, written: lang, ...params },
    );

  const results = useData<Results>(path('', { sort, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE }), {
    remember: true,
  });
  const [submitted, setSubmitted] = useState<QueryView & { language: string }>();
  const [typing, setTyping] = useState<{ text: string; problem?: ApiError }>();
  const [waiting, setWaiting] = useState(0);
  const isRefused = results.error?.failure.start !== undefined;
  const isOurs = submitted?.text === q && submitted.language === language;
  const query = isOurs ? submitted : isRefused ? undefined : results.data?.query;
  useLayoutEffect(() => setTyping(undefined), [q]);

  // A second click that comes before the first is answered must build on it.
  const queue = useRef(Promise.resolve());
  const latest = useRef(query);
  useLayoutEffect(() => {
    latest.current = query;
  }, [query]);
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  function enqueue(compose: () => string): void {
    setWaiting((count) => count + 1);
    queue.current = queue.current.then(async () => {
      const text = compose();
      try {
        const view = await api<QueryView>(path('/query', { q: text }));
        if (!isShown.current) return;
        teachNews(domain, latest.current, view, sort);
        latest.current = view;
        setSubmitted({ ...view, language });
        setTyping(undefined);
        // As printed, it names its currency and units, and so means the same to everyone.
        changeAddress({ domain: domain.name, q: view.text, lang: view.text && language, page: undefined });
      } catch (error) {
        setTyping({ text, problem: error as ApiError });
      } finally {
        setWaiting((count) => count - 1);
      }
    });
  }

  return {
    domain,
    address,
    page,
    results,
    query,
    conjuncts: conjunctsOf(query?.tree),
    draft: typing?.text ?? query?.text ?? q,
    problem: typing ? typing.problem : isRefused ? results.error : undefined,
    busy: waiting > 0 || results.loading,
    setDraft: (text) => setTyping({ text }),
    submit: (text) => enqueue(() => text),
    refine: (change) => enqueue(() => conjunction(change(conjunctsOf(latest.current?.tree)), domain.operators)),
    path,
  };
}
