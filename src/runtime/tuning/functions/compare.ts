import { compare, shareChanged } from "../compare";
import { oneOf, resultColumns } from "../../../tables/result-columns";
import type { Declaration, Row, Runtime, TableCall } from "../../functions/declaration";
import { errorCell, SLASH } from "./call";
import { AFTER_FIELDS, STUDY, studyOf } from "./study";

async function compareBody(call: TableCall, runtime: Runtime): Promise<Row[]> {
  const [before, after] = [studyOf(call, "before"), studyOf(call, "after")];
  return (await compare(before, after, runtime)).map((row) => {
    const share = shareChanged(row);
    return { ...row, err: errorCell(row.error), change_pct: Number.isFinite(share) ? share : undefined };
  });
}

export const SIM_COMPARE: Declaration = {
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
  vocabulary: STUDY.with(AFTER_FIELDS),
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
  body: compareBody,
};
