import { makeStyles, Spinner } from "@fluentui/react-components";
import { useEffect, useState, type ComponentType, type ReactElement } from "react";
import { SHELL_TEXTS } from "../texts/shell";
import { useTexts } from "../context";
import type { PaneTab } from "../tabs";
import { useTabFault } from "./tab-boundary";

const useStyles = makeStyles({ loading: { padding: "24px" } });

/** Not React's `lazy`, which remembers a failure for good, so that Try again could never load the code. */
export function LoadedTab({ load }: Pick<PaneTab, "load">): ReactElement {
  const t = useTexts(SHELL_TEXTS);
  const [styles, fail] = [useStyles(), useTabFault()];
  const [loaded, setLoaded] = useState<{ readonly default: ComponentType }>();
  useEffect(() => void load().then(setLoaded, fail), [load, fail]);
  return loaded ? <loaded.default /> : <Spinner className={styles.loading} size="small" label={t("loading")} />;
}
