import type { Reading } from '../reading.ts';
import { PAGE_FEATURES } from './features.ts';

const F = PAGE_FEATURES.at;

/** Only a shortfall against another domain counts, so that two domains which overlap do not cancel out. */
export function compareDomains({ knowledge }: Reading, rows: number[][]): void {
  const { domains } = knowledge.ontology;
  rows.forEach((row, index) => {
    rows.forEach((other, otherIndex) => {
      if (otherIndex === index || domains[index].parent === domains[otherIndex].name) return;
      const raise = (feature: number, value: number): void => {
        row[feature] = Math.max(row[feature], value);
      };
      if (domains[otherIndex].parent === domains[index].name) {
        const isNamed = other[F.keywordsInHeading] + other[F.keywordsInRecords] > 0.3;
        raise(F.narrowerFits, isNamed ? other[F.strength] - other[F.schemaType] - other[F.againstLeads] : 0);
        return;
      }
      raise(F.outdoneInKeywords, Math.log((other[F.keywordVariety] + 2) / (row[F.keywordVariety] + 2)));
      raise(F.outdoneInTopics, other[F.keywordsInTopics] - row[F.keywordsInTopics]);
      raise(F.outdoneInTraits, other[F.secondTrait] + other[F.thirdTrait] - row[F.secondTrait] - row[F.thirdTrait]);
      raise(
        F.nearMissOfOther,
        domains[otherIndex].parent
          ? 0
          : other[F.againstLeads] * Math.min(1, other[F.secondTrait] + other[F.schemaRival]),
      );
      raise(F.outdone, other[F.strength] - row[F.strength]);
      raise(F.otherSchemaType, other[F.schemaType] - row[F.schemaType]);
    });
  });
}
