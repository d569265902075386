import { parseSettingName } from "../../../core/fields/inputs";
import { finish, type Work } from "../../../core/work";
import { widthOf } from "../../../tables/cells";
import { paced } from "../../workers/breathe";
import type { WorkerPool } from "../../workers/pool";
import type { TaskKind } from "../../workers/protocol";
import { readArguments, type Arguments, type Signature } from "../arguments/read";
import { nameOf, type Declaration } from "../declaration";
import type { Call, HostedFunction, Result } from "../hosting";
import { broadcast, broadcastSimulated } from "./broadcast";
import { Spill, SPILL_FIELDS } from "./spill";
import { failedResult } from "./wording";

type ImmediateDeclaration = Extract<Declaration, { kind: "value" | "table" }>;

function isImmediate(declaration: Declaration): declaration is ImmediateDeclaration {
  return declaration.kind === "value" || declaration.kind === "table";
}

/** About 10 ms of the cheap functions, before the engine has warmed to them. */
const MOST_ELEMENTS_AT_ONCE = 1000;
const DICE = /(?<![\p{L}_])d\d/iu;
/** A slow call is most often a millisecond or so, and a sheet of them should travel to a worker together. */
const COST_OF_A_CALL = 100_000;

function isCheap({ args }: Call): boolean {
  const given = args.filter((cells) => cells !== undefined);
  const elements = Math.max(...given.map((cells) => cells.length), 1) * Math.max(...given.map(widthOf), 1);
  const holdsDice = (): boolean => given.flat(2).some((cell) => typeof cell === "string" && DICE.test(cell));
  return elements <= MOST_ELEMENTS_AT_ONCE && !holdsDice();
}

/** Reads a call's arguments, runs the function that it names, and words the result. */
export class FunctionRunner {
  private readonly signatures: ReadonlyMap<Declaration, Signature>;

  /** A whole call of a function that does not simulate. */
  readonly task: TaskKind<{ readonly name: string; readonly call: Omit<Call, "signal"> }, Result> = {
    name: "call",
    run: ({ name, call }) => {
      const declaration = this.declarations.find((each) => each.name === name);
      if (!declaration || !isImmediate(declaration)) throw new Error(`no exact function is named ${name}`);
      return this.runImmediate(declaration, call);
    },
  };

  constructor(private readonly declarations: readonly Declaration[]) {
    const isKnownElsewhere = (name: string): boolean => this.isSettingOfAny(name);
    const tables = declarations.flatMap(({ parameters, vocabulary }) => [
      ...parameters.flatMap((each) => ("field" in each ? [] : each.name)),
      ...vocabulary.fields.flatMap((each) => (each.kind === "text" && each.holds === "table" ? each.name : [])),
    ]);
    const isTableName = (name: string): boolean => tables.includes(name);
    this.signatures = new Map(
      declarations.map((declaration) => {
        const { parameters, vocabulary } = declaration;
        return [
          declaration,
          {
            parameters,
            isKnownElsewhere,
            isTableName,
            vocabulary: "columns" in declaration ? vocabulary.with(SPILL_FIELDS) : vocabulary,
          },
        ];
      }),
    );
  }

  /** Every cell function, ready for a host to register. */
  hosted(pool: WorkerPool): HostedFunction[] {
    return this.declarations.map((declaration) => this.host(declaration, pool));
  }

  /** Another function's argument is no setting of it, so such a name is still most likely a slip. */
  private isSettingOfAny(name: string): boolean {
    return [...this.signatures.values()].some(({ vocabulary, parameters }) => {
      const { field } = parseSettingName(name, vocabulary);
      const isArgument = parameters.some((parameter) => "field" in parameter && parameter.field === field);
      return field !== undefined && (field.group !== "other" || !isArgument);
    });
  }

  private argumentsOf(declaration: Declaration, call: Call): Arguments {
    return readArguments(call, this.signatures.get(declaration) as Signature);
  }

  private *runImmediate(declaration: ImmediateDeclaration, call: Call): Work<Result> {
    try {
      const args = this.argumentsOf(declaration, call);
      if (declaration.kind === "value") return yield* broadcast(declaration, args, call.language);
      const spill = new Spill(declaration, args);
      return yield* spill.resultOf(declaration.body(spill.call), call.language);
    } catch (thrown) {
      return failedResult(thrown, call.language);
    }
  }

  private async runSimulated(
    declaration: Exclude<Declaration, ImmediateDeclaration>,
    call: Call,
    pool: WorkerPool,
  ): Promise<Result> {
    try {
      const args = this.argumentsOf(declaration, call);
      const runtime = { pool, signal: call.signal };
      if (declaration.kind === "simulated")
        return await broadcastSimulated(declaration, args.inputs, call.language, runtime);
      const spill = new Spill(declaration, args);
      return await paced(spill.resultOf(await declaration.body(spill.call, runtime), call.language));
    } catch (thrown) {
      return failedResult(thrown, call.language);
    }
  }

  private host(declaration: Declaration, pool: WorkerPool): HostedFunction {
    const { name, help, parameters, example } = declaration;
    const description = {
      name,
      help,
      example: example.formula,
      parameters: parameters.map((each) => ({ name: nameOf(each), help: each.help, optional: each.optional ?? false })),
      readsTables: parameters.some((parameter) => !("field" in parameter)),
    };
    if (!isImmediate(declaration)) {
      return { ...description, simulates: true, call: (call) => this.runSimulated(declaration, call, pool) };
    }
    return {
      ...description,
      simulates: false,
      call: (call) => finish(this.runImmediate(declaration, call)),
      callWithoutBlocking: ({ signal, ...call }) =>
        !declaration.slow && isCheap(call)
          ? finish(this.runImmediate(declaration, call))
          : pool
              .run(this.task, { name, call }, { signal, cost: COST_OF_A_CALL })
              .catch((thrown: unknown) => failedResult(thrown, call.language)),
    };
  }
}
