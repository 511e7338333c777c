import * as z from "zod";
import { addAll } from "../../kernel/counts.ts";
import { distanceToNearest } from "../../kernel/hex.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Project } from "../../model/god.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { defineCommand } from "../command.ts";
import { homeHexes, storeOf } from "../tribe/stores.ts";
import { dropProject } from "../work/projects.ts";
import { builderAt } from "./build.ts";

/** Materials that lie out in the land come back only if someone is there to pick them up. */
export const refundOf = (view: View, { hex, paid }: Project): Goods =>
  builderAt(view, hex) || distanceToNearest(hex, homeHexes(view.me)) <= 1 ? paid : {};

export function refundProject(draft: Draft, project: Project): void {
  const builder = project.settlement === null ? builderAt(draft, project.hex) : undefined;
  addAll(storeOf(draft.me, builder), refundOf(draft, project));
  dropProject(draft.me, project);
}

export const cancel = defineCommand({
  schema: z.strictObject({ type: z.literal("cancel"), project: idSchema }),
  until: "movement",
  check({ me }, command) {
    const project = me.projects.find(({ id }) => id === command.project);
    return project ? allow(project) : refuse("noSuch", "work under way");
  },
  run: refundProject,
});
