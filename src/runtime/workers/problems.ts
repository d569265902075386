import { messagesOf } from "../../core/messages/problem";

export const WORKER_PROBLEMS = {
  cancelled: { en: "The calculation was cancelled.", zh: "计算已取消。" },
  workerDied: {
    en: "The background calculation stopped twice, perhaps for lack of memory. Try again, or use fewer runs.",
    zh: "后台计算连续两次中断，可能是内存不足。请重试，或减少模拟次数。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(WORKER_PROBLEMS);
