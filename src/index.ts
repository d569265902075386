export * from "./hosts/library/crit-roller";
export * from "./hosts/library/declared";
export * from "./hosts/library/error";
export * from "./hosts/library/evaluate";
export * from "./hosts/library/fight";
export type * from "./hosts/library/fight-types";
export * from "./hosts/library/skill";
export type * from "./hosts/library/types";
