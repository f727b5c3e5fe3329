import { IntlMessageFormat } from 'intl-messageformat';

type Messages = Record<string, string>;

const FILES = import.meta.glob<Messages>('../../languages/interface/*.yaml', { import: 'default' });
export const messagesOf = async (language: string): Promise<Messages> =>
  FILES[`../../languages/interface/${language}.yaml`]?.() ?? {};

let current = { language: 'en', messages: {} as Messages, compiled: new Map<string, IntlMessageFormat>() };

/** Fetches a language's messages. The function that it gives makes `t` speak them. */
export async function loadMessages(language: string): Promise<() => void> {
  const [english, own] = await Promise.all([messagesOf('en'), messagesOf(language)]);
  return () => {
    current = { language, messages: { ...english, ...own }, compiled: new Map() };
  };
}

/** The ICU message of a key in languages/interface, with its placeholders filled. */
export function t(key: string, values?: Record<string, string | number | Date>): string {
  const { language, messages, compiled } = current;
  if (!compiled.has(key))
    compiled.set(key, new IntlMessageFormat(messages[key] ?? key, language, {}, { ignoreTag: true }));
  return compiled.get(key)!.format(values) as string;
}
