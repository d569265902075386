import { nameKey } from "../../../../core/names";
import { isOfTeam } from "../fields";
import type { Kit } from "../rules/records";
import type { Row } from "../rules/row";
import type { Unit } from "../rules/unit";
import { Clock } from "./clock";
import { Fighter, Side, type FightScene } from "./fighter";
import { Luck, type Chance } from "./luck";
import { poolOfTeam } from "./pools";

/**
 * Makes a match's fighters. Copies of a unit, and the same unit in two teams, are told apart by a number, which keys
 * their luck. A summon's number owes nothing to what was summoned in earlier runs.
 */
export class Barracks {
  /** By team. */
  readonly sides: Side[] = [];
  /** All but the summons, in the order of the kits. */
  readonly fighters: Fighter[] = [];
  private readonly kitsByRow = new Map<Row, Kit[]>();
  private readonly summons = new Map<Kit, Fighter[]>();

  constructor(
    kits: readonly Kit[],
    private readonly resources: readonly string[],
    private readonly chance: Chance,
    private readonly scene: FightScene,
    /** Without one, each fighter has its own. */
    private readonly clock: Clock | undefined,
  ) {
    for (const kit of kits) this.kitsByRow.set(kit.unit.row, [...this.kitsOf(kit.unit.row), kit]);
    for (const { unit } of kits) this.sides[unit.team] ??= this.sideOf(unit.team, kits);
    for (const kit of kits) {
      const ofRow = this.kitsOf(kit.unit.row);
      const before = copiesOf(ofRow.slice(0, ofRow.indexOf(kit)));
      for (let copy = 0; copy < kit.unit.copies; copy++) {
        const fighter = this.create(kit, copy, before + copy + 1);
        fighter.index = this.fighters.push(fighter) - 1;
        fighter.side.enlist(fighter);
      }
    }
  }

  /** The first copy of a unit that the team can summon and that is not `isTaken`. */
  summon(row: Row, team: number, isTaken: (fighter: Fighter) => boolean): Fighter {
    const ofRow = this.kitsOf(row);
    const kit = ofRow.find(({ unit }) => unit.team === team) as Kit;
    const made = this.summons.get(kit) ?? [];
    const idle = made.find((fighter) => !isTaken(fighter));
    if (idle) return idle;
    const number = copiesOf(ofRow) + made.length * ofRow.length + ofRow.indexOf(kit) + 1;
    const fighter = this.create(kit, kit.unit.copies + made.length, number);
    this.summons.set(kit, [...made, fighter]);
    return fighter;
  }

  private sideOf(team: number, kits: readonly Kit[]): Side {
    const units = (): Unit[] => kits.flatMap(({ unit }) => (unit.team === team ? unit : []));
    return new Side(this.resources.map((name) => (isOfTeam(name) ? poolOfTeam(units(), name) : undefined)));
  }

  private kitsOf(row: Row): readonly Kit[] {
    return this.kitsByRow.get(row) ?? [];
  }

  private create(kit: Kit, copy: number, number: number): Fighter {
    const { row, team, copies } = kit.unit;
    const isAlone = number === 1 && copies < 2 && this.kitsOf(row).length === 1;
    const identity = {
      name: isAlone ? row.id : `${row.id}#${number}`,
      copy,
      isSummon: copy >= copies,
      luck: new Luck(this.chance, `${nameKey(row.id)}#${number}`),
      clock: this.clock ?? new Clock(1),
      scene: this.scene,
    };
    return new Fighter(kit, this.sides[team] as Side, identity, this.resources);
  }
}

function copiesOf(kits: readonly Kit[]): number {
  return kits.reduce((sum, { unit }) => sum + unit.copies, 0);
}
