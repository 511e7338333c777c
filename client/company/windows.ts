import { signal } from "@preact/signals";
import type { PLAYERS } from "../text/company.ts";
import { talkingTo } from "./chat.tsx";
import { hasCompany } from "./members.ts";

/** Which of the company's own windows are open. They outlast a turn, unlike the game's dialogs. */

export type CompanyPage = keyof typeof PLAYERS.pages;

export const drawerPage = signal<"chat" | "pins" | null>(null);
export const companyPage = signal<CompanyPage | null>(null);

export function openChat(member: number | null): void {
  talkingTo.value = member;
  drawerPage.value = "chat";
  companyPage.value = null;
}

export function toggleDrawer(): void {
  if (hasCompany()) drawerPage.value = drawerPage.value ? null : "chat";
}

export function closeDrawer(): void {
  drawerPage.value = null;
}

export function showCompany(page: CompanyPage | null): void {
  companyPage.value = page;
}
