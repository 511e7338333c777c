import library from "game-icon:bookshelf";
import target from "game-icon:crosshair";
import move from "game-icon:move";
import change from "game-icon:pencil";
import hidden from "game-icon:sight-disabled";
import remove from "game-icon:trash-can";

export const GM_ICONS = { library, target, move, change, hidden, remove };
