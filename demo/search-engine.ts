import { answer } from './answer.ts';
import { storyRoute } from './pages/stories.ts';
import type { Site } from './site.ts';
import type { Reply, Route } from './types.ts';

const RESULTS_PER_PAGE = 10;
const SNIPPET_LENGTH = 160;

interface IndexedPage {
  url: string;
  title: string;
  language: string;
  text: string;
}

function indexSite(site: Site): IndexedPage[] {
  const lists = site.spec.paths.list ? site.listGroups().slice(0, 1) : [];
  const routes: Route[] = [
    { kind: 'home' },
    ...(site.spec.paths.article ? [storyRoute(site, 'article', 1)] : []),
    ...lists.map((group): Route => ({ kind: 'list', group })),
  ];
  return routes.map((route) => {
    const url = site.urlOf(route);
    const { body } = answer(site, new URL(url));
    const text = body
      .replace(/<[^>]*>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim();
    return { url, title: /<title>(.*?)</.exec(body)?.[1] ?? '', language: site.language, text };
  });
}

/** A small search engine over a few pages of each site. It speaks SearXNG's JSON at `/search`. */
export class SearchEngine {
  readonly #sites: Site[];
  #pages?: IndexedPage[];

  constructor(sites: Site[]) {
    this.#sites = sites;
  }

  /** Pages that hold at least half of the words, those with most first. */
  search(query: string, language?: string): { url: string; title: string; content: string }[] {
    this.#pages ??= this.#sites.flatMap(indexSite);
    const words = query.toLowerCase().match(/[^\s"]+/g) ?? [];
    const share = (text: string): number =>
      words.filter((word) => text.toLowerCase().includes(word)).length / words.length;
    return this.#pages
      .filter((page) => !language || page.language.split('-')[0] === language.split('-')[0])
      .filter((page) => share(page.text) >= 0.5)
      .map((page) => ({ page, score: share(page.text) + share(page.title) }))
      .sort((a, b) => b.score - a.score)
      .map(({ page: { url, title, text } }) => ({ url, title, content: text.slice(0, SNIPPET_LENGTH) }));
  }

  answer({ pathname, searchParams }: URL): Reply {
    if (pathname !== '/search') return { kind: 'missing', status: 404, body: '<h1>Not found</h1>' };
    const query = searchParams.get('q') ?? '';
    const language = searchParams.get('language') ?? 'all';
    const page = Number(searchParams.get('pageno') ?? 1);
    const found = this.search(query, language === 'all' ? undefined : language);
    const results = found.slice((page - 1) * RESULTS_PER_PAGE, page * RESULTS_PER_PAGE);
    return {
      kind: 'search',
      type: 'application/json',
      body: JSON.stringify({ query, results, unresponsive_engines: [] }),
    };
  }
}
