import type { Role } from '../../recognize/vocabulary.ts';
import type { Draft } from '../assign/candidate.ts';
import type { Choices } from '../assign/choose.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { isNegated } from '../assign/value-features.ts';
import { keyOf, readValues } from '../assign/values.ts';
import { findDescription } from './description.ts';
import { fromText, type Gathered, NAMED } from './evidence.ts';
import { findImage } from './image.ts';
import { findPhones } from './phones.ts';

/** The values of an attribute that is gathered by rule and not chosen by the models. */
export function gatherValues(around: Surroundings, draft: Draft, role: Role, choices: Choices): Gathered[] {
  const { type, role: part } = role.attribute;
  if (type === 'image') return findImage(around, draft, role);
  if (part === 'description') return findDescription(around, draft, role, choices);
  const found = type === 'phone' ? findPhones(around, draft, role) : findAll(around, draft, role);
  return [...new Map(found.map((one) => [keyOf(one.value), one])).values()];
}

function findAll(around: Surroundings, { region }: Draft, role: Role): Gathered[] {
  const { reading } = around;
  return readValues(reading, reading.mentions, role, region.start, region.end)
    .filter(({ start, end, isBare }) => !isBare && around.isOwn(start) && !isNegated(around, start, end))
    .map(({ value, start, end }) => fromText(reading, value, start, end, NAMED));
}
