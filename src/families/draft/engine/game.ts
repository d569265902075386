import type { Moment } from "./conditions";
import { Dealer } from "./dealer";
import { Deck, NOTHING } from "./deck";
import { Holdings } from "./holdings";
import type { Draft } from "./model";
import { Player } from "./player";
import { Weights } from "./weights";

/** Reads the game as it goes. */
export interface Watcher {
  /** An offer is on the table. If `isFinal`, the player picks from it; otherwise it is rerolled. */
  offered(pick: number, reroll: number, isFinal: boolean): void;
  /** The player has taken the item in a slot, or `NOTHING` from an empty offer, and has set the locks. */
  picked(pick: number, slot: number): void;
}

/**
 * Plays runs. At each pick the weights follow what is held, an offer is dealt, the player may reroll it while rerolls
 * last, takes one item, and may lock others for the next offer. The state is reset for each run, not rebuilt.
 */
export class Game {
  readonly holdings: Holdings;
  readonly weights: Weights;
  readonly deck: Deck;
  readonly dealer: Dealer;
  readonly player: Player;
  private readonly moment: Moment = { run: 0, pick: 1 };

  constructor(readonly draft: Draft) {
    this.holdings = new Holdings(draft);
    this.weights = new Weights(draft, this.holdings, this.moment);
    this.deck = new Deck(draft, this.holdings, this.weights);
    this.dealer = new Dealer(draft, this.holdings, this.deck);
    this.player = new Player(draft, this.holdings);
  }

  play(run: number, watcher: Watcher): void {
    const { holdings, deck, dealer, player, moment } = this;
    const { picks } = this.draft.rules;
    let { rerolls } = this.draft.rules;
    moment.run = run;
    moment.pick = 1;
    holdings.reset();
    deck.reset();
    dealer.startRun(run);
    player.startRun(run);
    for (let pick = 1; pick <= picks; pick++) {
      moment.pick = pick;
      deck.update();
      for (let reroll = 0, isFinal = false; !isFinal; reroll++) {
        deck.lean = this.weights.leans[reroll] ?? 1;
        dealer.deal(pick, reroll, player.locked);
        isFinal = rerolls === 0 || dealer.size === 0 || !player.wouldReroll(dealer);
        if (!isFinal) rerolls--;
        watcher.offered(pick, reroll, isFinal);
      }
      dealer.endPick();
      const slot = player.choose(dealer, pick);
      if (slot !== NOTHING) holdings.take(dealer.offer[slot] ?? 0);
      player.checkBuild();
      player.lock(dealer, slot);
      watcher.picked(pick, slot);
    }
  }
}
