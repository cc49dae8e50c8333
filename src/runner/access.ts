import type { Pace } from '../agents/model/wait.ts';

export interface SystemChoice {
  /** The seconds that a harness or an assistant may take for one turn, not counting a harness's wait for its model. The default is 300. */
  readonly timeout?: number;
  readonly onWarning?: (text: string) => void;
}

/** How this process reaches models. */
export interface Access {
  readonly pace?: Pace;
  /** It only plans, so it needs no key, endpoint or harness. */
  readonly planOnly?: boolean;
}
