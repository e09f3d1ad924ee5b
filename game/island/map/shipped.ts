import { type IslandMap, readMap } from './format';

/** Links and recordings name these, so a released one never changes. Version 1 of the rules leaves out their forts. */
export const SHIPPED = [
  {
    id: 'gull',
    title: 'Gull Isle',
    forts: {
      windgap: [4, 5],
      beacon: [4, 5],
      stonewell: [4, 5],
      ravenscar: [4, 5],
      highkeep: [7, 4, 5],
      crag: [7, 4, 5],
    },
    text: [
      'v1',
      'westmark_the downs_saltmarsh_pinewood_highlands',
      'gullhaven.17.30.1_tern point.38.15.1_millbrook.42.39.1_' +
        'eastwatch.143.27.2_larkfield.121.15.2_oxley.118.39.2_' +
        'brinemouth.143.71.3_reedham.121.84.3_eelford.117.62.3_' +
        'foxcove.17.71.4_tarwick.39.85.4_elder.43.62.4_' +
        'windgap.66.25.5_beacon.93.22.5_highkeep.68.50.5_crag.93.48.5_stonewell.66.76.5_ravenscar.93.75.5',
      '1.2_1.3_2.3_4.5_4.6_5.6_7.8_7.9_8.9_10.11_10.12_11.12_3.12_6.9_2.13_3.15_5.14_6.16_' +
        '8.18_9.16_11.17_12.15_13.14_13.15_14.16_15.16_15.17_16.18_17.18',
      '1_7_4_10',
    ].join('-'),
  },
  {
    id: 'horseshoe',
    title: 'Horseshoe',
    forts: { oyster: [5, 3], nacre: [5, 3] },
    text: [
      'v1',
      'west horn_east horn_north shore_south shore_the pearl',
      'anchorage.15.50.1_kelp bay.28.28.1_driftwood.28.72.1_' +
        'dawnport.145.50.2_coral.132.28.2_limpet.132.72.2_' +
        'skerry.52.16.3_northlight.80.14.3_puffin.108.16.3_' +
        'sandbar.52.84.4_palmstead.80.86.4_turtle.108.84.4_oyster.67.50.5_nacre.93.50.5',
      '1.2_1.3_4.5_4.6_2.7_7.8_8.9_9.5_3.10_10.11_11.12_12.6_13.14_7.13_10.13_9.14_12.14',
      '1_4_8_11',
    ].join('-'),
  },
  {
    id: 'shoals',
    title: 'The Shoals',
    forts: { 'north fort': [7, 4, 5], 'south fort': [7, 4, 5], market: [6, 4], customs: [6, 4] },
    text: [
      'v1',
      'crab key_heron key_wreck key_otter key_great shoal',
      'claw.13.17.1_cockle.37.13.1_winkle.22.35.1_tidegate.45.32.1_' +
        'heronry.147.17.2_sedge.123.13.2_plover.138.35.2_ferry.115.32.2_' +
        'lost bell.147.83.3_mast end.123.87.3_flotsam.138.66.3_lantern.115.68.3_' +
        'holt.13.83.4_samphire.37.87.4_whelk.22.66.4_causeway.45.68.4_' +
        'north fort.80.22.5_market.69.50.5_customs.91.50.5_south fort.80.78.5',
      '1.2_1.3_2.4_3.4_5.6_5.7_6.8_7.8_9.10_9.11_10.12_11.12_13.14_13.15_14.16_15.16_3.15_7.11_' +
        '4.18_16.18_8.19_12.19_17.18_17.19_18.19_18.20_19.20_4.17_8.17_12.20_16.20',
      '1_9_5_13',
    ].join('-'),
  },
  {
    id: 'siege',
    title: 'The Siege',
    forts: { cairn: [6, 4], mill: [6, 4], lookout: [6, 4] },
    blurb: 'You hold a strong citadel. Three rivals close in.',
    text: [
      'v2',
      'the citadel_north reach_east reach_south reach',
      'keep.80.50.1.0.9.8.7.6_westgate.57.50.1.1.5.4_eastgate.103.50.1.1.5.4_' +
        'raven camp.20.18.2.0.4.3.3_moor.50.20.2_cairn.80.22.2_' +
        'wolf camp.145.30.3.0.4.3.3_ferry.114.20.3_marsh.132.58.3_' +
        'boar camp.62.86.4.0.4.3.3_orchard.34.74.4_mill.102.80.4_lookout.26.46.2',
      '1.2_1.3_4.5_5.6_6.8_7.8_7.9_9.12_10.12_10.11_11.13_4.13_2.5_2.11_3.8_3.12',
      '1_4_7_10',
      '5.2.3.110.30.6.4_5.2.4.100.30.7.5_5.2.5.90.45.8.6',
    ].join('-'),
  },
  {
    id: 'empire',
    title: 'Old Empire',
    forts: { dunmore: [6, 4], bracken: [6, 4] },
    blurb: 'A slow giant holds the east. A raider races you for the rest.',
    text: [
      'v2',
      'north cape_south cape_the marches_crownlands',
      'landing.15.20.1_seal bay.40.14.1_dunmore.34.38.1_' +
        'corsair.15.82.2.0.3.2_saltpan.40.86.2_bracken.36.62.2_' +
        'watchtower.68.24.3.3.3.2_tollbridge.66.50.3.3.4.2_outpost.70.78.3.3.3.2_' +
        'granary.100.20.4.3.5.4_garrison.96.50.4.3.6.5.4_foundry.102.80.4.3.5.4_' +
        'abbey.128.30.4.3.6.4_harbour.130.72.4.3.6.4_throne.146.50.4.0.10.9.8.7',
      '1.2_1.3_2.3_4.5_4.6_5.6_3.6_2.7_3.8_6.8_5.9_7.8_8.9_7.10_8.11_9.12_10.13_11.13_11.14_12.14_13.15_14.15',
      '1_4_15',
      '5.2.3.130.15.6.4_14.4.8.70.60.8.7',
    ].join('-'),
  },
  {
    id: 'fable',
    title: 'Hare and Tortoise',
    forts: { milestone: [7, 4, 5], fingerpost: [6, 4], winpost: [6, 4] },
    blurb: 'One rival raids with low cards. The other hoards high ones.',
    text: [
      'v2',
      'the commons_the warren_the shell_crossways',
      'homestead.80.86.1.0.4.3_hayfield.54.78.1_barley.106.78.1_' +
        'burrow.15.20.2.0.2.2.1_clover.42.15.2.2.1_thistle.24.46.2.2.1_' +
        'carapace.145.20.3.0.10.9_slowwater.118.15.3_mossbank.136.46.3_' +
        'milestone.80.20.4_fingerpost.58.46.4_winpost.102.46.4',
      '1.2_1.3_4.5_4.6_5.6_7.8_7.9_8.9_5.10_8.10_10.11_10.12_11.12_6.11_9.12_2.11_3.12_2.6_3.9',
      '1_4_7',
      '6.2.3.180.0.4.3_9.3.6.60.90.8.7',
    ].join('-'),
  },
] as const;

/** Reads a config's `map`: the id of a shipped map, or a map's own text. */
export function openMap(setting: string, rulesVersion: number = 2): IslandMap | string {
  const shipped = SHIPPED.find(({ id }) => id === setting);
  const map = readMap(shipped?.text ?? setting);
  if (!shipped || rulesVersion === 1 || typeof map === 'string') return map;
  const forts = new Map<string, readonly number[]>(Object.entries(shipped.forts));
  for (const town of map.towns) if (forts.has(town.name)) town.cards = [...(forts.get(town.name) ?? [])];
  return map;
}

/** For a setting that the config's schema has passed. */
export function mapOf(setting: string, rulesVersion?: number): IslandMap {
  const map = openMap(setting, rulesVersion);
  if (typeof map === 'string') throw new Error(map);
  return map;
}
