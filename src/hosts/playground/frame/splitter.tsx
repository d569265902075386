import { useResizeHandle } from "@fluentui-contrib/react-resize-handle";
import { makeStyles, tokens } from "@fluentui/react-components";
import { useCallback, useLayoutEffect, useState, type ReactElement } from "react";

/** In pixels: the width that the pane is designed for, and that of Excel's as it opens. */
const NARROWEST = 320;
const WIDEST = 1600;

const useStyles = makeStyles({
  // It lies over the pane's left margin, and so takes no room.
  handle: {
    gridArea: "pane",
    width: "6px",
    zIndex: 1,
    cursor: "col-resize",
    touchAction: "none",
    outlineStyle: "none",
    ":hover": { backgroundColor: tokens.colorBrandStroke1 },
    ":focus-visible": { backgroundColor: tokens.colorBrandStroke1 },
  },
});

interface SplitterProps {
  readonly pane: HTMLElement;
  readonly label: string;
}

/** The pane's left edge, which is dragged or moved with the arrow keys. */
export function Splitter({ pane, label }: SplitterProps): ReactElement {
  const [width, setWidth] = useState(NARROWEST);
  const { handleRef, elementRef } = useResizeHandle({
    growDirection: "start",
    variableName: "--pane-width",
    variableTarget: "element",
    minValue: NARROWEST,
    maxValue: WIDEST,
    onChange: useCallback((_: unknown, { value }: { readonly value: number }) => setWidth(value), []),
  });
  useLayoutEffect(() => void elementRef(pane), [elementRef, pane]);
  return (
    <div
      ref={handleRef}
      className={useStyles().handle}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={width}
    />
  );
}
