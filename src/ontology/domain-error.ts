export interface Problem {
  file: string;
  line?: number;
  cause: string;
}

/** A fault in a domain's or a language's files. The message has one `file:line: cause` line for each problem. */
export class DomainError extends Error {
  override readonly name = 'DomainError';
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(({ file, line, cause }) => `${file}${line ? `:${line}` : ''}: ${cause}`).join('\n'));
    this.problems = problems;
  }
}
