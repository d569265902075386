import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { family } from "../cli/in-process";
import { NO_SAMPLES, samplesIn } from "../support/samples";

/** The tables hold neither the damage rule nor a skill's power, so those two are assumed. */
const READING = {
  clock: "turns",
  formula: "MAX(raw-def,1)",
  "ignore.units": "hit",
  "map.units.hp": "hp+lv_hp*(level-1)",
  "map.units.atk": "atk+lv_atk*(level-1)",
  "map.units.def": "def+lv_def*(level-1)",
  "map.units.speed": "spd+lv_spd*(level-1)",
  "map.units.crit_rate": "(cri+lv_cri*(level-1))/100",
  "map.units.skills": 'LIST("EnemySkillSheet","character_id",id,"skill_id")&",500003"',
  "map.skills.mult": 'IF(skill_type="Attack",1/hit_count,0)',
  "map.skills.target":
    'SWITCH(skill_target_type,"Enemy","enemy","Enemies","all_enemies","Self","self","Ally","all_allies")',
  "map.skills.when": 'IF(OR(skill_type="Heal",AND(cooldown<=1,id<>500003)),"FALSE","")',
  "map.skills.effects": 'LIST("SkillBuffSheet","skill_id",id,"buff_id")',
  "map.effects.kind": '"modify"',
  "map.effects.stat": 'SWITCH(stat_type,"ATK","atk","DEF","def","CRI","crit_rate","SPD","speed","HIT","hit")',
  "map.effects.mode": 'IF(modify_type="Percentage","add","flat")',
  "map.effects.amount": 'modify_value/IF(OR(modify_type="Percentage",stat_type="CRI"),100,1)',
  "map.effects.chance": "chance/100",
  "map.effects.target": 'IF(target_type="Self","self","")',
  "map.statuses.stacks": "MAX(max_stack,1)",
};
const SHEETS = ["StageWave", "Character", "Skill", "EnemySkill", "SkillBuff", "StatBuff"];

test(
  "a party goes through all 520 stages of a shipped game's tables, untouched",
  { timeout: 240_000 },
  async ({ skip }) => {
    const folder = samplesIn("tables").ninechronicles;
    skip(!folder, NO_SAMPLES);
    const scratch = mkdtempSync(join(tmpdir(), "stages-"));
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    const lines = Object.entries(READING).map(([name, value]) => `${name},"${value.replaceAll('"', '""')}"`);
    writeFileSync(join(scratch, "Reading.csv"), lines.join("\n"));

    const files = [...SHEETS.map((name) => `${folder}/${name}Sheet.csv`), join(scratch, "Reading.csv")];
    const { status, json } = await family("stages", files, {
      ...{ stages: "StageWaveSheet", skills: "SkillSheet", rules: ["Reading"] },
      ...{ effects: "StatBuffSheet", statuses: "StatBuffSheet" },
      map: ["unit=[monster#_id]", "count=[monster#_count]", "level=[monster#_level]"],
      set: ["party=100010", "level=150", "runs=2"],
    });
    expect([status, json.length]).toEqual([0, 520]);
    // Its three waves are one monster of level 1 each, and the warrior kills each with a blow.
    expect(json[0]).toMatchObject({ stage: 1, win_rate: 1, wave: 3 });
    expect(json.slice(0, 50).map(({ win_rate }) => win_rate)).toEqual(Array(50).fill(1));
    expect(json.slice(-300).map(({ win_rate }) => win_rate)).toEqual(Array(300).fill(0));
  },
);
