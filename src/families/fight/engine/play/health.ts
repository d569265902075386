import { OUTCOMES } from "../../../damage/engine/rolls";
import { TOLERANCE } from "../../../../core/tolerance";
import { ON } from "../rules/choices";
import { OUTCOME } from "../rules/hit-rule";
import type { Fighter, Held } from "./fighter";
import { hasLanded } from "./firing";
import type { FightLog } from "./log";
import type { Impact } from "./queues";
import { remove, type Stage } from "./stage";

export function creditOf({ caster, account, effect }: Impact): { unit: string; source: string; effect?: string } {
  return { unit: caster.name, source: account.credited.id, effect: effect?.row.id };
}

/** The oldest shield goes first. */
function absorb({ shields }: Fighter, damage: number): number {
  let left = damage;
  for (let shield = shields[0]; shield && left > 0; shield = shields[0]) {
    const taken = Math.min(shield.left, left);
    shield.left -= taken;
    shield.account.shielded += taken;
    left -= taken;
    if (shield.left <= 0) remove(shields, shield);
  }
  return damage - left;
}

function logDamage(log: FightLog, impact: Impact, absorbed: number, waste: number): void {
  const { outcome, amount, steps, factor, held } = impact;
  log.add("damage", impact.target, {
    ...creditOf(impact),
    outcome: OUTCOMES[outcome] ?? (held?.status.tick ? "tick" : "proc"),
    amount,
    absorbed,
    waste,
    steps: hasLanded(outcome) && steps ? { ...steps, factor } : undefined,
  });
}

export function landDamage(stage: Stage, impact: Impact): void {
  const { caster, target, account, amount, outcome, skill } = impact;
  const { cues, log } = stage;
  if (!hasLanded(outcome)) {
    if (log) logDamage(log, impact, 0, 0);
    if (outcome !== OUTCOME.miss) cues.raise(ON.dodge, target, caster, undefined, 0);
    return;
  }
  const absorbed = target.shields.length > 0 ? absorb(target, amount) : 0;
  const before = target.hp;
  let overkill = 0;
  target.hp = before - (amount - absorbed);
  if (target.unit.isMortal && target.hp <= target.maxHp * TOLERANCE) {
    target.hp = Math.min(target.hp, 0);
    overkill = Math.max(0, amount - absorbed - Math.max(before, 0));
    stage.hasDying = true;
    if (before > 0)
      [target.killer, target.killedWith, target.killingBlow, stage.hasFallen] = [caster, skill, amount, true];
  }
  account.hits++;
  account.damage += amount - overkill;
  account.overkill += overkill;
  caster.ledger.damage += amount - overkill;
  caster.ledger.overkill += overkill;
  target.ledger.taken += amount - overkill;
  if (log) logDamage(log, impact, absorbed, overkill);
  if (outcome < 0) return;
  cues.raise(ON.hit, caster, target, skill, amount);
  cues.raise(ON.struck, target, caster, undefined, amount);
  if (outcome !== OUTCOME.crit) return;
  account.crits++;
  cues.raise(ON.crit, caster, target, skill, amount);
}

/** What makes up for overkill in the same instant counts as wasted, like what passes the most HP. */
export function landHeal(stage: Stage, impact: Impact): void {
  const { target, account, amount } = impact;
  const before = target.hpShown;
  target.hp = Math.min(target.hp + amount, target.maxHp);
  const healed = target.hpShown - before;
  const waste = target.hp < target.maxHp && before > 0 ? 0 : Math.max(0, amount - healed);
  account.healing += amount - waste;
  account.overheal += waste;
  impact.caster.ledger.healing += amount - waste;
  stage.hasRisen ||= before === 0 && healed > 0;
  stage.log?.add("heal", target, { ...creditOf(impact), amount, waste });
}

/** A status's shield is renewed when the status is. Any other adds to what is left. */
export function landShield({ log }: Stage, impact: Impact): void {
  const { target, account, amount, effect } = impact;
  if (!effect) return;
  const held = effect.lasts ? impact.held : undefined;
  const shield = target.shields.find(
    (each) => each.effect === effect && each.account === account && each.held === held,
  );
  if (!shield) target.shields.push({ effect, account, held, left: amount });
  else if (!held) shield.left += amount;
  else [account.unspent, shield.left] = [account.unspent + shield.left, amount];
  log?.add("shield", target, { ...creditOf(impact), amount });
}

/** Those of one status, or all. */
export function dropShields(fighter: Fighter, held?: Held): void {
  for (let index = fighter.shields.length - 1; index >= 0; index--) {
    const shield = fighter.shields[index];
    if (!shield || (held && shield.held !== held)) continue;
    shield.account.unspent += shield.left;
    remove(fighter.shields, shield);
  }
}

export function landResource({ log }: Stage, impact: Impact): void {
  const { target, amount } = impact;
  const resource = impact.effect?.stat ?? 0;
  const before = target.resources[resource] ?? 0;
  const after = Math.max(0, Math.min(before + amount, target.mostOf(resource)));
  target.resources[resource] = after;
  log?.add("resource", target, { ...creditOf(impact), amount, waste: Math.abs(before + amount - after) });
}

/** A rise in the most HP comes with that much HP. A fall takes only what no longer fits. */
export function resize(stage: Stage): void {
  stage.hasResized = false;
  for (const fighter of stage.fighters) {
    const { statedMaxHp: most, emptyRise } = fighter;
    fighter.emptyRise = 0;
    if (most === fighter.maxHp || !fighter.isAlive) continue;
    stage.hasRisen ||= fighter.hp <= 0;
    fighter.hp = Math.min(fighter.hp + Math.max(0, most - fighter.maxHp - emptyRise), most);
    fighter.maxHp = most;
    stage.log?.add("max_hp", fighter, { amount: most });
  }
}
