import { compare, shareChanged } from "../compare";
import { oneOf, resultColumns } from "../../../tables/result-columns";
import type { Declaration, Row, Runtime, TableCall } from "../../functions/declaration";
import type { Study } from "../subject";
import { errorCell, SLASH } from "./call";
import { studyOf, type Studies } from "./study";

async function compareBody(studies: Studies, call: TableCall, runtime: Runtime): Promise<Row[]> {
  const version = (name: string): Study => studyOf(studies.tunableOf(call, name), call, [], true);
  return (await compare(version("before"), version("after"), runtime)).map((row) => {
    const share = shareChanged(row);
    return { ...row, err: errorCell(row.error), change_pct: Number.isFinite(share) ? share : undefined };
  });
}

export const compareFunction = (studies: Studies): Declaration => ({
  kind: "simulatedTable",
  name: "SIM.COMPARE",
  help: {
    en: "Compares two versions of a table by id, on the same random rolls: each row's change in DPS, its error and a verdict.",
    zh: "按编号对比表格的两个版本（使用相同的随机数），给出每行的 DPS 变化、误差和结论。",
  },
  parameters: [
    { name: "before", help: { en: "The old table, with its header.", zh: "旧版表格，包含表头。" } },
    { name: "after", help: { en: "The new table, with its header.", zh: "新版表格，包含表头。" } },
  ],
  vocabulary: studies.vocabulary.with(studies.afterFields),
  columns: resultColumns({
    id: "编号",
    before: ["修改前", "amount"],
    after: ["修改后", "amount"],
    change: ["变化", "amount"],
    err: ["误差", "amount"],
    verdict: "结论",
  }),
  extraColumn: oneOf(resultColumns({ change_pct: ["变化比例", "share"] })),
  example: { formula: `=SIM.COMPARE(${SLASH}, ${SLASH.replace("1.8", "2")})`, column: "change", gives: 100 },
  body: (call, runtime) => compareBody(studies, call, runtime),
});
