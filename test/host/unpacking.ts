import { isRefusal } from '../../engine/refusal';
import { bundleOf, checkShare, checkTogether } from '../../host/features/transfer/unpack';

/** The check of an import, on this thread, in so many shares. */
export function unpack(catalogue, file, progressed?, of = 1) {
  const shares = Array.from({ length: of }, (_, number) =>
    checkShare(catalogue, { file, number, of, keepsGames: true }, progressed),
  );
  const findings = shares.map((share) => share.findings);
  const assets = shares.find(isRefusal) ?? checkTogether(catalogue, findings);
  return isRefusal(assets) ? assets : bundleOf(file, { shares, gameAssets: assets });
}
