import type { WonderId } from "../../shared/content/wonders.ts";

export const WONDER_TALES: Record<WonderId, string> = {
  greatLibrary: "From this day, nothing that is learnt need be forgotten.",
  colosseum: "The roar of its crowd carries to the farthest pasture.",
  towerToHeaven: "Its last stair is lost in cloud, and prayers have less far to go.",
  pyramid: "A mountain made by hands, to outlast the ones that were not.",
  hangingGardens: "Water has been taught to climb, and orchards bloom above the roofs.",
  titan: "It will keep its watch when every other eye is shut.",
  stoneArmy: "Rank upon rank they wait, and they do not tire of waiting.",
};
