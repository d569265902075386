import type { Phrase } from "../../core/messages/phrase";
import { attempt, failureOf, isFailure } from "../../core/messages/problem";
import { phrase } from "./problems";
import type { Knob, Running, Study, Subject } from "./subject";

const SOME_ATTACK = 1000;

/** For a knob whose values all give one figure. Says so if they would differ once the subject had an attack. */
export async function missingAttack(
  { pricedIn: attack }: Study,
  subject: Subject,
  field: Knob,
  values: readonly number[],
  running: Running,
): Promise<Phrase | undefined> {
  if (!attack || field.name === attack.name || attempt(() => subject.current(attack))) return undefined;
  const figures = await Promise.all(
    values.map((to) =>
      subject
        .measure(
          [
            { field: attack, to: SOME_ATTACK },
            { field, to },
          ],
          running,
        )
        .catch(failureOf),
    ),
  );
  const differ = new Set(figures.flatMap((figure) => (isFailure(figure) ? [] : figure.value))).size > 1;
  return differ ? phrase("attackMissing", { field: field.name, attack: attack.name }) : undefined;
}
