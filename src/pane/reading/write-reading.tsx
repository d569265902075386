import type { ReactElement } from "react";
import { readingBlock, type NamedReading } from "../../tables/reading-block";
import type { NamedSetting } from "../../tables/settings";
import { useTexts } from "../context";
import { InsertSheetButton } from "../controls/insert-sheet-button";
import { READING_TEXTS } from "../texts/reading";

interface WriteReadingProps {
  readonly tables: readonly NamedReading[];
  readonly settings: readonly NamedSetting[];
}

/** Puts how the tables are read on a new sheet, as a block of settings. */
export function WriteReading({ tables, settings }: WriteReadingProps): ReactElement {
  const t = useTexts(READING_TEXTS);
  return (
    <InsertSheetButton
      label={t("writeReading")}
      disabled={tables.every(({ binding }) => binding.readings.length === 0)}
      describe={() => ({ name: t("readingSheet"), cells: readingBlock(tables, settings), columnWidths: [28, 80] })}
    />
  );
}
