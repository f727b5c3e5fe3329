import { defineFeatures } from '../model/features.ts';

/** What speaks for a page being a list, or a detail page, of one domain. None names a domain. */
export const PAGE_FEATURES = defineFeatures({
  isList: 0, isNarrower: 0, isBroader: 0, traits: 0, hasLexicon: 0,
  // The domain's attributes in the records
  similarity: 1, pageSimilarity: 1, coverage: 1, firstTrait: 1, secondTrait: 1, thirdTrait: 1, moneyCoverage: 1, moneyShortfall: -1,
  recurringMoney: 0, titleMarkers: 1, otherMarkers: 1, labelledValues: 1, labelsInRecords: 1, namedInMarkup: 1, traitsInTopics: 1,
  // The domain's words
  keywordsInTopics: 1, keywordsInHeading: 1, keywordsInAddress: 1, keywordsInRecords: 1, keywordVariety: 1, keywordDensity: 1, actions: 1, actionsInRecords: 1,
  againstInTopics: -1, againstInRecords: -1, againstShare: -1, schemaType: 1, schemaRival: -1, strength: 1,
  // Other domains
  outdoneInKeywords: -1, outdoneInTopics: -1, outdoneInTraits: -1, outdone: -1, narrowerFits: -1, otherSchemaType: -1,
  // The kind of page. `…ForKind` is signed so that more always speaks for the kind in question
  listScore: 1, listSize: 1, listIsRelated: -1, listIsArticles: -1, bestListForKind: 1, listShareForKind: 1, resultsForKind: 1, pagingForKind: 1,
  idInAddressForKind: 1, singleItemForKind: 1, moneyAtHeadingForKind: 1, relatedForKind: 1, headingEchoForKind: 1, countInHeadingForKind: 1,
  articleWords: -1, articleMarkup: -1, prose: -1, datedAddress: -1, isHomePage: -1, textLength: 0,
});
