import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import { attempt, isFailure } from "../../core/messages/problem";
import { useTexts } from "../context";
import { COPY_TEXTS } from "../texts/copy";
import { useFreshnessHere } from "../work/freshness";
import { CopyBox } from "./copy-box";
import { download } from "./download";
import { SelectField } from "./fields";
import { Hint, Stack } from "./layout";
import { Message } from "./message";

interface ExportCodeProps<Name extends string> {
  readonly targets: Readonly<Record<Name, { readonly label: string; readonly extension: string }>>;
  /** The file's name without its extension. */
  readonly stem: string;
  /** It keeps its identity while the code would stay the same. It may throw a `Problem`. */
  readonly write: (to: Name, stem: string) => string;
}

/** The code follows the form, and is not offered while the results around it are stale. */
export function ExportCode<Name extends string>({ targets, stem, write }: ExportCodeProps<Name>): ReactElement {
  const t = useTexts(COPY_TEXTS);
  const { isStale } = useFreshnessHere();
  const [to, setTo] = useState<Name | "">("");
  const code = useMemo(
    () => (to === "" || isStale ? undefined : attempt(() => write(to, stem))),
    [to, stem, write, isStale],
  );
  const choices = (Object.keys(targets) as Name[]).map((value) => ({ value, label: targets[value].label }));
  return (
    <Stack>
      <SelectField
        label={t("exportAs")}
        value={to}
        choices={[{ value: "" as const, label: t("chooseLanguage") }, ...choices]}
        onChange={setTo}
      />
      <Hint>{t("exportHint")}</Hint>
      {isFailure(code) && <Message problem={code} />}
      {typeof code === "string" && to !== "" && (
        <CopyBox label={t("code")} copyLabel={t("copyCode")} text={code} wrap="off">
          <Button
            onClick={() =>
              download(stem + targets[to].extension, new Blob([code], { type: "application/octet-stream" }))
            }
          >
            {t("saveCode")}
          </Button>
        </CopyBox>
      )}
    </Stack>
  );
}
