import { useEffect, useState } from "react";
import type { Workbook } from "../../../../workbook/workbook";
import { usePane } from "../../../../pane/context";
import { Editor } from "./editor";

const editors = new WeakMap<Workbook, Editor>();

/** One for each workbook, so that every tab works with the same batch, even while it cannot be saved. */
export function useEditor(): Editor {
  const { workbook, language } = usePane();
  const [editor] = useState(() => {
    const shared = editors.get(workbook) ?? new Editor(workbook, language);
    editors.set(workbook, shared);
    return shared;
  });
  useEffect(() => editor.setLanguage(language), [editor, language]);
  return editor;
}
