/** When each fighter next needs attention, by its index. Typed arrays, since every instant looks through them all. */
export class Agenda {
  /** When a status that it holds next ticks or ends. */
  readonly statuses: Float64Array;
  readonly landings: Float64Array;
  readonly decisions: Float64Array;
  /** 1 if it is free but can cast nothing, so that any change may be its cue. */
  readonly waiting: Uint8Array;
  /** The earliest of each, as of the last `review`. */
  nextStatus = Infinity;
  nextLanding = Infinity;
  next = Infinity;

  constructor(readonly size: number) {
    this.statuses = new Float64Array(size);
    this.landings = new Float64Array(size);
    this.decisions = new Float64Array(size);
    this.waiting = new Uint8Array(size);
  }

  clear(index: number): void {
    this.statuses[index] = this.landings[index] = this.decisions[index] = Infinity;
    this.waiting[index] = 0;
  }

  review(): void {
    const { statuses, landings, decisions } = this;
    let status = Infinity;
    let landing = Infinity;
    let decision = Infinity;
    for (let index = 0; index < this.size; index++) {
      if ((statuses[index] as number) < status) status = statuses[index] as number;
      if ((landings[index] as number) < landing) landing = landings[index] as number;
      if ((decisions[index] as number) < decision) decision = decisions[index] as number;
    }
    this.nextStatus = status;
    this.nextLanding = landing;
    const sooner = status < landing ? status : landing;
    this.next = sooner < decision ? sooner : decision;
  }
}
