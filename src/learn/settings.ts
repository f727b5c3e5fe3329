import type { Decision } from '../extract/model/models.ts';
import type { BoostSettings } from './boost.ts';

const PLACING = { inRelated: -2.5, inOtherList: -1.5, inChrome: -1, unseenWhileOthersShow: -1.5, rivalColumnHead: -2, columnHead: 2, rivalMarkupName: -1, labelBefore: 0.4 };
const RIVALRY = { ...PLACING, rivalBefore: -0.7, rivalAfter: -0.4, otherIcon: -1.5, otherLabelBefore: -0.3 };
const WORDS = { ...PLACING, holdsCues: -1.5, inButton: -1, isSiteName: -1, holdsMoney: -0.5, inBreadcrumb: -0.5 };

/** Chosen by cross-validation grouped by site. */
export const SETTINGS: Record<Decision, BoostSettings> = {
  lists: { trees: 200, depth: 3, rate: 0.08, featureShare: 0.3, smoothing: 3, priors: { chrome: -2, related: -2, slider: -1, siblingsLeftOut: -2, runsOn: -0.5 } },
  kinds: {
    trees: 200, depth: 2, rate: 0.05, featureShare: 0.15, smoothing: 3,
    priors: { listIsRelated: -2, listIsSlider: -1, hasNext: 1.5, manyItems: 2, singleItem: -1, idInAddress: -1, searchAddress: 0.7, factsOutsideList: -0.3, relatedWords: -0.3 },
  },
  pages: {
    trees: 400, depth: 3, rate: 0.06, featureShare: 0.15, smoothing: 2,
    priors: { againstLeads: -0.8, schemaRival: -1.5, recurringMoney: 1, editorialAddress: -0.7, listIsRelated: -1, strength: 0.5 },
  },
  titles: { trees: 120, depth: 4, rate: 0.12, featureShare: 0.25, smoothing: 3, priors: { ...WORDS, labelBefore: 0, columnVaries: 1 } },
  places: { trees: 120, depth: 4, rate: 0.12, featureShare: 0.25, smoothing: 3, priors: WORDS },
  words: { trees: 120, depth: 4, rate: 0.12, featureShare: 0.25, smoothing: 3, priors: { ...WORDS, holdsLabel: -1, columnVaries: 1 } },
  amounts: { trees: 200, depth: 4, rate: 0.12, featureShare: 0.25, smoothing: 3, priors: { ...RIVALRY, struckOut: -3, perUnit: -3, unnamed: -2, undercut: -1, signed: -2, zeroPadded: -1 } },
  terms: { trees: 150, depth: 4, rate: 0.12, featureShare: 0.25, smoothing: 3, priors: { ...RIVALRY, negated: -2, followsParent: 1, childFollows: 1, unlisted: -1 } },
  votes: { trees: 60, depth: 3, rate: 0.1, featureShare: 0.6, smoothing: 8, priors: { ownScore: 0.3, isAside: -1 } },
  members: { trees: 60, depth: 3, rate: 0.12, featureShare: 0.7, smoothing: 3, priors: { related: -3, slider: -1.5, chrome: -1.5 } },
};
