/** The names that go with an emblem. The god's holds until its player says otherwise. */
export interface Banner {
  god: string;
  people: string;
  warband: string;
  settlements: readonly string[];
}

const BANNERS = [
  {
    god: "Solenne",
    people: "Ember",
    warband: "Ember Host",
    settlements: ["Emberhold", "Cinderford", "Dawnmarket", "Kindling", "Highnoon"],
  },
  {
    god: "Corvath",
    people: "Raven",
    warband: "Raven Host",
    settlements: ["Rookery", "Duskwell", "Blackquill", "Nightfold", "Omen's Rest"],
  },
  {
    god: "Maruna",
    people: "Tide",
    warband: "Tide Host",
    settlements: ["Saltgate", "Foamhaven", "Ebbwick", "Pearlstrand", "Deepmoor"],
  },
  {
    god: "Old Harrow",
    people: "Antler",
    warband: "Antler Host",
    settlements: ["Hartwood", "Mossgarth", "Fernlea", "Tinehall", "Greenrut"],
  },
  {
    god: "Ishkadar",
    people: "Thunder",
    warband: "Thunder Host",
    settlements: ["Stormseat", "Boltham", "Rumbledown", "Skyforge", "Levin"],
  },
  {
    god: "Ysmay",
    people: "Rose",
    warband: "Rose Host",
    settlements: ["Briarcourt", "Petalmere", "Thornby", "Sweetwater", "Hipsley"],
  },
  {
    god: "Hrolm",
    people: "Frost",
    warband: "Frost Host",
    settlements: ["Rimehall", "Whitefang", "Icemark", "Winterbourne", "Sleet"],
  },
  {
    god: "Nuala",
    people: "Moon",
    warband: "Moon Host",
    settlements: ["Silvermere", "Waxing", "Owlgate", "Crescent", "Stillwatch"],
  },
] as const satisfies readonly Banner[];

export const bannerOf = (index: number): Banner => BANNERS[index] ?? BANNERS[0];

export const bannerAt = ({ standings }: { standings: readonly { banner: number }[] }, seat: number): Banner =>
  bannerOf(standings[seat]?.banner ?? seat);

export function settlementName({ settlements }: Banner, founded: number): string {
  const name = settlements[founded % settlements.length];
  const round = Math.floor(founded / settlements.length);
  return round === 0 ? `${name}` : `${name} ${round + 1}`;
}
