/** Makes the one schema, written once, behave in PostgreSQL as it does in SQLite. */
import { hash } from 'node:crypto';
import {
  type ColumnDefinitionNode,
  type CreateTableNode,
  DataTypeNode,
  type IdentifierNode,
  PostgresQueryCompiler,
  RawNode,
} from 'kysely';

/** PostgreSQL cuts longer names short without an error, which would make two of them one. */
const MAX_NAME_BYTES = 63;
const HASH_LENGTH = 16;

const COLUMN_TYPES: Record<string, string> = {
  // Orders by bytes, whatever the server's locale.
  text: 'text collate "C"',
  integer: 'bigint',
  real: 'double precision',
  blob: 'bytea',
};

/** The names that were shortened, by their short form. */
export const LONG_NAMES: Map<string, string> = new Map();

export function shortName(name: string): string {
  if (name.length * 3 <= MAX_NAME_BYTES || Buffer.byteLength(name) <= MAX_NAME_BYTES) return name;
  const start = name.replace(/[^\w:-]/g, '').slice(0, MAX_NAME_BYTES - HASH_LENGTH - 1);
  const short = `${start}~${hash('sha256', name).slice(0, HASH_LENGTH)}`;
  LONG_NAMES.set(short, name);
  return short;
}

export class Compiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier(node: IdentifierNode): void {
    super.compileUnwrappedIdentifier({ ...node, name: shortName(node.name) });
  }

  protected override visitColumnDefinition(node: ColumnDefinitionNode): void {
    const { dataType } = node;
    const written = DataTypeNode.is(dataType) ? dataType.dataType : (dataType as RawNode).sqlFragments.join('');
    const type = COLUMN_TYPES[written];
    super.visitColumnDefinition({
      ...node,
      ...(type && { dataType: RawNode.createWithSql(type) }),
      ...(node.autoIncrement && {
        autoIncrement: false,
        generated: { kind: 'GeneratedNode', byDefault: true, identity: true },
      }),
    });
  }

  /** A table's comment keeps its long name, for the introspector. */
  protected override visitCreateTable(node: CreateTableNode): void {
    super.visitCreateTable(node);
    const { name } = node.table.table.identifier;
    if (shortName(name) === name) return;
    this.append('; comment on table ');
    this.visitNode(node.table);
    this.append(' is ');
    this.appendImmediateValue(name);
  }
}
