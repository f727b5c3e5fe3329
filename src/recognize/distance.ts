export interface Position {
  latitude: number;
  longitude: number;
}

const KM_PER_DEGREE = 111;

/** On a flat map, which is close enough for short distances. */
export function kmBetween(from: Position, to: Position): number {
  const eastward = (from.longitude - to.longitude) * Math.cos((from.latitude * Math.PI) / 180);
  return KM_PER_DEGREE * Math.hypot(from.latitude - to.latitude, eastward);
}
