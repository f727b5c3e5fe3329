import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Models, modelsOf } from '../src/extract/model/models.ts';
import { type LabelledPage, readCorpus } from '../src/learn/corpus.ts';
import { loadReader } from '../src/learn/load-extractor.ts';
import { train } from '../src/learn/train.ts';
import { loadOntology } from '../src/ontology/load.ts';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

/** For each fold, models trained as the shipped ones are, but without its sites. They are kept in the folder `cache`. */
export async function heldOutModels(pages: LabelledPage[], cache: string): Promise<Models[]> {
  const file = join(cache, 'held-out.json');
  if (!existsSync(file)) {
    const all = [...pages, ...readCorpus(join(PACKAGE_ROOT, 'corpus'))];
    const { heldOutWeights } = train(all, await loadReader(await loadOntology()), console.error);
    mkdirSync(cache, { recursive: true });
    writeFileSync(file, JSON.stringify(heldOutWeights));
  }
  return JSON.parse(readFileSync(file, 'utf8')).map(modelsOf);
}
