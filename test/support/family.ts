import { constantSource } from "../../src/core/fields/source";
import { REGISTRY } from "../../src/families/catalog";
import { rerunAll } from "../../src/runtime/batches/rerun-all";
import { keepBatch } from "../../src/runtime/family/batch";
import { bindGrids } from "../../src/runtime/family/bind-tables";
import { bindJob, jobAt, readJob, sheetsOfJob } from "../../src/runtime/family/job";
import { simulate } from "../../src/runtime/family/results";
import { WorkerPool } from "../../src/runtime/workers/pool";

export const familyNamed = (id) => REGISTRY.tableFamilies.find((family) => family.id === id);

/** `grids` are by the table's name, and `settings` an object or pairs. */
export function bound(id, grids, settings = {}, blanksArriveAsZero = false) {
  const sources = Object.fromEntries(Object.entries(grids).map(([name, grid]) => [name, { grid }]));
  const pairs = Array.isArray(settings) ? settings : Object.entries(settings);
  const named = pairs.map(([name, value]) => ({ name, source: constantSource(value) }));
  return bindGrids(familyNamed(id), sources, named, blanksArriveAsZero);
}

/** A table of objects with the same keys. */
export const gridOfRows = (rows) => ({
  sheet: "",
  top: 0,
  left: 0,
  cells: [Object.keys(rows[0]), ...rows.map(Object.values)],
});

export const read = (id, ...rest) => readJob(familyNamed(id), bound(id, ...rest));

export function finish(id, grids, settings = {}, { show = Object.keys(familyNamed(id).views)[0], ...running } = {}) {
  const tables = bound(id, grids, settings);
  const request = { ...tables, show, columns: [] };
  return simulate(familyNamed(id), readJob(familyNamed(id), request), request, { pool: new WorkerPool(), ...running });
}

/** `tables` are places by name. */
export function jobOver(id, tables, settings = {}, more = {}) {
  const typed = Object.entries(settings).map(([name, value]) => [name, String(value)]);
  return { ...jobAt(familyNamed(id), { tables, rules: [] }, typed), ...more };
}

/** Runs a job, writes its sheet and saves its batch, as the pane does. */
export async function putOnSheet(workbook, id, name, job, options = {}) {
  const family = familyNamed(id);
  const tables = bindJob(family, await sheetsOfJob(family, workbook, job), job);
  const finished = await simulate(family, readJob(family, tables), tables, { pool: new WorkerPool() });
  return keepBatch(workbook, family, tables, { name, finished, language: "en", activate: false, ...options });
}

export const rerunBatches = (workbook, pool = new WorkerPool()) =>
  rerunAll(workbook, { pool, kinds: REGISTRY.batchKinds });
