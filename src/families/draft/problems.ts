import { messagesOf } from "../../core/messages/problem";
import { DRAFT_PROBLEMS } from "./engine/problems";
import { FUNCTION_PROBLEMS } from "../../runtime/functions/problems";

export const DRAFT_TABLE_PROBLEMS = {
  ...DRAFT_PROBLEMS,
  ...FUNCTION_PROBLEMS,
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(DRAFT_TABLE_PROBLEMS);
