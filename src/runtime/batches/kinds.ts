import { SKILLS_KIND } from "../../families/skill/batch/rerun";
import { DRAFT_KIND } from "../../families/draft/jobs/batch";
import { FIGHT_KIND } from "../../families/fight/jobs/saved";
import type { BatchKind } from "./kind";

export const BATCH_KINDS: readonly BatchKind[] = [SKILLS_KIND, DRAFT_KIND, FIGHT_KIND];
