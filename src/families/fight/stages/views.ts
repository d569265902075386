import { formatShare } from "../../../core/format";
import { phraseOf, type Phrase } from "../../../core/messages/phrase";
import type { View } from "../../../runtime/family/family";
import { resultColumns } from "../../../tables/result-columns";
import { missingFigure } from "../engine/problems";
import type { Campaign } from "./model";
import { CURVES, WALL_DROP, wallsOf, type DifficultyCurve } from "./play";
import { STAGE_TEXTS as TEXTS } from "./texts";

const STAGE_RESULTS = resultColumns({
  stage: "关卡",
  win_rate: ["胜率", "share"],
  win_err: ["胜率误差", "share"],
  time: ["时长", "amount"],
  hp_left: ["剩余生命", "share"],
  wave: ["到达波次", "amount"],
});

export const BY_STAGE: View<Campaign, readonly DifficultyCurve[]> = {
  of: CURVES,
  title: TEXTS.curve,
  columns: [{ name: "party", zh: "队伍", onlyIfFilled: true }, ...STAGE_RESULTS],
  further: resultColumns({
    wall: ["卡点跌幅", "share"],
    draw_rate: ["平局率", "share"],
    time_err: ["时长误差", "amount"],
    hp_left_err: ["剩余生命误差", "share"],
  }),
  rows: (curves) =>
    curves.flatMap((curve) => {
      const drops = new Map(wallsOf(curve).map(({ stage, before }) => [stage, before.win_rate - stage.win_rate]));
      const party = curves.length > 1 ? curve.party : undefined;
      return curve.stages.map((stage) => ({
        ...stage,
        party,
        wall: drops.get(stage),
        time_err: stage.time_err ?? missingFigure("oneRunOnly"),
      }));
    }),
  alongside: ["walls"],
};

/** Where each party stops, and then its walls. */
export function verdictsOf(curves: readonly DifficultyCurve[]): Phrase[] {
  const stops = curves.map(({ party, stages }) => {
    const lost = stages.find(({ win_rate }) => win_rate < 0.5);
    return lost ? phraseOf(TEXTS.stops, { party, stage: String(lost.stage) }) : phraseOf(TEXTS.clears, { party });
  });
  const walls = curves.flatMap((curve) =>
    wallsOf(curve).map(({ stage, before }) =>
      phraseOf(TEXTS.wall, {
        party: curve.party,
        stage: String(stage.stage),
        before: formatShare(before.win_rate),
        rate: formatShare(stage.win_rate),
      }),
    ),
  );
  return [...stops, ...(walls.length > 0 ? walls : [phraseOf(TEXTS.noWall, { drop: formatShare(WALL_DROP) })])];
}

export const WALLS: View<Campaign, readonly DifficultyCurve[]> = {
  of: CURVES,
  title: TEXTS.walls,
  columns: [{ name: "walls", ...TEXTS.walls }],
  rows: (curves) => verdictsOf(curves).map((walls) => ({ walls })),
};
