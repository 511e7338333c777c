import { fileURLToPath } from "node:url";
import { API, type Checker, SymbolFlags, type Type, TypeFlags } from "typescript/sync";

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const SCHEMA_PATH = inProject("server/archive/schema.json");

const PRIMITIVES: [TypeFlags, object][] = [
  [TypeFlags.Any | TypeFlags.Unknown, {}],
  [TypeFlags.String | TypeFlags.TemplateLiteral, { type: "string" }],
  [TypeFlags.Number, { type: "number" }],
  [TypeFlags.Boolean, { type: "boolean" }],
  [TypeFlags.Null, { type: "null" }],
  [TypeFlags.Never | TypeFlags.Undefined, { not: {} }],
];

/** Asks the compiler for each type, as ids and commands are inferred from tables and zod schemas and never written out. */
function schemaOf(checker: Checker, root: Type): object {
  const names = new Map<number, string>();
  const $defs: Record<string, object> = {};

  function refer(type: Type): object {
    const title = type.getAliasSymbol()?.name ?? (type.isClassOrInterface() ? type.getSymbol()?.name : undefined);
    if (!title) return describe(type);
    let name = names.get(type.id);
    if (!name) {
      name = title;
      for (let count = 2; name in $defs; count++) name = `${title}${count}`;
      names.set(type.id, name);
      // The name is taken first, as a type may hold itself.
      $defs[name] = {};
      $defs[name] = describe(type);
    }
    return { $ref: `#/$defs/${name}` };
  }

  function describe(type: Type): object {
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
    if (primitive) return primitive[1];
    if (type.isLiteralType()) return { const: type.value };
    if (type.isUnionType()) return describeUnion(type.getTypes().filter(({ flags }) => !(flags & TypeFlags.Undefined)));
    if (type.isTypeReference() && checker.isArrayLikeType(type)) {
      const items = checker.getTypeArguments(type).map(refer);
      return checker.isTupleType(type)
        ? { type: "array", prefixItems: items, items: false, minItems: items.length }
        : { type: "array", items: items[0] };
    }
    const fields = checker.getPropertiesOfType(type);
    const [index] = checker.getIndexInfosOfType(type);
    return {
      type: "object",
      properties: Object.fromEntries(fields.map((field) => [field.name, refer(checker.getTypeOfSymbol(field))])),
      required: fields.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => name),
      additionalProperties: index ? refer(index.valueType) : false,
    };
  }

  function describeUnion(members: Type[]): object {
    const values = members.flatMap((member) => (member.isLiteralType() ? member.value : [])).sort();
    const others = members.filter((member) => !member.isLiteralType()).map(refer);
    const options = values.length > 0 ? [{ enum: values }, ...others] : others;
    return options.length === 1 ? { ...options[0] } : { anyOf: options };
  }

  return { ...describe(root), $defs };
}

/** The JSON Schema of a game's file. */
export function gameFileSchema(): object {
  const source = inProject("server/archive/file.ts");
  const api = new API({ cwd: inProject("") });
  try {
    const checker = api.createSnapshot({ openFiles: [source] }).getDefaultProjectForFile(source)?.checker;
    const module = checker?.getSymbolOfSourceFile(source);
    const symbol = module && checker?.getMemberInModuleExports(module, "GameFile");
    if (!checker || !symbol) throw new Error(`${source} exports no GameFile`);
    return schemaOf(checker, checker.getDeclaredTypeOfSymbol(symbol));
  } finally {
    api.close();
  }
}
