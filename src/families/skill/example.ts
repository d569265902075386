import { translator, type Language } from "../../core/messages/catalog";
import { SKILL_EXAMPLE_TEXTS } from "../../pane/texts/examples";
import type { SheetDescription, Style } from "../../workbook/insert-sheet";
import type { Entry } from "../../workbook/workbook";

const HEADERS = ["skill", "atk", "mult", "hits", "cooldown", "hitRate", "critRate", "dotMult", "dotDuration"] as const;

/** Meteor is too strong and Shield Bash too weak on purpose, so that a first run has something to find. */
const SKILLS = [
  ["slash", 1000, 1, 1, 1, 0.95, 0.2],
  ["heavyBlow", 1000, 3.4, 1, 3, 0.85, 0.25],
  ["whirlwind", 1000, 0.9, 5, 4, 0.9, 0.1],
  ["shieldBash", 800, 1.6, 1, 3, 1, 0.05],
  ["twinFangs", 900, 0.45, 2, 0.8, 0.95, 0.35],
  ["backstab", 900, 5.2, 1, 4, 0.8, 0.6],
  ["venomDart", 900, 0.8, 1, 2, 0.9, 0.15, 0.7, 4],
  ["aimedShot", 950, 2.5, 1, 2.5, 1, 0.4],
  ["arrowRain", 950, 0.6, 12, 6, 0.75, 0.15],
  ["fireball", 1100, 2.2, 1, 2.5, 0.9, 0.15, 0.25, 3],
  ["frostLance", 1100, 1.3, 1, 1.5, 0.95, 0.2],
  ["meteor", 1100, 16, 1, 10, 0.9, 0.15, 0.5, 5],
] as const;

const ENEMIES = [
  ["goblin", 4000, 100],
  ["knight", 12_000, 600],
  ["dragon", 90_000, 1500],
] as const;

const PLAYERS = [
  ["unlucky", 0.2, 8, 0],
  ["lucky", 0.2, 8, 2],
] as const;

/** The live formulas stand under the skills, each block after a blank row, which leaves the right side to results. */
const ENEMY_HEADER = SKILLS.length + 2;
const PLAYER_HEADER = ENEMY_HEADER + ENEMIES.length + 2;

/** Room for the labels that a first run writes. */
const RESULT_WIDTHS = [10, 14, 12, 13, 10];

function formatted(top: number, rows: number, formats: readonly string[]): Style[] {
  return formats.flatMap((numberFormat, left) =>
    numberFormat ? [{ area: { top, left, rows, columns: 1 }, numberFormat }] : [],
  );
}

export function skillsSheet(language: Language): SheetDescription {
  const t = translator(SKILL_EXAMPLE_TEXTS, language);
  const enemies = ENEMIES.map(([name, ...stats], index): Entry[] => {
    const row = ENEMY_HEADER + index + 2;
    const formulas = [
      `=EHP(B${row},C${row})`,
      `=SIMDPS($B$2,$C$2,$E$2,$G$2,1.5,C${row},"hit_rate",$F$2)`,
      `=TTK(B${row},$B$2*$C$2/$E$2,C${row})`,
    ];
    return [t(name), ...stats, ...formulas.map((formula) => ({ formula }))];
  });
  const players = PLAYERS.map(([name, ...counts], index): Entry[] => {
    const row = PLAYER_HEADER + index + 2;
    return [t(name), ...counts, { formula: `=DYNCRIT(B${row},C${row},D${row})` }];
  });
  const dotWidths = language === "zh" ? [12, 12] : [9, 13];
  return {
    name: t("sheet"),
    cells: [
      HEADERS.map((header) => t(header)),
      ...SKILLS.map(([name, ...stats]) => [t(name), ...stats]),
      [],
      [t("enemy"), t("hp"), t("def"), "EHP", "SIMDPS", "TTK"],
      ...enemies,
      [],
      [t("player"), t("critRate"), t("attacks"), t("crits"), "DYNCRIT"],
      ...players,
    ],
    styles: [
      { area: { top: 0, left: 0, rows: 1, columns: HEADERS.length + RESULT_WIDTHS.length }, bold: true },
      ...[ENEMY_HEADER, PLAYER_HEADER].map((top) => ({ area: { top, left: 0, rows: 1, columns: 6 }, bold: true })),
      ...formatted(1, SKILLS.length, ["", "", "0%", "", "", "0%", "0%", "0%"]),
      ...formatted(ENEMY_HEADER + 1, ENEMIES.length, ["", "#,##0", "#,##0", "#,##0", "0.0", "0.0"]),
      ...formatted(PLAYER_HEADER + 1, PLAYERS.length, ["", "0%", "", "", "0.0%"]),
    ],
    columnWidths: [12, 8, 8, 8, 9, 8, 8, ...dotWidths, ...RESULT_WIDTHS],
  };
}
