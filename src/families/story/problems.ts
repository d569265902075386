import { messagesOf } from "../../core/messages/problem";
import { STORY_PROBLEMS } from "./engine/problems";
import { FUNCTION_PROBLEMS } from "../../runtime/functions/problems";

export const STORY_TABLE_PROBLEMS = {
  ...STORY_PROBLEMS,
  ...FUNCTION_PROBLEMS,
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(STORY_TABLE_PROBLEMS);
