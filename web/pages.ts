import type { ComponentType } from 'preact';
import type { IconName } from './ui/icon.tsx';

export interface PageProps {
  /** What stands in the address for each `:name` of the page's path. */
  params: Record<string, string>;
}

export interface PageEntry {
  path: string;
  load(): Promise<ComponentType<PageProps>>;
  /** Puts the page in the header. `label` is a message's key. */
  nav?: { label: string; icon: IconName };
}

/** The first that matches is shown. */
export const PAGES: PageEntry[] = [
  {
    path: '/',
    nav: { label: 'common.search', icon: 'search' },
    load: async () => (await import('./pages/search/search-page.tsx')).SearchPage,
  },
  { path: '/listings/:id', load: async () => (await import('./pages/listing/listing-page.tsx')).ListingPage },
  // Saved searches
  {
    path: '/saved',
    nav: { label: 'saved.title', icon: 'bell' },
    load: async () => (await import('./pages/saved/saved-page.tsx')).SavedPage,
  },

  // Sources
  {
    path: '/sources',
    nav: { label: 'sources.title', icon: 'globe' },
    load: async () => (await import('./pages/sources/sources-page.tsx')).SourcesPage,
  },

  // Domains
  {
    path: '/domains',
    nav: { label: 'editor.title', icon: 'layers' },
    load: async () => (await import('./pages/editor/domains-page.tsx')).DomainsPage,
  },
  { path: '/domains/:name', load: async () => (await import('./pages/editor/editor-page.tsx')).EditorPage },

  // Labelling
  {
    path: '/label',
    nav: { label: 'label.title', icon: 'tag' },
    load: async () => (await import('./pages/label/queue-page.tsx')).QueuePage,
  },
  { path: '/label/page', load: async () => (await import('./pages/label/sheet-page.tsx')).SheetPage },

  // Profiles
  {
    path: '/profiles',
    nav: { label: 'profiles.title', icon: 'user' },
    load: async () => (await import('./pages/profiles/profiles-page.tsx')).ProfilesPage,
  },
];
