import quillIcon from "game-icon:quill-ink";

export const GM_ICON = quillIcon;
