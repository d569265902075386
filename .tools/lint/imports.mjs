// The rules on imports: they run downward through the layers, and never in a circle. Types and `import()` count too.
import { posix, relative } from "node:path";
import ts from "typescript";

/** The folders of src, top to bottom. */
export const LAYERS = ["hosts", "families", "pane", "runtime", "files", "workbook", "tables", "core"];

/** By file, what it imports from the project: `{ target, pos }`. Paths start at the working folder. */
function graphOf(program, cwd) {
  const pathOf = (file) => relative(cwd, file).replaceAll("\\", "/");
  const sources = program.getSourceFiles().filter(({ fileName }) => pathOf(fileName).startsWith("src/"));
  const graph = new Map(sources.map(({ fileName }) => [pathOf(fileName), []]));
  for (const { fileName, text } of sources) {
    const path = pathOf(fileName);
    for (const { fileName: specifier, pos } of ts.preProcessFile(text).importedFiles) {
      const stem = posix.join(posix.dirname(path), specifier);
      const target = [".ts", ".tsx", "/index.ts", "/index.tsx"]
        .map((ending) => stem + ending)
        .find((each) => graph.has(each));
      if (target && specifier.startsWith(".")) graph.get(path).push({ target, pos });
    }
  }
  return { graph, pathOf };
}

const graphs = new WeakMap();

/** A rule that asks `faultOf(file, target, graph)` about each import. */
function importRule(faultOf) {
  return {
    meta: { type: "problem", schema: [] },
    create: (context) => ({
      Program() {
        const { sourceCode, cwd, filename } = context;
        const { program } = sourceCode.parserServices;
        if (!graphs.has(program)) graphs.set(program, graphOf(program, cwd));
        const { graph, pathOf } = graphs.get(program);
        for (const { target, pos } of graph.get(pathOf(filename)) ?? []) {
          const message = faultOf(pathOf(filename), target, graph);
          if (message) context.report({ message, loc: sourceCode.getLocFromIndex(pos) });
        }
      },
    }),
  };
}

/** A file that stands in src itself, such as index.ts, is above every layer. */
function placeOf(path) {
  const [, layer, folder, part] = path.split("/").slice(0, -1);
  const family = layer === "families" ? folder : undefined;
  return { layer, folder, depth: LAYERS.indexOf(layer), family, isEngine: family !== undefined && part === "engine" };
}

export const layers = importRule((file, target) => {
  const [from, to] = [placeOf(file), placeOf(target)];
  if (to.layer && to.depth < 0) return `src/${to.layer} is none of the layers: ${LAYERS.join(", ")}.`;
  if (to.depth < from.depth) return `Imports run downward only: ${LAYERS.join(" > ")}.`;
  if (from.family && to.layer === "families" && to.family !== from.family && !to.isEngine) {
    return "Of another family, import only its engine/.";
  }
  if (from.isEngine && !to.isEngine && to.layer !== "core") return "An engine imports only engines and core.";
  const mayReadFiles = from.layer === "files" || (from.layer === "hosts" && from.folder !== "excel");
  return to.layer === "files" && !mayReadFiles ? "File formats stay out of the add-in's bundle." : undefined;
});

/** Searches breadth first, so the circle that it names is the shortest. */
export const noCircle = importRule((file, target, graph) => {
  const routes = new Map([[target, [file, target]]]);
  for (const [path, route] of routes) {
    if (path === file) return `These imports run in a circle: ${route.join(" > ")}.`;
    for (const next of graph.get(path)) if (!routes.has(next.target)) routes.set(next.target, [...route, next.target]);
  }
  return undefined;
});
