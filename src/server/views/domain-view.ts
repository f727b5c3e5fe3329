import type { Preference, Stereotype } from '../../ontology/preference.ts';
import { OPERATORS } from '../../ontology/query-words.ts';
import type { Attribute } from '../../ontology/types.ts';
import { baseUnitsInFirst } from '../../personalize/scale.ts';
import { type KnownStereotype, preferencesOf } from '../../personalize/stereotypes.ts';
import { printQuery } from '../../query/print-query.ts';
import { searchableAttributes } from '../../query/syntax.ts';
import type { Reader } from './reader.ts';
import type { AttributeView, DomainView, PreferenceView } from './schemas.ts';

const SHOWN_KEYWORDS = 6;

export const stereotypeLabel = ({ id, name }: Stereotype, { wording }: Reader): string =>
  name[wording.language] ?? name.en ?? Object.values(name)[0] ?? id;

export function preferenceView<Wish extends Preference>(preference: Wish, reader: Reader): Wish & PreferenceView {
  const { localizer, wording, ontology } = reader;
  const { value, target } = preference;
  const attribute = reader.attribute(preference.attribute);
  const label = wording.attributeName(attribute);
  if (value !== undefined) return { ...preference, label, text: localizer.text(value, attribute) };
  if (target === undefined) return { ...preference, label };
  return {
    ...preference,
    label,
    text: localizer.formatOnScale(target * baseUnitsInFirst(attribute, ontology), attribute),
  };
}

export function unitOf(
  attribute: Attribute,
  { localizer, wording, settings, ontology }: Reader,
): AttributeView['unit'] {
  if (attribute.type !== 'money' && attribute.type !== 'quantity') return undefined;
  const unit = settings.units.find((one) => attribute.units.includes(one)) ?? attribute.units[0];
  const label = attribute.type === 'money' ? settings.currency : wording.unitName(unit);
  return { label, typed: label, factor: localizer.toUserScale(baseUnitsInFirst(attribute, ontology), attribute) };
}

/** Only the printer knows whether a name needs quotes. */
function typedName({ name }: Attribute, reader: Reader): string {
  const printed = printQuery({ ...reader, condition: { kind: 'has', attribute: name } }, reader.settings.language);
  return printed.replace(reader.wording.operator('has'), '').trim();
}

function attributeView(attribute: Attribute, reader: Reader, preferences: Preference[]): AttributeView {
  const { name, type, many, role, within, cardinality, names, terms } = attribute;
  const { wording, domain } = reader;
  const top = preferences.find((preference) => preference.attribute === name && preference.weight > 0);
  const general = !domain.attributes.includes(attribute);
  return {
    ...{ name, type, many, role, within, general },
    label: wording.attributeName(attribute),
    typed: typedName(attribute, reader),
    prominence: Math.min(1, cardinality.average ?? (general ? 0 : Math.max(0.5, cardinality.min))),
    keywords: wording.keywords(attribute).slice(0, SHOWN_KEYWORDS),
    unit: unitOf(attribute, reader),
    terms:
      type === 'term' && !names && name !== 'language' && terms.length > 0
        ? terms.map(({ id }) => ({ id, label: wording.termName(attribute, id) }))
        : undefined,
    preference: top && preferenceView(top, reader),
  };
}

export function domainView(reader: Reader, stereotype: KnownStereotype | undefined): DomainView {
  const { domain, wording, settings } = reader;
  const preferences = stereotype ? preferencesOf(stereotype) : [];
  return {
    name: domain.name,
    label: wording.domainName,
    attributes: searchableAttributes(domain).map((attribute) => attributeView(attribute, reader, preferences)),
    operators: Object.fromEntries(OPERATORS.map((operator) => [operator, wording.operator(operator)])),
    stereotype: stereotype && { id: stereotype.id, label: stereotypeLabel(stereotype, reader) },
    reader: settings,
    ratesDate: reader.ontology.ratesDate,
  };
}
