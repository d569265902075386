import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from "react";

interface SidewaysProps {
  readonly label: string;
  /** One element. */
  readonly children: ReactNode;
}

/** Scrolls what is too wide for the pane. Only then is it a stop for the keyboard, whose arrows scroll it. */
export function Sideways({ label, children }: SidewaysProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = (): void => setScrolls(element.scrollWidth > element.clientWidth);
    const observer = new ResizeObserver(measure);
    for (const each of [element, ...element.children]) observer.observe(each);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={frame}
      style={{ overflowX: "auto" }}
      {...(scrolls && { role: "group", "aria-label": label, tabIndex: 0 })}
    >
      {children}
    </div>
  );
}
