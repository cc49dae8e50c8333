import type { LanguageModelV3Usage } from '@ai-sdk/provider';
import type { ModelCall, Usage } from '../../format/agent.ts';
import type { Endpoint } from './endpoint.ts';

/** What one request used and cost, as far as that is known. */
export async function meter(
  endpoint: Endpoint,
  { inputTokens, outputTokens, raw }: LanguageModelV3Usage,
): Promise<Pick<ModelCall, 'usage' | 'cost'>> {
  const usage =
    inputTokens.total || outputTokens.total
      ? { input: inputTokens.total ?? 0, cached: inputTokens.cacheRead ?? 0, output: outputTokens.total ?? 0 }
      : undefined;
  const reported = typeof raw?.cost === 'number' && raw.cost >= 0 ? raw.cost : undefined;
  const cost = reported ?? (usage && (await listPrice(endpoint, usage, inputTokens.cacheWrite ?? 0)));
  return { ...(usage && { usage }), ...(cost !== undefined && { cost }) };
}

/** From the prices that come with the package. Nothing is fetched. */
export async function listPrice(
  { provider, name }: Pick<Endpoint, 'provider' | 'name'>,
  usage: Usage,
  cacheWrite = 0,
): Promise<number | undefined> {
  // Counts that contradict each other have no price.
  if (!provider.hosted || usage.cached + cacheWrite > usage.input) return undefined;
  const { calcPrice } = await import('@pydantic/genai-prices');
  const tokens = {
    input_tokens: usage.input,
    cache_read_tokens: usage.cached,
    cache_write_tokens: cacheWrite,
    output_tokens: usage.output,
  };
  // A model that is listed without prices comes to 0.
  return calcPrice(tokens, name, { providerId: provider.hosted.priceList })?.total_price || undefined;
}
