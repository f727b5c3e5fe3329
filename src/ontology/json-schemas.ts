import { z } from 'zod';
import { domainSchema, languageSchema, lexiconSchema, stereotypesSchema } from './schema.ts';

const TITLED = {
  domain: { schema: domainSchema, title: "A Polyglean domain's domain.yaml" },
  lexicon: { schema: lexiconSchema, title: "A Polyglean domain's words in one language" },
  stereotypes: { schema: stereotypesSchema, title: 'What kinds of users prefer in a Polyglean domain' },
  language: {
    schema: languageSchema,
    title: "A language's numbers, units and page wording, for all Polyglean domains",
  },
};

/** An editor's YAML parser gives types to scalars, which the loader reads as text. */
const SCALAR = ['string', 'number', 'boolean'];

/** JSON Schemas for editors, by file name. They check shapes; the loader also checks references and patterns. */
export function jsonSchemas(): Map<string, unknown> {
  const override = ({ jsonSchema }: { jsonSchema: Record<string, unknown> }): void => {
    const items = jsonSchema.items as { minLength?: number } | undefined;
    if (jsonSchema.type === 'string' && !jsonSchema.enum && !jsonSchema.const && !jsonSchema.pattern)
      jsonSchema.type = SCALAR;
    // One word may stand for a list of one.
    else if (jsonSchema.type === 'array' && items?.minLength) jsonSchema.type = ['array', 'null', ...SCALAR];
    else if (jsonSchema.type === 'object' && !jsonSchema.required) jsonSchema.type = ['object', 'null'];
    // Editors' patterns often lack Unicode classes.
    delete jsonSchema.propertyNames;
    if (String(jsonSchema.pattern).includes('\\p{')) delete jsonSchema.pattern;
  };
  return new Map(
    Object.entries(TITLED).map(([name, { schema, title }]) => [
      `${name}.schema.json`,
      { title, description: 'See docs/domains.md.', ...z.toJSONSchema(schema, { target: 'draft-7', override }) },
    ]),
  );
}
