import { messagesOf } from "../../core/messages/problem";
import { FIGHT_PROBLEMS } from "./engine/problems";
import { TUNING_PROBLEMS } from "../../runtime/tuning/problems";

export const FIGHT_TABLE_PROBLEMS = {
  ...FIGHT_PROBLEMS,
  ...TUNING_PROBLEMS,
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(FIGHT_TABLE_PROBLEMS);
