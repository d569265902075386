import { Select } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { ENCODINGS, type Encoding } from "../../../files/text/encodings";

interface EncodingSelectProps {
  readonly label: string;
  /** Without one, the label shows in its place. */
  readonly value?: Encoding;
  readonly onChoose: (encoding: Encoding) => void;
}

export function EncodingSelect({ label, value, onChoose }: EncodingSelectProps): ReactElement {
  return (
    <Select
      size={value ? "small" : "medium"}
      aria-label={label}
      title={label}
      value={value ?? ""}
      onChange={(_, chosen) => onChoose(chosen.value as Encoding)}
    >
      {!value && <option value="">{label}</option>}
      {Object.entries(ENCODINGS).map(([encoding, name]) => (
        <option key={encoding} value={encoding}>
          {name}
        </option>
      ))}
    </Select>
  );
}
