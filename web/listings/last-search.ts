/** The address of the last search in each domain, which a listing's page leads back to. */
export const lastSearch = new Map<string, string>();
