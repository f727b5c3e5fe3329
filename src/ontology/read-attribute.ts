import { dirname } from 'node:path';
import type { OwnType } from '../plugins/own-type.ts';
import { YAML_EXTENSION } from './files.ts';
import { type TermTree, termTreeSchema, type WrittenDomain } from './schema.ts';
import {
  ATTRIBUTE_TYPES,
  type Attribute,
  type AttributeType,
  type Cardinality,
  type Term,
  TYPES_BY_KEY,
  type Unit,
} from './types.ts';
import type { YamlFile } from './yaml-file.ts';

type DomainFile = YamlFile<WrittenDomain>;

/** An attribute takes up to three of a table's columns, and PostgreSQL has 1,600. */
const MAX_ATTRIBUTES = 250;

/** Lays the keys written for an attribute over those of the attribute that it inherits or is `like`. */
export function readAttribute(
  file: DomainFile,
  name: string,
  base: Attribute | undefined,
  valueTypes: Map<string, OwnType>,
): Attribute {
  const { like: _like, type: written, cardinality, terms, recurs, ...plain } = file.data.attributes?.[name] ?? {};
  const ownType = written === undefined ? base?.ownType : valueTypes.get(written);
  const type = ownType?.storedAs ?? builtInType(file, name, written ?? base?.type);
  const many = plain.many ?? base?.many ?? false;
  const inherited: Cardinality = base?.cardinality ?? { min: 0, max: 1 };
  const defaultMax = many && !base?.many ? null : inherited.max;
  const attribute: Attribute = {
    units: [],
    terms: [],
    names: false,
    shared: false,
    markup: [],
    markupRivals: [],
    ...base,
    ...plain,
    name,
    type,
    many,
    cardinality: { ...inherited, max: defaultMax },
  };
  if (ownType) attribute.ownType = ownType;
  else delete attribute.ownType;
  if (cardinality) {
    const { min = inherited.min, max = defaultMax, average } = cardinality;
    attribute.cardinality = { min, max: max === '*' ? null : max, ...(average !== undefined && { average }) };
  }
  if (recurs) attribute.recurs = recurs;
  if (recurs === false) delete attribute.recurs;
  if (terms !== undefined) attribute.terms = readTerms(file, attribute, terms);
  return attribute;
}

function builtInType(file: DomainFile, name: string, type: string | undefined): AttributeType {
  if (type === undefined) file.fail(['attributes', name], 'needs a "type" or a "like"');
  const plugin = `If "${type}" is a plug-in's type, load that with --plugin FILE or POLYGLEAN_PLUGINS`;
  return (
    ATTRIBUTE_TYPES.find((known) => known === type) ??
    file.fail(['attributes', name, 'type'], `expected one of ${ATTRIBUTE_TYPES.join(', ')}. ${plugin}`)
  );
}

function readTerms(file: DomainFile, { name, within }: Attribute, written: TermTree): Term[] {
  const keys = ['attributes', name, 'terms'];
  const isFileName = typeof written === 'string' && YAML_EXTENSION.test(written);
  const tree = isFileName ? file.include(keys, dirname(file.path), written, termTreeSchema).data : written;
  const terms = new Map<string, Term>();
  const add = (id: string, parent: string | undefined): void => {
    if (id === '' || (within && parent === undefined)) return;
    if (!within && id === parent) file.report(keys, `"${id}" stands under itself`);
    terms.set(`${parent}\n${id}`, parent === undefined ? { id } : { id, parent });
  };
  const walk = (node: TermTree, parent: string | undefined): void => {
    if (typeof node === 'string') add(node, parent);
    else if (Array.isArray(node)) for (const item of node) walk(item, parent);
    else {
      for (const [id, narrower] of Object.entries(node)) {
        add(id, parent);
        walk(narrower, id);
      }
    }
  };
  walk(tree, undefined);
  return [...terms.values()];
}

/** Throws unless each of the names can be a key of a record and a column of a table. */
export function checkNames(file: DomainFile, names: string[]): void {
  if (names.length === 0) file.fail(['attributes'], 'a domain needs at least one attribute');
  if (names.length > MAX_ATTRIBUTES)
    file.fail(['attributes'], `a domain may have ${MAX_ATTRIBUTES} attributes at most`);
  for (const name of names) {
    const first = names.find((other) => other.toLowerCase() === name.toLowerCase());
    if (first !== name) file.report(['attributes', name], `differs from "${first}" only in letter case`);
    if (name in Object.prototype)
      file.report(
        ['attributes', name],
        'every JavaScript object has a key of this name. Choose another, and give this one as its "name" in a lexicon',
      );
  }
  file.throwProblems();
}

/** Reports what is wrong with an attribute as a whole, or with its ties to the domain's others. */
export function checkAttribute(
  file: DomainFile,
  attribute: Attribute,
  all: Attribute[],
  units: Record<string, Unit>,
): void {
  const report = (key: string, cause: string): void => file.report(['attributes', attribute.name, key], cause);
  const { type, range, recurs, within, role, terms } = attribute;
  const written = file.data.attributes?.[attribute.name] ?? {};
  for (const [key, types] of Object.entries(TYPES_BY_KEY)) {
    if (key in written && !types.includes(type))
      report(key, `applies only to the type ${types.join(' or ')}, not to ${type}`);
  }

  const { min, average = min } = attribute.cardinality;
  if (min > average || average > (attribute.cardinality.max ?? Infinity))
    report('cardinality', 'needs min ≤ average ≤ max');
  if (range && range[0] > range[1]) report('range', 'the lowest value comes first');
  if (role && all.find((other) => other.role === role) !== attribute)
    report('role', `another attribute is the ${role} already`);
  if (type === 'term' && terms.length === 0 && !attribute.names)
    report('terms', 'a term attribute needs terms, or "names: true"');
  if (type === 'quantity' && attribute.units.length === 0) report('units', 'a quantity needs at least one unit');

  const unknownUnit = attribute.units.find((unit) => !Object.hasOwn(units, unit));
  if (unknownUnit) report('units', `unknown unit "${unknownUnit}"; the units are ${Object.keys(units).join(', ')}`);
  else if (new Set(attribute.units.map((unit) => units[unit]?.dimension)).size > 1)
    report('units', 'these units do not convert into each other');

  const termsOf = (name: string): Set<string> | undefined => {
    const other = all.find((candidate) => candidate.name === name && candidate !== attribute);
    return other?.type === 'term' ? new Set(other.terms.map(({ id }) => id)) : undefined;
  };
  if (typeof recurs === 'object' && !termsOf(recurs.attribute)?.has(recurs.value)) {
    report('recurs', `the domain has no term attribute "${recurs.attribute}" with the term "${recurs.value}"`);
  }
  if (!within) return;
  const owners = termsOf(within);
  if (!owners)
    file.fail(['attributes', attribute.name, 'within'], `the domain has no other term attribute "${within}"`);
  const ids = new Set(terms.map(({ id }) => id));
  for (const parent of new Set(terms.map((term) => term.parent ?? ''))) {
    if (!owners.has(parent) && !ids.has(parent)) report('terms', `"${parent}" is not a term of "${within}"`);
  }
}
