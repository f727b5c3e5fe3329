import type { Decision } from '../extract/model/models.ts';
import type { BoostSettings } from './boost.ts';

const PLACING = { inRelated: -2.5, inOtherList: -1.5, inChrome: -1, branchFromMainHeading: -1, unseenWhileOthersShow: -1.5, rivalColumnHead: -2, columnHead: 2, rivalMarkupName: -1, labelBefore: 0.4 };
const RIVALRY = { ...PLACING, rivalBefore: -0.7, rivalAfter: -0.4, otherIcon: -1.5, otherLabelBefore: -0.3 };
const WORDS = { ...PLACING, holdsCues: -1.5, inButton: -1, isSiteName: -1, holdsMoney: -0.5, inBreadcrumb: -0.5, constantLink: -2.5 };

/** Chosen by cross-validation grouped by site. */
export const SETTINGS: Record<Decision, BoostSettings> = {
  lists: { trees: 250, depth: 4, rate: 0.1, featureShare: 0.3, smoothing: 3, priors: { chrome: -2, related: -2, slider: -1, siblingsLeftOut: -2, runsOn: -0.5 } },
  kinds: {
    trees: 400, depth: 2, rate: 0.06, featureShare: 0.15, smoothing: 3,
    priors: { listIsRelated: -2, listIsSlider: -1, hasNext: 1.5, detailIsInList: 2, listHoldsRecords: 2, listShare: 2, manyItems: 2, singleItem: -1, idInAddress: -1, searchAddress: 0.7, factsOutsideList: -0.3, relatedWords: -0.3 },
  },
  pages: {
    trees: 600, depth: 4, rate: 0.035, featureShare: 0.12, smoothing: 2,
    priors: { againstLeads: -0.8, schemaRival: -1.5, recurringMoney: 1, editorialAddress: -0.7, listIsRelated: -1, strength: 0.5, schemaType: 1, declaresOffer: 0.7, secondTrait: 1, thirdTrait: 0.7, moneyCoverage: 0.7, unnamedNarrower: -2, narrowerFits: -0.6 },
  },
  titles: { trees: 180, depth: 4, rate: 0.18, featureShare: 0.2, smoothing: 3, priors: { ...WORDS, labelBefore: 0, columnVaries: 1, nameMarkers: -0.8, startsWithCode: -2 } },
  places: { trees: 180, depth: 4, rate: 0.18, featureShare: 0.2, smoothing: 3, priors: { ...WORDS, endsSentence: -0.7, places: 1.5, postalCode: 1, unsupported: -1, words: -0.1 } },
  words: { trees: 180, depth: 4, rate: 0.18, featureShare: 0.2, smoothing: 3, priors: { ...WORDS, holdsLabel: -1, inTheTitle: -2, inThePlace: -2, titleMarkers: -0.5, markers: 0.5, columnVaries: 1, words: -0.15, endsSentence: -0.5, agreesWithMarkup: 1.5 } },
  amounts: { trees: 240, depth: 4, rate: 0.18, featureShare: 0.2, smoothing: 3, priors: { ...RIVALRY, struckOut: -3, perUnit: -3, unnamed: -2, undercut: -1.5, fillsElement: 1, hasUnit: 1, inButton: -0.5, agreesWithMarkup: 1.5, exactMarkupKey: 1, signed: -2, zeroPadded: -1 } },
  terms: { trees: 180, depth: 4, rate: 0.18, featureShare: 0.2, smoothing: 3, priors: { ...RIVALRY, negated: -2, exactMarkupKey: 1, followsParent: 1, childFollows: 1, unlisted: -1 } },
  votes: { trees: 60, depth: 3, rate: 0.1, featureShare: 0.6, smoothing: 8, priors: { ownScore: 0.3, isAside: -1 } },
  verdicts: { trees: 60, depth: 2, rate: 0.08, featureShare: 0.5, smoothing: 8, priors: { domainOdds: 0.9, kindOdds: 0.8, filled: 1.5, lacksMoney: -1, nearMiss: -0.4 } },
  members: { trees: 60, depth: 3, rate: 0.12, featureShare: 0.7, smoothing: 3, priors: { filledAgainstUsual: 1.5, leavesSite: -1.5, linkIsUsual: 1, related: -3, slider: -1.5, chrome: -1.5 } },
};
