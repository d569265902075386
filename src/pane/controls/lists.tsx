import { Button, makeStyles, typographyStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { COMMON_TEXTS } from "../texts/common";
import { word } from "../../core/messages/phrase";
import { cellAddress } from "../../tables/address";
import type { WritePlan } from "../../workbook/plan";
import { usePane, useTexts } from "../context";
import { Buttons, Hint } from "./layout";
import { formatNumber } from "../../core/format";
import { sentences } from "./sentences";

const MOST_BULLETS = 10;
const MOST_CELLS_NAMED = 4;

const useStyles = makeStyles({
  bullets: { ...typographyStyles.caption1, margin: 0, paddingLeft: "18px", overflowWrap: "anywhere" },
});

interface Cut {
  readonly shown: number;
  readonly count: number;
}

/** Says so if a list is cut short. */
export function FirstOf({ shown, count, hasSheet }: Cut & { readonly hasSheet?: boolean }): ReactElement | false {
  const t = useTexts(COMMON_TEXTS);
  const cut = t("firstOf", { shown, count: formatNumber(count) });
  return count > shown && <Hint>{sentences(cut, hasSheet && t("restOnSheet"))}</Hint>;
}

export function ShowMore({ shown, count, onClick }: Cut & { readonly onClick: () => void }): ReactElement | false {
  const t = useTexts(COMMON_TEXTS);
  return (
    count > shown && (
      <Buttons>
        <Button size="small" onClick={onClick}>
          {t("showMore", { count: formatNumber(count - shown) })}
        </Button>
      </Buttons>
    )
  );
}

/** The first few of some lines that can be put on a sheet. */
export function Bullets({ lines }: { readonly lines: readonly string[] }): ReactElement | false {
  const styles = useStyles();
  return (
    lines.length > 0 && (
      <>
        <ul className={styles.bullets}>
          {lines.slice(0, MOST_BULLETS).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
        <FirstOf shown={MOST_BULLETS} count={lines.length} hasSheet />
      </>
    )
  );
}

/** Names the first few cells that a write would overwrite. */
export function CellsInTheWay({ plan: { occupied } }: { readonly plan: WritePlan }): string {
  const { language } = usePane();
  const t = useTexts(COMMON_TEXTS);
  const cells = occupied.slice(0, MOST_CELLS_NAMED).map(({ row, column }) => cellAddress(row, column));
  return t("occupied", { cells: word(occupied.length > cells.length ? [...cells, "…"] : cells, language) });
}
