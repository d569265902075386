// The build adds the cell functions, and their types, from their declarations: see .tools/library-types.ts.
export * from "./hosts/library/crit-roller";
export * from "./hosts/library/error";
export * from "./hosts/library/evaluate";
export * from "./hosts/library/fight";
export * from "./hosts/library/skill";
export type * from "./hosts/library/types";
