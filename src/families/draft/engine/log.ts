import type { Phrase } from "../../../core/messages/phrase";
import type { Route } from "./dealer";
import { explain } from "./explain";
import { Game } from "./game";
import type { Draft } from "./model";

export interface LogLine {
  readonly pick: number;
  readonly reroll: number;
  readonly item: number;
  readonly weight: number;
  /** Of one plain draw at that moment. */
  readonly share: number;
  readonly via: Route;
  readonly why: Phrase;
  action: "taken" | "locked" | "rerolled" | "passed";
}

/** A replay of one run of the simulation: a line for each item of each offer. */
export function logOf(draft: Draft, run: number): LogLine[] {
  const game = new Game(draft);
  const { dealer, deck, weights, player } = game;
  const lines: LogLine[] = [];
  game.play(run, {
    offered(pick, reroll, isFinal) {
      dealer.offer.subarray(0, dealer.size).forEach((item, slot) => {
        const [weight, share, why] = [weights.after(reroll, item), deck.shareOf(item), explain(game, item, reroll)];
        const via = dealer.routes[slot] ?? "draw";
        lines.push({ pick, reroll, item, weight, share, via, why, action: isFinal ? "passed" : "rerolled" });
      });
    },
    picked(_, taken) {
      lines.slice(lines.length - dealer.size).forEach((line, slot) => {
        if (slot === taken) line.action = "taken";
        else if (player.locked.includes(line.item)) line.action = "locked";
      });
    },
  });
  return lines;
}
