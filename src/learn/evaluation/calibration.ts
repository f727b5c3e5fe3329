const BANDS = 10;

export interface Band {
  from: number;
  to: number;
  fields: number;
  /** The mean confidence of its fields, and the share of them that were right. */
  confidence: number;
  right: number;
}

export interface Calibration {
  bands: Band[];
  /** The mean gap between a band's confidence and its share right. Null where no field was given. */
  expectedError: number | null;
}

export interface Claim {
  confidence: number;
  isRight: boolean;
  weight: number;
}

export function calibrate(claims: Claim[]): Calibration {
  const sums = Array.from({ length: BANDS }, () => ({ fields: 0, weight: 0, confidence: 0, right: 0 }));
  for (const { confidence, isRight, weight } of claims) {
    const sum = sums[Math.min(BANDS - 1, Math.floor(confidence * BANDS))];
    sum.fields++;
    sum.weight += weight;
    sum.confidence += weight * confidence;
    if (isRight) sum.right += weight;
  }
  const total = sums.reduce((all, { weight }) => all + weight, 0);
  const gap = sums.reduce((all, { confidence, right }) => all + Math.abs(confidence - right), 0);
  const bands = sums.flatMap(({ fields, weight, confidence, right }, index) =>
    fields === 0
      ? []
      : {
          from: index / BANDS,
          to: (index + 1) / BANDS,
          fields,
          confidence: confidence / weight,
          right: right / weight,
        },
  );
  return { bands, expectedError: total > 0 ? gap / total : null };
}
