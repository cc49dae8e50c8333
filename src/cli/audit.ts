import { readKeyId } from '../ledger/signing.ts';
import { count } from '../report/text.ts';
import { audit } from '../runner/audit.ts';
import { print } from './output.ts';

export async function auditVerifyCommand(path: string, flags: { digest?: string; key?: string }): Promise<number> {
  const anchor = { head: flags.digest, keyId: flags.key === undefined ? undefined : readKeyId(flags.key) };
  const { flaws, ledgers, digest, notRun } = await audit(path, anchor);
  if (flaws.length > 0) {
    print(flaws.join('\n'), `NOT INTACT: ${count(flaws.length, 'flaw')}.`);
    return 1;
  }
  const anchors = [anchor.head && 'the digest', anchor.keyId && 'the key'].filter(Boolean);
  print(
    [
      `Intact: ${count(ledgers, 'ledger')}, ${anchors.length > 0 ? `anchored by ${anchors.join(' and ')}` : 'consistent, not anchored'}.`,
      ...(anchors.length > 0
        ? []
        : ['Evidence that was rebuilt whole would pass too. Give --digest or --key to rule that out.']),
      ...(anchor.keyId && !anchor.head
        ? ['An earlier state of the same evidence would pass too. Give --digest to rule that out.']
        : []),
      ...(notRun > 0 ? [`The run is unfinished: ${count(notRun, 'planned trial')} not run.`] : []),
      `Digest: ${digest}`,
    ].join('\n'),
  );
  return 0;
}
