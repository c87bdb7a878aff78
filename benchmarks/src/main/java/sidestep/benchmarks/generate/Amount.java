package sidestep.benchmarks.generate;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** How many of something: a count, or a percentage of the places that it could take. */
public final class Amount {
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  private final BigDecimal number;
  private final boolean percentage;

  private Amount(BigDecimal number, boolean percentage) {
    this.number = number;
    this.percentage = percentage;
    if (number.signum() < 0 || (percentage && number.compareTo(HUNDRED) > 0)) {
      throw new IllegalArgumentException(refusal(toString()));
    }
  }

  /** Returns a count of 0 or more. */
  public static Amount count(int count) {
    return new Amount(BigDecimal.valueOf(count), false);
  }

  /** Returns a percentage from 0 to 100. */
  public static Amount percent(int percent) {
    return new Amount(BigDecimal.valueOf(percent), true);
  }

  /**
   * Parses an amount such as {@code 12}, {@code 40%} or {@code 0.5%}.
   *
   * @throws IllegalArgumentException if it is neither a count nor a percentage
   */
  public static Amount parse(String text) {
    if (!text.matches("[0-9]{1,9}|[0-9]{0,3}\\.?[0-9]{1,9}%")) {
      throw new IllegalArgumentException(refusal(text));
    }
    return new Amount(new BigDecimal(text.replace("%", "")), text.endsWith("%"));
  }

  private static String refusal(String text) {
    return "'" + text + "' is neither a count such as 12 nor a percentage from 0% to 100%";
  }

  /** Returns the count, or the percentage of so many places to the nearest whole number. */
  int of(int places) {
    return percentage
        ? number
            .multiply(BigDecimal.valueOf(places))
            .divide(HUNDRED, 0, RoundingMode.HALF_UP)
            .intValueExact()
        : number.intValueExact();
  }

  @Override
  public String toString() {
    return number.toPlainString() + (percentage ? "%" : "");
  }
}
