export { ColumnEditor } from "./column-editor";
export { useFieldWords } from "./field-words";
export type { ReadingProps } from "./props";
export { BindingWarnings, Questions } from "./questions";
export { WriteReading } from "./write-reading";
export { HeaderRow } from "./header-row";
