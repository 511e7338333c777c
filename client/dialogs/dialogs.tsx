import { isOver } from "../../shared/model/game.ts";
import { travellerOf } from "../../shared/rules/tribe/people.ts";
import { DuelReplay } from "../duel/replay.tsx";
import { FateDialogs } from "../fate/fate-dialogs.tsx";
import { spectacles } from "../store/happenings.ts";
import { jointAside } from "../store/joint.ts";
import { dialog, endingSeen } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { BattleReplay } from "./battle-dialogs.tsx";
import { Ending } from "./ending.tsx";
import { GuardDialog } from "./guard.tsx";
import { HeroDialog } from "./hero/hero-dialog.tsx";
import { JointScreen } from "./hero/joint.tsx";
import { Menu, ResignDialog } from "./menu.tsx";
import { FordWarning, PackDialog, SplitDialog } from "./party-dialogs.tsx";
import { QuestionDialog, WonderCeremony } from "./questions.tsx";
import { TradeDialog } from "./trade.tsx";

export function Dialogs() {
  const { me, joint } = currentView();
  const isInConflict =
    me.question?.kind === "conflict" || me.ordeal !== null || (joint !== null && joint.id !== jointAside.value);
  return (
    <>
      <GameDialog />
      <FateDialogs isInConflict={isInConflict && spectacles.value.length === 0} />
    </>
  );
}

/** One dialog at a time: what has just happened, then what is asked, then what the player opened. */
function GameDialog() {
  const { me, board, joint } = currentView();
  const [spectacle] = spectacles.value;
  if (spectacle?.kind === "battle") return <BattleReplay key={spectacle} {...spectacle} />;
  if (spectacle?.kind === "duel") return <DuelReplay key={spectacle} event={spectacle.event} />;
  if (spectacle) return <WonderCeremony wonder={spectacle.event.wonder} />;
  if (board.outcome && isOver(board) && !endingSeen.value) return <Ending outcome={board.outcome} />;
  if (me.question && !isOver(board)) return <QuestionDialog key={me.question.kind} question={me.question} />;
  if (joint && joint.id !== jointAside.value && !isOver(board)) return <JointScreen joint={joint} />;
  const open = dialog.value;
  const party = open && "party" in open && travellerOf(me, open.party);
  switch (open?.kind) {
    case "hero":
      return <HeroDialog opensAt={open.page} />;
    case "menu":
      return <Menu />;
    case "resign":
      return <ResignDialog />;
    case "guard":
      return <GuardDialog next={open.next} />;
    case "trade":
      return <TradeDialog seat={open.seat} />;
    case "split":
      return party && <SplitDialog party={party} to={open.to} />;
    case "pack":
      return party && <PackDialog party={party} />;
    case "ford":
      return party && <FordWarning party={party} to={open.to} now={open.now} />;
    case undefined:
      return null;
  }
}
