import type { Fields, Money } from '../src/extract/types.ts';
import { MARKETS, type Market } from './markets.ts';
import { Random } from './random.ts';
import type { Topic } from './types.ts';

/** A thing on offer, in no language. Several sites may list it. */
export interface Offer {
  key: string;
  index: number;
  /** What lists are divided by. */
  group: string;
  city: number;
  price: Money;
  /** What it cost before its last cut. */
  formerPrice?: Money;
  fields: Fields;
  /** Fills a title's `{variant}`; a number picks from the wording's `variants`. */
  variant: string | number;
}

type Facts = Pick<Offer, 'group' | 'fields' | 'variant'> & { euros: number; period?: Money['period'] };

const CARS: Record<string, string[]> = {
  Toyota: ['Corolla', 'Yaris', 'RAV4'],
  Volkswagen: ['Golf', 'Polo', 'Passat', 'Tiguan'],
  Ford: ['Focus', 'Fiesta', 'Kuga'],
  BMW: ['X1', 'X3', 'X5'],
  Renault: ['Clio', 'Captur'],
  Honda: ['Civic', 'Accord', 'CR-V'],
};
const MOTORCYCLES: Record<string, string[]> = {
  Honda: ['CB500F', 'Africa Twin'],
  Yamaha: ['MT-07', 'Tracer 9'],
  BMW: ['R 1250 GS', 'F 900 R'],
  Ducati: ['Monster', 'Multistrada'],
};
const LAPTOPS: Record<string, string[]> = {
  Lenovo: ['ThinkPad E', 'IdeaPad Slim '],
  Dell: ['Latitude ', 'Inspiron '],
  Acer: ['Aspire A', 'Swift SF'],
  HP: ['ProBook ', 'Pavilion '],
};
const PROCESSORS = ['Intel Core i5-1335U', 'Intel Core i7-1355U', 'AMD Ryzen 5 7530U', 'AMD Ryzen 7 7730U'];
const FIRM_NAMES = ['Quillon', 'Varnick', 'Ostrell', 'Brimvale', 'Tessaro', 'Nuvrik', 'Halbrin', 'Corvessa', 'Jandor'];
const FIRM_TRADES = ['Logistics', 'Systems', 'Medical', 'Energy', 'Foods', 'Group', 'Digital'];
export const UNITS_IN_SQUARE_METRE: Record<Market['area'], number> = { m2: 1, sqft: 10.76, ping: 0.3025 };
const DAILY_PRICE_CUTS = 0.06;

function vehicle(random: Random, market: Market, models: Record<string, string[]>): Facts {
  const make = random.pick(Object.keys(models));
  const age = random.between(1, 14);
  const mileage = { value: age * random.between(600, 1500) * 10 + random.between(0, 99) * 10, unit: market.distance };
  return {
    group: make,
    euros: random.between(22_000, 42_000) * 0.87 ** age,
    variant: random.pick(['1.2 Active', '1.4 Comfort', '1.6 Style', '2.0 Sport', '1.5 Edition', '1.8 Elegance']),
    fields: { make, model: random.pick(models[make]), year: 2025 - age, mileage },
  };
}

const FACTS: Record<Topic, (random: Random, market: Market) => Facts> = {
  cars(random, market) {
    const car = vehicle(random, market, CARS);
    Object.assign(car.fields, {
      fuel: random.pick(['petrol', 'petrol', 'diesel', 'hybrid']),
      transmission: random.pick(['manual', 'automatic']),
      colour: random.pick(['black', 'white', 'blue', 'red']),
    });
    if (random.chance(0.6)) car.fields.vin = random.code('ABCDEFGHJKLMNPRSTUVWXYZ', 9) + random.code('0123456789', 8);
    return car;
  },
  motorcycles(random, market) {
    const bike = vehicle(random, market, MOTORCYCLES);
    return { ...bike, euros: bike.euros / 3, fields: { ...bike.fields, engine: `${random.between(47, 125) * 10} cc` } };
  },
  homes(random, market) {
    const offer = random.pick(['rent', 'sale']);
    const rooms = random.between(2, 5);
    const metres = rooms * 22 + random.between(0, 35);
    const area = { value: Math.round(metres * UNITS_IN_SQUARE_METRE[market.area]), unit: market.area };
    const type = random.pick(['apartment', 'apartment', 'house']);
    return {
      group: offer,
      euros: metres * (offer === 'rent' ? random.between(90, 190) / 10 : random.between(2200, 5600)),
      period: offer === 'rent' ? 'month' : undefined,
      variant: random.between(0, 99),
      fields: { offer, type, area, [market.counts]: rooms, bathrooms: random.between(1, 2) },
    };
  },
  hotels: (random) => ({
    group: random.pick(['beach', 'town']),
    euros: random.between(55, 240),
    variant: random.pick(FIRM_NAMES),
    fields: { guests: random.between(2, 6), rating: `${random.between(70, 98) / 10}/10` },
  }),
  jobs(random) {
    const employment = random.pick(['full-time', 'full-time', 'part-time', 'temporary']);
    const company = `${random.pick(FIRM_NAMES)} ${random.pick(FIRM_TRADES)}`;
    return {
      group: employment,
      euros: random.between(26_000, 78_000),
      period: 'year',
      variant: random.between(0, 99),
      fields: { company, employment, workplace: random.pick(['remote', 'hybrid', 'on-site']) },
    };
  },
  laptops(random) {
    const brand = random.pick(Object.keys(LAPTOPS));
    const ram = random.pick([8, 16, 32]);
    return {
      group: brand,
      euros: 380 + ram * random.between(18, 40),
      variant: `${random.pick(LAPTOPS[brand])}${random.between(310, 790)}`,
      fields: {
        brand,
        cpu: random.pick(PROCESSORS),
        ram: { value: ram, unit: 'GB' },
        storage: { value: random.pick([256, 512]), unit: 'GB' },
        screen: { value: random.pick([13.3, 14, 15.6]), unit: 'in' },
      },
    };
  },
};

/** The market's offer number `index`, after the price cuts of `daysListed` days. */
export function makeOffer(seed: number, topic: Topic, marketCode: string, index: number, daysListed: number): Offer {
  const market = MARKETS[marketCode];
  const key = `${topic}-${marketCode}-${index}`;
  const random = new Random(seed, key);
  const { euros, period, ...facts } = FACTS[topic](random, market);
  const city = random.between(0, market.cities.length - 1);
  const money = (amount: number): Money => ({
    amount: Math.round(Number(amount.toPrecision(3))),
    currency: market.currency,
    ...(period && { period }),
  });
  const offer: Offer = { ...facts, key, index, city, price: money(euros * market.rate) };
  for (let day = 0; day < daysListed; day++) {
    if (!random.chance(DAILY_PRICE_CUTS)) continue;
    offer.formerPrice = offer.price;
    offer.price = money(offer.price.amount * 0.95);
  }
  return offer;
}
