import type { MemberView } from "../../shared/model/hall.ts";
import { amHost, currentHall, hasHall, myself } from "../store/hall.ts";

/** Whether other people may be in this game. */
export const hasCompany = (): boolean => hasHall.value && currentHall().kind === "hosted";

export const memberWithId = (id: number | null): MemberView | undefined =>
  currentHall().members.find((member) => member.id === id);

export const otherMembers = (): MemberView[] => currentHall().members.filter(({ id }) => id !== currentHall().me);

/** The host and the GM set the pace, and can hand a seat to the AI. */
export const mayRunClock = (): boolean => amHost() || myself()?.role === "gm";
