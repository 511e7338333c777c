import * as basics from "../../shared/content/basics.ts";
import { TEMPERAMENTS } from "../../shared/content/temperaments.ts";
import { STANCES } from "../../shared/vocabulary/stances.ts";
import { DIPLOMACY_ICONS } from "../art/diplomacy-icons.ts";
import { ICONS } from "../art/icons.ts";
import { type Entry, entry } from "./codex-entry.ts";
import { RAIDS } from "./diplomacy.ts";
import { STANCE_NAMES } from "./phases.ts";

export const DIPLOMACY_ENTRIES: Entry[] = [
  entry(
    ICONS.trade,
    "Trade",
    "The handshake in the standings opens a parley. Goods pass only between gods whose people stood side by side as the turn opened. An offer stands through the next turn, and can be answered after End turn. Accepting binds both sides, and the goods change hands at the close.",
    `Up to ${basics.MAX_OPEN_OFFERS} offers at once`,
  ),
  entry(
    ICONS.trade,
    "Counter-offers",
    "Counter declines an offer and sends your own terms in its place. The goods of the first offer are free to pay for the answer.",
  ),
  entry(
    ICONS.safe,
    "Escrow",
    "What you promise is set aside at once, and cannot be spent, eaten or promised again. Raiders and Villains can still take it. Withdraw brings it back, unless the offer has been accepted.",
  ),
  entry(
    DIPLOMACY_ICONS.gift,
    "Gifts",
    "An offer that asks for nothing is a gift, and arrives at the close with no answer. Animals and slaves must be fed, so they wait to be accepted.",
  ),
  entry(
    DIPLOMACY_ICONS.caravan,
    "Caravans",
    "A party far from home trades from its pack and into it. Send a caravan, in a parley with a distant god, forms one, loads it and sets it marching. It can trade on the turn after it arrives. Bring it home to put its goods in the common stock.",
    `${basics.LOAD_PER_PERSON} food, wood or stone a person · with a market, anything`,
  ),
  entry(
    DIPLOMACY_ICONS.truce,
    "Truce",
    "Neither god can raid the other until it runs out, and it stays any raid declared on the turn it is agreed. It can be agreed from any distance, and lengthened, but never broken. Every god hears of it.",
    `1 to ${basics.LONGEST_TRUCE} turns`,
  ),
  entry(
    DIPLOMACY_ICONS.leave,
    "Leave to enter",
    "A rival's settlements are shut to your parties unless you have leave. It can be given, asked for or shared, from any distance. A raid by either side ends it.",
    `${basics.LEAVE_TURNS} turns`,
  ),
  entry(
    ICONS.battle,
    "Raids",
    `Declare one with a party on or beside a rival. ${RAIDS.tip} Both sides can watch it from the turn report.`,
  ),
  ...STANCES.map((stance) => entry(ICONS.safe, STANCE_NAMES[stance], RAIDS.stances[stance], RAIDS.stance)),
  entry(
    ICONS.death,
    "Betrayal",
    `A raid between host and guest, or within ${basics.TRUST_TURNS} turns of a trade, is a betrayal. Every god hears of it, and it goes into the chronicle.`,
  ),
  ...Object.values(TEMPERAMENTS).map(({ name, text }) => entry(ICONS.people, name, text, "An AI god's temperament")),
];
