export const siteName = (host: string): string => host.toLowerCase().replace(/^www\d?\./, '');
