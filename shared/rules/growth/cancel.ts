import * as z from "zod";
import { addAll } from "../../kernel/counts.ts";
import type { Draft } from "../../model/game.ts";
import type { Project } from "../../model/god.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { storeOf } from "../tribe/stores.ts";
import { dropProject } from "../work/projects.ts";
import { builderAt } from "./build.ts";

export function refundProject(draft: Draft, project: Project): void {
  const builder = project.settlement === null ? builderAt(draft, project.hex) : undefined;
  addAll(storeOf(draft.me, builder), project.paid);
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
