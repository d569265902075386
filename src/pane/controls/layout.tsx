import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { useId, type ReactElement, type ReactNode } from "react";

const useStyles = makeStyles({
  section: {
    padding: "10px 0",
    ":not(:first-child)": { borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
  },
  stack: { display: "flex", flexDirection: "column", gap: "8px", minWidth: 0 },
  title: { ...typographyStyles.body1Strong, display: "inline", margin: 0 },
  summary: { cursor: "pointer", overflowWrap: "anywhere" },
  digest: {
    ...typographyStyles.caption1,
    display: "block",
    color: tokens.colorNeutralForeground3,
    wordBreak: "keep-all",
  },
  footer: { paddingBottom: "10px", ":empty": { display: "none" } },
  unfolded: { paddingTop: "8px" },
  columns: { display: "grid", gridTemplateColumns: "repeat(2, minmax(0, 1fr))", gap: "6px 8px", alignItems: "start" },
  withButton: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) auto",
    gap: "8px",
    alignItems: "start",
    // Level with the field's box, under its label, whatever hint or error follows.
    "> button": { marginTop: "22px", minWidth: "96px" },
  },
  group: { minWidth: 0, margin: 0, padding: 0, border: "none", ":disabled": { opacity: 0.6 } },
  legend: { ...typographyStyles.caption1Strong, padding: "0 0 2px" },
  buttons: { display: "flex", flexWrap: "wrap", gap: "8px", alignItems: "center" },
  hint: { ...typographyStyles.caption1, margin: 0, color: tokens.colorNeutralForeground3, overflowWrap: "anywhere" },
});

interface Parent {
  readonly children: ReactNode;
}

export function Stack({ children }: Parent): ReactElement {
  return <div className={useStyles().stack}>{children}</div>;
}

/** Fields side by side, two to a line. */
export function Columns({ children }: Parent): ReactElement {
  return <div className={useStyles().columns}>{children}</div>;
}

/** A field, and the button that acts on it. */
export function WithButton({ children }: Parent): ReactElement {
  return <div className={useStyles().withButton}>{children}</div>;
}

export function FieldGroup({ title, children }: Parent & { readonly title: string }): ReactElement {
  const styles = useStyles();
  return (
    <fieldset className={styles.group}>
      <legend className={styles.legend}>{title}</legend>
      <Stack>{children}</Stack>
    </fieldset>
  );
}

export function Buttons({ children }: Parent): ReactElement {
  return <div className={useStyles().buttons}>{children}</div>;
}

/** What follows a section without a title of its own, such as the buttons that act on it. */
export function Footer({ children }: Parent): ReactElement {
  const styles = useStyles();
  return <div className={mergeClasses(styles.stack, styles.footer)}>{children}</div>;
}

/** Nothing inside can be used while it is locked. */
export function Lockable({ isLocked, children }: Parent & { readonly isLocked: boolean }): ReactElement {
  return (
    <fieldset className={useStyles().group} disabled={isLocked}>
      {children}
    </fieldset>
  );
}

export function Hint({ children }: Parent): ReactElement {
  return <p className={useStyles().hint}>{children}</p>;
}

export function Section({ title, children }: Parent & { readonly title: string }): ReactElement {
  const styles = useStyles();
  const id = useId();
  return (
    <section className={styles.section} aria-labelledby={id}>
      <Stack>
        <h2 id={id} className={styles.title}>
          {title}
        </h2>
        {children}
      </Stack>
    </section>
  );
}

interface FoldingSectionProps extends Parent {
  readonly title: string;
  /** What the section holds, in a line that shows even when it is folded. */
  readonly digest?: string;
  readonly startsOpen?: boolean;
}

export function FoldingSection({ title, digest, startsOpen, children }: FoldingSectionProps): ReactElement {
  const styles = useStyles();
  return (
    <details className={styles.section} open={startsOpen}>
      <summary className={styles.summary}>
        <h2 className={styles.title}>{title}</h2>
        {digest && <span className={styles.digest}>{digest}</span>}
      </summary>
      <div className={styles.unfolded}>
        <Stack>{children}</Stack>
      </div>
    </details>
  );
}
