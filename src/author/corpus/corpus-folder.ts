/** A corpus that is being labelled. A page waits as NAME.todo, which training does not read, until it has NAME.json. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { PageInput, PageResult } from '../../extract/types.ts';
import { siteOf } from '../../extract/wrappers/template.ts';
import { type Label, readCorpus, readLabel, siteOfLabel } from '../../learn/corpus.ts';
import { digestOfPage } from '../../store/packed-page.ts';
import { WriteError } from '../errors.ts';
import { writeFiles } from '../files/save.ts';

export interface CorpusEntry {
  /** Its path in the folder, with no ending. */
  id: string;
  site: string;
  isLabelled: boolean;
  /** Of a page that waits: what the extractor took it for, with no records. */
  label: Label & { doubt?: number; source?: string };
}

export interface NewPage {
  input: PageInput;
  page: PageResult;
}

const WAITING = '.todo';
const LABELLED = '.json';
const USUAL_TEST_SHARE = 0.25;

/** From 0 to 1: how unsure the extractor is of the page's domain, or of its values. */
export function doubtOf({ confidence, records }: PageResult): number {
  const values = records.flatMap(({ evidence }) => Object.values(evidence));
  const mean = values.reduce((sum, value) => sum + value.confidence, 0) / values.length;
  return Number((1 - confidence * (values.length > 0 ? mean : 1)).toFixed(3));
}

/** Two hyphens end the site in a file's name. Pages with no address cannot be told apart, so they are one site. */
export const siteNameOf = (page: PageResult): string => siteOf(page).replace(/[^\w.]+/g, '-') || 'files';

export const fileNameOf = ({ input, page }: NewPage): string =>
  `${siteNameOf(page)}--${Buffer.from(digestOfPage(input.bytes, page.encoding), 'base64url').toString('hex').slice(0, 12)}`;

export class CorpusFolder {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Those that wait come first, the most doubtful first. */
  entries(): CorpusEntry[] {
    return this.#ids()
      .map((id) => this.#entry(id))
      .sort((a, b) => +a.isLabelled - +b.isLabelled || (b.label.doubt ?? 0) - (a.label.doubt ?? 0));
  }

  /** An id is looked up, and never made into a path unchecked. */
  find(id: string): CorpusEntry | undefined {
    return this.#ids().includes(id) ? this.#entry(id) : undefined;
  }

  input({ id, label }: CorpusEntry): PageInput {
    const plain = join(this.#folder, `${id}.html`);
    const bytes = existsSync(plain) ? readFileSync(plain) : gunzipSync(readFileSync(`${plain}.gz`));
    return { source: id, url: label.url, declaredEncoding: label.encoding, bytes };
  }

  /** The attributes that a label scores. Where it does not list them, the other labels decide. */
  scored({ id, isLabelled }: CorpusEntry): string[] | undefined {
    const page = isLabelled ? readCorpus(this.#folder).find((one) => one.id === id) : undefined;
    return page?.scored.filter((name) => name !== 'url');
  }

  /** Gives the pages' ids. All of a site's pages go to one of train/ and test/, and a page that is there stays as it is. */
  add(pages: NewPage[], testShare = USUAL_TEST_SHARE): string[] {
    const ids = this.#ids();
    const sides = new Map(ids.map((id) => [siteOfLabel(id), id.startsWith('test/') ? 'test' : 'train']));
    return pages.map((added) => {
      const [site, name] = [siteNameOf(added.page), fileNameOf(added)];
      const known = ids.find((id) => id.endsWith(name));
      if (known) return known;
      const tested = [...sides.values()].filter((side) => side === 'test').length;
      if (!sides.has(site))
        sides.set(site, sides.size > 0 && tested + 0.5 <= testShare * (sides.size + 1) ? 'test' : 'train');
      ids.push(`${sides.get(site)}/${name}`);
      this.#write(ids.at(-1)!, added);
      return ids.at(-1)!;
    });
  }

  save({ id }: CorpusEntry, label: Label): void {
    writeFiles(this.#folder, { [id + LABELLED]: `${JSON.stringify(label, null, 1)}\n` });
    rmSync(join(this.#folder, id + WAITING), { force: true });
  }

  remove({ id }: CorpusEntry): void {
    for (const ending of [LABELLED, WAITING, '.html', '.html.gz'])
      rmSync(join(this.#folder, id + ending), { force: true });
  }

  #write(id: string, { input, page }: NewPage): void {
    try {
      mkdirSync(join(this.#folder, id, '..'), { recursive: true });
      writeFileSync(join(this.#folder, `${id}.html.gz`), gzipSync(input.bytes));
    } catch (error) {
      throw new WriteError(this.#folder, error);
    }
    const { url, source, encoding, language, domain, kind } = page;
    const guess = { url, source, encoding, language, domain, kind, doubt: doubtOf(page) };
    writeFiles(this.#folder, { [id + WAITING]: JSON.stringify(guess) });
  }

  #ids(): string[] {
    if (!existsSync(this.#folder)) return [];
    const files = new Set(readdirSync(this.#folder, { recursive: true, encoding: 'utf8' }));
    const stems = [...files].flatMap((file) => /^(.+)\.html(?:\.gz)?$/.exec(file)?.[1] ?? []);
    return [...new Set(stems)]
      .filter((stem) => files.has(stem + LABELLED) || files.has(stem + WAITING))
      .map((stem) => stem.replaceAll(sep, '/'))
      .sort();
  }

  #entry(id: string): CorpusEntry {
    const isLabelled = existsSync(join(this.#folder, id + LABELLED));
    return {
      id,
      site: siteOfLabel(id),
      isLabelled,
      label: readLabel(join(this.#folder, id + (isLabelled ? LABELLED : WAITING))),
    };
  }
}
