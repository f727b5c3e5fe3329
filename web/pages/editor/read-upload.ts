import type { PageChoice } from '../../../src/server/routes/editor.ts';

export const PAGE_FILES = '.html,.htm,.xhtml,.txt';

/** As bytes, since the server tells a page's encoding. */
export function readUpload(file: File): Promise<PageChoice> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
