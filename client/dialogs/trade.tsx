import { useState } from "preact/hooks";
import { waresAt } from "../../shared/rules/trade/escrow.ts";
import { WARES, type Wares } from "../../shared/vocabulary/goods.ts";
import { closeDialog } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { godName } from "../text/events.ts";
import { TRADE } from "../text/phases.ts";
import { CommandButton } from "../widgets/button.tsx";
import { Modal } from "../widgets/modal.tsx";
import { WareSteppers } from "./ware-steppers.tsx";

export function TradeDialog({ seat }: { seat: number }) {
  const view = currentView();
  const [give, setGive] = useState<Wares>({});
  const [want, setWant] = useState<Wares>({});
  const carrier = view.briefing.contacts.find((contact) => contact.seat === seat)?.party ?? null;
  return (
    <Modal title={TRADE.title(godName(view, seat))} look="wide" onClose={closeDialog}>
      <div class="columns">
        <section>
          <h3>{TRADE.give}</h3>
          <WareSteppers
            purpose={TRADE.give}
            kinds={WARES}
            held={waresAt(view.me, carrier)}
            chosen={give}
            onChange={setGive}
          />
        </section>
        <section>
          <h3>{TRADE.want}</h3>
          <WareSteppers purpose={TRADE.want} kinds={WARES} chosen={want} onChange={setWant} />
        </section>
      </div>
      <p class="muted">
        {TRADE.hint} {carrier !== null && TRADE.fromPack}
      </p>
      <div class="actions">
        <CommandButton command={{ type: "offer", to: seat, give, want }} look="gold" isDefault after={closeDialog}>
          {TRADE.send}
        </CommandButton>
      </div>
    </Modal>
  );
}
