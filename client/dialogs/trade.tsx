import { useState } from "preact/hooks";
import { dialog } from "../store/screen.ts";
import { CaravanDialog } from "./parley/caravan.tsx";
import { ParleyDialog } from "./parley/parley.tsx";

export function TradeDialog({ seat }: { seat: number }) {
  const [isLoadingCaravan, setLoadingCaravan] = useState(false);
  const counters = dialog.value?.kind === "trade" ? dialog.value.counters : undefined;
  return isLoadingCaravan ? (
    <CaravanDialog seat={seat} onBack={() => setLoadingCaravan(false)} />
  ) : (
    <ParleyDialog key={counters?.id} seat={seat} counters={counters} onCaravan={() => setLoadingCaravan(true)} />
  );
}
