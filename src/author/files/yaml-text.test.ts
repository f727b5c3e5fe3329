import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Data, pathKey, withKeyRenamed, withValue } from './data.ts';
import { yamlText } from './write-yaml.ts';
import { YamlText } from './yaml-text.ts';

const TEXT = `# Boats
name: boats   # plural

attributes:
  # How long
  length: { type: quantity, units: m } # overall
  hull:
    type: term
    terms: [sloop, # one mast
      ketch]
  flag:

# The end
`;
const yaml = new YamlText(TEXT);
const set = (path: string, value?: Data) => yaml.updated(withValue(yaml.data, path.split('.'), value));

test('only the changed entry is written again', () => {
  expect(set('attributes.length.units', ['m', 'cm'])).toBe(TEXT.replace('units: m', 'units: [m, cm]'));
  expect(set('attributes.hull.many', 'true')).toBe(TEXT.replace('ketch]\n', 'ketch]\n    many: true\n'));
  expect(set('attributes.flag.type', 'text')).toBe(TEXT.replace('flag:', 'flag:\n    type: text'));
  expect(set('attributes.flag')).toBe(TEXT.replace('  flag:\n', ''));
  expect(yaml.updated(withKeyRenamed(yaml.data, ['attributes', 'hull'], 'rig'))).toBe(TEXT.replace('hull', 'rig'));
});

test('a comment inside a changed list moves above it', () => {
  expect(set('attributes.hull.terms', ['yawl'])).toContain('    # one mast\n    terms: [yawl]\n');
});

test('the comment that ends an entry can be read and set', () => {
  const path = ['attributes', 'length', 'type'];
  const marked = new YamlText(yaml.updated(yaml.data, new Map([[pathKey(path), '# new']])));
  expect([marked.commentAt(path), marked.commentAt(['name'])]).toEqual(['# new', '# plural']);
  expect(marked.text).toContain('length: # overall');
});

test('an alias keeps its value when its anchor changes', () => {
  const tied = new YamlText('a: &words [x] # why\nb: *words');
  expect(tied.updated({ a: ['y'], b: ['x'] })).toBe('# why\na: [y]\nb: [x]\n');
});

const word = fc.oneof(fc.string({ unit: 'binary', maxLength: 6 }), fc.string({ maxLength: 6 }));
const value = fc.oneof(word, fc.array(word), fc.array(fc.record({ extract: word })), fc.record({ a: word, b: word }));

test('any text is read back as it was written', () => {
  const property = fc.property(word, value, (key, data) => {
    expect(new YamlText(yamlText({ [key]: data }, [key])).data).toEqual({ [key]: data });
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test('any change to a shipped lexicon leaves its other attributes and its comments as they were', () => {
  const lexicon = new YamlText(readFileSync('domains/laptops/lexicon/mul.yaml', 'utf8').trimEnd());
  const [first, ...others] = Object.keys(lexicon.data.attributes);
  const opening = lexicon.text.slice(0, lexicon.text.indexOf(`\n  ${others[0]}:`));
  const keys = fc.constantFrom('keywords', 'frames', 'terms', 'name');
  const property = fc.property(fc.constantFrom(...others, 'new'), keys, value, (name, key, data) => {
    const wanted = withValue(lexicon.data, ['attributes', name, key], data);
    const text = lexicon.updated(wanted);
    expect(new YamlText(text).data).toEqual(wanted);
    expect(text.startsWith(opening), first).toBe(true);
    for (const comment of lexicon.text.match(/(?<=^ *)# .*/gm)!) expect(text).toContain(comment);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
