import { times } from '../random.ts';
import { bullets, type Content, each, escaped, type View } from './view.ts';

const THIS_MONTH = 202506;

/** Endless in both directions. Its `id` is a year and a month: 202506. */
export function calendarPage(view: View): Content | undefined {
  const { ui } = view.site.wording;
  const { id = THIS_MONTH } = view.route;
  const [year, month] = [Math.floor(id / 100), id % 100];
  if (!(month >= 1 && month <= 12)) return undefined;
  const title = `${ui.calendar} ${month}/${year}`;
  const weeks = times(4, (week) => `<tr>${times(7, (day) => `<td>${week * 7 + day + 1}</td>`).join('')}</tr>`);
  return {
    title,
    html: `<h1>${title}</h1><table>${weeks.join('')}</table>
<p>${view.link({ kind: 'calendar', id: month === 1 ? id - 89 : id - 1 }, `« ${ui.previous}`)} |
${view.link({ kind: 'calendar', id: month === 12 ? id + 89 : id + 1 }, `${ui.next} »`)}</p>`,
  };
}

export function partnersPage({ site }: View): Content {
  const title = site.wording.ui.partners;
  const partners = site.world.sites.filter(({ id }) => site.spec.partners.includes(id));
  const links = partners.map(({ url, spec, words }) => `<a href="${url}">${escaped(spec.name)}</a>: ${words.tagline}`);
  return { title, html: `<h1>${title}</h1>${bullets(links)}` };
}

export function legalPage({ site, route }: View): Content | undefined {
  const title = site.wording.legal[(route.id ?? 0) - 1];
  return title
    ? { title, html: `<h1>${title}</h1>${each(site.wording.filler, (text) => `<p>${text}</p>`)}` }
    : undefined;
}

export function missingPage({ site }: View): Content {
  const title = site.wording.ui.missing;
  return { title, html: `<h1>${title}</h1><p>${site.wording.filler[1]}</p>` };
}

export const CAPTCHA_PAGE = `<!doctype html><html lang="en"><title>Just a moment...</title>
<h1>Verify you are human</h1><p>Complete the security check to continue.</p>
<form id="challenge-form" method="post"><div class="g-recaptcha" data-sitekey="sample"></div></form></html>`;

/** Fills the empty page from `/api`, and appends the next page of a list when its button is pressed. */
export const APP_SCRIPT = `const load = async (address) => (await (await fetch('/api' + address)).json()).html;
const app = document.getElementById('app');
load(location.pathname + location.search).then((html) => { app.innerHTML = html; });
app.addEventListener('click', async ({ target }) => {
  if (!target.dataset.more) return;
  const next = document.createElement('div');
  next.innerHTML = await load(target.dataset.more);
  app.querySelector('.results, .l4v').append(...next.querySelector('.results, .l4v').children);
  target.replaceWith(next.querySelector('[data-more]') ?? '');
});`;

export function placeholderPhoto(number: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="hsl(${number % 360} 35% 78%)"/>
<path d="M0 3l1.4-1.6 1 1 .6-.5L4 3z" fill="hsl(${number % 360} 30% 55%)"/></svg>`;
}
