import type { ReactElement } from "react";
import { STORY_PANE_TEXTS } from "../texts";
import { insertSheet } from "../../../workbook/insert-sheet";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, SelectField } from "../../../pane/controls/fields";
import { Hint, Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { useAction } from "../../../pane/controls/use-action";
import { Welcome } from "../../../pane/controls/welcome";
import { storySheet } from "../example";
import { StoryPanel } from "./story-panel";
import { useStorySheet } from "./use-story-sheet";

export default function StoryTab(): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(STORY_PANE_TEXTS);
  const { sheets, grid, failure, read } = useStorySheet();
  const action = useAction();
  const insertExample = async (): Promise<void> => read((await insertSheet(workbook, storySheet(language))).sheet);
  const choose = (sheet: string): void => action.perform(() => workbook.activateSheet(sheet).then(() => read(sheet)));
  const choices = choicesOf(sheets ?? []);
  const picker = (
    <SelectField
      label={t("sheet")}
      value={grid?.sheet ?? ""}
      choices={grid ? choices : [{ value: "", label: t("choose") }, ...choices]}
      error={action.failure}
      onChange={choose}
    />
  );

  return grid ? (
    <>
      <Section title={t("storyOn", { sheet: grid.sheet })}>
        <Hint>{t("notPlayers")}</Hint>
        {failure && <Message problem={failure} intent="warning" />}
        {picker}
      </Section>
      <StoryPanel key={grid.sheet} grid={grid} readAgain={read} />
    </>
  ) : (
    <Welcome
      title={t("welcome")}
      help={t("welcomeHelp")}
      hasRead={!!(sheets ?? failure)}
      {...{ failure, insertExample }}
    >
      {picker}
    </Welcome>
  );
}
