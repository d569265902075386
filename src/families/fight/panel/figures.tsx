import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useChartColors } from "../../../pane/charts/theme";
import { useTexts } from "../../../pane/context";
import type { Match } from "../engine/model";
import type { Tally } from "../engine/tally";
import { readTerms } from "../engine/terms";
import { FIGHT_PANE_TEXTS } from "../texts";

export interface MatchProps {
  readonly match: Match;
  readonly tally: Tally;
}

const useStyles = makeStyles({
  track: { height: "4px", marginTop: "2px", backgroundColor: tokens.colorNeutralStroke3 },
});

/** Puts the match's own unit after a time. */
export function useTimeText({ model }: Match): (time: string) => string {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const { clock } = readTerms(model);
  return (time) => t(({ seconds: "inSeconds", turns: "inTurns", gauge: "onGauge" } as const)[clock], { time });
}

/** It repeats a figure that stands beside it. */
export function ShareBar({ share }: { readonly share: number }): ReactElement {
  const { series } = useChartColors();
  return (
    <div className={useStyles().track} aria-hidden>
      <div style={{ width: `${100 * share}%`, height: "100%", backgroundColor: series[0] }} />
    </div>
  );
}
