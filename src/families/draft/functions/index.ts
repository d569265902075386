import type { Declaration } from "../../../runtime/functions/declaration";
import { DRAFT_LOG, DRAFT_ODDS } from "./offers";
import { DRAFT_SIM } from "./simulation";

export const DRAFT_FUNCTIONS: readonly Declaration[] = [DRAFT_ODDS, DRAFT_SIM, DRAFT_LOG];
