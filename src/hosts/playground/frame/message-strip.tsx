import { makeStyles, mergeClasses, Spinner, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { translator } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import type { PageState } from "../page-state";
import { PLAYGROUND_TEXTS } from "../texts";

const FORMULA_TO_TRY = "=EHP(1000, 300)";

const useStyles = makeStyles({
  // A long message covers the toolbar, so that the cells never move under the pointer.
  place: { gridArea: "messages", position: "relative", height: "30px", zIndex: 20 },
  strip: {
    position: "absolute",
    inset: "0 0 auto",
    display: "flex",
    columnGap: tokens.spacingHorizontalS,
    padding: `6px ${tokens.spacingHorizontalM}`,
    fontSize: tokens.fontSizeBase200,
    lineHeight: "17px",
    overflowWrap: "anywhere",
    color: tokens.colorNeutralForeground2,
    backgroundColor: tokens.colorNeutralBackground3,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  problem: { color: tokens.colorNeutralForeground1, backgroundColor: tokens.colorStatusDangerBackground1 },
  cell: { whiteSpace: "nowrap", color: tokens.colorStatusDangerForeground1 },
  notice: { overflow: "hidden", whiteSpace: "nowrap", textOverflow: "ellipsis" },
});

function noticeOf(state: PageState): string {
  const { language, opening, simulating, frozen, saving, saved, isUnkept, batchesFrom } = state;
  const t = translator(PLAYGROUND_TEXTS, language);
  if (opening !== undefined) return t("opening", { file: opening });
  if (simulating) return t("simulating");
  if (saving) return t("saving");
  if (state.isFormatRefused) return t("formatRefused");
  if (saved?.changed) {
    const files = word(saved.changed, language);
    return t(saved.changed.length > 0 ? "zipped" : "zippedUnchanged", { file: saved.file, files });
  }
  if (saved) return t(saved.way === "inPlace" ? "savedInPlace" : "downloaded", { file: saved.file });
  if (isUnkept) return t("unkept");
  if (batchesFrom) return t(batchesFrom);
  if (frozen[0] !== undefined) return t("formulasFrozen", { count: frozen.length, cell: frozen[0] });
  return t("hint", { formula: FORMULA_TO_TRY });
}

/** Says why the selected cell holds an error, or else what is going on. */
export function MessageStrip({ state }: { readonly state: PageState }): ReactElement {
  const styles = useStyles();
  const problem = state.opening === undefined ? state.problem : undefined;
  return (
    <div className={styles.place}>
      <div id="message" role="status" className={mergeClasses(styles.strip, problem && styles.problem)}>
        {problem ? (
          <>
            <strong className={styles.cell}>{`${problem.cell} ${problem.error} `}</strong>
            <span>{problem.message[state.language]}</span>
          </>
        ) : (
          <>
            {(state.opening !== undefined || state.simulating || state.saving) && (
              <Spinner size="extra-tiny" aria-hidden />
            )}
            <span className={styles.notice} title={noticeOf(state)}>
              {noticeOf(state)}
            </span>
          </>
        )}
      </div>
    </div>
  );
}
