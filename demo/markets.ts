export interface Market {
  currency: string;
  /** Units of the currency for one euro, roughly. */
  rate: number;
  distance: 'km' | 'mi';
  area: 'm2' | 'sqft' | 'ping';
  /** Whether homes are counted in rooms or in bedrooms. */
  counts: 'rooms' | 'bedrooms';
  cities: string[];
}

const METRIC = { currency: 'EUR', rate: 1, distance: 'km', area: 'm2', counts: 'rooms' } as const;
const IMPERIAL = { distance: 'mi', area: 'sqft', counts: 'bedrooms' } as const;

function cities(names: string): string[] {
  return names.split(', ');
}

export const MARKETS: Record<string, Market> = {
  GB: {
    ...IMPERIAL,
    currency: 'GBP',
    rate: 0.85,
    cities: cities('Leeds, Bristol, Glasgow, Cardiff, Norwich, Sheffield'),
  },
  US: { ...IMPERIAL, currency: 'USD', rate: 1.1, cities: cities('Denver, Tucson, Omaha, Raleigh, Boise, Tampa') },
  AE: { ...IMPERIAL, distance: 'km', currency: 'AED', rate: 4, cities: cities('Dubai, Abu Dhabi, Sharjah, Ajman') },
  DE: { ...METRIC, cities: cities('Berlin, München, Köln, Hamburg, Leipzig, Düsseldorf') },
  FR: { ...METRIC, cities: cities('Lyon, Nantes, Toulouse, Lille, Bordeaux, Orléans') },
  ES: { ...METRIC, counts: 'bedrooms', cities: cities('Madrid, Sevilla, Málaga, Valencia, Bilbao, Zaragoza') },
  IT: { ...METRIC, cities: cities('Torino, Bologna, Napoli, Firenze, Padova, Bari') },
  NL: { ...METRIC, cities: cities('Utrecht, Groningen, Eindhoven, Rotterdam, Zwolle, Breda') },
  PL: { ...METRIC, currency: 'PLN', rate: 4.3, cities: cities('Kraków, Łódź, Gdańsk, Poznań, Wrocław, Lublin') },
  SE: { ...METRIC, currency: 'SEK', rate: 11, cities: cities('Uppsala, Malmö, Örebro, Umeå, Linköping, Göteborg') },
  BR: {
    ...METRIC,
    currency: 'BRL',
    rate: 6,
    counts: 'bedrooms',
    cities: cities('Curitiba, Recife, Goiânia, Campinas, Fortaleza, Niterói'),
  },
  TR: { ...METRIC, currency: 'TRY', rate: 40, cities: cities('İzmir, Ankara, Bursa, Antalya, Eskişehir, Konya') },
  JP: { ...METRIC, currency: 'JPY', rate: 160, cities: cities('横浜市, 大阪市, 名古屋市, 札幌市, 福岡市, 仙台市') },
  TW: {
    ...METRIC,
    currency: 'TWD',
    rate: 35,
    area: 'ping',
    counts: 'bedrooms',
    cities: cities('台北市, 台中市, 高雄市, 台南市, 新竹市'),
  },
};
