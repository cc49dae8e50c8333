export const FORMATS = ['html', 'md', 'json', 'csv', 'junit', 'sarif'] as const;

export type Format = (typeof FORMATS)[number];
