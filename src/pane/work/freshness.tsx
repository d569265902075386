// The one rule for staleness: results whose inputs have changed are marked, and nothing under the mark can write them.
import { makeStyles } from "@fluentui/react-components";
import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from "react";
import { badInput } from "../../workbook/problems";
import { useTexts } from "../context";
import { Message } from "../controls/message";
import { useSheetFollower } from "../shell/use-sheet-follower";
import { COMMON_TEXTS } from "../texts/common";

export interface Freshness {
  /** As last seen. */
  readonly isStale: boolean;
  /** Looks again, since a host may tell of an edit late or never. Rejects with a `Problem` if they are stale. */
  readonly confirm: () => Promise<void>;
}

function refuseStale(): never {
  throw badInput("resultsStale");
}

/** Of results that depend on nothing but what is typed in the pane. */
export function freshnessOf(isStale: boolean): Freshness {
  return { isStale, confirm: () => Promise.resolve().then(() => (isStale ? refuseStale() : undefined)) };
}

const FreshnessContext = createContext(freshnessOf(false));

/** Of the results that a control stands among. */
export function useFreshnessHere(): Freshness {
  return useContext(FreshnessContext);
}

interface Inputs<Results> {
  /** Whether the results are known to be stale without a look at the workbook, as when their form has changed. */
  readonly differ?: boolean;
  /** Reads the workbook, and tells whether the results still answer it. If it rejects, they do not. */
  readonly hold: (results: Results) => Promise<boolean>;
  /** They are read again when it changes, as they are whenever the workbook may have. */
  readonly cue?: unknown;
  /** The tab follows the workbook itself and says so in `differ`, or is at work. */
  readonly isPaused?: boolean;
}

/** `results` keep their identity until there are new ones. */
export function useFreshness<Results extends object>(results: Results | undefined, inputs: Inputs<Results>): Freshness {
  const { differ = false, cue, isPaused } = inputs;
  const [stale, setStale] = useState<Results>();
  const latest = useRef(inputs);
  useEffect(() => void (latest.current = inputs));
  const look = useCallback(
    async (signal?: AbortSignal): Promise<boolean> => {
      const isFresh = !results || (await latest.current.hold(results).catch(() => false));
      if (!signal?.aborted) setStale(isFresh ? undefined : results);
      return isFresh;
    },
    [results],
  );
  useSheetFollower(look, { cue, isPaused: isPaused || !results });
  const isStale = !!results && (differ || (stale === results && !isPaused));
  return useMemo(
    () => ({ isStale, confirm: async () => (latest.current.differ || !(await look()) ? refuseStale() : undefined) }),
    [isStale, look],
  );
}

interface ScopeProps {
  readonly freshness: Freshness;
  readonly children: ReactNode;
}

/** For controls that write results, but stand apart from them. */
export function FreshnessScope({ freshness, children }: ScopeProps): ReactElement {
  const outer = useFreshnessHere();
  const both = useMemo(
    () => ({ isStale: outer.isStale || freshness.isStale, confirm: () => outer.confirm().then(freshness.confirm) }),
    [outer, freshness],
  );
  return <FreshnessContext value={both}>{children}</FreshnessContext>;
}

const useStyles = makeStyles({
  // It stays in view for as long as the results do.
  notice: { position: "sticky", top: 0, zIndex: 1, padding: "4px 0" },
  stale: { opacity: 0.6 },
});

interface MarkProps extends ScopeProps {
  /** New results are on their way, so the old ones are only dimmed. */
  readonly isUpdating?: boolean;
}

/** Every tab's results stand in one of these. */
export function MarkedIfStale({ freshness, isUpdating, children }: MarkProps): ReactElement {
  const t = useTexts(COMMON_TEXTS);
  const styles = useStyles();
  const { isStale } = freshness;
  return (
    <div>
      {isStale && !isUpdating && (
        <div className={styles.notice}>
          <Message intent="warning">{t("outdated")}</Message>
        </div>
      )}
      <div aria-busy={isStale && isUpdating} data-stale={isStale} className={isStale ? styles.stale : undefined}>
        <FreshnessScope freshness={freshness}>{children}</FreshnessScope>
      </div>
    </div>
  );
}
