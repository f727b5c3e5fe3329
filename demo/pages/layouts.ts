import type { Ad } from '../ad.ts';
import type { Layout } from '../types.ts';
import { bullets, each, escaped, type View } from './view.ts';

export interface FrameParts {
  brand: string;
  menu: string[];
  search: string;
  trail: string[];
  main: string;
  sidebar: string;
  footer: string[];
  copyright: string;
  cookies: string;
}

/** How one era writes a page, a list and a listing. */
export interface Markup {
  doctype: string;
  frame(parts: FrameParts): string;
  list(view: View, ads: Ad[]): string;
  detail(view: View, ad: Ad): string;
}

function photo(ad: Ad, width: number): string {
  return `<img src="/photos/${ad.number}.svg" alt="${escaped(ad.title)}" width="${width}" height="${width * 0.75}">`;
}

function price(ad: Ad): string {
  return `${ad.formerPrice ? `<del>${ad.formerPrice}</del> ` : ''}<strong>${ad.price}</strong>`;
}

/** A second amount beside the price, as dealers show. */
function instalment({ site }: View, { offer }: Ad): string {
  if (site.spec.topic !== 'cars') return '';
  return `${site.words.labels.finance} ${site.currency.format(offer.price.amount / 52)} ${site.wording.ui.month}`;
}

function factTable(view: View, ad: Ad): string {
  const rows = each(ad.facts, ({ label, text }) => `<tr><td><b>${label}:</b></td><td>${escaped(text)}</td></tr>`);
  return `<h1>${escaped(ad.title)}</h1>${photo(ad, 320)}<table cellpadding="3">
<tr><td><b>${view.site.words.labels.price}:</b></td><td><font color="#b00000">${price(ad)}</font></td></tr>${rows}</table>
<p>${ad.description}</p>`;
}

const cards: Markup = {
  doctype: '<!doctype html>',
  frame: (parts) => `<header class="site-header"><div class="logo">${parts.brand}</div>
<nav class="main-nav">${bullets(parts.menu)}</nav>${parts.search}</header>
<nav class="breadcrumb"><ol>${each(parts.trail, (step) => `<li>${step}</li>`)}</ol></nav>
<div class="columns"><main>${parts.main}</main><aside class="sidebar">${parts.sidebar}</aside></div>
<footer class="site-footer">${bullets(parts.footer)}<p>${parts.copyright}</p></footer>
<div class="cookie-banner">${parts.cookies} <button>OK</button></div>`,
  list: (view, ads) =>
    `<div class="results">${each(
      ads,
      (ad) => `<article class="card">${photo(ad, 240)}
${ad.offer.index % 9 === 0 ? `<span class="badge">${view.site.wording.ui.featured}</span>` : ''}
<h3 class="card-title">${view.link(ad.route, ad.title)}</h3><p class="price">${price(ad)}</p>
<small class="finance">${instalment(view, ad)}</small>${bullets(
        ad.listFacts.map(({ brief }) => escaped(brief)),
        'specs',
      )}</article>`,
    )}</div>`,
  detail: (view, ad) => `<h1>${escaped(ad.title)}</h1><figure class="gallery">${photo(ad, 480)}</figure>
<p class="price">${price(ad)}</p><small class="finance">${instalment(view, ad)}</small>
<dl class="specs">${each(ad.facts, ({ label, text }) => `<dt>${label}</dt><dd>${escaped(text)}</dd>`)}</dl>
<section class="description"><p>${ad.description}</p></section>`,
};

const rows: Markup = {
  doctype: '<!DOCTYPE html>',
  frame: (parts) => `<div id="root"><div class="x1k9 q7"><div class="zz4">${parts.brand}</div>
<div class="m2p">${parts.menu.join(' ')}</div>${parts.search}</div><div class="t0c">${parts.trail.join(' <span>/</span> ')}</div>
<div class="w8e"><div class="h3s">${parts.sidebar}</div><div class="u5n">${parts.main}</div></div>
<div class="f6b q7">${parts.footer.join(' · ')}<div>${parts.copyright}</div><div>${parts.cookies}</div></div></div>`,
  list: (view, ads) =>
    `<div class="l4v">${each(
      ads,
      (ad) => `<div class="r9d"><a href="${view.href(ad.route)}">${photo(ad, 160)}</a><div class="b2y">
<div class="e7t">${view.link(ad.route, ad.title)}</div><div class="g1a">${ad.listFacts.map(({ brief }) => `<span>${escaped(brief)}</span>`).join(' · ')}</div>
<div class="n8o">${ad.description}</div></div><div class="c3j">${price(ad)}</div></div>`,
    )}</div>`,
  detail: (
    _,
    ad,
  ) => `<div class="d5w">${photo(ad, 480)}<h1 class="e7t">${escaped(ad.title)}</h1><div class="c3j">${price(ad)}</div>
<div class="k0i">${each(ad.facts, ({ label, text }) => `<div class="p6r"><div>${label}</div><div>${escaped(text)}</div></div>`)}</div>
<div class="n8o">${ad.description}</div></div>`,
};

const table: Markup = {
  doctype: '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">',
  frame: (parts) => `<table width="960" align="center" cellspacing="0" cellpadding="6">
<tr><td colspan="2" id="header" bgcolor="#dde6f0"><font size="5">${parts.brand}</font>${parts.search}</td></tr>
<tr><td width="190" valign="top" id="menu" bgcolor="#f2f2f2">${parts.menu.join('<br>')}<hr>${parts.sidebar}</td>
<td valign="top" id="content"><div id="path">${parts.trail.join(' &gt; ')}</div>${parts.main}</td></tr>
<tr><td colspan="2" id="footer" align="center"><small>${parts.footer.join(' | ')}<br>${parts.copyright}</small></td></tr></table>`,
  list(view, ads) {
    const { words, wording } = view.site;
    const head = each(ads[0]?.listFacts ?? [], ({ label }) => `<th>${label}</th>`);
    return `<table width="100%" border="1" cellspacing="0" cellpadding="4"><tr><th>&nbsp;</th>${head}<th>${words.labels.price}</th><th></th></tr>${each(
      ads,
      (ad, index) => `<tr class="${index % 2 ? 'odd' : 'even'}"><td>${view.link(ad.route, ad.title)}</td>
${each(ad.listFacts, ({ text }) => `<td>${escaped(text)}</td>`)}<td align="right">${price(ad)}</td>
<td>${view.has('detail') ? view.link(ad.route, wording.ui.details) : ''}</td></tr>`,
    )}</table>`;
  },
  detail: factTable,
};

const classifieds: Markup = {
  doctype: '',
  frame: (parts) => `<CENTER><FONT SIZE=6 FACE="Times">${parts.brand}</FONT><BR>[ ${parts.menu.join(' | ')} ]</CENTER>
<HR><FONT SIZE=2>${parts.trail.join(' : ')}</FONT>${parts.main}<HR>${parts.sidebar}
<CENTER><FONT SIZE=1>${parts.footer.join(' - ')}<BR>${parts.copyright}</FONT></CENTER>`,
  list: (view, ads) =>
    each(
      ads,
      (
        ad,
      ) => `<HR WIDTH="80%"><P><B>${view.link(ad.route, ad.title)}</B>, ${ad.listFacts.map(({ brief }) => escaped(brief)).join(', ')}.
${ad.description} ${ad.price}.\n`,
    ),
  detail: factTable,
};

export const MARKUP: Record<Layout, Markup> = { cards, rows, table, classifieds };

export const STYLE_SHEET = `body{font:15px/1.5 system-ui,sans-serif;max-width:1100px;margin:auto;color:#222}a{color:#1552a0}
.site-header,.x1k9,.columns,.w8e,.r9d,.p6r,nav ul,nav ol,footer ul{display:flex;gap:1em;flex-wrap:wrap;list-style:none}
main,.u5n,.b2y{flex:1}.sidebar,.h3s{width:220px}.logo,.zz4{font-size:1.6em;font-weight:700}.m2p a{margin:.5em}
.results{display:grid;grid-template-columns:repeat(auto-fill,250px);gap:1em}.card,.r9d{border:1px solid #ddd;padding:4px}`;
