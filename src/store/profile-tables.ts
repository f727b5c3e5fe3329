export interface ProfileTables {
  profiles: {
    name: string;
    /** JSON: the rest of a `Profile`. */
    settings: string;
  };
  /** Those that users made or changed. The others are in the domains' folders. */
  stereotypes: {
    domain: string;
    id: string;
    /** JSON: the rest of a `Stereotype`. */
    definition: string;
  };
  /** All that is learned. A stereotype learns as the sum of its members' rows, so erasing those leaves no trace. */
  interests: {
    profile: string;
    domain: string;
    /** The one that the profile had at the time, or empty. */
    stereotype: string;
    /** JSON: `Preference[]`, each weight the evidence for it so far. */
    preferences: string;
  };
}
