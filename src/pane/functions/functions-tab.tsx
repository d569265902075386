import { useState, type ReactElement } from "react";
import { usePane, useTexts } from "../context";
import { TextField } from "../controls/fields";
import { FoldingSection, Hint, Section } from "../controls/layout";
import { SelfTestSection } from "../self-test/self-test-section";
import { FUNCTIONS_PANE_TEXTS } from "../texts/functions";
import { FunctionItem } from "./function-item";
import { isNamed, searchFunctions } from "./search";

export default function FunctionsTab(): ReactElement {
  const { language, registry } = usePane();
  const t = useTexts(FUNCTIONS_PANE_TEXTS);
  const [typed, setTyped] = useState("");
  const query = typed.trim();
  const topics = searchFunctions(registry.topics, query);
  const count = topics.flatMap(({ functions }) => functions).length;

  return (
    <>
      <Section title={t("title")}>
        <TextField label={t("search")} placeholder={t("searchExamples")} value={typed} onChange={setTyped} />
        <div role="status">
          {query && <Hint>{count > 0 ? t("found", { count, total: registry.functions.length }) : t("noneFound")}</Hint>}
        </div>
      </Section>
      {topics.map(({ title, functions }) => (
        // Keyed by the query, so that a new search unfolds what the designer had folded.
        <FoldingSection
          key={title.en + query}
          title={title[language]}
          digest={query ? undefined : functions.map(({ name }) => name).join(" · ")}
          startsOpen={query !== ""}
        >
          {functions.map((declaration) => (
            <FunctionItem
              key={declaration.name}
              declaration={declaration}
              startsOpen={count === 1 || isNamed(declaration, query)}
            />
          ))}
        </FoldingSection>
      ))}
      <SelfTestSection />
    </>
  );
}
