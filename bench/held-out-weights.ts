import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Models, modelsOf } from '../src/extract/model/models.ts';
import { type LabelledPage, readCorpus } from '../src/learn/corpus.ts';
import { loadReader } from '../src/learn/load-extractor.ts';
import { type Training, train } from '../src/learn/train.ts';
import { loadOntology } from '../src/ontology/load.ts';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

/** For each fold, models trained as the shipped ones are, but without its sites. They are kept in the folder `cache`. */
export async function heldOutModels(pages: LabelledPage[], cache: string): Promise<Models[]> {
  const file = join(cache, 'held-out.json');
  if (!existsSync(file)) keep(file, (await trainOn(pages)).heldOutWeights);
  return JSON.parse(readFileSync(file, 'utf8')).map(modelsOf);
}

/** A file of weights trained on these pages and the repository's own. */
export async function weightsFrom(pages: LabelledPage[], file: string): Promise<string> {
  if (!existsSync(file)) keep(file, (await trainOn(pages)).weights);
  return file;
}

async function trainOn(pages: LabelledPage[]): Promise<Training> {
  const all = [...pages, ...readCorpus(join(PACKAGE_ROOT, 'corpus'))];
  return train(all, await loadReader(await loadOntology()), console.error);
}

function keep(file: string, content: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(content));
}
