/** What a file of routes is written with. */
import { OpenAPIHono, z } from '@hono/zod-openapi';

const failureSchema = z
  .object({
    error: z.string(),
    start: z.number().optional().describe("Of the fault in a query's text, in UTF-16 code units"),
    end: z.number().optional(),
    suggestion: z.string().optional().describe('The nearest name, to put in place of the fault'),
    problems: z.array(z.object({ file: z.string(), line: z.number().optional(), cause: z.string() })).optional(),
  })
  .openapi('Failure');

export type Failure = z.infer<typeof failureSchema>;

export type Router = OpenAPIHono;

/** Throws the faults of a request, for the API's one error boundary. */
export const router = (): Router =>
  new OpenAPIHono({
    defaultHook(result): void {
      if (!result.success) throw result.error;
    },
  });

interface Json<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

const json = <Schema extends z.ZodType>(schema: Schema, description: string): Json<Schema> => ({
  description,
  content: { 'application/json': { schema } },
});

export const FAILS = { default: json(failureSchema, 'What went wrong') };

/** The `responses` of a route that answers JSON. */
export const answers = <Schema extends z.ZodType>(
  schema: Schema,
  description = 'Done',
): typeof FAILS & { 200: Json<Schema> } => ({ 200: json(schema, description), ...FAILS });

/** The `responses` of a route that answers nothing. */
export const ANSWERS_NOTHING = { 204: { description: 'Done' }, ...FAILS };

/** The `body` of a route that takes JSON. */
export const takes = <Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } => ({
  ...json(schema, ''),
  required: true,
});

/** A parameter that may be given several times. */
export const repeatable = z
  .union([z.string().transform((one) => [one]), z.array(z.string()).max(100)])
  .openapi({ type: 'array', items: { type: 'string' } });

export const flag = z.enum(['true', 'false']).transform((text) => text === 'true');

/** Fits an integer column of either database. */
export const rowId = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);

export const commaList = z
  .string()
  .transform((text) => text.split(',').filter(Boolean))
  .pipe(z.array(z.string()).max(100));

export const languageTag = z
  .string()
  .regex(/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i, 'expected a language tag such as el, zh-Hant or en-US')
  .describe('Such as el, zh-Hant or en-US');
