import { parseSettingName } from "../../../core/fields/inputs";
import type { Work } from "../../../core/work";
import type { WorkerPool } from "../../workers/pool";
import { readArguments, type Arguments, type Signature } from "../arguments/read";
import { DECLARATIONS } from "../../../families/catalog";
import type { Declaration } from "../declaration";
import type { Call, Result } from "../hosting";
import { broadcast, broadcastSimulated } from "./broadcast";
import { Spill, SPILL_FIELDS } from "./spill";
import { failedResult } from "./wording";

export type ImmediateDeclaration = Extract<Declaration, { kind: "value" | "table" }>;

export function isImmediate(declaration: Declaration): declaration is ImmediateDeclaration {
  return declaration.kind === "value" || declaration.kind === "table";
}

const signatures = new Map<Declaration, Signature>();

function signatureOf(declaration: Declaration): Signature {
  const { parameters, vocabulary } = declaration;
  const signature = signatures.get(declaration) ?? {
    parameters,
    vocabulary: "columns" in declaration ? vocabulary.with(SPILL_FIELDS) : vocabulary,
    isKnownElsewhere,
  };
  signatures.set(declaration, signature);
  return signature;
}

/** Another function's argument is no setting of it, so such a name is still most likely a slip. */
function isKnownElsewhere(name: string): boolean {
  return DECLARATIONS.some((other) => {
    const { field } = parseSettingName(name, signatureOf(other).vocabulary);
    const isArgument = other.parameters.some((parameter) => "field" in parameter && parameter.field === field);
    return field !== undefined && (field.group !== "other" || !isArgument);
  });
}

function argumentsOf(declaration: Declaration, call: Call): Arguments {
  return readArguments(call, signatureOf(declaration));
}

export function* runImmediate(declaration: ImmediateDeclaration, call: Call): Work<Result> {
  try {
    const args = argumentsOf(declaration, call);
    if (declaration.kind === "value") return yield* broadcast(declaration, args, call.language);
    const spill = new Spill(declaration, args);
    return spill.resultOf(declaration.body(spill.call), call.language);
  } catch (thrown) {
    return failedResult(thrown, call.language);
  }
}

export async function runSimulated(
  declaration: Exclude<Declaration, ImmediateDeclaration>,
  call: Call,
  pool: WorkerPool,
): Promise<Result> {
  try {
    const args = argumentsOf(declaration, call);
    const runtime = { pool, signal: call.signal };
    if (declaration.kind === "simulated")
      return await broadcastSimulated(declaration, args.inputs, call.language, runtime);
    const spill = new Spill(declaration, args);
    return spill.resultOf(await declaration.body(spill.call, runtime), call.language);
  } catch (thrown) {
    return failedResult(thrown, call.language);
  }
}
