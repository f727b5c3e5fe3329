import { defineFeatures } from '../model/features.ts';

/** What speaks for a page being of one domain, taken as a list or as a detail page. None names a domain. */
export const PAGE_FEATURES = defineFeatures({
  isList: 0, isNarrower: 0, isBroader: 0, traits: 0, hasLexicon: 0,
  // The domain's attributes in the records
  similarity: 1, pageSimilarity: 1, coverage: 1, firstTrait: 1, secondTrait: 1, thirdTrait: 1, moneyCoverage: 1, moneyShortfall: -1,
  recurringMoney: 1, titleMarkers: 1, otherMarkers: 1, labelledValues: 1, labelsInRecords: 1, namedInMarkup: 1, traitsInTopics: 1,
  // The domain's words
  keywordsInTopics: 1, keywordsInHeading: 1, keywordsInAddress: 1, keywordsInRecords: 1, keywordVariety: 1, keywordDensity: 1, actions: 1, actionsInRecords: 1,
  againstInTopics: -1, againstInHeading: -1, againstLeads: -1, againstInRecords: -1, againstShare: -1, schemaType: 1, schemaRival: -1, strength: 1,
  // Other domains
  outdoneInKeywords: -1, outdoneInTopics: -1, outdoneInTraits: -1, outdone: -1, narrowerFits: -1, unnamedNarrower: -1, otherSchemaType: -1, nearMissOfOther: -1,
  // Whether the page offers anything at all
  listScore: 1, listSize: 1, listIsRelated: -1, listIsArticles: -1, listIsProse: -1, results: 1, idInAddress: 1, moneyAtHeading: 1, declaresOffer: 1,
  articleWords: -1, articleMarkup: -1, prose: -1, editorialAddress: -1,
});

/** What tells a list from a detail page. More speaks for a list. */
export const KIND_FEATURES = defineFeatures({
  listScore: 1, listSize: 1, listShare: 1, listIsRelated: -1, listIsSlider: -1, listIsLinked: 1, listDistance: -1, listHoldsFacts: 1,
  results: 1, resultsInHeading: 1, hasNext: 1, idInAddress: -1, searchAddress: 1, singleItem: -1, manyItems: 1, moneyAtHeading: -1, headingEcho: -1,
  valuesInHeading: -1, factsOutsideList: -1, actionsOutsideList: -1, proseOutsideList: -1, relatedWords: -1, fitAsList: 1, listHoldsRecords: 1, detailIsInList: 1, fitAsDetail: -1,
});
