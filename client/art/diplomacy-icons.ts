import oldWagonIcon from "game-icon:old-wagon";
import openGateIcon from "game-icon:open-gate";
import peaceDoveIcon from "game-icon:peace-dove";
import presentIcon from "game-icon:present";

export const DIPLOMACY_ICONS = { truce: peaceDoveIcon, leave: openGateIcon, gift: presentIcon, caravan: oldWagonIcon };
