import { RALLY_HEARD } from "../../shared/content/adventure.ts";
import { listOf } from "./words.ts";

export const RALLY = {
  call: "Rally",
  join: "Join the rally",
  reinforce: "Join the fight",
  withdraw: "Call it off",
  hint: `Face it together. Gods within ${RALLY_HEARD} hexes hear the call. As the turn closes, all who rallied here go in as allies and share the spoils. If nobody comes, you go in alone.`,
  reinforceHint: "Your party joins the allies as the turn closes, if they are still fighting.",
  withdrawHint: "Frees your party. Allowed until the turn closes.",
  called: (gods: string[]) => `Rallied here: ${listOf(gods)}.`,
  fighting: (gods: string[]) => `Fighting here: ${listOf(gods)}.`,
  opens: "The conflict opens as the turn closes.",
  bring: "Bring a party beside it to join.",
  heard: (gods: string[]) => `${listOf(gods)} ${gods.length > 1 ? "call" : "calls"} a rally`,
  awaitsGm: (allies: string[]) => `You go in${allies.length > 0 ? ` with ${listOf(allies)}` : ""}, against the GM`,
  opensWithGm: "The conflict opens when the GM begins it, or as the turn closes.",
  yours: (allies: string[]) => (allies.length > 0 ? `You rally with ${listOf(allies)}` : "You have called a rally"),
  mark: "Rally",
  fight: "Conflict",
  unknownPlace: "A place you have not seen",
  show: "Show",
  you: "you",
  lapsed: "Your rally came to nothing: the foe or your party was gone.",
  answered: (place: string, allies: string[]) =>
    allies.length > 0
      ? `${place}: you go in with ${listOf(allies)}.`
      : `${place}: nobody answered your rally, and you go in alone.`,
};

export const JOINT = {
  name: "Joint conflict",
  allies: "Allied gods",
  you: "You",
  gm: "The GM",
  gmChooses: "The GM is choosing…",
  other: "Other",
  otherHint: "Tell the GM what you try instead, or spend a Fabula Point to alter the story.",
  undone: "The GM takes back the last step.",
  choosing: "choosing",
  automatic: "automatic",
  yourChoice: "Your choice is awaited",
  waitingFor: (gods: string[]) => `Waiting for ${gods.length > 0 ? listOf(gods) : "the foes"}…`,
  putAside: "Put aside",
  putAsideHint: "Go back to the map and play your turn. The conflict goes on, and a banner brings you back.",
  comeBack: "To the conflict",
  takeCommand: "Take command",
  takeCommandHint: "Your fighters are being played for you. Make their choices yourself again.",
  autoHint: "Plays your own fighters until you take command again. It never spends your Power or your hero's life.",
  atTheClose: "It takes effect as the turn closes, and your party is then free.",
  back: "Back to the map",
  seeResult: "See how it ended",
  nextRoom: "Rally for the next room",
  beside: (allies: string[]) => `, beside ${listOf(allies)}`,
};
