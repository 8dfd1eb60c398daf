/** What wounds do to a unit of models, where damage beyond what kills a model is lost. */

/**
 * The wounds strike one after another. The state is the damage done in all, so the models killed are
 * that divided by the `wounds` of one model.
 * @param {number[]} through The chance of 0, 1, 2, ... wounds getting through.
 * @param {number[]} damage The chance that one of them does 0, 1, 2, ... damage.
 * @param {number} wounds
 * @returns The chance of 0, 1, 2, ... models `killed`, and the `meanDamage` that is not lost.
 */
export function casualties(through, damage, wounds) {
  const capped = new Float64Array(Math.min(damage.length, wounds + 1));
  damage.forEach((chance, points) => (capped[Math.min(points, wounds)] += chance));
  const killed = through.map(() => 0);
  let [done, meanDamage] = [Float64Array.of(1), 0];
  for (const share of through) {
    const following = new Float64Array(done.length + capped.length - 1);
    done.forEach((chance, total) => {
      const models = Math.floor(total / wounds);
      if (!chance) return;
      killed[models] += share * chance;
      meanDamage += share * chance * total;
      capped.forEach((each, points) => (following[Math.min(total + points, (models + 1) * wounds)] += chance * each));
    });
    done = following;
  }
  return { killed, meanDamage };
}
