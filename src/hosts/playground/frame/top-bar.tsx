import { Button, makeStyles, Select, Switch, Text, tokens } from "@fluentui/react-components";
import { useRef, type ChangeEvent, type ReactElement } from "react";
import { READABLE_EXTENSIONS } from "../../../files/extensions";
import { languageOfLocale, LANGUAGES, translator } from "../../../core/messages/catalog";
import { PLAYGROUND_TEXTS } from "../texts";
import { OWN_NAMES } from "../../browser/languages";
import type { Page } from "../page";
import type { PageState } from "../page-state";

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
  readonly onFile: (file: File) => Promise<void>;
}

function FileButton({ id, label, hint, onFile }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const takeChosenFile = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    if (file) void onFile(file);
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  };
  return (
    <>
      <Button size="small" id={id} title={hint} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input ref={picker} type="file" accept={READABLE_EXTENSIONS.join(",")} hidden onChange={takeChosenFile} />
    </>
  );
}

export function TopBar({ page, state }: { readonly page: Page; readonly state: PageState }): ReactElement {
  const t = translator(PLAYGROUND_TEXTS, state.language);
  const styles = useStyles();
  return (
    <header className={styles.bar}>
      <Text as="h1" size={400} weight="bold" wrap={false} className={styles.name}>
        Critsheet
      </Text>
      <FileButton
        id="open"
        label={t("open")}
        hint={t("openHint", { extensions: READABLE_EXTENSIONS.join(" ") })}
        onFile={(file) => page.open(file)}
      />
      <FileButton id="add" label={t("addSheets")} hint={t("addSheetsHint")} onFile={(file) => page.addSheets(file)} />
      <Button size="small" id="save" disabledFocusable={state.saving} onClick={() => void page.save()}>
        {t("save")}
      </Button>
      {state.isText && (
        <Button size="small" disabledFocusable={state.saving} onClick={() => void page.save(true)}>
          {t("saveAsWorkbook")}
        </Button>
      )}
      <Text truncate wrap={false} className={styles.file}>
        {state.file ?? t("example")}
      </Text>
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
