import { Button, makeStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { COMBAT } from "../engine/vocabulary";
import { openQuestions, warningsOf, withChoices, withTargetMoved } from "../batch/batch";
import { faultIn } from "../batch/run";
import { SIMULATE_TEXTS } from "../texts";
import { excerpt, word, type Phrase } from "../../../core/messages/phrase";
import { phrase } from "../problems";
import { answered, type Answer, type Question } from "../../../tables/binding/mapping";
import { UNITS } from "../../../tables/units";
import { usePane, useTexts } from "../../../pane/context";
import { Message } from "../../../pane/controls/message";
import { useFieldWords } from "./field-words";
import { sampleRow, type FormProps } from "./state/job";

const useStyles = makeStyles({
  answer: { width: "100%", justifyContent: "flex-start", textAlign: "start" },
});

function QuestionCard({ question, edit }: { readonly question: Question } & Pick<FormProps, "edit">): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { targetLabel } = useFieldWords();
  const styles = useStyles();
  const { answers, field } = question;
  const labelOf = ({ target, column, unit }: Answer): string => {
    const reading = t("labelled", { name: targetLabel(target), text: UNITS[unit].label[language] });
    return answers.some((other) => other.column !== column) ? `${excerpt(column)} → ${reading}` : reading;
  };
  const options = [
    ...answers.map((answer) => ({ label: labelOf(answer), choices: answered({}, question, answer) })),
    { label: t("leaveOut"), choices: { [field.name]: null } },
  ];
  const buttons = options.map(({ label, choices }) => (
    <Button
      key={label}
      size="small"
      className={styles.answer}
      onClick={() => edit((saved) => withChoices(saved, choices))}
    >
      {label}
    </Button>
  ));
  return <Message intent="warning" problem={question.reason} actions={buttons} />;
}

/** The engine's remedy for a shadowed setting is a name to type. Here it can be a button. */
function Warning({ warning, edit }: { readonly warning: Phrase } & Pick<FormProps, "edit">): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { column = "", field: name = "" } = warning.params;
  const field = warning.code === "shadowsNumber" ? COMBAT.named(word(name, language)) : undefined;
  if (!field) return <Message intent="warning" problem={warning} />;
  const remedies = (
    <>
      <Button size="small" onClick={() => edit((saved) => withTargetMoved(saved, field.name, `add.${field.name}`))}>
        {t("addInstead")}
      </Button>
      <Button size="small" onClick={() => edit((saved) => withChoices(saved, { [field.name]: null }))}>
        {t("useSetting")}
      </Button>
    </>
  );
  return (
    <Message intent="warning" actions={remedies}>
      {t("overrides", { column: word(column, language), field: field.label[language] })}
    </Message>
  );
}

/** `sheet` is given for a table other than the selected one. */
export function Questions({ job, edit, takes, sheet }: FormProps & { readonly sheet?: string }): ReactElement {
  const questions = job.draft.batch.binding.questions.filter(({ field }) => takes?.(field) ?? true);
  const placed = (reason: Phrase): Phrase =>
    sheet === undefined ? reason : phrase("inLinkedSheet", { sheet, reason });
  return (
    <>
      {questions.map((question) => (
        <QuestionCard
          key={question.field.name}
          question={{ ...question, reason: placed(question.reason) }}
          edit={edit}
        />
      ))}
    </>
  );
}

/** A setting that cannot be used or is shadowed, and what is wrong with the first row. */
export function JobWarnings({ job, edit }: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { cases, stats, failure } = job.draft;
  const row = sampleRow(job);
  const fault = row !== undefined && openQuestions(job.draft).length === 0 && faultIn(cases, row, stats);
  return (
    <>
      {failure && <Message problem={failure} />}
      {!failure && fault && (
        <Message intent="warning">{t("rowFault", { row: row + 1, reason: word(fault.phrase, language) })}</Message>
      )}
      {warningsOf(job.draft).map((warning, index) => (
        <Warning key={index} warning={warning} edit={edit} />
      ))}
    </>
  );
}
