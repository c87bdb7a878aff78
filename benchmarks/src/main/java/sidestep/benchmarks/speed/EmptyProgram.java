package sidestep.benchmarks.speed;

/** The least that any Java program takes. */
public final class EmptyProgram {
  private EmptyProgram() {}

  /** Does nothing. */
  public static void main(String[] args) {}
}
