name: Gaussian mixture model
summary: Share each point among Gaussian components by probability, refit each component, and repeat.
recipe.1: "Find each component's density at each point: $f = exp(−(x − μ)²/(2σ²))/√(2πσ²)$."
recipe.2: "E-step: multiply each density by its weight, and divide by the point's total: $γⱼ = πⱼfⱼ/(π₁f₁ + … + πₖfₖ)$."
recipe.3: "M-step: for each component, $N = Σ γ$, $π = N/n$ and $μ = (Σ γx)/N$; then, about the new mean, $σ² = (Σ γ(x − μ)²)/N$."
recipe.4: Repeat both steps. The log-likelihood never falls. For hard clusters, give each point to its largest responsibility.
trap.1: Check whether the question gives the variance $σ²$ or the standard deviation $σ$.
trap.2: A density may exceed 1. A point's responsibilities always add up to 1, which is a quick check.
trap.3: Densities are often tiny. Keep at least three significant digits, not just three decimal places.
trap.4: "A component that shrinks onto one point collapses: its variance goes to 0, and the likelihood grows without bound."
setting.weights: The mixing weights, which add up to 1 (within 0.02).
setting.densities: Each component's density at the point, or a row of them for each point. They stand in for means and variances.
setting.means: The components' means, as coordinates or labels, or the centres of an earlier part.
setting.variances: A variance for each component, or one for all. In several dimensions it holds along every axis, unless you give one per axis.
setting.stds: Standard deviations, in place of variances.
setting.covariances: "A covariance matrix for each component, or one for all: [[4,1],[1,4]], or I for the identity."
setting.responsibilities: A row for each point, to start with the M-step.
setting.rounds: The rounds of EM. 0 is the E-step alone, and the default; from responsibilities the default is 1.
example: clustutor solve gmm -s "weights=0.6 0.4" -s "densities=0.2 0.35"
count-differs: "`weights` gives {k} {k:component|components}, but `{key}` gives {count}. Give one for each component."
too-many-components: A mixture may have at most {most} components. Give fewer weights.
negative: "`{key}` cannot be negative. Check the signs."
not-positive: "`{key}` must be above 0, since a Gaussian needs a positive variance. Check the signs and zeros."
weights-sum: The `weights` add up to {total}, but must add up to 1. Correct them, or divide each by their sum.
row-length: "`{key}` gives {count} {count:number|numbers} for {point}, but there {k:is|are} {k} {k:component|components}. Give one for each component."
row-count: "`{key}` has {count} {count:row|rows} for {points} {points:point|points}. Give each point one row, such as `A: (0.9, 0.1)`."
row-sum: The responsibilities of {point} add up to {total}, but must add up to 1. Give each point a row, with a number for each component.
impossible-point: Every weighted density of {point} is 0, so its responsibilities would be 0/0. Give its densities to more digits.
covariance-shape: The covariance of component {number} must be a symmetric {size} × {size} matrix, to match the points. For two dimensions, write `[[4, 1], [1, 4]]`.
not-positive-definite: The covariance of component {number} is singular or not positive definite, so it has no density. Its variances and its determinant must be above 0.
nothing-to-fit: A component has responsibility 0 for every point, so the M-step cannot give it a mean. Leave it out, or start it nearer the points.
given.mixture: "A Gaussian mixture has {k} {k:component|components}:"
given.means-from: Its means are the centres found in part ({part}).
given.densities: "Their densities at the points are:"
given.responsibilities: "The E-step of a Gaussian mixture with {k} {k:component|components} gave these responsibilities:"
column.component: Component
column.weight: Weight $π$
column.density: Density $f$ at {point}
column.mean: Mean $μ$
column.std: Standard deviation $σ$
column.variances: Variance $σ²$
column.covariances: Covariance $Σ$
column.count: $N$
column.round: Round
question.e-step: Carry out the E-step.
question.rounds: Run {rounds} {rounds:round|rounds} of EM, an E-step and then an M-step.
question.m-step: Carry out the M-step.
question.m-step-and-rounds: Carry out the M-step, and then {rounds} more {rounds:round|rounds} of EM.
e-step.density: "E-step. Each component's density is $f = exp(−(x − μ)²/(2σ²))/√(2πσ²)$. At {point}:"
e-step.joint-density: "E-step. In $d$ dimensions each component's density is $f = exp(−q/2)/√((2π)^d·|Σ|)$, where $q = (x − μ) Σ⁻¹ (x − μ)ᵀ$. At {point}:"
e-step.bayes: Weight the densities and add them up to $p$. By Bayes' rule, a component's responsibility for {point} is its share of that total, $γ = πf/p$.
e-step.given: Multiply each density by its weight, and add them up to $p$. By Bayes' rule, a component's responsibility for {point} is its share of that total, $γ = πf/p$.
e-step.likewise: "Likewise for every point:"
e-step.again: "E-step, with the new parameters:"
e-step.more: The other {count} points go the same way.
e-step.vanished: At {point} the densities are too small to write, but none is truly 0. Only their ratios matter, so divide each weighted density by the largest before you add them.
m-step.counts: M-step. A component's responsibilities add up to its effective number of points, $N = Σ γ$. Its new weight is $π = N/n$.
m-step.means: "Its new mean weights each point by its responsibility: $μ = (Σ γx)/N$"
m-step.variances: "Its new variance is taken about that new mean: $σ² = (Σ γ(x − μ)²)/N$"
m-step.covariances: Its new covariance is taken about that new mean. The entry in row $i$ and column $j$ is $(Σ γ(xᵢ − μᵢ)(xⱼ − μⱼ))/N$.
m-step.likewise: "The matrix is symmetric, and the other entries go the same way:"
m-step.again: "M-step, with these responsibilities:"
later-rounds: The later rounds
later-rounds.table: Every round goes the same way. Here is the log-likelihood at its E-step, which EM never lowers, and the means after its M-step.
later-rounds.last: "After round {number}:"
final: With the final parameters
likelihood: The log-likelihood adds the natural logarithm of each point's total density.
clusters: Giving each point to its largest responsibility makes the clusters {clusters}.
clusters.final: With the final parameters, giving each point to its largest responsibility makes the clusters {clusters}.
likeliest-one: So {point} most likely came from component {number}.
plot.curves: The weighted components, and their sum
plot.density: density
plot.ellipses: The components, each at two standard deviations
weights-near-one: The weights add up to {total}, probably from rounding. They are used as given; scaling them all alike would change no responsibility.
no-log-likelihood: A total density rounds to 0, which has no logarithm. Raise `working_decimals`.
collapse.variances: "Component {number} has collapsed: its variance has vanished, so it has no density and the likelihood grows without bound. EM stops here, and the working so far stands. Start elsewhere, use fewer components, or keep variances above a floor."
collapse.covariances: "Component {number} has collapsed: its covariance is singular, since it rests on one point or on a flat set such as a line. It has no density, so EM stops here, and the working so far stands. Start elsewhere, use fewer components, or add a little to the diagonal."
collapse.empty: "Component {number} has collapsed: it has no share of any point, so it has no mean. EM stops here, and the rounds before this one stand."
library.collapse: scikit-learn adds 1e-6 to every variance (reg_covar), so it would go on and report a narrow spike.
density.idea: Find the height of this component's bell at the point. Its weight does not come in yet.
density.formula: $f = exp(−(x − μ)²/(2σ²))/√(2πσ²)$. In $d$ dimensions, $f = exp(−q/2)/√((2π)^d·|Σ|)$ with $q = (x − μ) Σ⁻¹ (x − μ)ᵀ$.
weighted.idea: A component counts for more if it is more common, so scale its density by its weight.
weighted.formula: $πⱼ × fⱼ$
total.idea: Add up the point's weighted densities. That is the density of the whole mixture.
total.formula: $p = π₁f₁ + … + πₖfₖ$
responsibility.idea: Find this component's share of the point's total density. The shares add up to 1.
responsibility.formula: $γⱼ = πⱼfⱼ/(π₁f₁ + … + πₖfₖ)$
likeliest.idea: Each point goes to the component that most likely produced it.
likeliest.formula: For each point, pick the largest of its responsibilities $γⱼ$.
likeliest.tie: "{subject} is equally likely in {options}. We take {first}, the lowest-numbered."
log-likelihood.idea: Take the natural logarithm of each point's total density, and add them up.
log-likelihood.formula: $ln L = Σ ln(π₁f₁ + … + πₖfₖ)$
count.idea: Add up this component's responsibilities over all the points.
count.formula: $N = Σ γ$
weight.idea: The new weight is this component's share of all the points.
weight.formula: $π = N/n$, where $N = Σ γ$
mean.idea: Average all the points, each weighted by this component's responsibility for it.
mean.formula: $μ = (Σ γx)/N$, where $N = Σ γ$
variance.idea: Average the squared gaps to the new mean, each weighted by its responsibility.
variance.formula: $σ² = (Σ γ(x − μ)²)/N$, with the new $μ$
covariance.idea: Multiply each point's gaps to the new mean along the two axes, and average them by responsibility.
covariance.formula: Row $i$, column $j$ is $(Σ γ(xᵢ − μᵢ)(xⱼ − μⱼ))/N$, with the new $μ$
variance-as-std: the variance as the standard deviation
std-as-variance: the standard deviation as the variance
unrooted-factor: the variance or determinant without its root in the factor in front
without-spread: $1/σ$, or $1/√|Σ|$
without-half: the half in the exponent
without-factor: the whole factor in front
mistake.not-normalised: Stopping at weight times density. Divide by the total over all the components, so that the responsibilities add up to one.
mistake.forgot-weights: Leaving out the mixing weights. Multiply each density by its weight before you add and divide.
mistake.other-component: Giving another component's responsibility. Put the weighted density of the component asked for on top.
mistake.variance-for-std: Taking {variant}. The variance is $σ²$, and the standard deviation is its root, $σ$.
mistake.variance-for-std.any: the variance for the standard deviation, or the reverse
mistake.dropped-constant: Leaving {variant} out of the density. Write the whole formula down before you put numbers in.
mistake.dropped-constant.any: a constant
mistake.covariance-not-inverted: Multiplying by the variance or covariance in the exponent. Divide by $σ²$, or use the inverse $Σ⁻¹$.
mistake.old-mean-in-variance: Measuring the spread about the old mean. Update the mean first, and use the new one.
mistake.divided-by-n: Dividing by the number of points. Divide by $N$, the sum of this component's responsibilities.
mistake.hard-assignment: Giving each point wholly to its likeliest component, as K-means would. Every point counts in every component, by its responsibility.
mistake.count-for-weight: Giving the sum of the responsibilities as the weight. Divide it by the number of points.
mistake.log-base-ten: Taking logarithms to base ten. Use the natural logarithm, ln.
mistake.old-parameters: Using the parameters from before the last M-step. Work out the densities again with the new ones.
