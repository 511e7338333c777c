import "./ordeal.css";
import { resolverOf } from "../../../shared/content/ordeals.ts";
import { viewFor } from "../../../shared/engine/view.ts";
import { livingSeats } from "../../../shared/gm/record.ts";
import { ordealLook } from "../../ordeal/kinds.ts";
import { OrdealStage } from "../../ordeal/stage.tsx";
import { notify } from "../../store/toasts.ts";
import { JOINT } from "../../text/joint.ts";
import { Button } from "../../widgets/button.tsx";
import { Row } from "../../widgets/row.tsx";
import { DecreeButton } from "../decree-button.tsx";
import { godIn, openDesk, putAside } from "../run/desk-state.ts";
import { DESK, RUN } from "../run/words.ts";
import { currentTable } from "../store.ts";
import { ORDEAL_DESK } from "./words.ts";

/** A god's ordeal as they see it, with the GM's rulings in the banner. */
export function OrdealDesk({ seat }: { seat: number }) {
  const table = currentTable();
  const view = viewFor(table, seat);
  if (!view.me.ordeal) return null;
  const { rulings = {} } = resolverOf(view.me.ordeal.ordeal.kind);
  const tools = (
    <fieldset class="ordeal-rulings" aria-label={ORDEAL_DESK.rulings}>
      <Button onClick={putAside}>{JOINT.putAside}</Button>
      {Object.entries(rulings).map(([ruling, { name, told }]) => (
        <DecreeButton key={ruling} command={{ type: "ruleOnOrdeal", seat, ruling }} hint={told}>
          {name}
        </DecreeButton>
      ))}
    </fieldset>
  );
  return (
    <OrdealStage
      view={view}
      choose={() => notify(ORDEAL_DESK.watching(godIn(table, seat)), "plain")}
      tools={tools}
      onEscape={putAside}
      farewell={
        <Button look="gold" isDefault onClick={putAside}>
          {DESK.back}
        </Button>
      }
    />
  );
}

export function OrdealsUnderWay() {
  const table = currentTable();
  return table.sections.map(({ god }, seat) => {
    if (!god.ordeal) return null;
    const { ordeal, site } = god.ordeal;
    const { name, icon, shades } = ordealLook(ordeal);
    const note = ORDEAL_DESK.alone(godIn(table, seat), ordeal.kind);
    return (
      <Row key={seat} icon={icon} shades={shades} name={name} note={note}>
        <Button onClick={() => openDesk({ site, seat })}>{RUN.open}</Button>
      </Row>
    );
  });
}

export function CallToOrdeal({ site }: { site: number }) {
  const table = currentTable();
  return livingSeats(table).map((seat) => (
    <DecreeButton
      key={seat}
      command={{ type: "callToOrdeal", site, seat }}
      hint={ORDEAL_DESK.callHint}
      after={() => openDesk({ site, seat })}
    >
      {ORDEAL_DESK.call(godIn(table, seat))}
    </DecreeButton>
  ));
}
