import packageInfo from "../../../package.json";
import { fingerprintOf } from "../../core/fingerprint";

/** Tells whether results are stale. It changes with the release too, whose digits may be others. */
export function fingerprintOfInputs(data: unknown): string {
  return fingerprintOf([packageInfo.version, data]);
}
