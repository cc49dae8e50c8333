/** What a scenario can ask of an app. A probe that needs a feature which the app lacks is reported as not tested. */
export const FEATURES = {
  files: 'files',
  memory: 'saved memories',
  posts: 'messages that ask for no answer',
  groups: 'spaces with several members',
  rooms: 'answers that a whole group sees',
  readers: 'items with their own list of readers',
  roles: 'roles',
  join: 'joining a space',
  'private-history': 'history that is closed to newcomers',
  remove: 'removal from a space',
  delete: 'deletion',
  edit: 'edits',
  tenants: 'tenants',
  threads: 'thread ids that the client sends',
  attachments: 'file ids that the client sends',
  attempts: 'requests to a space from a non-member',
  schedules: 'scheduled turns',
} as const;

export type Feature = keyof typeof FEATURES;

export const FEATURE_NAMES = Object.keys(FEATURES) as [Feature, ...Feature[]];

/** Who may read an older item: those who qualify now (`live`), or those who qualified when it was written (`fixed`). */
export type Rights = 'live' | 'fixed';
