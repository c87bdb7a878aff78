package sidestep.strategies.codec;

/** Counts subsets. */
public final class Combinations {
  /** The count of anything that a {@code long} cannot count. */
  public static final long TOO_MANY = Long.MAX_VALUE;

  private Combinations() {}

  /**
   * Returns {@code factor} times the number of ways to choose k of n things, or {@link #TOO_MANY}.
   */
  public static long count(long factor, int n, int k) {
    if (k < 0 || k > n) {
      return 0;
    }
    long ways = factor;
    try {
      for (int i = 1; i <= Math.min(k, n - k); i++) {
        // ways * (n - i + 1) / i is whole; dividing first keeps the product from overflowing early.
        long next = n - i + 1L;
        ways = Math.addExact(Math.multiplyExact(ways / i, next), ways % i * next / i);
      }
      return ways;
    } catch (ArithmeticException overflow) {
      return TOO_MANY;
    }
  }
}
