import type { SiteSpec } from './types.ts';

type Own = Pick<SiteSpec, 'id' | 'name' | 'topic' | 'wording' | 'layout' | 'paths'> & Partial<SiteSpec>;

const site = (own: Own): SiteSpec => ({
  ...{ market: 'DE', encoding: 'utf-8', size: 30, pageSize: 12, paging: 'numbers', partners: [], lookalikes: true },
  ...own,
});

/** Sites that offer the same cars, homes and laptops in other languages, currencies and units. All are invented. */
export const RESALE_SITES: SiteSpec[] = [
  site({
    ...{ id: 'autohain', name: 'Autohain Lindenau', topic: 'cars', wording: 'de', layout: 'cards' },
    paths: { list: '/gebrauchtwagen[/{group}]?seite={page}', detail: '/fahrzeug/{slug}-{id}' },
  }),
  site({
    ...{ id: 'ferrywheel', name: 'Ferrywheel Imports', topic: 'cars', wording: 'en', layout: 'rows', audience: 'GB' },
    paths: { list: '/used-cars?page={page}', detail: '/car/{id}' },
  }),
  site({
    ...{ id: 'rhenauto', name: 'Rhénauto', topic: 'cars', wording: 'fr', layout: 'table', hidesCodes: true },
    paths: { list: '/voitures-occasion?page={page}', detail: '/annonce/{id}' },
  }),
  site({
    ...{ id: 'expatpost', name: 'The Expat Post', topic: 'cars', wording: 'en', layout: 'classifieds' },
    paths: { list: '/ads/motors[{page}].htm' },
  }),
  site({
    ...{ id: 'wohnwinkel', name: 'Wohnwinkel', topic: 'homes', wording: 'de', layout: 'cards' },
    paths: { list: '/immobilien[/{group}]?seite={page}', detail: '/expose/{id}' },
  }),
  site({
    ...{ id: 'farhaven', name: 'Farhaven Relocation', topic: 'homes', wording: 'en', layout: 'rows', audience: 'GB' },
    paths: { list: '/properties?page={page}', detail: '/property/{id}-{slug}' },
  }),
  site({
    ...{ id: 'mudanzia', name: 'Mudanzia', topic: 'homes', wording: 'es', layout: 'table', audience: 'ES' },
    paths: { list: '/viviendas/[pagina-{page}/]', detail: '/inmueble/{id}/' },
  }),
  site({
    ...{ id: 'rechnerei', name: 'Rechnerei Nord', topic: 'laptops', wording: 'de', layout: 'cards' },
    paths: { list: '/notebooks?seite={page}', detail: '/artikel/{slug}-{id}' },
  }),
  site({
    ...{ id: 'bytequay', name: 'Bytequay', topic: 'laptops', wording: 'en', layout: 'rows', audience: 'GB' },
    paths: { list: '/laptops?page={page}', detail: '/p/{slug}/{id}' },
  }),
  site({
    ...{ id: 'lapnook', name: 'Lapnook', topic: 'laptops', wording: 'en', layout: 'table', hidesCodes: true },
    paths: { list: '/laptops?page={page}', detail: '/item/{id}' },
  }),
];
