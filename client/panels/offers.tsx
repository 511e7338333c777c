import { heraldryAt } from "../art/heraldry.ts";
import { currentView } from "../store/session.ts";
import { godName } from "../text/events.ts";
import { TRADE } from "../text/phases.ts";
import { waresText } from "../text/words.ts";
import { CommandButton } from "../widgets/button.tsx";
import { Row } from "../widgets/row.tsx";

export function Offers() {
  const view = currentView();
  const { me, offers } = view;
  const replyTo = (from: number, id: number) =>
    me.thisTurn.replies.find((reply) => reply.from === from && reply.offer === id);
  const incoming = offers.filter(({ from, id }) => replyTo(from, id)?.accepted !== false);
  if (incoming.length + me.offers.length === 0) return null;
  const look = (seat: number) => ({ icon: heraldryAt(view, seat).emblem, shades: heraldryAt(view, seat).shades });
  return (
    <section class="panel offers" aria-label={TRADE.offers}>
      {incoming.map(({ id, from, give, want }) => (
        <Row
          key={`${from} ${id}`}
          {...look(from)}
          name={TRADE.incoming(godName(view, from), waresText(give), waresText(want))}
          note={replyTo(from, id) && TRADE.accepted}
        >
          {!replyTo(from, id) &&
            [true, false].map((accept) => (
              <CommandButton
                key={`${accept}`}
                command={{ type: "reply", from, offer: id, accept }}
                look={accept ? "gold" : ""}
              >
                {accept ? TRADE.accept : TRADE.decline}
              </CommandButton>
            ))}
        </Row>
      ))}
      {me.offers.map(({ id, to, give, want }) => (
        <Row key={id} {...look(to)} name={TRADE.outgoing(godName(view, to), waresText(give), waresText(want))}>
          <CommandButton command={{ type: "withdraw", offer: id }}>{TRADE.withdraw}</CommandButton>
        </Row>
      ))}
    </section>
  );
}
