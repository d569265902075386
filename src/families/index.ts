// The one list of families. Each has its folder, and one line here.
export { SKILL_FAMILY } from "./skill/family";
export { DAMAGE_FAMILY } from "./damage/family";
export { LUCK_FAMILY } from "./luck/family";
export { FIGHT_FAMILY } from "./fight/family";
export { STAGES_FAMILY } from "./fight/stages/family";
export { DRAFT_FAMILY } from "./draft/family";
export { STORY_FAMILY } from "./story/family";
export { UPGRADE_FAMILY } from "./upgrade/family";
export { VERIFY_FAMILY } from "./verify/family";
export { LOOT_FAMILY } from "./loot/family";
export { GACHA_FAMILY } from "./gacha/family";
