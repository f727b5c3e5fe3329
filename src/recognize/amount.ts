import type { Period } from '../ontology/types.ts';
import type { CurrencyContext } from './currency.ts';
import type { Numeral } from './numeral.ts';

/** A number with all that is written around it. A word with two senses, such as "KM", keeps both. */
export interface Amount {
  start: number;
  end: number;
  numberStart: number;
  numeral: Numeral;
  /** With its multiplier applied. */
  value: number;
  multiplier: number;
  currency: string | undefined;
  units: string[];
  /** The roles whose counter follows, as "rooms" follows 3. */
  counters: number[];
  /** A span of time, as in "3 days". */
  duration: string | undefined;
  period: Period | undefined;
  /** It is so much for each square metre, litre or the like. */
  isPerUnit: boolean;
  /** The other end of a range. */
  upper: Amount | undefined;
  lower: Amount | undefined;
}

export interface AmountContext extends CurrencyContext {
  writesDecimalComma: boolean;
}

export const NONE: never[] = [];

/** An amount with nothing read around its number yet. */
export function bareAmount(start: number, numeral: Numeral): Amount {
  return {
    start,
    end: numeral.end,
    numberStart: start,
    numeral,
    value: numeral.value,
    multiplier: 1,
    currency: undefined,
    units: NONE,
    counters: NONE,
    duration: undefined,
    period: undefined,
    isPerUnit: false,
    upper: undefined,
    lower: undefined,
  };
}
