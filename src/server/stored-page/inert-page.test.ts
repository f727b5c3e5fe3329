import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { inertPage } from './inert-page.ts';
import { highlighted } from './markings.ts';

function* nodesOf(node) {
  yield node;
  for (const child of node.childNodes ?? []) yield* nodesOf(child);
}
const textOf = (node) => [...nodesOf(node)].map(({ value }) => value ?? '').join('');
const attributeOf = (node, name) => node.attrs?.find((one) => one.name === name)?.value;

function marked(html, ...values) {
  const highlights = values.map((value, name) => {
    const start = html.indexOf(value);
    return { name: `${name}`, label: `label ${name}`, span: [start, start + value.length] };
  });
  const nodes = [...nodesOf(parse(inertPage(html, 'en', highlighted(highlights))))];
  return values.map((_, name) =>
    nodes
      .filter((node) => attributeOf(node, 'title') === `label ${name}`)
      .map(textOf)
      .join(''),
  );
}

test('marks each value where it stands', () => {
  const html = '<h1>Kia Rio &amp; more, 2019</h1><p>Only <b>9&nbsp;500</b> € today';
  expect(marked(html, 'Kia Rio &amp; more, 2019', 'Rio', '9&nbsp;500</b> €')).toEqual([
    'Kia Rio & more, 2019',
    'Rio',
    '9\u00a0500 €',
  ]);
});

test('marks the element of a value that an attribute holds', () => {
  expect(marked('<p>Posted <time datetime="2025-03-01">on Saturday</time>', '2025-03-01')).toEqual(['on Saturday']);
});

test('leaves nothing that runs, loads or leads anywhere, whatever the markup', () => {
  const pieces = [
    ...'script style svg math noscript textarea title iframe template form select table xmp a p'
      .split(' ')
      .flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag}/>`]),
    ...[
      '<a href="https://a.example" onclick="a()" class=\'"><img src=a>\'>',
      '<img src=a onerror=a()>',
      '<base href=a>',
    ],
    ...[
      '<link rel=preconnect href=//a.example>',
      '<meta http-equiv=refresh content=0>',
      '<body onload=a() background=a>',
    ],
    ...['<!--', '-->', '<![CDATA[', ']]>', '&lt;script&gt;', '<', '"', 'text', '<plaintext>', '<foreignObject>'],
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...pieces), { maxLength: 25 }),
      fc.nat(60),
      fc.nat(60),
      (parts, start, length) => {
        const page = inertPage(
          parts.join(''),
          '"><script>',
          highlighted([{ name: '">', label: '"><img>', span: [start, start + length] }]),
        );
        for (const { tagName, attrs = [] } of nodesOf(parse(page))) {
          expect(tagName ?? '').not.toMatch(/^(script|img|link|base|iframe|form|svg|math|plaintext)$/);
          for (const { name } of attrs) expect(name).toMatch(/^(class|id|title|lang|dir|charset|data-polyglean)$/);
        }
      },
    ),
    { seed: 5, numRuns: 1500 },
  );
});
