import { useEffect, useState } from "react";
import { loadStored, onStoredChange, type StoredBatch } from "../../runtime/batches/store";
import { usePane } from "../context";

/** `undefined` until they are read. If they cannot be, there are none here, and the Workbook tab says why. */
export function useStoredBatches(): readonly StoredBatch[] | undefined {
  const { workbook } = usePane();
  const [batches, setBatches] = useState<readonly StoredBatch[]>();
  useEffect(() => {
    loadStored(workbook).then(setBatches, () => setBatches([]));
    return onStoredChange(workbook, setBatches);
  }, [workbook]);
  return batches;
}
