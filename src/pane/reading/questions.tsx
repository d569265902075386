import { Button, makeStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { excerpt, word, type Phrase } from "../../core/messages/phrase";
import { answered, type Answer, type Question, dismissal } from "../../tables/binding/mapping";
import { UNITS } from "../../tables/units";
import { usePane, useTexts } from "../context";
import { Message } from "../controls/message";
import { READING_TEXTS } from "../texts/reading";
import { useFieldWords } from "./field-words";
import { moveTarget, type ReadingProps } from "./props";

const useStyles = makeStyles({
  answer: { width: "100%", justifyContent: "flex-start", textAlign: "start" },
});

interface QuestionsProps extends ReadingProps {
  /** Makes a question say which table it is about, where there are several. */
  readonly placed?: (reason: Phrase) => Phrase;
}

/** Each open question, with a button for each answer. */
export function Questions({ binding, onChoose, takes, placed }: QuestionsProps): ReactElement[] {
  const { language } = usePane();
  const t = useTexts(READING_TEXTS);
  const { targetLabel } = useFieldWords(binding.inputs.vocabulary);
  const styles = useStyles();
  const labelOf = ({ answers }: Question, { target, column, unit, formula }: Answer): string => {
    if (formula !== undefined)
      return t("labelled", { name: target === "where" ? t("onlyRows") : targetLabel(target), text: formula });
    const reading = t("labelled", { name: targetLabel(target), text: UNITS[unit].label[language] });
    return answers.some((other) => other.column !== column) ? `${excerpt(column)} → ${reading}` : reading;
  };
  const asked = binding.questions.filter(({ field }) => !field || (takes?.(field) ?? true));
  return asked.map((question) => {
    const { answers, field, reason, columns } = question;
    const options = [
      ...answers.map((answer) => ({ label: labelOf(question, answer), choices: answered({}, question, answer) })),
      { label: t("leaveOut"), choices: dismissal(question) },
    ];
    const buttons = options.map(({ label, choices }) => (
      <Button key={label} size="small" className={styles.answer} onClick={() => onChoose(choices)}>
        {label}
      </Button>
    ));
    return (
      <Message
        key={[field?.name, ...columns].join()}
        intent="warning"
        problem={placed?.(reason) ?? reason}
        actions={buttons}
      />
    );
  });
}

interface WarningsProps extends ReadingProps {
  /** The binding's own, unless given. */
  readonly warnings?: readonly Phrase[];
}

/** The engine's remedy for a shadowed setting is a name to type. Here it can be a button. */
export function BindingWarnings(props: WarningsProps): ReactElement[] {
  const { binding, onChoose, canAdd, warnings = binding.warnings } = props;
  const { language } = usePane();
  const t = useTexts(READING_TEXTS);
  return warnings.map((warning, index) => {
    const { column = "", field: name = "" } = warning.params;
    const field = warning.code === "shadowsNumber" && binding.inputs.vocabulary.named(word(name, language));
    if (!field) return <Message key={index} intent="warning" problem={warning} />;
    const remedies = (
      <>
        {canAdd && (
          <Button size="small" onClick={() => moveTarget(props, field.name, `add.${field.name}`)}>
            {t("addInstead")}
          </Button>
        )}
        <Button size="small" onClick={() => onChoose({ [field.name]: null })}>
          {t("useSetting")}
        </Button>
      </>
    );
    return (
      <Message key={index} intent="warning" actions={remedies}>
        {t("overrides", { column: word(column, language), field: field.label[language] })}
      </Message>
    );
  });
}
