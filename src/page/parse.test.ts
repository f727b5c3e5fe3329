import fc from 'fast-check';
import { parse } from 'parse5';
import { describe, expect, test } from 'vitest';
import { MAX_DEPTH } from './open-elements.ts';
import { PageError } from './page-error.ts';
import { MAX_ELEMENTS, parseHtml } from './parse.ts';
import { BLOCK, SILENT, TAG, traitsOf } from './tags.ts';
import { attributeKey } from './tree.ts';

/** parse5 adds these where the markup leaves them out. */
const IMPLIED = new Set(['html', 'head', 'body', 'tbody']);

function outline(html) {
  const tree = parseHtml(html);
  const show = (node) => {
    const name = /\w+/.exec(html.slice(tree.source[node]))[0];
    const children = [...tree.parent].flatMap((parent, child) => (parent === node ? [show(child)] : [])).join('');
    return node === 0 || IMPLIED.has(name) ? children : `${name}[${tree.textOf(node).replace(/\s/g, '')}](${children})`;
  };
  return show(0);
}

function standardOutline(html) {
  const textOf = (node) => node.value ?? (node.childNodes ?? []).map(textOf).join('');
  const show = (node) => {
    const children = (node.childNodes ?? []).map(show).join('');
    return !node.tagName || IMPLIED.has(node.tagName) ? children : `${node.tagName}[${textOf(node)}](${children})`;
  };
  return show(parse(`<!doctype html>${html}`));
}

const linesOf = (text) => text.replace(/[\t ]/g, '').split('\n').filter(Boolean);

function standardLines(html) {
  const textOf = (node) => {
    const traits = traitsOf(TAG[node.tagName]);
    const edge = traits & BLOCK ? '\n' : '';
    return node.value ?? edge + (traits & SILENT ? [] : (node.childNodes ?? [])).map(textOf).join('') + edge;
  };
  return linesOf(textOf(parse(`<!doctype html>${html}`)));
}

describe('the tree', () => {
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 }).map((items) => items.join(''));
  const closed = (names, content) =>
    fc.tuple(fc.constantFrom(...names), content).map(([name, inner]) => `<${name}>${inner}</${name}>`);
  const unclosed = (names, content) =>
    fc
      .tuple(fc.constantFrom(...names), content, fc.boolean())
      .map(([name, inner, ends]) => `<${name}>${inner}${ends ? `</${name}>` : ''}`);
  const word = fc.constantFrom('a', 'b', 'c', '<br>', '<img>', '<!-- <p> -->');
  const inline = some(fc.oneof(word, closed(['b', 'span', 'custom'], word), unclosed(['span'], word)));
  const flow = (depth) => {
    if (depth === 0) return inline;
    const inner = flow(depth - 1);
    const rows = some(unclosed(['tr'], some(unclosed(['td', 'th'], inner))));
    return some(
      fc.oneof(
        inline,
        inline.map((text) => `<p>${text}`),
        closed(['p', 'h2'], inline),
        closed(['div', 'section', 'blockquote'], inner),
        closed(['ul', 'ol'], some(unclosed(['li'], inner))),
        closed(['dl'], some(unclosed(['dt', 'dd'], inner))),
        closed(['table'], fc.oneof(rows, some(unclosed(['thead', 'tbody', 'tfoot'], rows)))),
      ),
    );
  };

  test("is parse5's where end tags are left out", () => {
    fc.assert(
      fc.property(flow(3), (html) => {
        expect(outline(html)).toBe(standardOutline(html));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each([
    '<div><span>a</div>b',
    '<span><div>a</span>b</div>c',
    '<h1>a<h2>b</h1>c',
    '<a>a<a>b',
    '<button>a<button>b',
    '<div><table><tr><td>a</div>b</table>c',
    '<li>a<div><li>b',
    '<div/>a',
    '<p>a<hr>b',
    '</div>a</span><b>c',
  ])("is parse5's for %s", (html) => expect(outline(html)).toBe(standardOutline(html)));

  test('is well nested for any soup of tags', () => {
    const names = 'a b p li ul div table tr td svg script select pre sup h1 body template'.split(' ');
    const piece = fc.constantFrom(
      ...names.flatMap((name) => [`<${name}>`, `</${name}>`, `<${name}/>`]),
      'x',
      '1',
      '\n',
      '<',
      '&',
      '<a b="',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        const { size, parent, end, textStart, textEnd } = parseHtml(pieces.join(''));
        for (let node = 1; node < size; node++) {
          expect(parent[node] < node && node < end[node] && end[node] <= end[parent[node]]).toBe(true);
          expect(textStart[node] >= textStart[node - 1] && textStart[node] <= textEnd[node]).toBe(true);
          if (textEnd[node] > textStart[node]) expect(textEnd[node]).toBeLessThanOrEqual(textEnd[parent[node]]);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('holds attributes in any quotes and letter case, the first of a name winning', () => {
    const tree = parseHtml(`<a HREF=/a?b=1&amp;c&copy=2 title='"x"' hidden title="y">`);
    const values = ['href', 'title', 'hidden', 'id'].map((name) => tree.attribute(1, attributeKey(name)));
    expect(values).toEqual(['/a?b=1&c&copy=2', '"x"', '', undefined]);
  });

  test('ends a script only at its own end tag', () => {
    const content = '<b>"</div></scripts>"';
    const tree = parseHtml(`<script>${content}</SCRIPT >after`);
    expect([tree.markup.slice(...tree.rawContent.get(1)), tree.text, tree.size]).toEqual([content, 'after', 2]);
  });

  test("leaves out a drawing's paths, but not the symbol that it refers to", () => {
    const paths = '<path d="M0 0h24v24H0z"/>'.repeat(10);
    expect([...parseHtml(`<svg>${paths}</svg><p>a`).tag]).toEqual([TAG.html, TAG.svg, TAG.p]);
    expect(parseHtml(`<svg>${paths}<use href="#bed"/></svg>`).tag).toContain(TAG.use);
  });
});

describe('visible text', () => {
  test.each([
    ['<p> a \r\n b </p><p>c<br>d', 'a b\nc\nd'],
    ['<b>a</b><i>b</i> <u>c</u>', 'a\tb c'],
    ['<pre>a\r\n b</pre>', 'a\nb'],
    ['a<style>p{}</style><select><option>b</select><template>c</template><textarea>d</textarea>', 'a'],
    ['<template shadowrootmode="open">a</template>', 'a'],
    ['<svg><text>a<p>b', 'b'],
    ['a < b <3 &', 'a < b <3 &'],
    ['a<a href="cut', 'a'],
    ['1&nbsp;000&nbsp&euro; 5&nbsp000 &#8364 &#x1F697; &#128; AT&T &unknown;', '1 000 € 5 000 € 🚗 € AT&T &unknown;'],
    ['Wohn\u00adraum \u200f1\u200d2\u200c3\u2066 \ue001', 'Wohnraum 123'],
    ['👨\u200d👩\u200d👧 ❤\ufe0f\u200d🔥', '👨\u200d👩\u200d👧 ❤\ufe0f\u200d🔥'],
    ['پیش\u200cفروش', 'پیش\u200cفروش'],
    ['990<sup><a>1</a></sup> 5 €<sup>2,3</sup> 19<sup>99</sup> m<sup>2</sup>', '990\t¹ 5 €\t²,³ 19\t99 m\t2'],
  ])('%j reads %j', (html, text) => expect(parseHtml(html).text).toBe(text));

  test.each([
    'a<![CDATA[<b>b',
    '<![CDATA[<p>a]]>b<![CDATA[c]]>d',
    '<svg><path><span>a',
    '<select><option>a<select>b',
    '<select><option>a<input>b',
    '<template><tr><td>a</template>b',
    'a</p>b',
    '<script><!--\nwrite("<script src=a></script><script></script>")\n//--></script>a',
    '<script><!--\nwrite("<script src=a>")\n//--></script>a<script></script>b',
    '<script><!--\nrun()</script>a',
  ])('is what parse5 leaves of %j', (html) => expect(linesOf(parseHtml(html).text)).toEqual(standardLines(html)));

  test("has parse5's lines for any soup of blocks, comments and scripts", () => {
    const names = 'p li ul div h1 h2 dl dd br span body script style textarea'.split(' ');
    const tags = names.flatMap((name) => [`<${name}>`, `</${name}>`]);
    const piece = fc.oneof(
      fc.constantFrom(...tags, '<![CDATA[', '<?', '</ ', '<!-- <p> -->'),
      fc.constantFrom('a', 'é', '&amp;'),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
        const html = pieces.join('');
        expect(linesOf(parseHtml(html).text)).toEqual(standardLines(html));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('each word leads back to its source', () => {
    const word = fc.constantFrom(
      'a',
      'Größe',
      '&euro;5',
      'x&amp;',
      '&#x1F697;',
      '🚗',
      '&copy',
      'R&D',
      '&notit',
      '&fjlig;',
    );
    const gap = fc.constantFrom(' ', '\r\n', '&nbsp;', '<b>', '<i></i>', '<p>', ' <!-- c --> ', '<script>x</script>');
    fc.assert(
      fc.property(fc.array(fc.tuple(word, gap)), (pairs) => {
        const html = pairs.flat().join('');
        const tree = parseHtml(html);
        const spans = [...tree.text.matchAll(/\S+/g)].map(({ 0: text, index }) =>
          tree.sourceSpan(index, index + text.length),
        );
        expect(spans.map((span) => html.slice(...span))).toEqual(pairs.map(([source]) => source));
      }),
      { seed: 1 },
    );
  });
});

describe('limits', () => {
  test('depth', () => {
    expect(parseHtml(`${'<div>'.repeat(MAX_DEPTH)}a`).text).toBe('a');
    expect(() => parseHtml('<div>'.repeat(MAX_DEPTH + 1))).toThrow(
      new PageError('elements are nested more than 4096 deep'),
    );
  });

  test('implied end tags add no depth', () => {
    expect(parseHtml('<li><p>a'.repeat(MAX_DEPTH)).size).toBe(2 * MAX_DEPTH + 1);
  });

  test('elements', () => {
    expect(parseHtml('<br>'.repeat(MAX_ELEMENTS - 1)).size).toBe(MAX_ELEMENTS);
    expect(() => parseHtml('<br>'.repeat(MAX_ELEMENTS))).toThrow(/more than 1,000,000 elements/);
  });
});
