import { messagesOf } from "../../core/messages/problem";
import { FILE_PROBLEMS } from "../../files/problems";
import { WORKBOOK_PROBLEMS } from "../../workbook/problems";

export const PLAYGROUND_PROBLEMS = {
  ...FILE_PROBLEMS,
  ...WORKBOOK_PROBLEMS,
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(PLAYGROUND_PROBLEMS);
