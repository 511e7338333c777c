import { startTrial } from "../../shared/resolvers/trial/trial.ts";
import { east, ordealAt } from "./scenario.ts";

export const approach = (value = 10, more = {}) => ({
  name: "Heave",
  action: "feat",
  value,
  tags: ["brawn"],
  told: "It moves.",
  ...more,
});

/** Three like approaches, so that there is another after a failure. */
export const challenge = (value = 10, more = {}) => ({
  text: "A boulder.",
  slip: "It stays.",
  approaches: [0, 1, 2].map(() => approach(value, more)),
});

export const aid = (id = "arms", more = {}) => ({
  id,
  name: id,
  category: "expertise",
  tags: ["brawn"],
  tier: 2,
  bonus: 0,
  trigger: null,
  durability: null,
  ...more,
});

/** Every Nature is a d8 unless `natures` says otherwise. */
export const trialOf = ({
  challenges = [challenge(), challenge()],
  spare = 1,
  power = 0,
  purse = {},
  natures = {},
  ...seeker
} = {}) =>
  startTrial({
    scenario: { challenges, spare },
    power,
    purse,
    seeker: {
      name: "Ash",
      icon: "spears",
      natures: { physical: 8, mental: 8, social: 8, avoid: 8, change: 8, learn: 8, overcome: 8, ...natures },
      hits: {},
      conditions: [],
      aids: [aid("a"), aid("b")],
      arts: [],
      ...seeker,
    },
  });

export const writtenTrial = (more = {}) => ({
  kind: "trial",
  name: "The Boulder",
  text: "It is in the way.",
  note: "It is a tortoise.",
  level: 1,
  icon: "menhir",
  reward: { goods: { stone: 4 }, coins: 50 },
  challenges: [challenge(), challenge()],
  spare: 1,
  won: "It rolls off.",
  lost: "You go round.",
  loss: { goods: { food: 2 } },
  prize: { aspect: "singing" },
  ...more,
});

/** For `scenario`: red's hero stands beside a trial. */
export const besideTrial = (script = "brownWater", red = {}, world = {}) => ({
  rules: "standard",
  ordealsOff: [],
  sites: [ordealAt(east(1), "trial", script)],
  ...world,
  red: { hero: "ysolde", ...red },
});
