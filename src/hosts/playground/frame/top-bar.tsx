import { Button, makeStyles, Select, Switch, Text, tokens } from "@fluentui/react-components";
import { useRef, type ChangeEvent, type ReactElement } from "react";
import { languageOfLocale, LANGUAGES, translator } from "../../../core/messages/catalog";
import { OWN_NAMES } from "../../browser/languages";
import { OPENED_KINDS, type Page } from "../page";
import type { PageState } from "../page-state";
import type { Picked } from "../read-file";
import { PLAYGROUND_TEXTS } from "../texts";
import { EncodingSelect } from "./encoding-select";

import { SaveMenu } from "./save-menu";

const useStyles = makeStyles({
  bar: {
    gridArea: "top",
    display: "flex",
    alignItems: "center",
    columnGap: tokens.spacingHorizontalM,
    height: "44px",
    padding: `0 ${tokens.spacingHorizontalM}`,
    backgroundColor: tokens.colorNeutralBackground1,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    whiteSpace: "nowrap",
    "> *": { flexShrink: 0 },
  },
  name: { margin: 0, color: tokens.colorBrandForeground1 },
  file: { flex: "1 1 0", minWidth: 0, color: tokens.colorNeutralForeground3 },
});

interface FileButtonProps {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  readonly picksFolder?: boolean;
  /** Takes the place of the plain dialog. */
  readonly onPick?: (() => void) | undefined;
  readonly onFiles: (files: readonly Picked[]) => Promise<void>;
}

function FileButton({ id, label, hint, picksFolder, onPick, onFiles }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const takeChosenFiles = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const files = [...(target.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    if (files.length > 0) void onFiles(files);
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  };
  return (
    <>
      <Button size="small" id={id} title={hint} onClick={onPick ?? (() => picker.current?.click())}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        {...(picksFolder ? { webkitdirectory: "" } : { accept: OPENED_KINDS.join(","), multiple: true })}
        hidden
        onChange={takeChosenFiles}
      />
    </>
  );
}

export function TopBar({ page, state }: { readonly page: Page; readonly state: PageState }): ReactElement {
  const t = translator(PLAYGROUND_TEXTS, state.language);
  const styles = useStyles();
  const { source } = state;
  return (
    <header className={styles.bar}>
      <Text as="h1" size={400} weight="bold" wrap={false} className={styles.name}>
        Critsheet
      </Text>
      <FileButton
        id="open"
        label={t("open")}
        hint={t("openHint", { extensions: OPENED_KINDS.join(" ") })}
        onPick={state.savesInPlace ? () => void page.openForWriting() : undefined}
        onFiles={(files) => page.open(files)}
      />
      <FileButton
        id="open-folder"
        label={t("openFolder")}
        hint={t("openFolderHint")}
        picksFolder
        onFiles={(files) => page.open(files)}
      />
      <FileButton
        id="add"
        label={t("addSheets")}
        hint={t("addSheetsHint")}
        onFiles={(files) => page.addSheets(files)}
      />
      <Button size="small" id="save" disabledFocusable={state.saving} onClick={() => void page.save()}>
        {t("save")}
      </Button>
      <SaveMenu page={page} state={state} />
      <Text truncate wrap={false} className={styles.file}>
        {state.file ?? t("example")}
        {source && source.path !== state.file && ` › ${source.path}`}
      </Text>
      {source?.encoding && (
        <EncodingSelect
          label={t("encodingOf", { file: source.path })}
          value={source.encoding}
          onChoose={(encoding) => page.setEncoding(encoding)}
        />
      )}
      <Select
        size="small"
        aria-label={t("language")}
        value={state.language}
        onChange={(_, { value }) => page.setAppearance({ language: languageOfLocale(value) })}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language}>
            {OWN_NAMES[language]}
          </option>
        ))}
      </Select>
      <Switch
        size="small"
        label={t("darkTheme")}
        checked={state.dark}
        onChange={(_, { checked }) => page.setAppearance({ dark: checked })}
      />
    </header>
  );
}
