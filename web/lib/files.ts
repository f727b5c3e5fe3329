export const PAGE_FILES = '.html,.htm,.xhtml,.mhtml,.mht,.gz,.txt';

/** A file's very bytes, so that the server tells its encoding. */
export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
