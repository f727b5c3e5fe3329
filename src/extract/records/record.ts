import type { Page } from '../../page/page.ts';
import type { Candidate, Draft } from '../assign/candidate.ts';
import type { Choices } from '../assign/choose.ts';
import { isChosen } from '../assign/drafts.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import type { ExtractedRecord, Money } from '../types.ts';
import { evidenceOf, type Gathered } from './evidence.ts';
import { gatherValues } from './gathered.ts';
import type { Locations } from './locations.ts';

export interface Finished {
  record: ExtractedRecord;
  choices: Choices;
  /** The values of its many-valued fields, each with its own evidence. */
  gathered: (Gathered & { name: string })[];
}

/** Writes out a record's chosen and gathered values in the order of its domain's attributes. */
export function makeRecord(
  around: Surroundings,
  draft: Draft,
  choices: Choices,
  url: string | undefined,
  locations: Locations,
  explain?: (one: Candidate) => string[],
): Finished {
  const { reading } = around;
  const { page } = reading;
  const record: ExtractedRecord = { url, fields: {}, evidence: {} };
  const listed: Finished['gathered'] = [];
  for (const role of around.roles) {
    const { name, many, type } = role.attribute;
    if (!isChosen(role) && !choices.has(name)) {
      const gathered = gatherValues(around, draft, role, choices);
      if (gathered.length === 0) continue;
      record.fields[name] = many ? gathered.map(({ value }) => value) : gathered[0].value;
      record.evidence[name] = gathered[0].evidence;
      if (many) listed.push(...gathered.map((one) => ({ name, ...one })));
      continue;
    }
    const choice = choices.get(name);
    const location = choice && type === 'place' ? locations.of(choice, choices) : undefined;
    const chosen = type === 'place' ? location?.candidate : choice;
    if (!chosen) continue;
    record.fields[name] = type === 'money' ? settlePeriod(chosen, choices, page) : chosen.value;
    record.evidence[name] = evidenceOf(reading, chosen);
    if (explain) record.evidence[name].reasons = explain(chosen);
    if (location?.place) record.fields.place ??= location.place;
  }
  return { record, choices, gathered: listed };
}

/** Only an amount that recurs keeps a period, and one that is known to recur gets its country's usual one. */
function settlePeriod(
  { role, value }: Candidate,
  choices: Choices,
  { country, countryIsCertain, language }: Page,
): Money {
  const { recurs, usualPeriod } = role.attribute;
  const money = value as Money;
  const kind = typeof recurs === 'object' ? choices.get(recurs.attribute) : undefined;
  if (recurs === true || (recurs && kind?.value === recurs.value)) {
    // English alone does not tell where a page is from.
    const period =
      money.period || !country || (!countryIsCertain && language === 'en')
        ? undefined
        : (usualPeriod?.[country.code] ?? usualPeriod?.default);
    return period ? Object.assign({}, money, { period, assumed: [...(money.assumed ?? []), 'period'] }) : money;
  }
  if (!money.period || (recurs && !kind)) return money;
  const { period: _period, ...once } = money;
  return once;
}
