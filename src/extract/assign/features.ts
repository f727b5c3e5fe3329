import { defineFeatures } from '../model/features.ts';

/**
 * What speaks for or against a candidate. None names a site, a domain or a word, so what is learned
 * from one attribute carries over to the like attributes of domains that were never trained.
 */
export const CANDIDATE_FEATURES = defineFeatures({
  // The attribute
  isMoney: 0, isQuantity: 0, isNumber: 0, isTerm: 0, isDate: 0, isTitle: 0, isPlace: 0, isName: 0, isWithin: 0, isShared: 0,
  isSelfEvident: 0, recurs: 0, usualCount: 0,
  // The record
  inList: 0, hasLexicon: 0, unseenWhileOthersShow: -1, candidates: 0, ordinal: 0, occurrences: 1, shareOfOccurrences: 1,
  // Where it stands
  position: 0, line: 0, aboveRecords: 0, beforeMainHeading: 0, distanceFromMainHeading: -1, branchFromMainHeading: -1, inMainHeading: 1,
  heading: 0, inLink: 0, inMainLink: 0, bold: 0, small: 0, struckOut: -1, hidden: 0, styledAway: -1, inChrome: -1, inRelated: -1, inButton: -1,
  inBadge: 0, inParagraph: 0, inBreadcrumb: 0, inOtherList: -1, emphasized: 1, lineLength: 0, fillsElement: 0, startsLine: 0,
  // Against the record's likeliest title and place
  inTheTitle: 0, linesFromTitle: -1, aboveTitle: 0, inThePlace: -1,
  // Its column in the list
  columnIsFilled: 1, columnVaries: 0, constantLink: -1,
  // Labels and names around it
  labelBefore: 1, labelAfter: 1, rivalBefore: -1, rivalAfter: -1, otherLabelBefore: -1, otherLabelAfter: -1, columnHead: 1, rivalColumnHead: -1,
  markupName: 1, rivalMarkupName: -1, otherMarkupName: -1, schemaProperty: 1, icon: 1, otherIcon: -1,
  // What else the page says
  inPageTitle: 1, inPageHeading: 1, inPageBreadcrumb: 1, inPageAddress: 1, inPageDescription: 1, inLinkAddress: 1, rivalsInPageTitle: -1, shareOnPage: 1,
  agreesWithMarkup: 1, differsFromMarkup: -1, fromMarkup: 0, fromState: 0, exactMarkupKey: 1, markupRank: -1, fromPageTopic: 0, fromAttribute: 0,
  // A number
  hasUnit: 1, unnamed: -1, zeroPadded: -1, namedElsewhere: 1, undercut: -1, undercuts: 1, spelledOut: 0, level: 0, roundness: 0, decimals: 0, multiplied: 0, hasPeriod: 0, perUnit: -1, opensRange: 0, closesRange: -1,
  foreignCurrency: -1, shareOfLargest: 0, againstPrevious: 0, againstNext: 0, inDate: -1, afterFrom: 0, afterUpTo: -1,
  gluedBefore: -1, gluedAfter: -1, signed: -1, slashBefore: 0, slashAfter: 0, inBrackets: 0, colonBefore: 0,
  // A date
  yearsBeforeLatest: 0, datesBefore: 0, datedAttributesBefore: 0,
  // A term
  length: 0, capitalized: 0, allDigits: 0, insideLongerPhrase: -1, followsParent: 1, parentIsPresent: 1, childFollows: 1, negated: -1,
  impliedByChild: 0, unlisted: 0, recurringLevel: 0, oneOffLevel: 0, amountHasPeriod: 0,
  // Free text
  words: 0, lines: 0, runs: 0, digits: 0, commas: 0, capitals: 0, endsSentence: 0, isPiece: 0, markers: 1, titleMarkers: -1, placeMarkers: 0, nameMarkers: -1, holdsLabel: 0,
  places: 0, localPlace: 0, postalCode: 0, holdsMoney: 0, holdsAmounts: 0, holdsDate: -1, startsWithCode: -1, holdsTerms: 0, holdsNames: 0, holdsKeywords: 0,
  holdsCues: -1, repeatsAttribute: 1, shareOfPageTitle: 0, isSiteName: -1, iconBeside: 0, unsupported: -1, longestInRecord: 0,
});

/** How a candidate stands among its rivals, once each has a score of its own. */
export const VOTE_FEATURES = defineFeatures({
  ownScore: 1, scoreAlone: 1, lead: 1, support: 1, anyValue: 1, supportLead: 1, columnScore: 1, columnWins: 1, columnIsFilled: 1, otherColumnWins: -1, usualBest: 1,
  claimedByOther: -1, echoesOther: -1, isTheTitle: -1, strongBefore: -1, shareOfStrongest: 0,
  inList: 0, isMoney: 0, isTerm: 0, isText: 0, isTitle: 0, isShared: 0, usualCount: 1, isUnseen: 0, isAside: -1, lengthAmongRivals: 0,
});
