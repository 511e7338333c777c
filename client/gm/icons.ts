import library from "game-icon:bookshelf";
import target from "game-icon:crosshair";
import move from "game-icon:move";
import change from "game-icon:pencil";
import see from "game-icon:semi-closed-eye";
import hidden from "game-icon:sight-disabled";
import remove from "game-icon:trash-can";

export const GM_ICONS = { library, target, move, change, see, hidden, remove };
